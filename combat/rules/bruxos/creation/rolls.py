"""A new character's attributes: rolled, and then arranged."""

from dataclasses import replace

from combat.rules.bruxos.creation.archetype import Archetype
from combat.rules.bruxos.creation.budget import Budget
from combat.rules.bruxos.creation.limits import Making
from combat.rules.bruxos.sheet import Sheet
from combat.rules.bruxos.terms import ATTRIBUTES
from combat.rules.creation import Changes, Throws, kept_faces
from combat.rules.dice import Roll

KEPT = 3


def throws(rules: Budget) -> Throws | None:
    if not rules.is_on:
        return None
    return Throws([Roll("", rules.dice, 6, name) for name in ATTRIBUTES], KEPT, rules.rerolls)


def totals(making: Making) -> list[int]:
    return [sum(kept_faces(faces, KEPT)) for faces in making.rolls]


def with_rolls(making: Making, archetype: Archetype | None) -> Sheet:
    rolled, names = totals(making), list(ATTRIBUTES)
    if archetype and making.rules.arranges:
        rolled, names = sorted(rolled, reverse=True), list(dict.fromkeys([archetype.best, archetype.second, *names]))
    changes: Changes = dict(zip(names, rolled, strict=False))
    return replace(making.sheet, **changes)


def follows_rolls(making: Making) -> bool:
    scores = [getattr(making.sheet, name) for name in ATTRIBUTES]
    return sorted(scores) == sorted(totals(making)) if making.rules.arranges else scores == totals(making)


def faces_by_attribute(making: Making) -> dict[str, list[int]]:
    unused = list(zip(totals(making), making.rolls, strict=True))
    faces = {}
    for name in ATTRIBUTES:
        if found := next((each for each in unused if each[0] == getattr(making.sheet, name)), None):
            unused.remove(found)
            faces[name] = found[1]
    return faces


def swap(sheet: Sheet, name: str, direction: int) -> Changes | None:
    """Trades his roll for the next higher one (1), or the next lower (−1)."""
    own: int = getattr(sheet, name)
    beyond = [other for other in ATTRIBUTES if (getattr(sheet, other) - own) * direction > 0]
    if not beyond:
        return None
    nearest = min(beyond, key=lambda other: abs(getattr(sheet, other) - own))
    return {name: getattr(sheet, nearest), nearest: own}

"""How any game tells dice, verdicts and rulings, and the events of `events.py` that only games tell."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from combat.rules.events import DifficultyHidden, FightBegan, RolledInSecret, Summary, Surprise, Verdict
from combat.rules.glossary import Glossary
from combat.rules.prose import (
    Faces,
    Icon,
    Paragraph,
    Section,
    Span,
    Words,
    bold,
    bracketed,
    heading,
    labelled,
    listed,
    paragraph,
    styled,
    together,
)
from combat.rules.scene import SIDES
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

VERDICTS = {None: say("By the dice"), True: say("Success"), False: say("Failure")}


@dataclass
class Working:
    """One step of a roll's arithmetic. Its label links to that section of the rules."""

    section: str
    label: Words
    words: Words = ""


def side_name(side: str) -> Phrase | str:
    return SIDES.get(side, side)


def yes_or_no(is_so: bool) -> Phrase:
    return say("yes") if is_so else say("no")


def in_metres(metres: object) -> Phrase:
    return say("%(metres)s m", metres=metres)


def distance(metres: float) -> Phrase:
    """Rounded up to a tenth, so that a move which is too long never reads as one that fits."""
    tenths = math.ceil(round(metres * 10, 4))  # or a float's own error would add one
    return in_metres(tenths / 10)


def numbers(faces: Iterable[int]) -> Span:
    return listed(faces, " ")


def faces_in_brackets(dice: Faces) -> Span | None:
    """Such as (2d6: 3 5)."""
    if not dice.faces:
        return None
    count = len(dice.faces) if len(dice.faces) > 1 else ""
    return styled("faces", together(f"({count}d{dice.sides}: ", numbers(dice.faces), ")"))


def die(face: Words, state: str = "", rolled: int = 0, sides: int = 6) -> Span:
    """Six sides are drawn with pips, and any other number of sides with a numeral."""
    shape = "pips" if sides == 6 else f"d{sides}"
    attributes = [("data-face", face), ("data-rolled", rolled or face)]
    return Span((styled("", face),), tag="span", style=f"die {shape} {state}".rstrip(), attributes=attributes)


def by_the_gm(is_ruled: bool) -> Words:
    return bracketed(say("the GM's word")) if is_ruled else None


def verdict(success: bool, is_ruled: bool = False, words: Phrase | None = None) -> Span:
    style, icon = ("success", "check") if success else ("failure", "x")
    return bold(together(Icon(icon), words or VERDICTS[success]), by_the_gm(is_ruled), style=f"verdict {style}")


def unknown_outcome(is_ruled: bool) -> Span:
    return styled("muted", say("Only the GM knows the outcome."), by_the_gm(is_ruled))


def ruling(*pieces: Words, is_toast: bool = False) -> Paragraph:
    return paragraph(Icon("scale"), *pieces, style="ruling", is_toast=is_toast)


def ending(summary: Summary) -> Phrase:
    if summary.winner:
        return say("Victory: %(side)s", side=side_name(summary.winner))
    return say("The fight is over")


def shared_wordings(glossary: Glossary) -> Wordings:
    wordings = Wordings()
    wordings.sentence(FightBegan, say("The fight begins."), "swords")
    wordings.sentence(RolledInSecret, say("A secret test. The players learn nothing of it."), "eye-off", "muted")
    wordings.sentence(DifficultyHidden, say("The players learn neither difficulty nor outcome."), "eye-off", "muted")

    @wordings.add
    def surprise(facts: Surprise) -> Paragraph:
        if facts.on:
            return paragraph(say("Surprised: %(side)s", side=side_name(facts.side)))
        return paragraph(say("No longer surprised: %(side)s", side=side_name(facts.side)))

    @wordings.add
    def next_verdict(facts: Verdict) -> Paragraph:
        return ruling(labelled(listed([facts.name, say("Outcome of the next test")]), bold(VERDICTS[facts.success])))

    @wordings.add
    def summary(facts: Summary) -> Section:
        names: dict[str, list[Words]] = {}
        for each in facts.fighters:
            names.setdefault(each["status"], []).append(each["name"])
        fates = [labelled(glossary.term(status), together(listed(them), ".")) for status, them in names.items()]
        return Section([heading(ending(facts)), *map(paragraph, fates)])

    return wordings

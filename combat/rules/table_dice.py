"""The dice on which a roll table is rolled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from combat.rules.dice import Dice, Roll

DIE = re.compile(r"(?<!\w)([1-9]\d?)?d([1-9]\d{0,3}|%|00)(?: ?([+-]) ?(\d{1,3}))?(?!\w)", re.IGNORECASE)
USUAL_SIDES = (4, 6, 8, 10, 12, 20)
D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


@dataclass(frozen=True)
class Die:
    count: int
    sides: int
    bonus: int = 0
    is_d66: bool = False  # two d6, read as tens and units

    @property
    def name(self) -> str:
        dice = f"{self.count}d{self.sides}" if self.count > 1 else f"d{self.sides}"
        return f"{dice}{self.bonus:+}" if self.bonus else dice

    @property
    def totals(self) -> Sequence[int]:
        return D66 if self.is_d66 else range(self.count + self.bonus, self.count * self.sides + self.bonus + 1)

    def roll(self, dice: Dice) -> int:
        if self.is_d66:
            tens, units = dice.roll([Roll("", 2, 6, "table")])[0].faces
            return 10 * tens + units
        return sum(dice.roll([Roll("", self.count, self.sides, "table")])[0].faces) + self.bonus


def die_named(header: str) -> Die | None:
    if not (found := DIE.search(header.replace("_", " "))):
        return None
    count, sides, sign, bonus = found.groups("")
    die = Die(int(count or 1), 100 if sides in ("%", "00") else int(sides), int(sign + bonus or 0))
    return replace(die, is_d66=die == Die(1, 66))


def die_for(lowest: int, highest: int, named: Die | None, numbers: set[int]) -> Die:
    """The header's, or else the one that the rows' numbers suggest."""
    if named is None and (lowest, highest) == (11, 66) and numbers <= set(D66):
        return Die(1, 66, is_d66=True)
    if lowest == 0 and (named is None or named == Die(1, highest + 1)):
        return Die(1, highest + 1, -1)
    if named:
        return replace(named, is_d66=named.is_d66 and lowest > 1)
    if 1 < lowest <= 4 and highest % lowest == 0 and highest // lowest in USUAL_SIDES:
        return Die(lowest, highest // lowest)
    return Die(1, highest)

"""Gaining levels. The games' texts have no rules for it, so each brings house rules that the GM may change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import MaxLen

from combat.rules.careers import Career, Experience, Growth
from combat.rules.catalogue import Catalogue
from combat.rules.differences import Difference
from combat.rules.fields import between
from combat.rules.prose import Words
from combat.rules.words import Phrase

LEVEL = "level"  # the field of every game's sheet
HIGHEST_LEVEL = 20
MOST_OF_A_GAIN = 10
HIGHEST_CEILING = 999


@dataclass
class Rate:
    amount: Annotated[int, between(0, MOST_OF_A_GAIN)]  # points, dice or choices
    every: Annotated[int, between(1, HIGHEST_LEVEL)]  # it comes with each level that is a multiple of this
    ceiling: Annotated[int, between(0, HIGHEST_CEILING)] = 0  # for a rating that is chosen

    def at(self, level: int) -> int:
        return 0 if level % self.every else self.amount


@dataclass
class HouseRules:
    """The GM's changes. What he has not changed is the game's."""

    is_on: bool = True
    thresholds: Annotated[list[Experience], MaxLen(HIGHEST_LEVEL - 1)] = field(default_factory=list)
    rates: dict[str, Rate] = field(default_factory=dict)


@dataclass(frozen=True)
class Option:
    name: Words
    change: Difference
    gives: Words = None

    @property
    def key(self) -> str:
        return self.change.key or self.change.field


@dataclass(frozen=True)
class Points:
    """Added to the sheet's field of the gain's own name."""

    label: Phrase
    rate: Rate


@dataclass(frozen=True)
class Rolled:
    label: Phrase
    rate: Rate
    sides: Callable[[Any], int]  # given the sheet


@dataclass(frozen=True)
class Chosen:
    label: Phrase
    rate: Rate
    question: Phrase
    options: Callable[[Any, Catalogue, int], list[Option]]  # given the sheet, what its player knows, and the ceiling


Gain = Points | Rolled | Chosen


@dataclass(frozen=True)
class Advancement:
    """What the table needs from a game in order to lead a player through a level."""

    thresholds: Sequence[int]  # the experience that levels 2, 3 and so on take
    gains: Mapping[str, Gain]
    after_level: Callable[[Any, Any, Catalogue], None]  # given the character, and his sheet as it was


@dataclass(frozen=True)
class Ladder:
    """A game's advancement, as one campaign plays it."""

    advancement: Advancement
    rules: HouseRules

    @property
    def thresholds(self) -> Sequence[int]:
        return self.rules.thresholds or self.advancement.thresholds

    def rate(self, gain: str) -> Rate:
        return self.rules.rates.get(gain) or self.advancement.gains[gain].rate

    def needed_after(self, level: int) -> int | None:
        """None at the top."""
        steps = [0, *self.thresholds]
        return steps[level] if level < len(steps) else None

    def experience(self, career: Career, level: int) -> int:
        if career.experience is not None:
            return career.experience
        return max([0, *self.thresholds[: max(0, level - 1)]])

    def has_enough(self, career: Career, level: int) -> bool:
        needed = self.needed_after(level)
        return self.rules.is_on and needed is not None and (career.experience or 0) >= max(needed, 1)

    def given(self, sheet: Any) -> list[Difference]:
        """What the next level brings with no choice and no dice."""
        level = level_of(sheet) + 1
        amounts = {key: self.rate(key).at(level) for key in self._keys_of(Points)}
        return [raised(sheet, name, by) for name, by in {LEVEL: 1, **amounts}.items() if by]

    def dice(self, sheet: Any) -> list[Growth]:
        return [
            Growth(key, number, gain.sides(sheet))
            for key, gain in self.advancement.gains.items()
            if isinstance(gain, Rolled) and (number := self.rate(key).at(level_of(sheet) + 1))
        ]

    def choices(self, sheet: Any) -> list[tuple[Chosen, int]]:
        """One for each choice that the next level brings, with its ceiling."""
        return [
            (gain, self.rate(key).ceiling)
            for key, gain in self.advancement.gains.items()
            if isinstance(gain, Chosen)
            for _ in range(self.rate(key).at(level_of(sheet) + 1))
        ]

    def _keys_of(self, kind: type) -> list[str]:
        return [key for key, gain in self.advancement.gains.items() if isinstance(gain, kind)]


def level_of(sheet: object) -> int:
    level: int = getattr(sheet, LEVEL)
    return level


def raised(sheet: object, name: str, by: int = 1) -> Difference:
    return Difference(name, getattr(sheet, name), getattr(sheet, name) + by)

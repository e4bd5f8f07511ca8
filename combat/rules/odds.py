"""The shape in which any game tells the odds of a command before it is sent."""

from dataclasses import dataclass, field
from typing import Literal

from combat.rules.words import Phrase, say


class Chance(float):
    """Read as a percentage. Any other float in a phrase is an average."""


@dataclass
class Bar:
    label: Phrase
    chance: float
    tone: Literal["good", "bad", "warning"] = "good"
    is_floor: bool = False  # the true chance rests on a hidden score, and is at least this
    sequel: Phrase | None = None  # a shorter label, for when it follows the first bar in one line
    is_ceiling: bool = False  # the true chance rests on what others do, and is at most this


@dataclass
class Odds:
    """The first bar stands for the whole where there is room for one figure only."""

    bars: list[Bar]
    sentences: list[Phrase] = field(default_factory=list)


def of_success(chance: float) -> Odds:
    return Odds([Bar(say("Success"), chance)])

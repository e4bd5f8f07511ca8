"""The countdown from 10 to 1, with each fighter at his count."""

from collections.abc import Sequence
from typing import NamedTuple

from combat.rules.words import Text

HIGHEST_COUNT = 10


class Placed(NamedTuple):
    at: int
    who: str
    name: Text
    side: str
    state: str  # "lost" if he does not get to act


class Tick(NamedTuple):
    number: int
    style: str
    is_now: bool
    fighters: list[Placed]


def countdown(fighters: Sequence[Placed], now: int) -> list[Tick]:
    """`now` is 0 in a round that is over."""
    ticks = []
    for number in range(HIGHEST_COUNT, 0, -1):
        here = [each for each in fighters if each.at == number]
        styles = {"taken": bool(here), "past": 0 < now < number}
        ticks.append(Tick(number, " ".join(style for style, is_so in styles.items() if is_so), number == now, here))
    return ticks

"""How much the players learn of a test."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from combat.rules.dice import Dice, Roll, Rolled
from combat.rules.facts import EventFacts
from combat.rules.play import Event, Play

# With "hidden" they roll, but learn neither the difficulty nor the verdict. With "secret" they learn nothing.
Secrecy = Literal["open", "hidden", "secret"]


@dataclass
class ScreenedDice:
    """A roll that is nobody's is made by the server, so no player is asked for real dice."""

    dice: Dice
    but_for: tuple[str, ...] = ()  # the purposes of rolls that stay their rollers'

    def roll(self, rolls: Sequence[Roll]) -> list[Rolled]:
        return self.dice.roll([each if each.purpose in self.but_for else replace(each, who="") for each in rolls])

    def draw(self, weights: Sequence[int]) -> int:
        return self.dice.draw(weights)


def behind_the_screen(play: Play, *but_for: str) -> Play:
    return replace(play, dice=ScreenedDice(play.dice, but_for))


def tell_apart(play: Play, to_the_gm: EventFacts, to_players: EventFacts) -> None:
    play.confide(to_the_gm)
    play.events.append(Event.of(to_players, "players"))

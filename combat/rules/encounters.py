"""The NPCs of a fight prepared ahead."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from combat.rules.fields import between
from combat.rules.scene import FOES, MOST_FIGHTERS, Side
from combat.rules.tactics import TemperamentName


@dataclass
class Group:
    template: str  # a character's key
    count: Annotated[int, between(1, MOST_FIGHTERS)] = 1
    side: Side = FOES
    is_waiting: bool = False  # out of the fight, and unknown to players, until the GM brings them in
    temperament: TemperamentName | Literal[""] = ""  # blank for the template's


@dataclass
class Reserve:
    """A waiting group, once its NPCs have been stamped."""

    who: list[str]
    side: str
    template: str = ""


@dataclass
class Plan:
    """What a fight keeps of the encounter that started it."""

    encounter: str = ""
    reserves: list[Reserve] = field(default_factory=list)
    fight: str = ""  # its id: a plan outlasts its fight, so that undoing the end brings both back


@dataclass
class Run:
    """What play has made of an encounter."""

    is_played: bool = False

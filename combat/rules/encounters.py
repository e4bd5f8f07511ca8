"""The NPCs of a fight prepared ahead."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import MaxLen

from combat.rules.fields import between
from combat.rules.inventory import Item
from combat.rules.scene import FOES, MOST_FIGHTERS, Side
from combat.rules.tactics import TemperamentName
from combat.rules.words import Text

Alias = Annotated[str, MaxLen(60)]


@dataclass
class Group:
    template: str  # a character's key
    count: Annotated[int, between(1, MOST_FIGHTERS)] = 1
    side: Side = FOES
    is_waiting: bool = False  # out of the fight, and unknown to players, until the GM brings them in
    temperament: TemperamentName | Literal[""] = ""  # blank for the template's
    alias: Alias = ""  # what players know them as, until the GM reveals their name


@dataclass
class Reserve:
    """A waiting group, once its NPCs have been stamped."""

    who: list[str]
    side: str
    template: str = ""  # blank if they go by the name that they have
    is_placed: bool = False  # they are the encounter's own tokens, and outlast this fight


@dataclass
class Plan:
    """What a fight keeps of the encounter that started it."""

    encounter: str = ""
    reserves: list[Reserve] = field(default_factory=list)
    fight: str = ""  # its id: a plan outlasts its fight, so that undoing the end brings both back


@dataclass
class Post:
    """An NPC whom an encounter has on its map. Until it begins his token is the truth, and this is only a copy."""

    who: str
    template: str = ""  # blank if it is not known
    is_waiting: bool = False
    has_begun: bool = False  # from then on, the rest is what a reset puts back
    x: Annotated[int, between(0, 9999)] = 0
    y: Annotated[int, between(0, 9999)] = 0
    size: Annotated[int, between(1, 12)] = 1
    side: Side = FOES
    is_hidden: bool = False
    sheet: dict[str, Any] = field(default_factory=dict)  # empty for as he is
    pack: list[Item] = field(default_factory=list)


@dataclass
class Disguise:
    """The NPC himself bears the alias and no face, so that nothing which tells of him can give him away."""

    who: str
    alias: Alias
    name: Text
    portrait: str = ""
    is_lifted: bool = False


@dataclass
class Run:
    """All of an encounter that play changes, and undo puts back."""

    is_played: bool = False
    posts: list[Post] = field(default_factory=list)
    disguises: list[Disguise] = field(default_factory=list)
    arrivals: list[str] = field(default_factory=list)  # the NPCs stamped from its groups since it was last reset
    unnamed_fight: str = ""  # the id of one that has ended, whose name waits for a disguise to be lifted

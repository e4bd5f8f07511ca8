"""The events that the table's commands tell, in any game. Those of chat are in `chat/events.py`."""

from typing import Literal

from typing_extensions import TypedDict

from combat.rules.events import MapRuling
from combat.rules.facts import EventFacts
from combat.rules.words import Text

# Fights


class Mustered(EventFacts, kind="muster"):
    pass


class Joined(EventFacts, kind="joined"):
    names: list[Text]
    side: str


class Left(EventFacts, kind="left"):
    name: Text


class Overruled(EventFacts, kind="overruled"):
    """The GM has replaced a player's declaration."""

    name: Text


class BlowsDropped(EventFacts, kind="blows_dropped"):
    pass


class EncounterStarted(EventFacts, kind="encounter_started"):
    name: Text


# Undo


class Undone(EventFacts, kind="undone"):
    entries: list[int]  # the numbers of those that the audience knew of


class UndoneInFull(Undone):
    """For the GM, with what the first of those entries did."""

    command: str
    opens_round: bool


class Redone(EventFacts, kind="redone"):
    entries: list[int]


# Real dice


class TypedRoll(TypedDict):
    name: Text
    faces: list[int]  # empty where players are told of an NPC's


class FacesTyped(EventFacts, kind="typed"):
    rolls: list[TypedRoll]


class DiceChanged(EventFacts, kind="dice_changed"):
    """Someone who had typed his faces is asked again."""

    name: Text


class RollCancelled(EventFacts, kind="roll_cancelled"):
    command: str


class RollDropped(EventFacts, kind="roll_dropped"):
    """The table moved on while the faces were being typed."""

    command: str


# Maps


class MapShown(EventFacts, kind="map_shown"):
    on: bool


class DoorWorked(EventFacts, kind="door"):
    name: str  # of the seat
    is_open: bool


class MoveOrdered(EventFacts, kind="move_ordered"):
    """The GM has decided a player's move."""

    name: Text


class SightSet(EventFacts, kind="sight_set"):
    mode: Literal["none", "fog", "party", "own"]


class MapOptionSwitched(EventFacts, kind="map_option"):
    option: Literal["gloom_hinders", "players_draw"]
    on: bool


class ExploredForgotten(EventFacts, kind="explored_forgotten"):
    pass


class Sighted(EventFacts, kind="sighted"):
    """For the GM: foes have come into a hero's view, outside a fight."""

    names: list[Text]


class Halted(EventFacts, kind="halted"):
    """For the walker: he stopped short."""

    name: Text
    has_met_someone: bool


class DoorOpened(EventFacts, kind="door_opened"):
    """By an NPC."""


class SecretDoorFound(EventFacts, kind="secret_door_found"):
    pass


class LampWorked(EventFacts, kind="lamp"):
    name: Text
    lamp: str  # its key
    on: bool


class StairsTaken(EventFacts, kind="stairs_taken"):
    pass


class SpanOverruled(MapRuling):
    """The GM has ruled on what lies between two tokens."""

    metres: float | None
    sight: Literal["clear", "blocked"] | None
    is_line_clear: bool


# The campaign


class Created(EventFacts, kind="created"):
    name: Text
    by: str


class Edited(EventFacts, kind="edited"):
    name: Text
    by: str


class Retired(EventFacts, kind="retired"):
    name: Text
    on: bool


class Copied(EventFacts, kind="copied"):
    """From another campaign."""

    name: Text
    brought: list[Text]  # the entries that it needed


class Imported(EventFacts, kind="imported"):
    names: list[Text]


class Exported(EventFacts, kind="exported"):
    """During a fight, so with its sealed declarations."""


class RulingsChanged(EventFacts, kind="rulings_changed"):
    pass


class NotesWritten(EventFacts, kind="notes_written"):
    name: Text


class HandoutShown(EventFacts, kind="handout_shown"):
    name: Text
    key: str


class HandoutHidden(EventFacts, kind="handout_hidden"):
    name: Text


# Inventories


class ItemCounted(EventFacts, kind="item_counted"):
    name: Text
    item: Text
    by: int
    total: int


class ItemEquipped(EventFacts, kind="item_equipped"):
    name: Text
    item: Text
    on: bool


class MovedItem(TypedDict):
    name: Text
    quantity: int


class ItemGiven(EventFacts, kind="item_given"):
    name: Text
    to: Text
    items: list[MovedItem]


class LootOffered(EventFacts, kind="loot_offered"):
    names: list[Text]
    on: bool


class Looted(EventFacts, kind="looted"):
    name: Text
    source: Text
    items: list[MovedItem]


# People


class Seated(EventFacts, kind="seated"):
    name: str


class Unseated(EventFacts, kind="unseated"):
    name: str


class RoleChanged(EventFacts, kind="role"):
    name: str
    role: str


class LetIn(EventFacts, kind="let_in"):
    name: str


class Nudged(EventFacts, kind="nudged"):
    """For the players whom the table waits for."""


class NudgeSent(EventFacts, kind="nudge_sent"):
    names: list[str]


class Away(EventFacts, kind="away"):
    name: str
    on: bool


class Handed(EventFacts, kind="handed"):
    """A character has a new holder."""

    name: Text
    holder: str  # blank for the GM


class CharacterOffered(EventFacts, kind="character_offered"):
    name: Text


class LinksReplaced(EventFacts, kind="links_replaced"):
    pass


class Switched(EventFacts, kind="switched"):
    switch: str
    on: bool

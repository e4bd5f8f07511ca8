"""What the table tells of powers."""

from combat.rules.facts import EventFacts
from combat.rules.words import Text


class NobodyToCall(EventFacts, kind="nobody_to_call"):
    """For the GM: the NPC whom a power names is no longer in the campaign."""

    caller: Text
    name: Text


class NoRoomToCall(EventFacts, kind="no_room_to_call"):
    """For the GM: the fight is full."""

    name: Text
    count: int
    most: int

"""The events of making a character."""

from combat.rules.facts import EventFacts


class AttributesRolled(EventFacts, kind="attributes_rolled"):
    by: str
    rolls: list[list[int]]
    totals: list[int]
    sides: int
    is_again: bool


class RerollGranted(EventFacts, kind="reroll_granted"):
    name: str  # the player's


class CreationChanged(EventFacts, kind="creation_changed"):
    by: str

"""The events of villagers and backdrops."""

from combat.rules.facts import EventFacts


class BackdropSet(EventFacts, kind="backdrop_set"):
    place: str  # blank if the GM did not name it

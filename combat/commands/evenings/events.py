"""The events of evenings."""

from combat.rules.facts import EventFacts


class EveningOpened(EventFacts, kind="evening_opened"):
    name: str


class EveningClosed(EventFacts, kind="evening_closed"):
    name: str


class RecapShown(EventFacts, kind="recap_shown"):
    name: str  # the evening's
    key: str

from combat.rules.facts import EventFacts


class HandoutReceived(EventFacts, kind="handout_received"):
    """It does not say who else was given it."""

    name: str
    key: str


class HandoutGiven(EventFacts, kind="handout_given"):
    name: str
    holder: str


class HandoutTakenBack(EventFacts, kind="handout_taken_back"):
    name: str
    holder: str


class NotesImported(EventFacts, kind="notes_imported"):
    name: str
    added: int
    changed: int


class AdventureImported(EventFacts, kind="adventure_imported"):
    name: str

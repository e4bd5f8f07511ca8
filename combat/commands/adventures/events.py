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
    """Of each list, only the first names are kept."""

    name: str
    added: int
    changed: int
    same: int
    kept: int  # changed here since that file was written
    left_out: int
    changed_names: list[str]
    kept_names: list[str]
    left_out_names: list[str]


class AdventureImported(EventFacts, kind="adventure_imported"):
    name: str
    counts: dict[str, int]  # by the part's name in the file
    folder: str  # which its pages went into, if any

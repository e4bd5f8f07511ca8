"""What the table tells of secret entries."""

from combat.rules.facts import EventFacts
from combat.rules.words import Text


class EntryRevealed(EventFacts, kind="entry_revealed"):
    key: str
    name: Text
    holder: Text  # whose coming to have it revealed it, or blank if the GM chose to

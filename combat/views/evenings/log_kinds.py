"""The kinds by which the log is filtered. A line may be of several."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from combat.commands import events
from combat.commands.chat.events import Emoted, Rolled, RolledBlind, Said
from combat.commands.notes.events import ReadAloud
from combat.models import JournalEntry
from combat.narration import evenings, maps, notes, pins, treasure, village
from combat.narration.events import StoredEvent
from combat.rules.words import Phrase, say

Test = Callable[[JournalEntry, Sequence[StoredEvent]], bool]  # given only the events that the reader may read

# As the games tell them.
TESTS = ("test", "test_blind", "contest", "save", "mending")
TESTS_ASKED = ("test_asked", "test_asked_blind", "roll_asked", "roll_asked_blind")
ROLLS = frozenset((Rolled.kind, RolledBlind.kind, *TESTS, *TESTS_ASKED))
BELONGINGS = (events.Looted, events.LootOffered, events.ItemGiven, events.ItemCounted)


class LogKind(NamedTuple):
    name: Phrase
    fits: Test


def _tells_of(*kinds: str) -> Test:
    wanted = frozenset(kinds)
    return lambda entry, told: any(event["kind"] in wanted for event in told)


def _is_a_roll(entry: JournalEntry, told: Sequence[StoredEvent]) -> bool:
    """Dice inside a line of talk count too."""
    return any(each["kind"] in ROLLS or "pieces" in each["facts"] for each in told)


def _is_of_a_fight(entry: JournalEntry, told: Sequence[StoredEvent]) -> bool:
    return bool(entry.fight) and entry.command != "chat"


LOG_KINDS = {
    "talk": LogKind(say("Talk"), _tells_of(Said.kind, Emoted.kind, ReadAloud.kind)),
    "rolls": LogKind(say("Rolls"), _is_a_roll),
    "fights": LogKind(say("Fights"), _is_of_a_fight),
    "treasure": LogKind(say("Treasure"), _tells_of(*treasure.WORDINGS.by_kind, *(each.kind for each in BELONGINGS))),
    "places": LogKind(
        say("Maps and traps"), _tells_of(*maps.WORDINGS.by_kind, *pins.WORDINGS.by_kind, *village.WORDINGS.by_kind)
    ),
    "readings": LogKind(
        say("Handouts and pages"),
        _tells_of(events.HandoutShown.kind, *notes.WORDINGS.by_kind, *evenings.WORDINGS.by_kind),
    ),
}

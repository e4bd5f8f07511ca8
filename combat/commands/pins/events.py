"""The events of traps, and of rolls that are applied. Their words are in `combat/narration/pins.py`."""

from combat.rules.facts import EventFacts
from combat.rules.notation.rolling import Result
from combat.rules.words import Text


class Caught(EventFacts, kind="trap_caught"):
    name: Text
    trap: str


class StoppedShort(EventFacts, kind="stopped_short"):
    """All that his player is told."""

    name: Text


class Sprung(EventFacts, kind="trap_sprung"):
    names: list[Text]
    trap: str
    result: Result | None  # of its harm


class LetPass(EventFacts, kind="trap_let_pass"):
    names: list[Text]
    trap: str


class GoesOn(EventFacts, kind="goes_on"):
    name: Text


class TrapSet(EventFacts, kind="trap_set"):
    trap: str
    is_armed: bool


class RollApplied(EventFacts, kind="roll_applied"):
    names: list[Text]
    amount: int
    heals: bool


class Unaffected(EventFacts, kind="unaffected"):
    name: Text

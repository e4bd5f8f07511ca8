"""The events of Bruxos & Bárbaros. Their words are in `words/log.py`."""

from typing import Any, Literal

from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.manoeuvre import Attribute, Difficulty, Terms
from combat.rules.bruxos.order import Order
from combat.rules.bruxos.state import Hurdle, Initiative, Mark
from combat.rules.bruxos.tables import Modifier
from combat.rules.bruxos.trials import Save, Trial
from combat.rules.facts import EventFacts
from combat.rules.words import Text

# A round


class Passage(EventFacts, kind="passage"):
    """What the stage plays, and the log tells, as one."""

    lines: list[dict[str, Any]]  # each has the facts of a class in `lines.py`, and its "kind"


class PassageOnCall(Passage):
    """As `mark_as_answer` leaves it."""

    call: str


class Locked(EventFacts, kind="locked"):
    """The declarations can no longer change."""

    round: int
    npcs: int  # how many of them were NPCs'


class RolledLate(EventFacts, kind="rolled_late"):
    """Someone is back in a round that has already been revealed."""

    name: Text
    count: int
    order: Order


class MoveChanged(EventFacts, kind="move_changed"):
    name: Text
    gait: Gait
    moves_last: bool


class PowerNoted(EventFacts, kind="power_noted"):
    """For the GM: what a power leaves to him."""

    name: Text
    words: Text


# Rolls outside the order of a round


class RollAsked(EventFacts, kind="roll_asked"):
    names: list[Text]
    attribute: Attribute | Literal["save"]
    difficulty: Difficulty  # of a test
    against: int  # of a saving throw


class RollAskedBlind(EventFacts, kind="roll_asked_blind"):
    """What players are told of a roll whose difficulty is hidden."""

    names: list[Text]
    attribute: Attribute | Literal["save"]


class RolledBlind(EventFacts, kind="test_blind"):
    name: Text
    attribute: Attribute | Literal["save"]
    face: int  # of a saving throw's die. A test's dice would show its difficulty, so it has 0.
    is_ruled: bool


class Tested(EventFacts, kind="test"):
    """During a fight. Outside one, it is a line of a passage."""

    trial: Trial


class Saved(EventFacts, kind="save"):
    """During a fight. Outside one, it is a line of a passage."""

    save: Save


# A character's own things


class LuckSpent(EventFacts, kind="luck_spent"):
    name: Text


class Tended(EventFacts, kind="tended"):
    name: Text
    weapon: Text
    does: Literal["hold", "load", "mend"]


# A chase


class HurdleSet(EventFacts, kind="hurdle"):
    hurdle: Hurdle


class HurdleDropped(EventFacts, kind="hurdle_dropped"):
    words: str


# Rulings


class Ruled(EventFacts, kind="ruled"):
    name: Text
    term: str
    value: str  # a term too


class MeleeSet(EventFacts, kind="melee"):
    name: Text
    other: Text
    on: bool


class Marked(EventFacts, kind="marked"):
    name: Text
    mark: Mark


class TermsAttached(EventFacts, kind="terms"):
    name: Text
    words: str
    terms: Terms


class ModifierSet(EventFacts, kind="modifier"):
    name: Text
    modifier: Modifier
    on: bool


class Rerolled(EventFacts, kind="rerolled"):
    name: Text
    before: int
    initiative: Initiative


class AreaSet(EventFacts, kind="area_set"):
    name: Text
    metres: int
    caught: list[Text]

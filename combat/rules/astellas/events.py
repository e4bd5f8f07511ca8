"""The events of Astellas. Their words are in `words/log.py`."""

from typing_extensions import TypedDict

from combat.rules.astellas.exchange import Contest, Deed, Exchange, Mark, Note, Throw, Trial
from combat.rules.facts import EventFacts
from combat.rules.sums import Sum
from combat.rules.words import Text

# A round


class Parley(EventFacts, kind="parley"):
    pass


class Exchanged(EventFacts, kind="exchange"):
    """Staged again at each step of the round, as far as it has reached."""

    exchange: Exchange


class PowerUsed(EventFacts, kind="power_used"):
    """At the start of a round or on a fall, apart from any round's damage."""

    name: Text
    power: Text
    is_fall: bool
    touched: list[Deed]


class Stride(TypedDict):
    name: Text
    metres: float


class Marched(EventFacts, kind="marched"):
    moves: list[Stride]


class OneSpot(EventFacts, kind="one_spot"):
    """Two want the same spot on the map, and a contest follows."""

    names: list[Text]


class Crawled(EventFacts, kind="crawled"):
    names: list[Text]


# Rolls outside the order of a round


class TestAsked(EventFacts, kind="test_asked"):
    names: list[Text]
    term: str  # the attribute, or "skill"
    name: Text  # of the skill
    difficulty: int


class Tested(EventFacts, kind="test"):
    trial: Trial


class TestedOnCall(Tested):
    """As `mark_as_answer` leaves it."""

    call: str


class TestAskedBlind(EventFacts, kind="test_asked_blind"):
    """What players are told of a test whose difficulty is hidden."""

    names: list[Text]
    term: str
    name: Text


class TestedBlind(EventFacts, kind="test_blind"):
    """His own dice, without the opposition's. It has no faces if the GM ruled instead."""

    throw: Throw


class Contested(EventFacts, kind="contest"):
    contest: Contest


class Rank(TypedDict):
    name: Text
    value: Sum


class InitiativeShown(EventFacts, kind="initiative"):
    order: list[Rank]


# Recovery


class Camper(TypedDict):
    name: Text
    gains: dict[str, int]  # by score
    care: Trial | None  # of whoever nursed him
    wakes: bool
    rearms: bool


class Rested(EventFacts, kind="rest"):
    campers: list[Camper]


class Slept(EventFacts, kind="night"):
    day: int  # the one that dawns
    harsh: bool
    campers: list[Camper]


class Mending(EventFacts, kind="mending"):
    trial: Trial
    severity: int  # what is left of the wound


# Rulings


class ScoreChanged(EventFacts, kind="score_changed"):
    name: Text
    is_harm: bool
    changes: dict[str, Sum]  # by score
    wounds: list[int]  # the severity of each new one
    notes: list[Note]


class TakenInHand(EventFacts, kind="in_hand"):
    name: Text
    weapon: Text


class Marked(EventFacts, kind="marked"):
    name: Text
    mark: Mark


class MarkCleared(EventFacts, kind="mark_cleared"):
    name: Text
    mark: Mark

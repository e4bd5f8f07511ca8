"""The events that the rules of any game tell. `facts.py` says how to declare one."""

from typing import Literal

from typing_extensions import TypedDict

from combat.rules.facts import EventFacts
from combat.rules.words import Text

MapRulingSort = Literal["put", "waived", "limited", "hid", "placed", "revealed", "raised", "overruled", "caught"]


class FightBegan(EventFacts, kind="fight_began"):
    pass


class Surprise(EventFacts, kind="surprise"):
    side: str
    on: bool


class FighterSummary(TypedDict):
    who: str
    name: Text
    side: str
    status: str  # a term
    tally: object  # the game's own dataclass


class Summary(EventFacts, kind="summary"):
    """The fight has ended."""

    rounds: int
    winner: str  # a side, or blank
    fighters: list[FighterSummary]


class Ruling(EventFacts, kind="ruling"):
    """A figure or a state was set by hand."""

    name: Text
    term: str
    before: object
    after: object


class SecretRuling(EventFacts, kind="secret_ruling"):
    """What players are told in place of a ruling on an NPC's figures."""

    name: Text


class Verdict(EventFacts, kind="verdict"):
    """The GM has decided someone's next roll."""

    name: Text
    success: bool | None  # None leaves it to the dice


class MapRuling(EventFacts, kind="map_ruling"):
    what: MapRulingSort
    names: list[Text]


class RolledInSecret(EventFacts, kind="rolled_in_secret"):
    """Heads the results of a secret test, for the GM."""


class DifficultyHidden(EventFacts, kind="difficulty_hidden"):
    """Follows the asking, for the GM."""

"""The events of sheets that change, wait for the GM, and gain levels."""

from typing import Literal

from typing_extensions import TypedDict

from combat.rules.careers import Control
from combat.rules.differences import Line
from combat.rules.facts import EventFacts
from combat.rules.words import Text


class FiguresChanged(EventFacts, kind="figures_changed"):
    """It follows the line that says who changed what."""

    game: str
    of: str  # "sheet", "world", or a kind of entry
    lines: list[Line]
    name: Text = ""  # where one command changes several
    is_new: bool = False


class ControlSet(EventFacts, kind="sheet_control_set"):
    control: Control


class AdvancementSet(EventFacts, kind="advancement_set"):
    is_on: bool


class Asked(EventFacts, kind="sheet_asked"):
    name: Text
    by: str
    wish: Literal["new", "edit", "level"]


class Answered(EventFacts, kind="sheet_answered"):
    name: Text
    wish: Literal["new", "edit", "level"]
    is_approved: bool
    reason: str


class Withdrawn(EventFacts, kind="sheet_withdrawn"):
    name: Text
    by: str


class Earned(TypedDict):
    name: Text
    before: int
    after: int
    has_enough: bool


class ExperienceAwarded(EventFacts, kind="experience_awarded"):
    amount: int
    reason: str
    earners: list[Earned]


class GrowthRoll(TypedDict):
    faces: list[int]
    sides: int


class LevelGained(EventFacts, kind="level_gained"):
    name: Text
    level: int
    rolls: list[GrowthRoll]

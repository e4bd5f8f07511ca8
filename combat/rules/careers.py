"""What is kept beside a hero's sheet: his experience, the sheet's history, and what he has asked of the GM."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import MaxLen

from combat.rules.differences import Difference
from combat.rules.fields import between

MOST_EXPERIENCE = 99_999_999
MOST_REMEMBERED = 100  # edits and awards. His beginning and his levels are never forgotten.
MOST_MILESTONES = 500
LONGEST_REASON = 120

Control = Literal["free", "approval", "locked"]
Experience = Annotated[int, between(0, MOST_EXPERIENCE)]
Reason = Annotated[str, MaxLen(LONGEST_REASON)]


@dataclass
class Growth:
    """Dice that a level adds to a field. They are rolled once it is granted, so asking again cannot better them."""

    field: str
    number: Annotated[int, between(1, 99)]
    sides: Annotated[int, between(2, 100)]


@dataclass
class Milestone:
    kind: Literal["new", "edit", "level", "award"]
    by: Reason = ""
    day: Annotated[str, MaxLen(10)] = ""  # as 2040-12-31
    changes: list[Difference] = field(default_factory=list)
    number: int = 0  # the level, or the experience awarded
    reason: Reason = ""
    approved_by: Reason = ""


@dataclass
class Career:
    experience: Experience | None = None  # until the first award, he has just what his level takes
    history: Annotated[list[Milestone], MaxLen(MOST_MILESTONES)] = field(default_factory=list)

    def remember(self, milestone: Milestone) -> None:
        self.history.append(milestone)
        minor = [each for each in self.history if each.kind in ("edit", "award")]
        forgotten = {id(each) for each in minor[:-MOST_REMEMBERED]}
        self.history = [each for each in self.history if id(each) not in forgotten][-MOST_MILESTONES:]


@dataclass
class Request:
    """A character has at most one of each kind. It stays, answered, until its player has seen what came of it."""

    id: Annotated[str, MaxLen(40)]  # new whenever it is amended, so that the GM approves only what he has read
    kind: Literal["new", "edit", "level"]
    by: Reason
    changes: list[Difference] = field(default_factory=list)
    level: int = 0
    dice: list[Growth] = field(default_factory=list)
    state: Literal["waiting", "approved", "declined"] = "waiting"
    reason: Reason = ""  # the GM's, for declining

    @property
    def is_waiting(self) -> bool:
        return self.state == "waiting"

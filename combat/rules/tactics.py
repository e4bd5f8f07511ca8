"""How the table plays a character, in any game. Temperaments are house content."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal

from typing_extensions import TypeVar

from combat.rules.battlefield import Battlefield
from combat.rules.catalogue import Catalogue
from combat.rules.commands import Command, SceneT
from combat.rules.fields import Ask, OneOf
from combat.rules.play import Play
from combat.rules.words import Phrase, say

EquippedT = TypeVar("EquippedT", default=Any)  # the game's sheet

TemperamentName = Literal["steady", "aggressive", "ruthless", "cautious", "archer", "coward"]
TEMPERAMENTS = {
    "steady": say("Steady"),
    "aggressive": say("Aggressive"),
    "ruthless": say("Ruthless"),
    "cautious": say("Cautious"),
    "archer": say("Archer"),
    "coward": say("Coward"),
}
Temperament = Annotated[
    TemperamentName,
    OneOf(TEMPERAMENTS),
    Ask(say("Temperament"), hint=say("For proposed orders and the simulator. House content.")),
]

Intent = Literal["close_in", "keep_distance", "flee", "stay"]


@dataclass(slots=True)
class Proposal:
    """Commands of the game for one character. The intent is where he wants to be on a map."""

    who: str
    commands: list[Command]  # for a prompt with picks, one `Choose`
    target: str = ""
    intent: Intent = "stay"


def known_foes(ground: Battlefield, who: str, foes: Sequence[str], last_target: str) -> list[str]:
    """Those whom he sees, nearest first, or else the one that he was after, or else those whom he has seen."""
    spans = {foe: span for foe in foes if (span := ground.span(who, foe))}
    nearest_first = sorted(spans, key=lambda foe: spans[foe].metres)
    in_view = [foe for foe in nearest_first if spans[foe].is_in_view]
    pursued = [foe for foe in spans if foe == last_target]
    return in_view or pursued or [foe for foe in nearest_first if spans[foe].is_hunted]


@dataclass(slots=True)
class Fate:
    fell: bool
    wounded: bool
    died: bool


def carry_out(scene: Any, proposal: Proposal, play: Play) -> None:
    for command in proposal.commands:
        command.run(scene, play)


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[SceneT, EquippedT]):
    """Proposals roll nothing, and read no sealed answer and none of an enemy's scores."""

    propose: Callable[[SceneT, Sequence[str]], list[Proposal]]  # for those of them whom the open step asks
    order: Callable[[SceneT, Proposal], object]  # a proposed declaration, for the game's `order` macro
    forget: Callable[[SceneT], None]  # drops the declarations that are still sealed
    equip: Callable[[Catalogue, EquippedT, str], EquippedT]  # given a sheet and a weapon: one that fights with it
    standing: Callable[[SceneT], list[str]]  # the sides that have someone on his feet
    fate: Callable[[SceneT, SceneT, str], Fate]  # given the scenes before and after a fight
    death: Phrase  # what `Fate.died` stands for
    obey: Callable[[SceneT, Proposal, Play], None] = carry_out  # for the simulator, where it may be taken on trust

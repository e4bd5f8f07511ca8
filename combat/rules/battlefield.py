"""What a game and a map ask of each other. The rules get facts from a map, never coordinates."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol

from combat.rules.commands import SceneT
from combat.rules.play import Play
from combat.rules.words import Phrase, Text, say

Spot = str  # a place on the map, which only the map can read


@dataclass(frozen=True)
class Span:
    """From one fighter to another, or to a spot."""

    metres: float
    cells: int  # 1 for neighbours
    is_blocked: bool
    is_barred: bool = False  # a jamb, a corner or a window stops a blow, though a shot may pass
    is_unseen: bool = False  # his own eyes do not make it out, for darkness, a curtain or a wall
    is_hunted: bool = False  # an NPC has seen that foe in this fight
    gloom: int = 0  # 1 in dim light and 2 in the dark, on a map where that hinders

    @property
    def is_in_view(self) -> bool:
        return not (self.is_blocked or self.is_unseen)

    def is_within(self, cells: int) -> bool:
        return self.cells <= cells and not (self.is_blocked or self.is_barred)


@dataclass(frozen=True)
class Intent:
    """What the rules need to know of a move that is planned but not yet made."""

    pace: str
    is_late: bool  # after his action


class Battlefield(Protocol):
    """Each answer uses only what that fighter's player may know."""

    def sees(self, who: str, other: str) -> bool: ...

    def hides(self, who: str, other: str) -> bool:
        """On a map with sight, his player does not see the other, and so can do nothing about him."""

    def span(self, who: str, other: str, as_planned: bool = False) -> Span | None:
        """None if he does not know where the other is."""

    def span_to(self, who: str, spot: Spot, as_planned: bool = False) -> Span: ...

    def in_line(self, who: str, target: str) -> list[str]: ...

    def neighbours(self, who: str) -> list[str]:
        """Those next to him, where each can see the other."""

    def intent(self, who: str) -> Intent | None: ...

    def plan_approach(self, who: str, target: str, cells: int, pace: "Pace") -> bool:
        """Towards a place within that many cells of the target. False if he cannot get any nearer."""

    def within_reach(self, who: str, targets: list[str], cells: int, metres: float) -> list[str]:
        """Those whom a move of that many metres can bring within that many cells of him."""

    def knows_way_out(self, who: str, metres: float) -> bool:
        """For someone who runs that far in a round. For all that a player knows, fog hides one."""

    def plan_flight(self, who: str, metres: float) -> bool:
        """Towards a way out, after any path of his own. False if there truly is none."""

    def set_pace(self, who: str, pace: str) -> None:
        """Of his planned move. With no pace, he gives the move up."""

    def walk(self, who: str, metres: float) -> float | None:
        """Makes his planned move, as far as the way is still open. Returns the metres, if everyone saw them."""

    def march(self, limits: dict[str, float], lead: Callable[[str, str], int]) -> dict[str, float]:
        """Makes planned moves together, and returns the metres of those that everyone saw.

        `lead` settles two who want one spot: above 0 the first wins, and below 0 the second.
        """

    def scatter(self, who: str, spot: Spot, metres: int, hour: int) -> Spot: ...

    def burst(self, spot: Spot, radius: float) -> list[str]:
        """Marks the area for all to see, and returns who is in it."""

    def around(self, who: str, metres: float) -> dict[str, float]:
        """Those who truly are that near him, with no wall between, seen or not, and how far each is. He is one."""

    def push(self, who: str, pusher: str, metres: float) -> float:
        """Straight away from the pusher, until something stops him. Returns how far he went."""

    def clear_plans(self) -> None: ...

    def clear_traces(self) -> None:
        """Of the last moves and the last burst."""


@dataclass(frozen=True)
class Pace:
    key: str
    metres: float
    name: Phrase
    cost: Phrase | None = None


@dataclass(frozen=True)
class Allowance:
    """How a fighter may move now. It must not depend on anything sealed."""

    paces: list[Pace] = field(default_factory=list)  # the cheapest first
    obstacle: Phrase | None = None
    can_be_late: bool = False  # he chooses between moving before and after his action

    def pace_for(self, metres: float) -> Pace | None:
        return next((pace for pace in self.paces if metres <= pace.metres), None)


@dataclass(frozen=True)
class Offer:
    """A command that a tap on the map proposes."""

    action: str  # a term
    detail: Text | Phrase
    command: str
    values: dict[str, Any]
    obstacle: Phrase | None = None
    radius: float = 0
    warning: Phrase | None = None  # it is allowed, but would come to nothing as things stand


@dataclass(frozen=True)
class LastOrder:
    """What a fighter would declare again if he stayed where he is."""

    order: object  # shown by the game's own `order` macro
    obstacle: Phrase | None


@dataclass(frozen=True, kw_only=True)
class Footing(Generic[SceneT]):
    """A game's side of the bargain. Each function takes the scene first."""

    allowance: Callable[[SceneT, str], Allowance]
    is_standing: Callable[[SceneT, str], bool]  # the fallen can be walked over
    minds_line_of_fire: bool = True  # a shot can strike someone who only stands in its way
    metres_wide: Callable[[SceneT, str], float] = lambda scene, who: 1
    reach: Callable[[SceneT, str], int]  # in cells, or 0 for someone who would rather shoot
    after_plan: Callable[[SceneT, str], None] = lambda scene, who: None
    after_move: Callable[[SceneT, list[str]], None] = lambda scene, movers: None
    after_map_change: Callable[[SceneT, Play], None] = lambda scene, play: None
    offers_at: Callable[[SceneT, str, str], list[Offer]]  # for one fighter, against another
    offers_on: Callable[[SceneT, str, Spot], list[Offer]] = lambda scene, who, spot: []
    # For a game whose moves come before its declarations.
    last_order: Callable[[SceneT, str], LastOrder | None] = lambda scene, who: None


def sight_obstacle(span: Span | None, name: Text) -> Phrase | None:
    if span is None:
        return say("%(name)s is not in sight.", name=name)
    if span.is_blocked:
        return say("A wall or a door is in the way.")
    if span.is_unseen:
        return say("%(name)s is not in sight.", name=name) if name else say("That place is not in sight.")
    return None


def is_out_of_sight(ground: Battlefield | None, who: str, other: str) -> bool:
    return ground is not None and ground.hides(who, other)


def gloom_between(ground: Battlefield | None, who: str, target: str) -> int:
    span = ground.span(who, target) if ground else None
    return span.gloom if span else 0


def blow_obstacle(span: Span | None, name: Text) -> Phrase | None:
    if span and span.is_barred and not span.is_blocked:
        return say("A jamb, a corner or a window is in the way.")
    return sight_obstacle(span, name)

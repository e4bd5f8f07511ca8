"""What changes on a map in play: tokens, fog, doors, and marks that people make."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal

from combat.board.cells import MOST_CELLS_A_SIDE, Cell, CellSet
from combat.board.footprint import MOST_SIZE, Footprint
from combat.board.furnishings import Sketch
from combat.board.memory import Memory
from combat.board.pins import Catch, Pin
from combat.board.segments import Segment
from combat.rules.fields import between
from combat.rules.scene import FOES

Coordinate = Annotated[int, between(0, MOST_CELLS_A_SIDE - 1)]
Size = Annotated[int, between(1, MOST_SIZE)]
Sight = Literal["", "party", "own"]
Ambient = Literal["lit", "dim", "dark"]

# Asked for each token by each mover, and far quicker to find than to make.
_footprint = lru_cache(maxsize=2048)(Footprint)


@dataclass
class Plan:
    """A move that is decided but not yet made. It is as secret as a declaration."""

    path: list[Cell]  # without the place he starts from
    ticks: int
    pace: str
    is_late: bool = False
    opens: list[Segment] = field(default_factory=list)  # the doors between its end and an NPC's prey


@dataclass
class Token:
    x: Coordinate
    y: Coordinate
    size: Size = 1
    side: str = FOES
    is_hidden: bool = False
    is_waiting: bool = False  # hidden outside the fight, which he joins when he is revealed
    is_waived: bool = False  # no limit on this round's move
    plan: Plan | None = None
    trail: list[Cell] = field(default_factory=list)  # his last move, if everyone saw all of it
    has_fought: bool = False  # an NPC left from an earlier fight, who joins another only at the GM's word
    fate: str = ""  # a term for how that fight put him down, where his own condition does not keep it
    is_unmet: bool = False  # an NPC who has no number until all the players have seen him, or he fights
    is_unplaced: bool = False  # a hero who came to a map with sight and no start, and sees nothing until he is placed
    is_let_be: bool = False  # the GM has said that seeing him starts no fight
    has_seen: list[str] = field(default_factory=list)  # the foes whom an NPC goes after in this fight

    @property
    def footprint(self) -> Footprint:
        return _footprint(self.x, self.y, self.size)

    @property
    def planned(self) -> Footprint:
        return self.footprint.at(self.plan.path[-1]) if self.plan and self.plan.path else self.footprint

    def put(self, place: Cell) -> None:
        (self.x, self.y), self.plan, self.trail = place, None, []


@dataclass
class Overrule:
    """The GM's word on what lies between two tokens. It holds until either moves."""

    places: dict[str, Cell]
    metres: float | None = None
    is_blocked: bool | None = None
    is_line_clear: bool = False


@dataclass
class Blast:
    centre: Cell
    radius: float


@dataclass
class Pointer:
    """A ping, or a ruler if its ends differ."""

    id: str
    name: str
    start: Cell
    end: Cell
    is_shared: bool = False  # with the players


@dataclass(frozen=True)
class Options:
    ambient: Ambient = "lit"
    gloom_hinders: bool = False  # a house rule
    players_draw: bool = False
    awaits_walls: bool = False  # the first wall will switch on the party's sight


@dataclass
class Setting:
    tokens: dict[str, Token] = field(default_factory=dict)
    has_fog: bool = False
    revealed: CellSet = field(default_factory=CellSet)
    swung: list[Segment] = field(default_factory=list)  # doors that are not as the layout has them
    locked: list[Segment] = field(default_factory=list)
    starts: dict[str, Cell] = field(default_factory=dict)  # where each side's newcomers appear
    overrules: list[Overrule] = field(default_factory=list)
    blast: Blast | None = None
    pointers: list[Pointer] = field(default_factory=list)
    sight: Sight = ""  # with it, the painted fog above is kept but not used
    options: Options = field(default_factory=Options)
    shown: CellSet = field(default_factory=CellSet)  # in everyone's sight, by the GM's word
    shrouded: CellSet = field(default_factory=CellSet)  # in nobody's
    memories: dict[str, Memory] = field(default_factory=dict)  # by character, or one for the party
    sighted: list[str] = field(default_factory=list)  # foes who were seen, until the GM says whether they fight
    sketches: list[Sketch] = field(default_factory=list)
    pins: dict[str, Pin] = field(default_factory=dict)
    catches: list[Catch] = field(default_factory=list)

"""What a map is made of, apart from its picture and the creatures on it."""

from dataclasses import dataclass, field, fields
from enum import StrEnum

from combat.board.blinds import Blinds
from combat.board.blocks import Blocks
from combat.board.cells import MOST_CELLS_A_SIDE, Cell, CellSet
from combat.board.cuts import Cuts, cuts_of
from combat.board.furnishings import Drawing, Light, Stairs, check_furnishings
from combat.board.grid import Grid
from combat.board.kept import kept
from combat.board.segments import Segment, length
from combat.rules.refusals import Malformed
from combat.rules.words import say

MOST_SEGMENTS = 50_000
# In cells. Indexing walls takes time by their length, and this is more than every grid line of the largest map.
MOST_WALL_LENGTH = 200_000
LEAST_METRES_PER_CELL = 0.01
MOST_METRES_PER_CELL = 100_000


class Diagonals(StrEnum):
    TRUE = "true"
    EQUAL = "1-1-1"
    ALTERNATING = "1-2-1"


@dataclass(frozen=True)
class Door:
    segment: Segment
    closed: bool = True


@dataclass(frozen=True)
class Layout:
    """It never changes, so what is worked out from its walls is kept with it, and any thread may read that."""

    columns: int
    rows: int
    metres_per_cell: float = 1.0
    diagonals: Diagonals = Diagonals.TRUE
    walls: tuple[Segment, ...] = ()
    doors: tuple[Door, ...] = ()
    difficult: CellSet = field(default_factory=CellSet)
    windows: tuple[Segment, ...] = ()  # and grates
    curtains: tuple[Segment, ...] = ()
    # Each only marks a stretch of a whole wall, so that nothing but the GM's screen can tell it from one.
    secret_doors: tuple[Segment, ...] = ()
    lights: tuple[Light, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    stairs: tuple[Stairs, ...] = ()

    def __post_init__(self) -> None:
        check_size(self.columns, self.rows)
        if not LEAST_METRES_PER_CELL <= self.metres_per_cell <= MOST_METRES_PER_CELL:
            least, most = LEAST_METRES_PER_CELL, MOST_METRES_PER_CELL
            raise Malformed(say("A cell must measure from %(least)s to %(most)s m.", least=least, most=most))
        _check_segments([*self.walls, *self.windows, *self.curtains, *self.secret_doors, *self.doorways])
        check_furnishings(len(self.lights), len(self.stairs), self.drawings)

    def __hash__(self) -> int:
        return self._hash

    @kept
    def _hash(self) -> int:
        return hash(tuple(getattr(self, each.name) for each in fields(self)))

    @kept
    def identity(self) -> object:
        """Stands for this very layout in a key, which then neither compares its walls nor keeps them in memory."""
        return object()

    @kept
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows)

    @property
    def doorways(self) -> tuple[Segment, ...]:
        """Where the doors are, open or closed."""
        return tuple(door.segment for door in self.doors)

    @property
    def closed_doorways(self) -> tuple[Segment, ...]:
        return tuple(door.segment for door in self.doors if door.closed)

    @kept
    def barriers(self) -> tuple[Segment, ...]:
        """What stops shots."""
        return self.walls + self.closed_doorways

    @kept
    def solids(self) -> tuple[Segment, ...]:
        """What stops feet and blows."""
        return self.barriers + self.windows

    @kept
    def cuts(self) -> Cuts:
        return cuts_of(self.grid, self.solids)

    @kept
    def blinds(self) -> Blinds:
        return Blinds(self.grid, self.barriers + self.curtains, self.walls + self.doorways + self.curtains)

    @kept
    def barrier_blocks(self) -> Blocks:
        return Blocks(self.barriers)

    @kept
    def wall_blocks(self) -> Blocks:
        return Blocks(self.walls)

    @kept
    def window_blocks(self) -> Blocks:
        return Blocks(self.windows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows


def check_size(columns: float, rows: float) -> None:
    if not (columns > 0 and rows > 0):
        raise Malformed(say("A map needs at least one column and one row."))
    if max(columns, rows) > MOST_CELLS_A_SIDE:
        raise Malformed(
            say(
                "The map is %(columns)s×%(rows)s cells: the limit is %(most)s×%(most)s.",
                columns=columns,
                rows=rows,
                most=MOST_CELLS_A_SIDE,
            )
        )


def _check_segments(segments: list[Segment]) -> None:
    if len(segments) > MOST_SEGMENTS:
        count, most = len(segments), MOST_SEGMENTS
        raise Malformed(say("The map has %(count)s walls and doors: the limit is %(most)s.", count=count, most=most))
    # Negated so that a coordinate that is not a number fails too.
    if not sum(map(length, segments)) <= MOST_WALL_LENGTH:
        raise Malformed(say("The walls are too long: the limit is %(most)s cells in all.", most=MOST_WALL_LENGTH))

"""The wall index: which steps between neighbouring cells a wall cuts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from math import ceil, floor
from operator import or_

from combat.board.batches import MOST_BATCHES, batches
from combat.board.cells import Cell
from combat.board.footprint import ANCHOR_X, ANCHOR_Y
from combat.board.grid import Grid
from combat.board.segments import Segment

# A wall that ends this near a line touches it. Files round their coordinates to six places.
TOUCH = 1e-5
PARALLEL = 1e-9
# The share of a diagonal step, at each end, in which a wall is the cell's own affair and its anchor decides.
DIAGONAL_END = 0.01


@dataclass(frozen=True)
class Cuts:
    """A step is marked at the top left of the cells it joins: `rising` at (x, y) joins (x, y + 1) and (x + 1, y)."""

    across: int
    down: int
    falling: int
    rising: int

    def of_step(self, across: int, down: int) -> int:
        if across and down:
            return self.falling if across == down else self.rising
        return self.across if across else self.down

    def __or__(self, other: "Cuts") -> "Cuts":
        return Cuts(
            self.across | other.across, self.down | other.down, self.falling | other.falling, self.rising | other.rising
        )


NO_CUTS = Cuts(0, 0, 0, 0)


@lru_cache(maxsize=8)
def cuts_of(grid: Grid, barriers: tuple[Segment, ...]) -> Cuts:
    return reduce(or_, (_cuts_of_batch(grid, batch) for batch in batches(barriers)), NO_CUTS)


@lru_cache(maxsize=MOST_BATCHES)
def _cuts_of_batch(grid: Grid, barriers: tuple[Segment, ...]) -> Cuts:
    return cuts_of_few(grid, barriers)


def cuts_of_few(grid: Grid, barriers: Sequence[Segment]) -> Cuts:
    anchored = [(x1 - ANCHOR_X, y1 - ANCHOR_Y, x2 - ANCHOR_X, y2 - ANCHOR_Y) for x1, y1, x2, y2 in barriers]
    transposed = [(y1, x1, y2, x2) for x1, y1, x2, y2 in anchored]
    return Cuts(
        across=grid.mask((floor(x), y) for y, x in _crossings(transposed)),
        down=grid.mask((x, floor(y)) for x, y in _crossings(anchored)),
        falling=grid.mask(_diagonal_cuts(barriers, slope=1)),
        rising=grid.mask(_diagonal_cuts(barriers, slope=-1)),
    )


def _diagonal_cuts(barriers: Iterable[Segment], slope: int) -> Iterator[Cell]:
    """Diagonals run between true centres, so that a wall's corner stops them alike from every side."""
    sheared = [(y1 - slope * x1, x1 - 0.5, y2 - slope * x2, x2 - 0.5) for x1, y1, x2, y2 in barriers]
    for line, along in _crossings(sheared):
        x = floor(along)
        if DIAGONAL_END < along - x < 1 - DIAGONAL_END:
            yield x, line + slope * (x + 1) - 1


def _crossings(segments: Iterable[Segment]) -> Iterator[tuple[int, float]]:
    """Each (u, v) at which a segment from (u1, v1) to (u2, v2) meets a whole value of u."""
    for u1, v1, u2, v2 in segments:
        if u1 > u2:
            u1, v1, u2, v2 = u2, v2, u1, v1
        if u2 - u1 > PARALLEL:
            for u in range(ceil(u1 - TOUCH), floor(u2 + TOUCH) + 1):
                if u <= u1:
                    yield u, v1
                elif u >= u2:
                    yield u, v2
                else:
                    yield u, v1 + (v2 - v1) * (u - u1) / (u2 - u1)

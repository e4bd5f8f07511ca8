"""A map's features, filed in square sheets. A step changes what is known of only a few, and the rest are kept."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

from combat.board import features
from combat.board.blocks import Blocks
from combat.board.cells import Cell
from combat.board.cuts import Cuts, cuts_of_few
from combat.board.features import Feature, Kind, Trace
from combat.board.grid import Grid
from combat.board.kept import kept
from combat.board.layout import Door, Layout
from combat.board.segments import Segment

SIDE = 16  # of a sheet, in cells
FLUSH = 0.1  # cells
MOST_SHEETS = 800  # that are kept: two of the largest maps
MOST_PATCHES = 16  # that a sheet keeps

Corner = tuple[int, int]  # a sheet's top left cell
Lines = tuple[tuple[Kind, frozenset[Segment]], ...]


@dataclass(frozen=True)
class Patch:
    """What someone knows of one sheet. It is sorted, since any other order would tell of the rest."""

    grid: Grid
    features: tuple[Feature, ...] = ()

    def __hash__(self) -> int:
        return self._hash

    @kept
    def _hash(self) -> int:
        return hash(self.features)

    @kept
    def _by_kind(self) -> dict[Kind, list[Segment]]:
        found: dict[Kind, list[Segment]] = {}
        for each in self.features:
            found.setdefault(each.kind, []).append(each.at)
        return found

    def all(self, kind: Kind) -> list[Segment]:
        return self._by_kind.get(kind, [])

    @kept
    def wall_cuts(self) -> Cuts:
        return cuts_of_few(self.grid, self.all("wall"))

    @kept
    def flush_cuts(self) -> Cuts:
        """Of the walls that run along the grid's lines."""
        flush = [each for each in self.all("wall") if _is_on_a_line(each[::2]) or _is_on_a_line(each[1::2])]
        return self.wall_cuts if len(flush) == len(self.all("wall")) else cuts_of_few(self.grid, flush)


def _is_on_a_line(ends: tuple[float, ...]) -> bool:
    return all(abs(each - round(ends[0])) <= FLUSH for each in ends)


def corner_of(grid: Grid, trace: Trace) -> Corner:
    x, y = trace.cells[0]
    return min(max(x, 0), grid.columns - 1) // SIDE * SIDE, min(max(y, 0), grid.rows - 1) // SIDE * SIDE


class Sheet:
    """Cells are given to it as they lie in its window: the sheet, and one more cell on each side."""

    def __init__(self, grid: Grid, corner: Corner, traces: Iterable[Trace]) -> None:
        def in_window(trace: Trace) -> int:
            cells = ((x, y) for x, y in trace.cells if 0 <= x < grid.columns and 0 <= y < grid.rows)
            return sum(1 << grid.index((x - corner[0] + 1, y - corner[1] + 1)) for x, y in cells)

        self.grid, self._traces = grid, [(trace, in_window(trace)) for trace in sorted(traces)]
        self._patches: dict[int, Patch] = {}

    def traces(self, window: int) -> list[Trace]:
        return [trace for trace, witnesses in self._traces if witnesses & window]

    def patch(self, window: int) -> Patch:
        if (found := self._patches.get(window)) is None:
            if len(self._patches) >= MOST_PATCHES:
                self._patches.clear()
            known = dict.fromkeys(trace.feature for trace in self.traces(window))
            self._patches[window] = found = Patch(self.grid, tuple(known))
        return found


@lru_cache(maxsize=MOST_SHEETS)
def _sheet(grid: Grid, corner: Corner, lines: Lines, opaque: frozenset[Segment], others: tuple[Trace, ...]) -> Sheet:
    """Kept by what is near it, so that a stroke elsewhere leaves it the very same."""
    near = Blocks.of_few(opaque)
    cut = (trace for kind, segments in lines for each in segments for trace in features.of_wall(kind, each, near))
    return Sheet(grid, corner, [*(trace for trace in cut if corner_of(grid, trace) == corner), *others])


class Atlas:
    """Doors swing, so they are in no sheet."""

    def __init__(self, drawn: Layout) -> None:
        self.drawn, self.grid = drawn, drawn.grid
        self.corners = [(x, y) for y in range(0, drawn.rows, SIDE) for x in range(0, drawn.columns, SIDE)]
        self._lines: dict[Kind, Blocks] = {
            "wall": drawn.wall_blocks,
            "window": drawn.window_blocks,
            "curtain": Blocks(drawn.curtains),
        }
        self._opaque = Blocks(drawn.walls + drawn.curtains + drawn.doorways)
        self._decor: dict[Corner, list[Trace]] = {}
        for trace in features.decor_of(drawn):
            self._decor.setdefault(corner_of(self.grid, trace), []).append(trace)
        self._frame = reduce(or_, ((1 << SIDE + 2) - 1 << row * self.grid.stride for row in range(SIDE + 2)))
        self._blank = Patch(self.grid)
        self._sheets: dict[Corner, Sheet] = {}
        self._doors: dict[Door, Trace] = {}

    def window(self, corner: Corner, cells: int) -> int:
        return self.grid.ahead(cells, corner[0] - 1, corner[1] - 1) & self._frame

    def sheet(self, corner: Corner) -> Sheet:
        if corner not in self._sheets:
            left, top = corner
            box = (left - 1, top - 1, left + SIDE + 1, top + SIDE + 1)
            lines = tuple((kind, frozenset(blocks.within(box))) for kind, blocks in self._lines.items())
            rough = (cell for cell in features.cells_of(left, top, SIDE) if cell in self.drawn.difficult)
            others = (*self._decor.get(corner, ()), *map(features.of_rough, rough))
            self._sheets[corner] = _sheet(self.grid, corner, lines, frozenset(self._opaque.within(box)), others)
        return self._sheets[corner]

    def patch(self, corner: Corner, cells: int) -> Patch:
        window = self.window(corner, cells)
        return self.sheet(corner).patch(window) if window else self._blank

    def door(self, door: Door) -> Trace:
        if door not in self._doors:
            self._doors[door] = features.of_door(door, self._opaque)
        return self._doors[door]

    def doors(self, doors: Iterable[Door], cells: int) -> list[Trace]:
        """Those that the cells witness."""
        flags = self.grid.flags(cells)
        return [trace for trace in map(self.door, doors) if self._is_any_of(trace.cells, flags)]

    def _is_any_of(self, cells: Iterable[Cell], flags: bytes) -> bool:
        return any(self.drawn.holds(cell) and flags[self.grid.index(cell)] for cell in cells)


@lru_cache(maxsize=8)
def atlas_of(drawn: Layout) -> Atlas:
    return Atlas(drawn)

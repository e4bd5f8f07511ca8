"""Which cells are drawn as the floor of a room."""

from collections.abc import Iterable, Iterator
from functools import reduce
from math import ceil, floor
from operator import or_

from combat.board.cells import Cell, CellSet
from combat.board.cuts import Cuts, cuts_of
from combat.board.grid import Grid
from combat.board.layout import Layout
from combat.board.segments import Segment


def indoors(layout: Layout, seen: CellSet) -> CellSet:
    """The seen cells that are shut off from the map's edge, with every door taken as closed.

    Fog shuts as a wall does, if it is no more than half of the outline. So a room keeps its floor while it is half
    revealed, a clearing in the fog gets none, and nothing unseen has a say.
    """
    if not layout.walls:
        return CellSet()
    grid, doorways = layout.grid, layout.doorways
    cuts = layout.cuts | cuts_of(grid, doorways)
    known = grid.pack(seen)
    outdoors = _spread(grid, cuts, known & grid.mask(_open_edge(layout, layout.solids + doorways)), known)
    paved, fog = known & ~outdoors, grid.everywhere & ~known
    unjudged = paved & _union(_open_steps(grid, cuts, fog))
    while unjudged:
        area = _spread(grid, cuts, unjudged & -unjudged, known)
        unjudged &= ~area
        if not _is_mostly_walled(grid, cuts, area, fog):
            paved &= ~area
    return grid.unpack(paved)


def explored_floor(layout: Layout, known: int) -> int:
    """For a map with sight, where a room is seldom seen whole: all that is not known to be open to the map's edge."""
    grid, doorways = layout.grid, layout.doorways
    inland = grid.ahead(grid.pack(CellSet.full(max(layout.columns - 2, 0), max(layout.rows - 2, 0))), -1, -1)
    if not known & ~inland:
        return known
    edge = known & grid.mask(_open_edge(layout, layout.solids + doorways))
    return known & ~_spread(grid, layout.cuts | cuts_of(grid, doorways), edge, known)


def room_at(layout: Layout, cell: Cell) -> CellSet:
    """All that can be walked to from there, without passing a door or a curtain."""
    grid, doorways = layout.grid, layout.doorways
    cuts = layout.cuts | cuts_of(grid, doorways + layout.curtains)
    return grid.cells(_spread(grid, cuts, grid.mask([cell]), grid.everywhere))


def steps_around(layout: Layout, cell: Cell, steps: int) -> int:
    """The cells that so many straight steps can reach."""
    reached = layout.grid.mask([cell])
    for _ in range(steps):
        reached |= _union(_open_steps(layout.grid, layout.cuts, reached)) & layout.grid.everywhere
    return reached


def _open_steps(grid: Grid, cuts: Cuts, cells: int) -> tuple[int, int, int, int]:
    """Where a step from those cells leads, in each direction, with no wall in the way."""
    across, down = ~cuts.across, ~cuts.down
    return (cells & across) << 1, cells >> 1 & across, (cells & down) << grid.stride, cells >> grid.stride & down


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks)


def _spread(grid: Grid, cuts: Cuts, fresh: int, within: int) -> int:
    reached = fresh
    while fresh:
        fresh = _union(_open_steps(grid, cuts, fresh)) & within & ~reached
        reached |= fresh
    return reached


def _is_mostly_walled(grid: Grid, cuts: Cuts, area: int, fog: int) -> bool:
    steps = _open_steps(grid, cuts, area)
    into_fog = sum((step & fog).bit_count() for step in steps)
    within = sum((step & area).bit_count() for step in steps)
    outline = 4 * area.bit_count() - within
    return 2 * into_fog <= outline


def _open_edge(layout: Layout, segments: tuple[Segment, ...]) -> Iterator[Cell]:
    """The cells along the map's edge that no wall on that edge closes."""
    columns, rows = layout.columns, layout.rows
    for edge, column in ((0, 0), (columns, columns - 1)):
        closed = {y for x1, y1, x2, y2 in segments if x1 == x2 == edge for y in _between(y1, y2)}
        yield from ((column, y) for y in range(rows) if y not in closed)
    for edge, row in ((0, 0), (rows, rows - 1)):
        closed = {x for x1, y1, x2, y2 in segments if y1 == y2 == edge for x in _between(x1, x2)}
        yield from ((x, row) for x in range(columns) if x not in closed)


def _between(start: float, end: float) -> range:
    return range(floor(min(start, end)), ceil(max(start, end)))

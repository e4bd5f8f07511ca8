"""The part of a layout that a player may know."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, floor

from combat.board.batches import MOST_BATCHES, batches
from combat.board.cells import Cell, CellSet
from combat.board.layout import Door, Layout
from combat.board.segments import Point, Segment, length, point_along

# Enough for any drawing, and too few to carry the rounding errors that hint at where a wall ends under the fog.
DECIMALS = 6
SHORTEST_PIECE = 1e-5


@lru_cache(maxsize=64)
def known_layout(layout: Layout, revealed: CellSet) -> Layout:
    """A wall on the border of a revealed cell is known. Pieces are sorted, as their order would tell of the rest."""
    revealed &= CellSet.full(layout.columns, layout.rows)
    walls = {piece for _, piece in _known(layout.walls, revealed)}
    windows = {piece for _, piece in _known(layout.windows, revealed)}
    doors = {(piece, layout.doors[index].closed) for index, piece in _known(layout.doorways, revealed)}
    return Layout(
        layout.columns,
        layout.rows,
        layout.metres_per_cell,
        layout.diagonals,
        curtains=tuple(sorted({piece for _, piece in _known(layout.curtains, revealed)})),
        walls=tuple(sorted(walls)),
        windows=tuple(sorted(windows)),
        doors=tuple(Door(*door) for door in sorted(doors)),
        difficult=layout.difficult & revealed,
    )


def door_behind(layout: Layout, revealed: CellSet, piece: Segment) -> int | None:
    """The index in `layout.doors` of the door that a player knows as that piece."""
    revealed &= CellSet.full(layout.columns, layout.rows)
    return next((index for index, each in _known(layout.doorways, revealed) if each == piece), None)


def _known(segments: tuple[Segment, ...], revealed: CellSet) -> Iterator[tuple[int, Segment]]:
    """Each revealed piece, after the index of the segment that it is a part of."""
    start = 0
    for batch in batches(segments):
        for index, piece in _known_of_batch(batch, revealed):
            yield start + index, piece
        start += len(batch)


@lru_cache(maxsize=MOST_BATCHES)
def _known_of_batch(segments: tuple[Segment, ...], revealed: CellSet) -> list[tuple[int, Segment]]:
    return [(index, piece) for index, segment in enumerate(segments) for piece in _revealed_pieces(segment, revealed)]


def _revealed_pieces(segment: Segment, revealed: CellSet) -> Iterator[Segment]:
    def is_revealed(stretch: tuple[float, float]) -> bool:
        return any(cell in revealed for cell in cells_touching(point_along(segment, sum(stretch) / 2)))

    # Most walls are nowhere near the fog's edge, and need no cutting.
    x1, y1, x2, y2 = segment
    around = revealed.share_of(_touched(x1, x2), _touched(y1, y2))
    if around == 1 and length(segment) > SHORTEST_PIECE:
        yield _piece(segment, 0, 1)
    elif around:
        for is_known, run in groupby(_stretches(segment), is_revealed):
            if is_known:
                stretches = list(run)
                yield _piece(segment, stretches[0][0], stretches[-1][1])


def cell_pieces(segment: Segment) -> list[Segment]:
    """The segment cut at every grid line."""
    return [_piece(segment, start, end) for start, end in _stretches(segment)]


def cells_touching(point: Point) -> tuple[Cell, ...]:
    x, y = _rounded(point)
    return tuple((column, row) for column in _touched(x, x) for row in _touched(y, y))


def _touched(start: float, end: float) -> range:
    """The columns, or rows, between two coordinates. A grid line touches both of its sides."""
    return range(ceil(min(start, end)) - 1, floor(max(start, end)) + 1)


def _piece(segment: Segment, start: float, end: float) -> Segment:
    first, last = _rounded(point_along(segment, start)), _rounded(point_along(segment, end))
    return first + last if first < last else last + first


def _stretches(segment: Segment) -> list[tuple[float, float]]:
    """The segment cut at every grid line, as shares of its length."""
    x1, y1, x2, y2 = segment
    shares = [0.0, 1.0]
    for start, end in ((x1, x2), (y1, y2)):
        shares += [(line - start) / (end - start) for line in range(floor(min(start, end)) + 1, ceil(max(start, end)))]
    whole = length(segment)
    return [(start, end) for start, end in pairwise(sorted(shares)) if (end - start) * whole > SHORTEST_PIECE]


def _rounded(point: Point) -> Point:
    # Adding zero turns -0.0, which would be sent with its sign, into 0.0.
    return round(point[0], DECIMALS) + 0.0, round(point[1], DECIMALS) + 0.0

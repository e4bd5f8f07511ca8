"""Segments filed by the square blocks of cells that they may touch, so that a question reads only those nearby."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from combat.board.batches import MOST_BATCHES, batches
from combat.board.cells import MOST_CELLS_A_SIDE, Cell
from combat.board.segments import Box, Segment

SIDE = 4  # in cells
LAST = MOST_CELLS_A_SIDE // SIDE

Filed = dict[tuple[float, float], list[Segment]]


class Blocks:
    """An answer has every segment that matters, along with some that do not, and may repeat one."""

    def __init__(self, segments: Iterable[Segment]) -> None:
        self._batches = [_filed(batch) for batch in batches(tuple(segments))]
        self._gathered: Filed = {}  # from all the batches, for each block that has been asked about

    @classmethod
    def of_few(cls, segments: Iterable[Segment]) -> "Blocks":
        """They take no place in the cache that whole maps share."""
        few = cls(())
        few._batches = [_filed.__wrapped__(tuple(segments))]
        return few

    def within(self, box: Box) -> Iterator[Segment]:
        left, top, right, bottom = box
        return self._in((column, row) for column in _spanned(left, right) for row in _spanned(top, bottom))

    def between(self, start: Cell, end: Cell) -> Iterator[Segment]:
        """Those within half a cell of the line from centre to centre."""
        return self._in(_blocks_along((start[0] + 0.5, start[1] + 0.5, end[0] + 0.5, end[1] + 0.5), margin=0.49))

    def _in(self, blocks: Iterable[tuple[int, int]]) -> Iterator[Segment]:
        if not self._batches:
            return
        for block in blocks:
            if block not in self._gathered:
                self._gathered[block] = [segment for filed in self._batches for segment in filed.get(block, ())]
            yield from self._gathered[block]


@lru_cache(maxsize=MOST_BATCHES)
def _filed(segments: tuple[Segment, ...]) -> Filed:
    filed: Filed = {}
    for segment in segments:
        x1, y1, x2, y2 = segment
        block = x1 // SIDE, y1 // SIDE
        is_in_one = block == (x2 // SIDE, y2 // SIDE)
        for each in (block,) if is_in_one else _blocks_along(segment, margin=0.01):
            filed.setdefault(each, []).append(segment)
    return filed


def _blocks_along(segment: Segment, margin: float) -> Iterator[tuple[int, int]]:
    (x1, y1), (x2, y2) = sorted((segment[:2], segment[2:]))
    for column in _spanned(x1 - margin, x2 + margin):
        enters, leaves = y1, y2
        if x2 - x1 > margin:
            slope = (y2 - y1) / (x2 - x1)
            enters = y1 + slope * (max(x1, column * SIDE - margin) - x1)
            leaves = y1 + slope * (min(x2, (column + 1) * SIDE + margin) - x1)
        for row in _spanned(min(enters, leaves) - margin, max(enters, leaves) + margin):
            yield column, row


def _spanned(low: float, high: float) -> range:
    """The columns, or rows, of blocks between two coordinates, as far as the largest map goes."""
    return range(max(0, int(low // SIDE)), min(LAST, int(high // SIDE)) + 1)

"""Which cells can be seen from a point. A cell is seen if nothing crosses the line to its anchor."""

from math import ceil, floor, inf, pi
from threading import Lock

import numpy as np
from cachetools import LRUCache

from combat.board import masks
from combat.board.cells import Cell
from combat.board.footprint import ANCHOR_X, ANCHOR_Y
from combat.board.grid import Grid
from combat.board.segments import Point, Segment
from combat.board.welds import Floats, Indexes, as_array, runs, welds

# Each wall runs on this far past its ends, so that no line slips through a joint or grazes a corner.
OVERRUN = 0.01
FIRST_BATCH = 24  # walls. The nearest hide most cells, and those need no test against the rest.
MOST_PAIRS = 1_000_000  # of a wall and a cell, tested at once
KEPT_BYTES = 16_000_000  # for all tables together

_views: LRUCache[object, int] = LRUCache(KEPT_BYTES, getsizeof=lambda mask: 300 + mask.bit_length() // 8)
_views_lock = Lock()


class Blinds:
    """All that stops sight on one map."""

    def __init__(self, grid: Grid, opaque: tuple[Segment, ...], opaque_when_shut: tuple[Segment, ...]) -> None:
        """Gaps are welded as they are with every door shut, so that working a door does not make the welds anew."""
        self.grid, self._identity = grid, object()
        self._lines = _overrun(np.vstack([as_array(opaque), welds(opaque_when_shut)]))
        x1, y1, x2, y2 = self._lines.T
        self._boxes = np.minimum(x1, x2), np.minimum(y1, y2), np.maximum(x1, x2), np.maximum(y1, y2)

    def seen_from_cell(self, cell: Cell, radius: float = inf) -> int:
        return self.seen_from((cell[0] + ANCHOR_X, cell[1] + ANCHOR_Y), radius)

    def seen_from(self, point: Point, radius: float = inf) -> int:
        """A mask on the grid. The point must lie on no wall, as an anchor never does."""
        key = self._identity, point, radius
        with _views_lock:
            mask = _views.get(key)
        if mask is None:
            mask = self._look(point, min(radius, 4 * (self.grid.columns + self.grid.rows)))
            with _views_lock:
                _views[key] = mask
        return mask

    def _look(self, point: Point, radius: float) -> int:
        indexes, across, down = self._cells_around(point, radius)
        angles = np.arctan2(down, across)
        order = angles.argsort()
        ranges, lines = across * across + down * down, self._lines_around(point, radius)
        distances = _nearness(lines)
        nearest_first = distances.argsort()
        seen, done, batch = [], 0, FIRST_BATCH
        while done < len(lines) and len(order):
            is_nearer = ranges[order] < distances[nearest_first[done]]
            seen.append(order[is_nearer])
            order = order[~is_nearer]
            tested = lines[nearest_first[done : done + batch]]
            hidden, count = _hidden(tested, angles[order], across[order], down[order])
            order = np.delete(order, hidden)
            done, batch = done + count, 5 * batch
        return masks.of_indexes(self.grid, indexes[np.concatenate([*seen, order])])

    def _cells_around(self, point: Point, radius: float) -> tuple[Indexes, Floats, Floats]:
        """Their indexes, and where their anchors lie from the point."""
        (x, y), grid = point, self.grid
        columns = np.arange(max(0, floor(x - radius)), min(grid.columns, ceil(x + radius)))
        rows = np.arange(max(0, floor(y - radius)), min(grid.rows, ceil(y + radius)))
        across, down = columns + ANCHOR_X - x, rows + ANCHOR_Y - y
        row, column = np.nonzero(across**2 + down[:, None] ** 2 <= radius**2 + 1e-6)
        return rows[row] * grid.stride + columns[column], across[column], down[row]

    def _lines_around(self, point: Point, radius: float) -> Floats:
        """As they lie from the point."""
        (x, y), (left, top, right, bottom) = point, self._boxes
        is_near = (left <= x + radius) & (top <= y + radius) & (right >= x - radius) & (bottom >= y - radius)
        lines: Floats = self._lines.compress(is_near, axis=0) - np.array(point + point)
        return lines


def _nearness(lines: Floats) -> Floats:
    """The square of each one's distance from the origin."""
    x, y, x2, y2 = lines.T
    across, down = x2 - x, y2 - y
    share = (-(x * across + y * down) / (across * across + down * down)).clip(0, 1)
    squares: Floats = (x + share * across) ** 2 + (y + share * down) ** 2
    return squares


def _overrun(lines: Floats) -> Floats:
    """An end at a cell's centre stays as it is, or it would box in whoever stands there."""
    spans = lines[:, 2:] - lines[:, :2]
    lengths = np.hypot(*spans.T)
    ends, onward = lines[lengths > 0].reshape(-1, 2, 2), spans[lengths > 0] / lengths[lengths > 0, None]
    is_at_a_centre = (np.abs(ends % 1 - 0.5) < 2 * OVERRUN).all(axis=2, keepdims=True)
    longer: Floats = ends + np.stack([-onward, onward], axis=1) * np.where(is_at_a_centre, 1e-7, OVERRUN)
    return longer.reshape(-1, 4)


def _hidden(lines: Floats, angles: Floats, across: Floats, down: Floats) -> tuple[Indexes, int]:
    """The places, among cells sorted by angle, of those behind a line, and how many of the lines were tested."""
    is_turned_back = lines[:, :1] * lines[:, 3:] < lines[:, 1:2] * lines[:, 2:3]
    x1, y1, x2, y2 = np.where(is_turned_back, lines[:, [2, 3, 0, 1]], lines).T  # each now runs towards larger angles
    first, last = np.arctan2(y1, x1), np.arctan2(y2, x2)
    starts = angles.searchsorted(first)
    is_round_the_back = first - last > pi / 2  # where angles jump from π to −π
    counts = (angles.searchsorted(last, "right") - starts + is_round_the_back * len(angles)).clip(0)
    count = max(1, int(np.cumsum(counts).searchsorted(MOST_PAIRS)))
    line, cell = runs(starts[:count], counts[:count])
    cell %= max(len(angles), 1)
    is_behind = (x2 - x1)[line] * (down[cell] - y1[line]) < (y2 - y1)[line] * (across[cell] - x1[line])
    return cell[is_behind], count

"""Short walls that close the hairline gaps which hands and exporters leave between walls."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from combat.board.segments import Segment

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

WIDEST_GAP = 0.1  # in cells
SPACING = 0.5  # of the points at which a wall is looked for
REACH = SPACING / 2 + WIDEST_GAP
MOST_ENDS_A_CELL = 32  # more are a scribble, and pairing them all would take too long
ROW = 1 << 20  # wider than any wall is long


def as_array(segments: tuple[Segment, ...]) -> Floats:
    return np.array(segments, dtype=np.float64).reshape(-1, 4)


def runs(starts: Indexes, counts: Indexes) -> tuple[Indexes, Indexes]:
    """For ranges given by their starts and lengths: the number of each member's range, and the member."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(counts) + counts)[owners]


def nearest_points(lines: Floats, points: Floats) -> Floats:
    starts, spans = lines[:, :2], lines[:, 2:] - lines[:, :2]
    shares = ((points - starts) * spans).sum(axis=1) / np.maximum((spans * spans).sum(axis=1), 1e-18)
    nearest: Floats = starts + spans * shares.clip(0, 1)[:, None]
    return nearest


@lru_cache(maxsize=8)
def welds(segments: tuple[Segment, ...]) -> Floats:
    """From each end to every wall that it nearly touches."""
    lines = as_array(segments)
    # As complex numbers, since `unique` along an axis is slow, and holds up every other thread.
    ends = np.unique(lines.ravel().view(np.complex128)).view(np.float64).reshape(-1, 2)
    end_numbers, line_numbers = _neighbours(ends, lines)
    starts = ends[end_numbers]
    stops = nearest_points(lines[line_numbers], starts)
    gaps = np.hypot(*(stops - starts).T)
    bridges: Floats = np.hstack([starts, stops])[(gaps > 1e-9) & (gaps <= WIDEST_GAP)]
    return bridges


def _cells(points: Floats) -> Indexes:
    whole = np.floor(points).astype(np.intp)
    return whole[:, 1] * ROW + whole[:, 0]


def _neighbours(ends: Floats, lines: Floats) -> tuple[Indexes, Indexes]:
    """Pairs of an end and a line, among which are all those that are close."""
    offsets = [(across, down) for across in (-REACH, REACH) for down in (-REACH, REACH)]
    filed = np.concatenate([_cells(ends + offset) * len(ends) + np.arange(len(ends)) for offset in offsets])
    cells, owners = np.divmod(np.unique(filed), max(len(ends), 1))
    spans = lines[:, 2:] - lines[:, :2]
    steps = np.ceil(np.hypot(*spans.T) / SPACING).astype(np.intp).clip(1)
    sampled, step = runs(np.zeros_like(steps), steps + 1)
    visited = _cells(lines[sampled, :2] + spans[sampled] * (step / steps[sampled])[:, None])
    first = cells.searchsorted(visited)
    sample, place = runs(first, (cells.searchsorted(visited, "right") - first).clip(0, MOST_ENDS_A_CELL))
    return np.divmod(np.unique(owners[place] * len(lines) + sampled[sample]), max(len(lines), 1))

"""Cells and segments as SVG path data, in cells."""

import re
from collections.abc import Iterable
from functools import lru_cache

from combat.board.batches import MOST_BATCHES, batches
from combat.board.cells import Cell, CellSet
from combat.board.segments import Point, Segment

FEW = 20  # segments that are not worth a place in the cache: each door is outlined alone


def of_cells(cells: CellSet) -> str:
    runs = (
        (run.start(), y, len(run[0]))
        for y, row in enumerate(cells.bits())
        for run in re.finditer("1+", f"{row:b}"[::-1])
    )
    return "".join(f"M{x} {y}h{width}v1h-{width}z" for x, y, width in runs)


def of_segments(segments: Iterable[Segment]) -> str:
    return "".join(_of_batch(each) if len(each) > FEW else of_few(each) for each in batches(tuple(segments)))


@lru_cache(maxsize=MOST_BATCHES)
def _of_batch(segments: tuple[Segment, ...]) -> str:
    return of_few(segments)


def of_few(segments: Iterable[Segment]) -> str:
    return "".join("M{:g} {:g}L{:g} {:g}".format(*(round(each, 2) for each in segment)) for segment in segments)


def of_path(places: Iterable[Cell], size: int = 1) -> str:
    """Through the middle of a token of that size."""
    return "M" + "L".join(f"{x + size / 2:g} {y + size / 2:g}" for x, y in places)


def of_points(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def of_circle(centre: Point, radius: float) -> str:
    half = f"a{radius:g} {radius:g} 0 0 0"
    return f"M{centre[0] - radius:g} {centre[1]:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0"

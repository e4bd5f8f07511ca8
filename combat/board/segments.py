"""Straight lines between two points: x1, y1, x2, y2."""

from math import dist, hypot

Point = tuple[float, float]
Segment = tuple[float, float, float, float]
# Left, top, right, bottom.
Box = tuple[float, float, float, float]


def length(segment: Segment) -> float:
    x1, y1, x2, y2 = segment
    return hypot(x2 - x1, y2 - y1)


def point_along(segment: Segment, share: float) -> Point:
    x1, y1, x2, y2 = segment
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


def distance_to(segment: Segment, point: Point) -> float:
    x1, y1, x2, y2 = segment
    share = ((point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)) / (length(segment) ** 2 or 1)
    return dist(point, point_along(segment, min(max(share, 0), 1)))


def stretch_inside(segment: Segment, box: Box) -> tuple[float, float] | None:
    """From and to what share of its length a segment is in the box or on its border. One point is not a stretch."""
    x1, y1, x2, y2 = segment
    left, top, right, bottom = box
    enters, leaves = 0.0, 1.0
    for start, run, low, high in ((x1, x2 - x1, left, right), (y1, y2 - y1, top, bottom)):
        if run:
            first, last = sorted(((low - start) / run, (high - start) / run))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= start <= high:
            return None
    return (enters, leaves) if enters < leaves else None


def crosses(one: Segment, other: Segment) -> bool:
    return _straddles(one, other) and _straddles(other, one)


def _straddles(segment: Segment, line: Segment) -> bool:
    """An end on the line counts as being to one side, so nothing slips through the joint of two walls."""
    x1, y1, x2, y2 = segment
    ax, ay, bx, by = line
    return ((bx - ax) * (y1 - ay) > (by - ay) * (x1 - ax)) != ((bx - ax) * (y2 - ay) > (by - ay) * (x2 - ax))

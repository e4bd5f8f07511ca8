"""The outline that each drawing tool makes of a drag."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin

from combat.board.edges import point_inside
from combat.board.layout import Layout
from combat.board.segments import Point

ROUND = 40  # points to a circle
CONE = pi / 3
BEAM = 1  # cells wide


def outline(layout: Layout, tool: str, points: Sequence[Point]) -> tuple[Point, ...]:
    """What would leave the map runs along its edge."""
    drawn = (point_inside(each, layout.columns, layout.rows) for each in _unclipped(tool, points))
    return tuple((round(x, 2), round(y, 2)) for x, y in drawn)


def _unclipped(tool: str, points: Sequence[Point]) -> Sequence[Point]:
    start, end = points[0], points[-1]
    reach, bearing = dist(start, end), atan2(end[1] - start[1], end[0] - start[0])
    match tool:
        case "line":
            return [start, end]
        case "box":
            return [start, (end[0], start[1]), end, (start[0], end[1]), start]
        case "ring" | "burst":
            return [_towards(start, 2 * pi * step / ROUND, reach) for step in range(ROUND + 1)]
        case "cone":
            return [start, *(_towards(start, bearing + CONE * step / 8, reach) for step in range(-4, 5)), start]
        case "beam":
            sides = [(start, 1), (end, 1), (end, -1), (start, -1), (start, 1)]
            return [_towards(point, bearing + side * pi / 2, BEAM / 2) for point, side in sides]
    return points


def _towards(point: Point, bearing: float, length: float) -> Point:
    return point[0] + length * cos(bearing), point[1] + length * sin(bearing)

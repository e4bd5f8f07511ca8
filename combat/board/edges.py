"""What would leave a map stops at its edge."""

from combat.board.cells import Cell
from combat.board.segments import Point


def point_inside(point: Point, columns: int, rows: int) -> Point:
    x, y = point
    return min(max(x, 0), columns), min(max(y, 0), rows)


def place_inside(place: Cell, columns: int, rows: int, size: int = 1) -> Cell:
    """For the top left cell of something that is `size` cells a side."""
    x, y = place
    return max(0, min(x, columns - size)), max(0, min(y, rows - size))

"""Places as a browser writes them: "3,4"."""

import re

from combat.board.cells import Cell
from combat.board.edges import point_inside
from combat.board.layout import Layout
from combat.board.segments import Point
from combat.rules.refusals import Malformed
from combat.rules.words import say

_NUMBER = r"-?[0-9]{1,4}(?:\.[0-9]{1,6})?"
_POINT = re.compile(f"({_NUMBER}),({_NUMBER})")


def read_point(text: str) -> Point:
    if not (match := _POINT.fullmatch(text)):
        raise Malformed(say("“%(value)s” is not a place on the map.", value=text[:40]))
    return float(match[1]), float(match[2])


def read_point_on(layout: Layout, text: str) -> Point:
    """A drag that leaves the map stops at its edge."""
    return point_inside(read_point(text), layout.columns, layout.rows)


def read_cell(layout: Layout, text: str) -> Cell:
    x, y = read_point(text)
    if not layout.holds(cell := (int(x // 1), int(y // 1))):
        raise Malformed(say("That is off the map."))
    return cell


def written(point: Point) -> str:
    return f"{point[0]:g},{point[1]:g}"

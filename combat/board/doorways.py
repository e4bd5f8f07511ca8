"""The closed doors that are in someone's way."""

from collections.abc import Iterable
from itertools import pairwise, product

from combat.board.cells import Cell
from combat.board.footprint import ANCHOR_X, ANCHOR_Y, Footprint
from combat.board.layout import Layout
from combat.board.segments import Segment, crosses


def doors_along(layout: Layout, body: Footprint, path: list[Cell]) -> list[Segment]:
    steps = (zip(body.at(here).cells, body.at(there).cells, strict=True) for here, there in pairwise(path))
    return _crossed(layout, (pair for step in steps for pair in step))


def doors_between(layout: Layout, one: Footprint, other: Footprint) -> list[Segment]:
    return _crossed(layout, product(one.cells, other.cells))


def _crossed(layout: Layout, pairs: Iterable[tuple[Cell, Cell]]) -> list[Segment]:
    lines = [(x1 + ANCHOR_X, y1 + ANCHOR_Y, x2 + ANCHOR_X, y2 + ANCHOR_Y) for (x1, y1), (x2, y2) in pairs]
    return [door for door in layout.closed_doorways if any(crosses(line, door) for line in lines)]

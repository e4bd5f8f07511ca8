"""A map in the smallest things that can be seen or not: no feature is longer than one cell, but for a door."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import dist, floor
from typing import Literal, NamedTuple

from combat.board.blocks import Blocks
from combat.board.cells import Cell
from combat.board.fog import cell_pieces, cells_touching
from combat.board.footprint import ANCHOR_X, ANCHOR_Y
from combat.board.furnishings import Along, Drawing, Ink, Words
from combat.board.layout import Door, Layout
from combat.board.segments import Segment, crosses, point_along

Kind = Literal["wall", "window", "curtain", "door", "doorway", "rough", "line", "text", "prop", "light", "stairs"]
NEAR_HALF = 1.15  # from a cell's middle to the farthest point of the half of its neighbour that faces it


class Feature(NamedTuple):
    kind: Kind
    at: tuple[Along, Along, Along, Along]  # a segment, or a point and twice its size
    ink: Ink = "chalk"
    words: Words = ""


class Trace(NamedTuple):
    """Whoever sees one of the cells sees the feature."""

    feature: Feature
    cells: tuple[Cell, ...]


def of_wall(kind: Kind, segment: Segment, others: Blocks) -> Iterator[Trace]:
    for piece in cell_pieces(segment):
        yield Trace(Feature(kind, piece), _witnesses(piece, others))


def _witnesses(piece: Segment, others: Blocks) -> tuple[Cell, ...]:
    """A wall that runs through a cell may hide that cell, and is then seen from the next, if nothing is between."""
    middle = point_along(piece, 0.5)
    if len(touched := cells_touching(middle)) > 1:
        return touched
    [(x, y)] = touched
    beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    near = [cell for cell in beside if dist(middle, (cell[0] + 0.5, cell[1] + 0.5)) < NEAR_HALF]
    walls = set(others.within((x - 1, y - 1, x + 2, y + 2)))

    def has_clear_line(cell: Cell) -> bool:
        anchor = cell[0] + ANCHOR_X, cell[1] + ANCHOR_Y
        line = (*anchor, *point_along((*anchor, *middle), 0.999))
        return not any(crosses(line, wall) for wall in walls)

    return (*touched, *filter(has_clear_line, near))


def of_door(door: Door, others: Blocks) -> Trace:
    cells = {cell for piece in cell_pieces(door.segment) for cell in _witnesses(piece, others)}
    return Trace(Feature("door" if door.closed else "doorway", door.segment), tuple(sorted(cells)))


def of_rough(cell: Cell) -> Trace:
    return Trace(Feature("rough", (*cell, 1, 1)), (cell,))


@lru_cache(maxsize=1024)
def of_drawing(drawing: Drawing) -> tuple[Trace, ...]:
    if drawing.kind == "text" or drawing.kind == "prop":
        x, y = drawing.points[0]
        feature = Feature(drawing.kind, (x, y, drawing.size, drawing.size), drawing.ink, drawing.words)
        return (Trace(feature, ((floor(x), floor(y)),)),)
    pieces = (piece for start, end in pairwise(drawing.points) for piece in cell_pieces((*start, *end)))
    return tuple(Trace(Feature("line", each, drawing.ink), cells_touching(point_along(each, 0.5))) for each in pieces)


def decor_of(layout: Layout) -> Iterator[Trace]:
    """What players may come upon, apart from walls, doors and difficult ground."""
    for drawing in layout.drawings:
        if not drawing.is_secret:
            yield from of_drawing(drawing)
    for light in layout.lights:
        if light.is_on:
            yield Trace(Feature("light", (*light.place, 1, 1)), ((floor(light.x), floor(light.y)),))
    for stairs in layout.stairs:
        yield Trace(Feature("stairs", (stairs.x + 0.5, stairs.y + 0.5, 1, 1)), (stairs.place,))


def cells_of(left: int, top: int, side: int) -> Iterator[Cell]:
    return product(range(left, left + side), range(top, top + side))

"""Where the marks on a map are drawn. The marks' layer counts in hundredths of a cell."""

from dataclasses import dataclass

from combat.board.cells import Cell
from combat.board.footprint import Footprint
from combat.board.segments import Point

UNITS = 100  # to a cell
PIXELS = 50  # to a cell, before the browser zooms
GHOST_INSET, FLAG_INSET = 8, 15
PING_RADIUS = 90
LONGEST_LETTERS = 3  # that fit on a token without being squeezed
SIGN_PLACES = ((17, 17), (15, 53), (85, 53))  # on a token's rim, clear of its letters and gauges
DOOR_ICONS = {"open": "door-open", "closed": "door-closed", "locked": "lock", "secret": "key-round"}
# The strokes that blur the edge of what is known: each one's width in eighths of a cell, and its opacity.
BLUR = ((4.2, 0.5), (5.2, 0.36), (6.2, 0.26), (7.2, 0.18), (8.4, 0.13), (9.8, 0.09), (11.4, 0.06), (13, 0.04))


@dataclass(frozen=True, slots=True)
class Position:
    x: int
    y: int
    radius: int = 0


def _at(x: float, y: float, radius: float = 0) -> Position:
    return Position(round(x * UNITS), round(y * UNITS), round(radius))


def point(at: Point) -> Position:
    return _at(*at)


def corner(place: Footprint) -> Position:
    return _at(place.x, place.y)


def ghost(place: Footprint) -> Position:
    return _at(*place.centre, radius=place.size * UNITS / 2 - GHOST_INSET)


def flag(cell: Cell) -> Position:
    return Position(cell[0] * UNITS + FLAG_INSET, cell[1] * UNITS + FLAG_INSET)


def burst(centre: Cell, radius_in_cells: float) -> Position:
    return _at(centre[0] + 0.5, centre[1] + 0.5, radius=(radius_in_cells + 0.5) * UNITS)


def ping(cell: Cell) -> Position:
    return _at(cell[0] + 0.5, cell[1] + 0.5, radius=PING_RADIUS)


def ping_label(cell: Cell) -> Position:
    return _at(cell[0] + 0.5, cell[1] - 0.6)


def ruler_label(end: Cell) -> Position:
    return _at(end[0] + 0.5, end[1])


def plan_label(end: Footprint) -> Position:
    return _at(end.centre[0], end.centre[1] + 0.1)


def route_label(end: Footprint) -> Position:
    return _at(end.centre[0], end.y - 0.1)


def sign(number: int) -> Position:
    return Position(*SIGN_PLACES[number])


def is_squeezed(letters: str) -> bool:
    return len(letters) > LONGEST_LETTERS


# The rest are for the ground and for outlines, which count in whole cells.


def pixels(cells: int) -> int:
    return cells * PIXELS


def tile_corner(across: int, down: int, tile_cells: int) -> Position:
    return Position(across * tile_cells, down * tile_cells)


def grid(columns: int, rows: int) -> str:
    upright = (f"M{x} 0V{rows}" for x in range(1, columns))
    level = (f"M0 {y}H{columns}" for y in range(1, rows))
    return "".join([*upright, *level])


def ruler_line(start: Cell, end: Cell) -> str:
    return f"M{start[0]}.5 {start[1]}.5L{end[0]}.5 {end[1]}.5"


def aim_line(start: Point, end: Point) -> str:
    return f"M{start[0]} {start[1]}L{end[0]} {end[1]}"


def cell_outline(cell: Cell) -> str:
    return f"M{cell[0]} {cell[1]}h1v1h-1z"

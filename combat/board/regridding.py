"""Carries what was drawn on a picture over to a new grid, so that it keeps its place on the picture."""

from dataclasses import dataclass, replace
from itertools import product
from math import dist, floor

from combat.board.cells import Cell, CellSet
from combat.board.edges import place_inside, point_inside
from combat.board.furnishings import MOST_LIGHT_CELLS, Drawing, Light, Stairs
from combat.board.layout import Door, Layout
from combat.board.pins import MOST_TRAP_CELLS, Pin
from combat.board.segments import Point, Segment, stretch_inside


def _cells_between(start: float, end: float, side: int) -> tuple[int, int]:
    """The first of a trap's cells along one side, and how many. One that is too thin keeps the cell of its middle."""
    first, beyond = max(0, floor(start + 0.5)), min(side, floor(end + 0.5))
    if beyond <= first:
        return max(0, min(floor((start + end) / 2), side - 1)), 1
    return first, min(beyond - first, MOST_TRAP_CELLS)


@dataclass(frozen=True)
class Regridding:
    columns: int
    rows: int
    origin: Point  # of the new grid, in the old one's cells
    cell: Point  # a new cell's width and height, in the same

    def point(self, point: Point) -> Point:
        (left, top), (width, height) = self.origin, self.cell
        return round((point[0] - left) / width, 4) + 0.0, round((point[1] - top) / height, 4) + 0.0

    def inside(self, point: Point) -> Point:
        return point_inside(self.point(point), self.columns, self.rows)

    def segment(self, segment: Segment) -> Segment:
        return self.point(segment[:2]) + self.point(segment[2:])

    def segments(self, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
        return tuple(filter(self._is_on_it, map(self.segment, segments)))

    def _is_on_it(self, segment: Segment) -> bool:
        return segment[:2] != segment[2:] and bool(stretch_inside(segment, (0, 0, self.columns, self.rows)))

    def place(self, cell: Cell, size: int = 1) -> Cell:
        x, y = self.point((cell[0] + 0.5, cell[1] + 0.5))
        return place_inside((floor(x), floor(y)), self.columns, self.rows, size)

    def cells(self, cells: CellSet) -> CellSet:
        (left, top), (width, height) = self.origin, self.cell
        new = product(range(self.columns), range(self.rows)) if cells.rows else ()
        return CellSet.of(
            (x, y) for x, y in new if (floor(left + (x + 0.5) * width), floor(top + (y + 0.5) * height)) in cells
        )

    def pins(self, pins: dict[str, Pin]) -> dict[str, Pin]:
        """A cell holds one pin. Traps choose first, since their place is their area."""
        moved, taken = {key: self._pin(pin) for key, pin in pins.items()}, set[Cell]()
        for pin in sorted(moved.values(), key=lambda each: each.trap is None):
            if pin.place in taken:
                pin.x, pin.y = self._free_cell_near(pin.place, taken)
            taken.add(pin.place)
        return moved

    def _pin(self, pin: Pin) -> Pin:
        if pin.trap is None:
            x, y = self.place(pin.place)
            return replace(pin, x=x, y=y)
        left, top = self.point(pin.place)
        right, bottom = self.point((pin.x + pin.trap.columns, pin.y + pin.trap.rows))
        (x, columns), (y, rows) = _cells_between(left, right, self.columns), _cells_between(top, bottom, self.rows)
        return replace(pin, x=x, y=y, trap=replace(pin.trap, columns=columns, rows=rows))

    def _free_cell_near(self, cell: Cell, taken: set[Cell]) -> Cell:
        for reach in range(1, max(self.columns, self.rows)):
            across = range(max(0, cell[0] - reach), min(self.columns, cell[0] + reach + 1))
            down = range(max(0, cell[1] - reach), min(self.rows, cell[1] + reach + 1))
            if free := [each for each in product(across, down) if each not in taken]:
                return min(free, key=lambda each: dist(each, cell))
        return cell

    def drawing(self, drawn: Drawing) -> Drawing:
        return replace(drawn, points=tuple(map(self.inside, drawn.points)))

    def _light(self, light: Light) -> Light:
        x, y = self.inside(light.place)
        return replace(light, x=x, y=y, radius=min(light.radius / self.cell[0], MOST_LIGHT_CELLS))

    def _stairs(self, stairs: Stairs) -> Stairs:
        x, y = self.place(stairs.place)
        return replace(stairs, x=x, y=y)

    def layout(self, layout: Layout) -> Layout:
        doors = (Door(self.segment(door.segment), door.closed) for door in layout.doors)
        return replace(
            layout,
            columns=self.columns,
            rows=self.rows,
            walls=self.segments(layout.walls),
            doors=tuple(door for door in doors if self._is_on_it(door.segment)),
            difficult=self.cells(layout.difficult),
            windows=self.segments(layout.windows),
            curtains=self.segments(layout.curtains),
            secret_doors=self.segments(layout.secret_doors),
            lights=tuple(map(self._light, layout.lights)),
            drawings=tuple(map(self.drawing, layout.drawings)),
            stairs=tuple(map(self._stairs, layout.stairs)),
        )

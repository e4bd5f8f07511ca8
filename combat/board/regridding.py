"""Carries what was drawn on a picture over to a new grid, so that it keeps its place on the picture."""

from dataclasses import dataclass, replace
from itertools import product
from math import floor

from combat.board.cells import Cell, CellSet
from combat.board.furnishings import MOST_LIGHT_CELLS, Drawing
from combat.board.layout import Door, Layout
from combat.board.segments import Point, Segment, stretch_inside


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
        x, y = self.point(point)
        return min(max(x, 0), self.columns), min(max(y, 0), self.rows)

    def segment(self, segment: Segment) -> Segment:
        return self.point(segment[:2]) + self.point(segment[2:])

    def segments(self, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
        return tuple(filter(self._is_on_it, map(self.segment, segments)))

    def _is_on_it(self, segment: Segment) -> bool:
        return segment[:2] != segment[2:] and bool(stretch_inside(segment, (0, 0, self.columns, self.rows)))

    def place(self, cell: Cell, size: int = 1) -> Cell:
        x, y = self.point((cell[0] + 0.5, cell[1] + 0.5))
        return max(0, min(floor(x), self.columns - size)), max(0, min(floor(y), self.rows - size))

    def cells(self, cells: CellSet) -> CellSet:
        (left, top), (width, height) = self.origin, self.cell
        new = product(range(self.columns), range(self.rows)) if cells.rows else ()
        return CellSet.of(
            (x, y) for x, y in new if (floor(left + (x + 0.5) * width), floor(top + (y + 0.5) * height)) in cells
        )

    def drawing(self, drawn: Drawing) -> Drawing:
        return replace(drawn, points=tuple(map(self.inside, drawn.points)))

    def layout(self, layout: Layout) -> Layout:
        doors = (Door(self.segment(door.segment), door.closed) for door in layout.doors)
        lights = [
            (self.inside(each.place), min(each.radius / self.cell[0], MOST_LIGHT_CELLS), each) for each in layout.lights
        ]
        stairs = [(self.place(each.place), each) for each in layout.stairs]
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
            lights=tuple(replace(each, x=x, y=y, radius=radius) for (x, y), radius, each in lights),
            drawings=tuple(map(self.drawing, layout.drawings)),
            stairs=tuple(replace(each, x=x, y=y) for (x, y), each in stairs),
        )

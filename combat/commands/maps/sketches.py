"""Lines, shapes, text, props and area templates."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import dist
from typing import Annotated, ClassVar, Literal

from combat.board import figures
from combat.board.drawing import ERASER, along
from combat.board.field import Field
from combat.board.furnishings import MOST_DRAWN_CELLS, MOST_STROKE_POINTS, Drawing, Ink, Sketch, Words
from combat.board.segments import Point
from combat.board.things import distance_from_drawing
from combat.commands.base import TableCommand
from combat.commands.maps.drawings import read_stroke, redraw_field
from combat.models import Seat
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.props import PROPS
from combat.rules.refusals import Forbidden, Malformed, Refusal
from combat.rules.words import say
from combat.store.table import Table

TEMPLATES = ("burst", "cone", "beam")
FOR_PLAYERS = ("pen", *TEMPLATES)
MOST_SKETCHES = 30  # of one person, on one map
MOST_SKETCHED_POINTS = 3000


@dataclass
class AddDrawing(TableCommand):
    gm_only: ClassVar[bool] = False
    map: str
    tool: Literal["pen", "line", "box", "ring", "text", "prop", "burst", "cone", "beam"]
    points: str  # "x,y x,y …", in cells
    ink: Ink = "chalk"
    text: Words = ""
    prop: str = ""
    size: Annotated[float, between(1, MOST_DRAWN_CELLS)] = 1
    is_secret: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map, seat.is_gm)
        if not seat.is_gm and not (ground.setting.options.players_draw and self.tool in FOR_PLAYERS):
            raise Forbidden(say("The GM has not allowed drawing on this map."))
        drawn = self._drawing(ground, read_stroke(ground.drawn, self.points))
        if seat.is_gm and self.is_secret:
            drawn = replace(drawn, is_secret=True)
        if seat.is_gm and self.tool not in TEMPLATES:
            redraw_field(table, self.map, replace(ground.drawn, drawings=(*ground.drawn.drawings, drawn)))
        else:
            _add_sketch(ground, Sketch(drawn, seat.name))

    def _drawing(self, ground: Field, points: list[Point]) -> Drawing:
        if self.tool == "text":
            if not self.text.strip():
                raise Malformed(say("Type the text first, and then tap its place."))
            return Drawing("text", (_inside(ground, points[0]),), self.ink, " ".join(self.text.split()), self.size)
        if self.tool == "prop":
            if self.prop not in PROPS:
                raise Malformed(say("There is no prop called “%(name)s”.", name=self.prop[:40]))
            return Drawing("prop", (_inside(ground, points[0]),), words=self.prop, size=self.size)
        if len(points) > MOST_STROKE_POINTS:
            raise Malformed(say("That stroke is too long: the limit is %(most)s points.", most=MOST_STROKE_POINTS))
        outline = figures.outline(ground.drawn, self.tool, points)
        if len(set(points)) < 2 or len(set(outline)) < 2:
            raise Malformed(say("Drag to draw."))
        if self.tool in TEMPLATES:
            metres = round(dist(points[0], points[-1]) * ground.drawn.metres_per_cell, 1)
            return Drawing("area", outline, self.ink, size=metres)
        return Drawing("line", outline, self.ink)


def _inside(ground: Field, point: Point) -> Point:
    return min(point[0], ground.drawn.columns - 0.01), min(point[1], ground.drawn.rows - 0.01)


def _add_sketch(ground: Field, sketch: Sketch) -> None:
    his = [each.drawing for each in (*ground.setting.sketches, sketch) if each.by == sketch.by]
    if len(his) > MOST_SKETCHES or sum(len(each.points) for each in his) > MOST_SKETCHED_POINTS:
        raise Refusal(say("You have drawn as much as one person can here. Rub some out first."))
    ground.setting.sketches.append(sketch)


@dataclass
class RubOut(TableCommand):
    """What the stroke touches, or with no stroke every sketch and template. A player rubs out only his own."""

    gm_only: ClassVar[bool] = False
    map: str
    points: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map, seat.is_gm)
        is_touched = _touched_by(read_stroke(ground.drawn, self.points)) if self.points else lambda drawn: True
        ground.setting.sketches = [
            each
            for each in ground.setting.sketches
            if not ((seat.is_gm or each.by == seat.name) and is_touched(each.drawing))
        ]
        if seat.is_gm and self.points:
            left = tuple(each for each in ground.drawn.drawings if not is_touched(each))
            redraw_field(table, self.map, replace(ground.drawn, drawings=left))


def _touched_by(stroke: list[Point]) -> Callable[[Drawing], bool]:
    dabs: dict[tuple[float, float], list[Point]] = {}
    for x, y in along(stroke, ERASER):
        dabs.setdefault((x // 1, y // 1), []).append((x, y))

    def is_near(point: Point) -> bool:
        around = ((point[0] // 1 + across, point[1] // 1 + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
        return any(dist(dab, point) <= 1.5 * ERASER for cell in around for dab in dabs.get(cell, ()))

    def is_touched(drawn: Drawing) -> bool:
        if len(drawn.points) == 1:
            return any(distance_from_drawing(drawn, each[0]) <= ERASER for each in dabs.values())
        return any(map(is_near, along(drawn.points, ERASER)))

    return is_touched

"""What people do to the map itself: draw on it, paint its fog, work its doors, and point at it."""

from dataclasses import dataclass, replace
from math import dist
from typing import Annotated, ClassVar, Literal

from combat.board import drawing, things
from combat.board.atlas import atlas_of
from combat.board.cells import CellSet
from combat.board.field import Field
from combat.board.layout import Door, Layout
from combat.board.rooms import room_at
from combat.board.segments import Point, Segment, stretch_inside
from combat.board.setting import Pointer
from combat.board.spots import read_cell, read_point, read_point_on, written
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.outsiders import minding_sight
from combat.commands.maps.places import put_near
from combat.commands.maps.shelf import redraw
from combat.commands.maps.sight import switch_sight
from combat.commands.maps.watch import tell_witnesses
from combat.models import Seat
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal, Stale, refuse_if
from combat.rules.scene import Side
from combat.rules.words import Phrase, say
from combat.store.table import Table

BOX = 0  # in place of a brush's width
Tool = Literal[
    "wall", "room", "door", "window", "curtain", "secret", "erase", "rough", "smooth",
    "reveal", "reveal_room", "cover", "unpaint",
]  # fmt: skip
STRAIGHT_TOOLS = ("wall", "room", "door", "window", "curtain", "secret")
FOG_TOOLS = ("reveal", "reveal_room", "cover", "unpaint")
LONGEST_STROKE = 5000  # cells
ARMS_LENGTH = 0.6  # cells beyond a token's edge
MOST_POINTERS = 8


def read_stroke(layout: Layout, text: str) -> list[Point]:
    points = [read_point_on(layout, each) for each in text.split()]
    if not points:
        raise Malformed(say("Drag from one corner to another."))
    if sum(map(dist, points, points[1:])) > LONGEST_STROKE:
        raise Malformed(say("That stroke is too long: the limit is %(most)s cells.", most=LONGEST_STROKE))
    return points


def redraw_field(table: Table, key: str, layout: Layout) -> None:
    """Of a map that is open. A door that is gone leaves no state behind."""
    field = table.maps.field(key)
    before, setting = field.layout, field.setting
    redraw(table, key, drawing.with_secret_doors_walled(layout))
    doors = set(field.drawn.doorways)
    setting.swung = [each for each in setting.swung if each in doors]
    setting.locked = [each for each in setting.locked if each in doors]
    field.forget()
    if field.layout.solids != before.solids:
        field.note_moved(list(field.tokens))


@dataclass
class Draw(TableCommand):
    map: str
    tool: Tool
    points: str  # "x,y x,y …", in cells
    width: Annotated[int, between(BOX, 15)] = 1

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map)
        points = read_stroke(field.drawn, self.points)
        if self.tool in STRAIGHT_TOOLS and points[0] == points[-1] and (len(points) < 3 or self.tool != "wall"):
            raise Malformed(say("Drag from one corner to another."))
        if self.tool in FOG_TOOLS:
            with minding_sight(table, field, play):
                paint = self._paint_sight if field.setting.sight else self._paint_fog
                paint(field, self._cells(field.drawn, points))
            return
        if self.tool == "door":  # a new one is closed and unlocked
            for doors in (field.setting.swung, field.setting.locked):
                doors[:] = _put(doors, (*points[0], *points[-1]), on=False)
        redraw_field(table, self.map, self._drawn(field.drawn, points))
        if field.drawn.walls and field.setting.options.awaits_walls:
            switch_sight(field, "party")
            play.confide(events.SightSet(mode="party"))

    def _paint_fog(self, field: Field, cells: CellSet) -> None:
        setting = field.setting
        if self.tool == "unpaint":
            raise Refusal(say("This map has no sight to leave it to. Choose one under Map."))
        if self.tool != "cover":
            setting.revealed |= cells
        else:
            before = setting.revealed if setting.has_fog else CellSet.full(field.drawn.columns, field.drawn.rows)
            setting.has_fog, setting.revealed = True, before - cells
            setting.options = replace(setting.options, awaits_walls=False)

    def _paint_sight(self, field: Field, cells: CellSet) -> None:
        setting = field.setting
        setting.shown, setting.shrouded = setting.shown - cells, setting.shrouded - cells
        if self.tool == "cover":
            setting.shrouded |= cells
            field.forget_cells(cells)
        elif self.tool != "unpaint":
            setting.shown |= cells

    def _cells(self, layout: Layout, points: list[Point]) -> CellSet:
        if self.tool == "reveal_room":
            return room_at(layout, read_cell(layout, written(points[0])))
        if self.width == BOX:
            return drawing.boxed(layout, points[0], points[-1])
        return drawing.brushed(layout, points, self.width)

    def _drawn(self, layout: Layout, points: list[Point]) -> Layout:
        match self.tool:
            case "wall":
                return drawing.with_walls(layout, points)
            case "room":
                return drawing.with_room(layout, points[0], points[-1])
            case "door" | "window" | "curtain" | "secret":
                return things.with_line(layout, things.Line(self.tool, (*points[0], *points[-1])))
            case "erase":
                return drawing.erased(layout, points)
            case "rough":
                return replace(layout, difficult=layout.difficult | self._cells(layout, points))
        return replace(layout, difficult=layout.difficult - self._cells(layout, points))


@dataclass
class SwitchFog(TableCommand):
    """What was painted away stays so when the fog comes back, unless it comes `afresh` or would cover nothing."""

    map: str
    on: bool
    afresh: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map)
        with minding_sight(table, field, play):
            switch_sight(field, "")
            field.setting.has_fog = self.on
            if self.on and (self.afresh or not field.painted_fog):
                field.setting.revealed = CellSet()


@dataclass
class MarkStart(TableCommand):
    map: str
    side: Side
    at: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map)
        field.setting.starts[self.side] = place = read_cell(field.drawn, self.at)
        for who, token in field.tokens.items():
            if token.is_unplaced and token.side == self.side:
                put_near(field, who, place)
                token.is_unplaced = False


def door_obstacle(ground: Field, door: Segment, hands: list[str]) -> Phrase | None:
    for who in hands:
        if (token := ground.tokens.get(who)) and ground.footing.is_standing(ground.scene, who):
            near, far = -ARMS_LENGTH, token.size + ARMS_LENGTH
            if stretch_inside(door, (token.x + near, token.y + near, token.x + far, token.y + far)):
                return None
    return say("Stand next to the door first.")


def _put(segments: list[Segment], segment: Segment, on: bool) -> list[Segment]:
    others = [each for each in segments if each != segment]
    return [*others, segment] if on else others


@dataclass
class WorkDoor(TableCommand):
    """Players open and close the doors that they stand next to. Locks are the GM's."""

    gm_only: ClassVar[bool] = False
    map: str
    at: str
    state: Literal["open", "closed", "locked"]

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map, seat.is_gm)
        point, setting = read_point(self.at), field.setting
        if setting.sight and not seat.is_gm:
            self._check_believed(field, point, table.held_by(seat))
        if not (found := field.door_near(point, seat.is_gm)):
            raise Stale(say("There is no door there."))
        piece, door = found
        if not seat.is_gm:
            refuse_if(door_obstacle(field, piece.segment, table.held_by(seat)))
            if self.state == "locked":
                raise Refusal(say("Only the GM can do that."))
            if door.segment in setting.locked:
                raise Refusal(say("The door is locked."))
            self._tell(table, field, play, door, seat)
        if door.closed == (self.state == "open"):
            field.swing(door.segment)
        setting.locked = _put(setting.locked, door.segment, self.state == "locked")
        field.forget()
        field.note_moved([who for who in field.tokens if not door_obstacle(field, door.segment, [who])])

    def _check_believed(self, field: Field, point: Point, hands: list[str]) -> None:
        """First by what he remembers, so that a refusal tells nothing of a door that is out of his sight."""
        if not (door := field.believed_door(field.watchers_for(hands), point)):
            raise Stale(say("There is no door there."))
        refuse_if(door_obstacle(field, door.segment, hands))

    def _tell(self, table: Table, field: Field, play: Play, door: Door, seat: Seat) -> None:
        cells = atlas_of(field.drawn).door(door).cells if field.setting.sight else ()
        tell_witnesses(table, field, play, cells, events.DoorWorked(name=seat.name, is_open=self.state == "open"))


@dataclass
class PointAt(TableCommand):
    """A ping, or with `to` a ruler. The GM measures to what is hidden, so his ruler is for the GMs alone."""

    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    map: str
    at: str
    to: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map, seat.is_gm)
        start, end = read_cell(field.drawn, self.at), read_cell(field.drawn, self.to or self.at)
        pointer = Pointer(play.new_id(), seat.name, start, end, is_shared=start == end or not seat.is_gm)
        # Each kind is counted apart, or one that the players cannot see would push out one that they can.
        unlike = [each for each in field.setting.pointers if each.is_shared != pointer.is_shared]
        alike = [each for each in field.setting.pointers if each not in unlike and each.name != seat.name]
        field.setting.pointers = unlike + [*alike, pointer][-MOST_POINTERS:]

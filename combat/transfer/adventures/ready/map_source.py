"""A map as it is written, and as the GM's own tools draw it. Places are in cells."""

from dataclasses import dataclass, field, replace

from combat.board import drawing
from combat.board.cells import Cell
from combat.board.furnishings import Drawing, Ink, Light
from combat.board.layout import Layout
from combat.board.pins import Pin, PinNumber, Trap
from combat.board.segments import Point, Segment
from combat.board.setting import Ambient, Options, Setting, Sight
from combat.rules.props import PROPS
from combat.rules.refusals import Malformed
from combat.rules.words import say


@dataclass
class PropSource:
    prop: str
    x: float
    y: float
    size: float = 1
    ink: Ink = "chalk"
    is_secret: bool = False

    def drawn(self) -> Drawing:
        if self.prop not in PROPS:
            raise Malformed(say("“%(name)s” is not valid.", name=self.prop))
        return Drawing("prop", ((self.x, self.y),), self.ink, self.prop, self.size, self.is_secret)


@dataclass
class PinSource:
    x: int
    y: int
    number: PinNumber | None = None
    page: str = ""
    encounter: str = ""
    container: str = ""
    trap: Trap | None = None

    def placed(self, next_number: int) -> Pin:
        pin = Pin("trap", self.x, self.y, self.number or next_number, trap=self.trap)
        if self.trap:
            return pin
        if self.page:
            return replace(pin, kind="page", target=self.page)
        if self.encounter:
            return replace(pin, kind="encounter", target=self.encounter)
        return replace(pin, kind="container", target=self.container)


@dataclass
class MapSource:
    name: str
    columns: int
    rows: int
    metres_per_cell: float = 1
    sight: Sight = "party"
    ambient: Ambient = "lit"
    rooms: list[Segment] = field(default_factory=list)  # from corner to corner
    walls: list[list[Point]] = field(default_factory=list)
    openings: list[Segment] = field(default_factory=list)
    doors: list[Segment] = field(default_factory=list)
    locked_doors: list[Segment] = field(default_factory=list)
    secret_doors: list[Segment] = field(default_factory=list)
    windows: list[Segment] = field(default_factory=list)
    curtains: list[Segment] = field(default_factory=list)
    rough: list[Segment] = field(default_factory=list)  # from the first cell to the last
    lights: list[Light] = field(default_factory=list)
    props: list[PropSource] = field(default_factory=list)
    drawings: list[Drawing] = field(default_factory=list)
    starts: dict[str, Cell] = field(default_factory=dict)
    pins: list[PinSource] = field(default_factory=list)

    def layout(self) -> Layout:
        drawings = (*self.drawings, *(each.drawn() for each in self.props))
        layout = Layout(self.columns, self.rows, self.metres_per_cell, lights=tuple(self.lights), drawings=drawings)
        for room in self.rooms:
            layout = drawing.with_room(layout, room[:2], room[2:])
        for points in self.walls:
            layout = drawing.with_walls(layout, points)
        for area in self.rough:
            layout = replace(layout, difficult=layout.difficult | drawing.boxed(layout, area[:2], area[2:]))
        for segments, cut in (
            (self.openings, drawing.with_gap),
            (self.doors + self.locked_doors, drawing.with_door),
            (self.windows, drawing.with_window),
            (self.curtains, drawing.with_curtain),
            (self.secret_doors, drawing.with_secret_door),
        ):
            for segment in segments:
                layout = cut(layout, segment)
        return layout

    def setting(self) -> Setting:
        return Setting(
            locked=self.locked_doors,
            starts=self.starts,
            sight=self.sight,
            options=Options(self.ambient),
            pins={f"pin{number}": each.placed(number) for number, each in enumerate(self.pins, 1)},
        )

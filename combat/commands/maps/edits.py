"""The GM's changes to single things on a map, and to how its picture lies."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from combat.board import things
from combat.board.atlas import atlas_of
from combat.board.field import Field
from combat.board.furnishings import FLAME, MOST_LIGHT_CELLS, Light
from combat.board.layout import Door, Layout
from combat.board.regridding import Regridding
from combat.board.spots import read_cell, read_point, read_point_on
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.drawings import redraw_field
from combat.commands.maps.shelf import redraw
from combat.commands.maps.watch import tell_witnesses
from combat.commands.rooms.posts import regrid_posts
from combat.models import Seat
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store import pictures
from combat.store.table import Table

Metres = Annotated[float, between(0, 100_000)]


def _picked(ground: Field, at: str, key: str = "") -> things.Thing:
    thing = things.thing_at(ground.drawn, read_point(at))
    if thing is None or key not in ("", things.key_of(thing)):
        raise Stale(say("That is no longer there."))
    return thing


def _radius(ground: Field, metres: float) -> float:
    scale = ground.drawn.metres_per_cell
    if not 0 < metres / scale <= MOST_LIGHT_CELLS:
        raise Refusal(say("A light's range is above 0 and at most %(most)s m.", most=MOST_LIGHT_CELLS * scale))
    return metres / scale


@dataclass
class ChangeThing(TableCommand):
    """A secret door that becomes a door has been found."""

    map: str
    at: str
    thing: str
    becomes: Literal["wall", "door", "window", "curtain", "secret", "nothing"]

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        thing = _picked(ground, self.at, self.thing)
        if self.becomes == "nothing":
            redraw_field(table, self.map, things.without(ground.drawn, thing))
            return
        if not isinstance(thing, things.Line):
            raise Refusal(say("Only a wall, a door, a window or a curtain can change its kind."))
        redraw_field(table, self.map, things.as_kind(ground.drawn, thing, self.becomes))
        if (thing.kind, self.becomes) == ("secret", "door"):
            cells = atlas_of(ground.drawn).door(Door(thing.segment)).cells
            if ground.setting.sight or any(map(ground.is_revealed, cells)):
                tell_witnesses(table, ground, play, cells, events.SecretDoorFound())


@dataclass
class MoveThing(TableCommand):
    map: str
    at: str
    to: str
    snaps: bool = True

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        start, end = read_point(self.at), read_point_on(ground.drawn, self.to)
        if (thing := things.thing_at(ground.drawn, start)) is None:
            raise Refusal(say("Start the drag on a wall, a door, a light, a drawing or stairs."))
        moved = things.moved(ground.drawn, thing, start, end, self.snaps)
        _keep_doors_as_they_stand(ground, moved)
        redraw_field(table, self.map, moved)


def _keep_doors_as_they_stand(ground: Field, moved: Layout) -> None:
    old, new = ground.drawn.doorways, moved.doorways
    unmoved = set(old) & set(new)
    gone = [each for each in old if each not in unmoved]
    come = [each for each in new if each not in unmoved]
    if len(gone) == len(come):
        places, setting = dict(zip(gone, come, strict=True)), ground.setting
        setting.swung = [places.get(each, each) for each in setting.swung]
        setting.locked = [places.get(each, each) for each in setting.locked]


@dataclass
class AddLight(TableCommand):
    map: str
    at: str
    metres: Metres = 6
    colour: str = FLAME

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        read_cell(ground.drawn, self.at)
        light = Light(*read_point(self.at), _radius(ground, self.metres), self.colour.lower())
        redraw_field(table, self.map, replace(ground.drawn, lights=(*ground.drawn.lights, light)))


@dataclass
class ChangeLight(TableCommand):
    map: str
    at: str
    thing: str
    on: bool
    metres: Metres = 6
    colour: str = FLAME

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        if not isinstance(light := _picked(ground, self.at, self.thing), Light):
            raise Stale(say("That is no longer there."))
        changed = replace(light, radius=_radius(ground, self.metres), colour=self.colour.lower(), is_on=self.on)
        redraw_field(table, self.map, things.swapped(ground.drawn, light, changed))


@dataclass
class AlignPicture(TableCommand):
    """Everything keeps its place on the picture. The old picture is kept, for undo."""

    map: str
    was: str  # the key of the picture that was redrawn
    picture: bytes
    pixels_per_cell: int
    regridding: Regridding

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground, row = table.maps.field(self.map), table.maps.row(self.map)
        if row.picture != self.was:
            raise Stale(say("Too late: the table has moved on."))
        new = {"picture": pictures.keep(table.campaign, self.picture), "pixels_per_cell": self.pixels_per_cell}
        table.write({f"map_picture:{self.map}": new})
        redraw(table, self.map, self.regridding.layout(ground.drawn))
        self._carry_over(ground)
        regrid_posts(table, self.map, self.regridding)
        ground.forget()
        ground.note_moved(list(ground.tokens))
        play.confide(events.Edited(name=row.name, by=seat.name))

    def _carry_over(self, ground: Field) -> None:
        """A new cell straddles old ones, so memories start afresh, or they would show what was never seen."""
        grid, setting = self.regridding, ground.setting
        for token in ground.tokens.values():
            token.size = min(token.size, grid.columns, grid.rows)
            token.put(grid.place(token.footprint.place, token.size))
        setting.starts = {side: grid.place(cell) for side, cell in setting.starts.items()}
        setting.swung, setting.locked = list(map(grid.segment, setting.swung)), list(map(grid.segment, setting.locked))
        for name in ("revealed", "shown", "shrouded"):
            setattr(setting, name, grid.cells(getattr(setting, name)))
        setting.sketches = [replace(each, drawing=grid.drawing(each.drawing)) for each in setting.sketches]
        setting.pins, setting.catches = grid.pins(setting.pins), []
        setting.memories, setting.overrules, setting.pointers, setting.blast = {}, [], [], None

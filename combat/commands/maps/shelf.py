"""Keeping maps, and putting one on the table."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from combat import shapes
from combat.board.layout import Diagonals, Layout
from combat.board.setting import Options, Setting, Sight
from combat.commands.base import TableCommand
from combat.commands.maps.places import settle
from combat.models import Seat
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store.links import keep_links_to
from combat.store.table import Table

MOST_MAPS = 200


@dataclass
class CreateMap(TableCommand):
    is_undoable: ClassVar[bool] = False
    key: str
    name: str
    layout: Layout
    has_fog: bool = False
    picture: bytes = b""
    media_type: str = ""
    pixels_per_cell: int = 0
    sight: Sight = ""
    options: Options = field(default_factory=Options)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign = table.campaign
        if campaign.maps.count() >= MOST_MAPS:
            raise Refusal(say("A campaign holds at most %(count)s maps.", count=MOST_MAPS))
        campaign.maps.create(
            key=self.key,
            name=self.name,
            picture=campaign.pictures.create(media_type=self.media_type, data=self.picture).key if self.picture else "",
            pixels_per_cell=self.pixels_per_cell,
            layout=shapes.dump(self.layout),
            setting=shapes.dump(Setting(has_fog=self.has_fog, sight=self.sight, options=self.options)),
        )
        play.confide("created", name=self.name, by=seat.name)


@dataclass
class EditMap(TableCommand):
    map: str
    name: str
    metres_per_cell: float
    diagonals: Diagonals

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        layout = table.maps.layout(self.map)
        if self.name != table.maps.row(self.map).name:
            keep_links_to(table.campaign, table.maps.row(self.map).name)
        table.write({f"map_name:{self.map}": self.name})
        redraw(table, self.map, replace(layout, metres_per_cell=self.metres_per_cell, diagonals=self.diagonals))
        play.confide("edited", name=self.name, by=seat.name)


def redraw(table: Table, key: str, layout: Layout) -> None:
    table.write({f"layout:{key}": shapes.dump(layout)})
    if ground := table.maps.fields.get(key):
        ground.drawn = layout
        ground.forget()


def show_map(table: Table, key: str, play: Play) -> None:
    """It makes the scene anew, so it comes before any other change. An empty key takes the map away."""
    if key:
        table.maps.row(key)
    if key == table.campaign.fight.drafted_map:
        table.maps.draft("")
    if key == table.campaign.fight.shown_map:
        return
    if table.maps.shown:
        table.maps.shown.clear_plans()
    table.write({**table.maps.image_in_use(), "shown_map": key})
    table.rebuild()
    if ground := table.maps.shown:
        ground.clear_plans()
        settle(ground)
        ground.note_moved(list(ground.tokens))
    table.game.footing.after_map_change(table.scene, play)
    play.tell("map_shown", on=bool(key))


@dataclass
class ShowMap(TableCommand):
    map: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        show_map(table, self.map, play)


@dataclass
class DraftMap(TableCommand):
    """Opens a map for the GMs alone. An empty key closes it."""

    is_undoable: ClassVar[bool] = False
    map: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.maps.draft(table.maps.row(self.map).key if self.map not in ("", table.campaign.fight.shown_map) else "")


@dataclass
class RetireMap(TableCommand):
    is_undoable: ClassVar[bool] = False
    map: str
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        row = table.maps.row(self.map)
        row.is_retired = self.on
        row.save(update_fields=["is_retired"])
        play.confide("retired", name=row.name, on=self.on)

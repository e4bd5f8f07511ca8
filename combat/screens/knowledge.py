"""What a seat may know. Every region, map tile and picture asks here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from combat.board.cells import Cell
from combat.board.field import Field
from combat.board.layout import Door, Layout
from combat.board.lookout import Watchers
from combat.board.segments import Point
from combat.board.setting import Pointer
from combat.commands.rights import may_read_orders
from combat.models import Campaign, Character, Handout, Seat
from combat.rules.views import Viewer
from combat.store.table import Table


@dataclass(frozen=True)
class Reader:
    """A seat as the journal knows it. With no seat, it reads no whisper."""

    is_gm: bool
    seat: int | None = None
    previewer: int | None = None  # the GM who is looking through that seat


PUBLIC = Reader(is_gm=False)


def reader(seat: Seat, seen_as: Seat) -> Reader:
    if seen_as.is_screen:
        return PUBLIC
    return Reader(seen_as.is_gm, seen_as.pk, None if seat == seen_as else seat.pk)


class Relation(NamedTuple):
    """How a seat stands towards one character. All who stand alike are shown the same of him."""

    who: str
    is_gm: bool = False
    plays_him: bool = False
    reads_his_orders: bool = False

    def as_viewer(self, campaign: Campaign) -> Viewer:
        him, nobody = frozenset([self.who]), frozenset[str]()
        plays, unsealed = him if self.plays_him else nobody, him if self.reads_his_orders else nobody
        return Viewer(self.is_gm, plays, unsealed, campaign.npc_numbers)


@dataclass(frozen=True)
class Knowledge(Viewer):
    """A game is told only what a `Viewer` holds. The rest is about the map, pictures and the seat itself."""

    seat: int = 0

    def __hash__(self) -> int:
        """It is the key of every region, and hashing all its fields took longer than finding one."""
        return self.seat

    @classmethod
    def by_role(cls, seat: Seat) -> "Knowledge":
        """Without reading the table, for what does not depend on whom the seat plays."""
        return cls(seat.is_gm, seat=seat.pk)

    @classmethod
    def of(cls, viewer: Viewer) -> "Knowledge":
        return cls(**vars(viewer))

    def relation(self, who: str) -> Relation:
        return Relation(who, self.is_gm, who in self.plays, who in self.unsealed)

    def map_on_screen(self, table: Table) -> str:
        """Its key, or nothing."""
        return table.maps.seen_by(self.is_gm)

    def can_open_map(self, campaign: Campaign, key: str) -> bool:
        return self.is_gm or key == campaign.fight.shown_map

    def open_field(self, table: Table, key: str) -> Field:
        """Refuses a map that is not on this seat's screen."""
        return table.maps.field(key, self.is_gm)

    @property
    def sees_under_fog(self) -> bool:
        return self.is_gm

    def watchers(self, field: Field) -> Watchers:
        return field.watchers_for(self.plays)

    def known_layout(self, field: Field) -> Layout:
        if self.sees_under_fog:
            return field.layout
        return field.chart(self.watchers(field)).layout if field.setting.sight else field.known

    def known_doors(self, field: Field) -> tuple[Door, ...]:
        if field.setting.sight and not self.sees_under_fog:
            return field.chart(self.watchers(field)).doors
        return self.known_layout(field).doors

    def sees_cells(self, field: Field, cells: Iterable[Cell]) -> bool:
        watchers = self.watchers(field)
        return self.sees_under_fog or all(field.is_cell_seen_by(watchers, cell) for cell in cells)

    def known_cells(self, field: Field, cells: Iterable[Cell]) -> list[Cell]:
        """Those of them that are out of the fog or, with sight, that he has explored."""
        if self.sees_under_fog or not field.setting.sight:
            return [cell for cell in cells if self.sees_cells(field, [cell])]
        explored = field.chart(self.watchers(field)).cells
        return [cell for cell in cells if cell in explored]

    def seen_tokens(self, field: Field) -> list[str]:
        seen = field.tokens if self.is_gm else field.seen_by(self.watchers(field)) | self.plays
        return [who for who in field.tokens if who in seen]

    def out_of_sight(self, table: Table) -> set[str]:
        """On a map with sight, the GM's characters whom the seat does not see. It is shown no more than their names."""
        field = table.maps.shown
        if field is None or not field.setting.sight:
            return set()
        return set(field.tokens) - set(field.heroes.keys) - set(self.seen_tokens(field))

    def known_door(self, field: Field, point: Point) -> tuple[Door, Door] | None:
        """The part of it that is out of the fog, and the whole. With sight, both are as he remembers it."""
        if field.setting.sight and not self.sees_under_fog:
            door = field.believed_door(self.watchers(field), point)
            return (door, door) if door else None
        return field.door_near(point, self.sees_under_fog)

    def door_state(self, field: Field, door: Door) -> str:
        """A player cannot tell a locked door from a shut one."""
        return field.door_state(door, self.is_gm)

    def sees_pointer(self, pointer: Pointer) -> bool:
        return self.is_gm or pointer.is_shared

    def known_faces(self, table: Table) -> QuerySet[Character]:
        """Players see an NPC's face only while he is in the fight or on its card, in sight, theirs, or lootable."""
        everyone = table.campaign.characters.all()
        if self.is_gm:
            return everyone
        met = list(table.fight.fighters if table.fight else table.landmarks.on_the_card)
        if field := table.maps.shown:
            met = [*set(met) - self.out_of_sight(table), *self.seen_tokens(field)]
        is_public = Q(role=Character.Role.PLAYER) | Q(role=Character.Role.READY, is_retired=False)
        return everyone.filter(is_public | Q(key__in=met) | Q(seat=self.seat) | Q(is_lootable=True))

    def known_handouts(self, campaign: Campaign) -> QuerySet[Handout]:
        return campaign.handouts.all() if self.is_gm else campaign.handouts.readable_by_player(self.seat)


def viewer_for(table: Table, seat: Seat, focus: str = "", is_preview: bool = False) -> Knowledge:
    """A GM who looks through a player's eyes still finds that player's declarations covered."""
    campaign, held = table.campaign, table.held_by(seat)
    unsealed = frozenset(who for who in (table.rows if seat.is_gm else held) if may_read_orders(table, seat, who))
    if is_preview and not seat.is_gm and not campaign.cover_lifted:
        unsealed = frozenset()
    if focus not in (table.rows if seat.is_gm else held):
        focus = "" if seat.is_gm else next(iter(held), "")
    return Knowledge(seat.is_gm, frozenset(held), unsealed, campaign.npc_numbers, focus, seat.pk)

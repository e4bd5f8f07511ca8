"""Putting pins on a map, and changing them. None of it is told to the players."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any, Literal

from annotated_types import MaxLen
from django.db.models import QuerySet

from combat.board.cells import Cell
from combat.board.field import Field
from combat.board.pins import MOST_PINS, Pin, PinKind, PinNumber, Trap
from combat.board.spots import read_cell
from combat.commands.base import TableCommand
from combat.commands.treasure.containers import MakeContainer
from combat.models import Campaign, Seat
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store import containers, pages
from combat.store.table import Table
from combat.wording import show

RELATIONS = {"page": "pages", "encounter": "encounters", "container": "containers"}
Key = Annotated[str, MaxLen(40)]


def pinnable(campaign: Campaign, kind: str) -> QuerySet[Any]:
    if kind == "container":
        return containers.prepared(campaign)
    rows: QuerySet[Any] = getattr(campaign, RELATIONS[kind]).filter(is_retired=False)
    return rows


def find_pin(ground: Field, key: str) -> Pin:
    if key not in ground.setting.pins:
        raise Stale(say("That pin is gone."))
    return ground.setting.pins[key]


def free_cell(ground: Field, at: str, but_for: str = "") -> Cell:
    cell = read_cell(ground.drawn, at)
    if any(pin.place == cell for key, pin in ground.setting.pins.items() if key != but_for):
        raise Refusal(say("There is a pin there already."))
    return cell


def add_pin(ground: Field, play: Play, at: str, kind: PinKind, target: str = "", trap: Trap | None = None) -> None:
    """It takes the lowest number that is free."""
    pins = ground.setting.pins
    if len(pins) >= MOST_PINS:
        raise Refusal(say("A map holds at most %(count)s pins.", count=MOST_PINS))
    taken = {pin.number for pin in pins.values()}
    number = next(each for each in count(1) if each not in taken)
    key = play.new_id()
    while key in pins:  # an imported map's were made by another campaign
        key = play.new_id()
    pins[key] = Pin(kind, *free_cell(ground, at), number, target, trap)


@dataclass
class PlacePin(TableCommand):
    """The target of a trap is another trap's pin on this map, which is copied."""

    map: str
    at: str
    kind: PinKind
    target: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        if self.kind != "trap" and pinnable(table.campaign, self.kind).filter(key=self.target).exists():
            add_pin(ground, play, self.at, self.kind, self.target)
        elif self.kind == "trap" and (trap := find_pin(ground, self.target).trap):
            add_pin(ground, play, self.at, "trap", trap=replace(trap, state="armed"))
        else:
            raise Stale(say("This is no longer here."))


@dataclass
class PinNew(TableCommand):
    """Makes an empty page or container under that key. Undo takes back only its pin, so no writing is lost."""

    map: str
    at: str
    kind: Literal["page", "container"]
    key: Key
    name: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        add_pin(table.maps.field(self.map), play, self.at, self.kind, self.key)
        if self.kind == "page":
            folder = show(table.maps.row(self.map).name)
            pages.create(table.campaign, seat.name, self.name, folder, key=self.key)
        else:
            MakeContainer(self.key, self.name).apply(table, seat, play)


@dataclass
class MovePin(TableCommand):
    map: str
    pin: Key
    to: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        pin = find_pin(ground, self.pin)
        pin.x, pin.y = free_cell(ground, self.to, but_for=self.pin)


@dataclass
class NumberPin(TableCommand):
    """A pin that has the number takes this one's in exchange."""

    map: str
    pin: Key
    number: PinNumber

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        pin = find_pin(ground, self.pin)
        for other in ground.setting.pins.values():
            if other.number == self.number:
                other.number = pin.number
        pin.number = self.number


@dataclass
class ShowPin(TableCommand):
    map: str
    pin: Key
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        find_pin(table.maps.field(self.map), self.pin).is_shown = self.on


@dataclass
class RemovePin(TableCommand):
    """Its page, encounter or container stays."""

    map: str
    pin: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        find_pin(ground, self.pin)
        del ground.setting.pins[self.pin]
        ground.release(self.pin)

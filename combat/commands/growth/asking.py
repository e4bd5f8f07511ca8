"""A player's side of a request: making it, taking it back, and putting the answer away."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.growth import events
from combat.commands.growth.record import tell_both
from combat.commands.growth.sheets import as_it_stands
from combat.models import Character, Seat
from combat.rules.careers import Request
from combat.rules.differences import Plain, applied, differences, lines_of
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Stale
from combat.rules.secret_entries import known_to
from combat.rules.words import say
from combat.store import careers
from combat.store.table import Table


def ask(table: Table, play: Play, who: str, request: Request) -> None:
    careers.keep_request(table, who, request)
    tell_both(table, play, who, events.Asked(name=table.scene.name(who), by=request.by, wish=request.kind))
    if lines := lines_of(table.game.sheet, request.changes, known_to(table.scene.catalogue)):
        tell_both(table, play, who, events.FiguresChanged(game=table.game.key, of="sheet", lines=lines))


def as_asked_for(row: Character, plain: Plain) -> Plain:
    """His sheet with the edit that waits or was declined, which is where his next edit starts from."""
    request = careers.request_of(row, "edit")
    return applied(plain, request.changes) if request and request.state != "approved" else plain


def ask_for_edit(table: Table, seat: Seat, play: Play, who: str, edited: Plain) -> None:
    if changes := differences(table.game.sheet, as_it_stands(table, who), edited):
        ask(table, play, who, Request(play.new_id(), "edit", seat.name, changes))
        return
    if careers.waiting_request(table.rows[who], "edit"):
        tell_both(table, play, who, events.Withdrawn(name=table.scene.name(who), by=seat.name))
    careers.drop_request(table, who, "edit")


def check_holds(table: Table, seat: Seat, who: str) -> None:
    """For a command that names him in `character`: one who waits to join is not yet among those that a seat holds."""
    table.include([who])
    if not seat.is_gm and table.holder(who) != seat:
        raise Forbidden(say("That character is not yours."))
    table.scene.character(who)


def find_request(table: Table, seat: Seat, who: str, request: str, is_waiting: bool) -> Request:
    check_holds(table, seat, who)
    for each in careers.requests_of(table.rows[who]):
        if each.id == request and each.is_waiting == is_waiting:
            return each
    raise Stale(say("That request has just been changed, withdrawn or answered."))


@dataclass
class WithdrawRequest(TableCommand):
    gm_only: ClassVar[bool] = False
    character: str
    request: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        request = find_request(table, seat, self.character, self.request, is_waiting=True)
        careers.drop_request(table, self.character, request.kind)
        tell_both(table, play, self.character, events.Withdrawn(name=table.scene.name(self.character), by=seat.name))


@dataclass
class DismissAnswer(TableCommand):
    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    character: str
    request: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        request = find_request(table, seat, self.character, self.request, is_waiting=False)
        careers.drop_request(table, self.character, request.kind)

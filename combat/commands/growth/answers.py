"""The GM's answer to a request."""

from dataclasses import dataclass, replace

from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import check_party_room
from combat.commands.growth import events
from combat.commands.growth.asking import find_request
from combat.commands.growth.levels import grant_level
from combat.commands.growth.newcomers import welcome
from combat.commands.growth.record import tell_both
from combat.commands.growth.sheets import as_it_stands, edit_sheet
from combat.models import Seat
from combat.rules.careers import Reason, Request
from combat.rules.differences import Difference, applied
from combat.rules.play import Play
from combat.rules.typed_text import one_line
from combat.store import careers
from combat.store.table import Table


def _answer(table: Table, play: Play, who: str, request: Request) -> None:
    is_approved = request.state == "approved"
    facts = events.Answered(
        name=table.scene.name(who), wish=request.kind, is_approved=is_approved, reason=request.reason
    )
    tell_both(table, play, who, facts)
    holder = table.holder(who)
    if holder and not holder.is_gm:
        careers.keep_request(table, who, request)
    else:  # nobody is left to read it
        careers.drop_request(table, who, request.kind)


@dataclass
class ApproveRequest(TableCommand):
    character: str
    request: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        request = find_request(table, seat, self.character, self.request, is_waiting=True)
        changes = self._carry_out(table, seat, play, request)
        _answer(table, play, self.character, replace(request, state="approved", changes=changes, dice=[]))

    def _carry_out(self, table: Table, seat: Seat, play: Play, request: Request) -> list[Difference]:
        who = self.character
        if request.kind == "level":
            return grant_level(table, seat, play, who, request)
        if request.kind == "edit":
            return edit_sheet(table, seat, play, who, applied(as_it_stands(table, who), request.changes), request.by)
        check_party_room(table)
        welcome(table, play, who, request.by, approved_by=seat.name)
        return []


@dataclass
class DeclineRequest(TableCommand):
    character: str
    request: str
    reason: Reason = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        request = find_request(table, seat, self.character, self.request, is_waiting=True)
        _answer(table, play, self.character, replace(request, state="declined", reason=one_line(self.reason)))

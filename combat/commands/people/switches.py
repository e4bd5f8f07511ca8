"""Switches of the table and of a seat."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.people.seats import seat_by_key
from combat.models import Seat
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal
from combat.rules.words import say
from combat.store.table import Table


@dataclass
class SwitchTable(TableCommand):
    is_undoable: ClassVar[bool] = False
    switch: Literal["cover_lifted", "npc_numbers", "real_dice", "shows_odds", "plays_npcs"]
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        setattr(table.campaign, self.switch, self.on)
        play.tell(events.Switched(switch=self.switch, on=self.on))


@dataclass
class SwitchSeat(TableCommand):
    """The sender's own seat, unless the GM names another."""

    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    switch: Literal["chooses_by_default", "is_away", "real_dice", "shows_checklist"]
    on: bool
    seat: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.seat not in ("", seat.key) and not seat.is_gm:
            raise Forbidden(say("Only the GM can do that."))
        if self.switch == "real_dice" and self.on and not table.campaign.real_dice:
            raise Refusal(say("The GM has not allowed real dice."))
        target = seat_by_key(table, self.seat or seat.key)
        setattr(target, self.switch, self.on)
        target.save(update_fields=[self.switch])
        if self.switch == "is_away":
            play.tell(events.Away(name=target.name, on=self.on))

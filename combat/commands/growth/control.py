"""The GM's say over sheets, and his house rules for levels."""

from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from combat import shapes
from combat.commands.base import TableCommand
from combat.commands.growth import events
from combat.models import Campaign, Seat
from combat.rules.advancement import HouseRules
from combat.rules.careers import Control
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal
from combat.rules.words import say
from combat.store import careers
from combat.store.table import Table

LOCKED = say("The GM has locked the sheets. Ask the GM to make the change.")


def is_locked(campaign: Campaign, seat: Seat) -> bool:
    return not seat.is_gm and campaign.sheet_control == Campaign.Control.LOCKED


def needs_approval(campaign: Campaign, seat: Seat) -> bool:
    return not seat.is_gm and campaign.sheet_control == Campaign.Control.APPROVAL


def check_unlocked(campaign: Campaign, seat: Seat) -> None:
    if is_locked(campaign, seat):
        raise Forbidden(LOCKED)


@dataclass
class SetSheetControl(TableCommand):
    """Like the table's other switches, it is left alone by undo. What already waits goes on waiting."""

    is_undoable: ClassVar[bool] = False
    control: Control

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.control != table.campaign.sheet_control:
            table.campaign.sheet_control = self.control
            play.tell(events.ControlSet(control=self.control))


@dataclass
class SetAdvancement(TableCommand):
    rules: HouseRules

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        for level, (lower, higher) in enumerate(pairwise([0, *self.rules.thresholds]), start=2):
            if higher <= lower:
                raise Refusal(say("Level %(level)s must take more experience than the one before.", level=level))
        if self.rules != careers.ladder_of(table.campaign).rules:
            table.write({"advancement": shapes.dump(self.rules)})
            play.tell(events.AdvancementSet(is_on=self.rules.is_on))

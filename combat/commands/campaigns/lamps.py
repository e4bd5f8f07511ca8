"""Lighting what a character carries, and putting it out."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.campaigns.items import tell_of_count
from combat.models import Seat
from combat.rules.inventory import Item
from combat.rules.lamps import LAMPS, lamp_named
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store import inventories
from combat.store.table import Table
from combat.wording import show


@dataclass
class CarryLight(TableCommand):
    """Lights one from his pack, or with none named puts his out. The GM can light one that he did not have."""

    gm_only: ClassVar[bool] = False
    who: str
    lamp: Literal["", "torch", "lantern", "candle"] = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory = inventories.inventory_of(table, self.who)
        owner = inventory.owner
        if self.lamp == owner.lamp:
            return
        for item in inventory.pack:
            item.is_lit = False
        if self.lamp and self.lamp not in (lamp_named(item.text) for item in inventory.pack):
            if not seat.is_gm:
                raise Refusal(say("%(name)s no longer has that.", name=owner.name))
            inventory.add(gift := Item(text=show(LAMPS[self.lamp].name)))
            tell_of_count(play, inventory, gift, by=1)
        if self.lamp:
            next(item for item in inventory.pack if lamp_named(item.text) == self.lamp).is_lit = True
        report = play.confide if owner.is_npc and not owner.is_seated else play.tell
        report(events.LampWorked(name=owner.name, lamp=self.lamp or owner.lamp, on=bool(self.lamp)))
        inventories.store(table, inventory)

"""A character's own coins."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.campaigns.items import as_moved
from combat.commands.treasure import events
from combat.models import Seat
from combat.rules.amounts import coins_written_as
from combat.rules.coins import COINS, CoinKey, after_paying, in_gold, worth
from combat.rules.inventory import Item, Quantity, Words, coins_in
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store import inventories
from combat.store.table import Table


@dataclass
class ChangePurse(TableCommand):
    """Whoever lacks the exact coins pays with others, and gets change."""

    gm_only: ClassVar[bool] = False
    who: str
    coin: CoinKey
    quantity: Quantity
    is_spent: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory, item = inventories.inventory_of(table, self.who), Item(quantity=self.quantity, coin=self.coin)
        owner, purse = inventory.owner, coins_in(inventory.pack)
        if not self.is_spent:
            inventory.add(item)
        elif worth(purse) >= COINS[self.coin].worth * self.quantity:
            inventory.hold(after_paying(purse, self.coin, self.quantity))
        else:
            raise Refusal(say("%(name)s has only %(total)s gold in all.", name=owner.name, total=in_gold(purse)))
        inventories.store(table, inventory)
        total = in_gold(coins_in(inventory.pack))
        report = play.confide if owner.is_npc else play.tell
        report(events.PurseChanged(name=owner.name, items=as_moved(table, [item]), is_spent=self.is_spent, total=total))


@dataclass
class CountAsCoins(TableCommand):
    """Moves coins that were written as free text into the purse."""

    gm_only: ClassVar[bool] = False
    who: str
    text: Words = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory = inventories.inventory_of(table, self.who)
        written = next(filter(Item(text=self.text).is_like, inventory.items()), None)
        if written is None or (coins := coins_written_as(written)) is None:
            raise Stale(say("%(name)s no longer has that.", name=inventory.owner.name))
        inventory.remove(written)
        inventory.add(coins)
        inventories.store(table, inventory)
        report = play.confide if inventory.owner.is_npc else play.tell
        before, after = as_moved(table, [written]), as_moved(table, [coins])
        report(events.CountedAsCoins(name=inventory.owner.name, written=before, items=after))


PURSE_COMMANDS: dict[str, type] = {"change_purse": ChangePurse, "count_as_coins": CountAsCoins}

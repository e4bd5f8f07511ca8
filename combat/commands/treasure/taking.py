"""Taking things from a container, and putting them in."""

from dataclasses import dataclass, replace
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.campaigns.items import IN_PLAY, as_moved, store_changed
from combat.commands.treasure import events
from combat.commands.treasure.shelves import Key
from combat.models import Seat
from combat.rules.coins import CoinKey
from combat.rules.inventory import Inventory, Item, Quantity, Words
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.treasure import STASH
from combat.rules.words import say
from combat.store import containers, inventories
from combat.store.containers import Chest
from combat.store.table import Table


def opened_chest(table: Table, seat: Seat, key: str) -> Chest:
    """Even the GM opens it first, since all that is taken goes in everyone's log."""
    chest = containers.at_hand(table, seat, key)
    if not chest.is_public:
        raise Stale(say("That container is no longer open."))
    return chest


def _inventory_in_play(table: Table, who: str) -> Inventory:
    inventory = inventories.inventory_of(table, who)
    if table.rows[who].role not in IN_PLAY or inventory.owner.is_retired:
        raise Refusal(say("That character is not at this table."))
    return inventory


def _emptied(chest: Chest) -> list[Item]:
    items, chest.contents.items = chest.contents.items, []
    if not items:
        raise Stale(say("Too late: that is no longer there."))
    return items


@dataclass
class TakeFromContainer(TableCommand):
    """With nothing named, he takes everything."""

    gm_only: ClassVar[bool] = False
    who: str
    container: Key
    entry: str = ""
    text: Words = ""
    coin: CoinKey | None = None
    quantity: Quantity = 1

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest, taker = opened_chest(table, seat, self.container), _inventory_in_play(table, self.who)
        if self.entry or self.text or self.coin:
            items = [chest.contents.remove(Item(self.entry, self.text, self.quantity, coin=self.coin))]
        else:
            items = _emptied(chest)
        for item in items:
            taker.add(item)
        containers.store(table, chest)
        inventories.store(table, taker)
        moved = as_moved(table, items)
        play.tell(events.TakenOut(name=taker.owner.name, source=chest.name, items=moved, is_stash=chest.is_stash))


@dataclass
class PutInContainer(TableCommand):
    gm_only: ClassVar[bool] = False
    who: str
    container: Key = STASH
    entry: str = ""
    text: Words = ""
    coin: CoinKey | None = None
    quantity: Quantity = 1

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest, giver = opened_chest(table, seat, self.container), _inventory_in_play(table, self.who)
        wanted = Item(self.entry, self.text, self.quantity, coin=self.coin)
        item = replace(next(filter(wanted.is_like, giver.items()), wanted), quantity=self.quantity)
        giver.remove(item)
        chest.contents.add(item)
        store_changed(table, seat, giver)
        containers.store(table, chest)
        play.tell(events.PutIn(name=giver.owner.name, container=chest.name, items=as_moved(table, [item])))


@dataclass
class StashEverything(TableCommand):
    gm_only: ClassVar[bool] = False
    container: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest, stash = opened_chest(table, seat, self.container), containers.at_hand(table, seat, STASH)
        if chest.is_stash:
            raise Refusal(say("That is already in the stash."))
        items = _emptied(chest)
        for item in items:
            stash.contents.add(item)
        containers.store(table, chest)
        containers.store(table, stash)
        play.tell(events.Stashed(source=chest.name, items=as_moved(table, items)))

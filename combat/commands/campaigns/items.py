"""Gaining, spending, equipping, handing over and looting things."""

from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar

from combat import shapes
from combat.commands import events
from combat.commands.base import TableCommand
from combat.models import Campaign, Character, Seat
from combat.rules.battlefield import is_out_of_sight
from combat.rules.coins import CoinKey
from combat.rules.fields import between
from combat.rules.inventory import MOST_OF_ONE, Inventory, Item, Quantity, Words, name_of
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal, Stale
from combat.rules.searching import fold, spellings
from combat.rules.words import say
from combat.store import inventories
from combat.store.table import Table

IN_PLAY = (Character.Role.PLAYER, Character.Role.NPC)


def tell_of_count(play: Play, inventory: Inventory, item: Item, by: int) -> None:
    owner = inventory.owner
    report = play.confide if owner.is_npc else play.tell
    report(events.ItemCounted(name=owner.name, item=inventory.name(item), by=by, total=inventory.count(item)))


def tell_of_equipping(play: Play, inventory: Inventory, key: str, on: bool) -> None:
    owner = inventory.owner
    report = play.confide if owner.is_npc else play.tell
    report(events.ItemEquipped(name=owner.name, item=inventory.name(Item(key)), on=on))


def store_changed(table: Table, seat: Seat, inventory: Inventory) -> None:
    who = inventory.owner.key
    if shapes.dump(inventory.owner.sheet) != table.rows[who].sheet:
        inventories.check_may_change_gear(table, seat, who)
    inventories.store(table, inventory)


def _check_may_conjure(table: Table, seat: Seat, inventory: Inventory, item: Item) -> None:
    """Gear is part of a sheet's figures, so where sheets are not free it is found, bought or given."""
    if item.entry and not seat.is_gm and table.campaign.sheet_control != Campaign.Control.FREE:
        cause = say(
            "Here only the GM adds weapons, armour and shields. Ask for it: %(item)s.", item=inventory.name(item)
        )
        raise Forbidden(cause)


def _move(table: Table, giver: Inventory, taker: Inventory, items: list[Item]) -> list[events.MovedItem]:
    for item in items:
        giver.remove(item)
        taker.add(item)
        table.game.after_handover(giver, taker, item)
    return as_moved(table, items)


def as_moved(table: Table, items: list[Item]) -> list[events.MovedItem]:
    return [{"name": name_of(item, table.scene.catalogue), "quantity": item.quantity} for item in items]


@dataclass
class AddItem(TableCommand):
    """The name of a piece of gear in the armoury means that gear. Any other name is free text."""

    gm_only: ClassVar[bool] = False
    who: str
    text: Words = ""
    quantity: Quantity = 1

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory, wanted = inventories.inventory_of(table, self.who), fold(self.text)
        if not wanted:
            raise Refusal(say("Type what to add."))
        # The newest wins a shared name, since a GM's own table is meant to replace the starter set.
        on_offer = inventories.gear_on_offer(table, seat.is_gm)
        named = [entry.key for entry in on_offer if wanted in spellings(entry.name)]
        item = Item(named[-1], "", self.quantity) if named else Item("", " ".join(self.text.split()), self.quantity)
        _check_may_conjure(table, seat, inventory, item)
        inventory.add(item)
        store_changed(table, seat, inventory)
        tell_of_count(play, inventory, item, by=item.quantity)


@dataclass
class CountItem(TableCommand):
    """Sets how many he has of something that he owns. None removes it."""

    gm_only: ClassVar[bool] = False
    who: str
    total: Annotated[int, between(0, MOST_OF_ONE)]
    entry: str = ""
    text: Words = ""
    was: int | None = None  # how many the sender saw

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory, item = inventories.inventory_of(table, self.who), Item(self.entry, self.text)
        if not inventory.count(item):
            raise Stale(say("%(name)s no longer has that.", name=inventory.owner.name))
        if self.was is not None and inventory.count(item) not in (self.was, self.total):
            raise Stale(
                say(
                    "That has just changed: %(name)s now has %(count)s × %(item)s. Nothing was altered.",
                    name=inventory.owner.name,
                    count=inventory.count(item),
                    item=inventory.name(item),
                )
            )
        if by := self.total - inventory.count(item):
            if by > 0:
                _check_may_conjure(table, seat, inventory, item)
            (inventory.add if by > 0 else inventory.remove)(replace(item, quantity=abs(by)))
            store_changed(table, seat, inventory)
            tell_of_count(play, inventory, item, by)


@dataclass
class Equip(TableCommand):
    gm_only: ClassVar[bool] = False
    who: str
    entry: str
    on: bool
    slot: str = ""  # a field of the sheet, where more than one would take it

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory = inventories.inventory_of(table, self.who)
        (inventory.equip if self.on else inventory.stow)(self.entry, self.slot)
        store_changed(table, seat, inventory)
        tell_of_equipping(play, inventory, self.entry, self.on)


@dataclass
class GiveItem(TableCommand):
    gm_only: ClassVar[bool] = False
    who: str
    to: str
    entry: str = ""
    text: Words = ""
    quantity: Quantity = 1
    coin: CoinKey | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.to not in receivers(table, self.who):
            raise Refusal(say("Choose someone in the party or in the fight to hand it to."))
        is_unseen = table.scene.characters[self.to].is_npc and is_out_of_sight(table.scene.ground, self.who, self.to)
        if is_unseen and not seat.is_gm:
            raise Refusal(say("%(name)s is not in sight.", name=table.scene.name(self.to)))
        giver, taker = inventories.inventory_of(table, self.who), inventories.inventory_of(table, self.to)
        moved = _move(table, giver, taker, [Item(self.entry, self.text, self.quantity, coin=self.coin)])
        store_changed(table, seat, giver)
        inventories.store(table, taker)
        report = play.confide if giver.owner.is_npc and taker.owner.is_npc else play.tell
        report(events.ItemGiven(name=giver.owner.name, to=taker.owner.name, items=moved))


def receivers(table: Table, giver: str) -> list[str]:
    if giver not in table.rows or table.rows[giver].role not in IN_PLAY:
        return []
    near = [*(each.key for each in table.scene.party()), *(table.fight.present() if table.fight else ())]
    return [who for who in dict.fromkeys(near) if who != giver]


@dataclass
class OfferLoot(TableCommand):
    """Lets the players see and take what these characters have."""

    on: bool
    who: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)  # others, who can be looted no longer
    ending: int = 0  # from a fight's card: the entry that ended it, which must still be the last to have ended one

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.ending and (table.fight or table.landmarks.ending.number != self.ending):
            raise Stale(say("Too late: the table has moved on."))
        if not self.who and not self.closes:
            raise Refusal(say("Select someone first."))
        table.rebuild(self.closes)
        _set_lootable(table, play, self.closes, False)
        _set_lootable(table, play, self.who, self.on)


def _set_lootable(table: Table, play: Play, keys: list[str], on: bool) -> None:
    characters = [table.scene.character(who) for who in dict.fromkeys(keys)]
    if on and any(table.rows[who].role not in IN_PLAY for who in keys):
        raise Refusal(say("That character is not at this table."))
    if changing := [each for each in characters if table.rows[each.key].is_lootable != on]:
        table.write({f"is_lootable:{each.key}": on for each in changing})
        play.tell(events.LootOffered(names=[each.name for each in changing], on=on))


@dataclass
class Loot(TableCommand):
    """With no item named, he takes everything."""

    gm_only: ClassVar[bool] = False
    who: str
    source: str
    entry: str = ""
    text: Words = ""
    quantity: Quantity = 1
    coin: CoinKey | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.scene.check_at_peace()
        table.rebuild([self.source])
        row = table.rows.get(self.source)
        if row is None or not row.is_lootable or self.source == self.who:
            raise Stale(say("There is nothing to loot there."))
        source, taker = inventories.inventory_of(table, self.source), inventories.inventory_of(table, self.who)
        named = Item(self.entry, self.text, self.quantity, coin=self.coin)
        items = [named] if self.entry or self.text or self.coin else source.items()
        if not items:
            raise Stale(say("There is nothing to loot there."))
        moved = _move(table, source, taker, items)
        inventories.store(table, source, taker)
        if not source.items():
            table.write({f"is_lootable:{self.source}": False})
        play.tell(events.Looted(name=taker.owner.name, source=source.owner.name, items=moved))


INVENTORY_COMMANDS: dict[str, type] = {
    "add_item": AddItem,
    "count_item": CountItem,
    "equip": Equip,
    "give_item": GiveItem,
}

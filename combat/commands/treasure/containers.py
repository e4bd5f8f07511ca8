"""The GM's part with containers: making, filling, opening and resetting them."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from annotated_types import MaxLen

from combat import shapes
from combat.commands.base import TableCommand
from combat.commands.campaigns.items import as_moved
from combat.commands.dice.real_dice import chance
from combat.commands.events import Created, Edited
from combat.commands.treasure import events
from combat.commands.treasure.shelves import Key, checked_name, edit_on_shelf
from combat.models import Container, Seat
from combat.rules.amounts import formula_of, stock_in, stock_of
from combat.rules.coins import CoinKey
from combat.rules.inventory import MOST_OF_ONE, Item, Quantity, Words
from combat.rules.notation.pools import Cup
from combat.rules.notation.rolling import roll
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.searching import spellings
from combat.rules.treasure import STASH, Stock
from combat.rules.words import say
from combat.store import containers, inventories
from combat.store.containers import MOST_CONTAINERS, Chest
from combat.store.table import Table

LONGEST_LIST = 30_000


def _gear(table: Table) -> dict[str, str]:
    """The newest wins a shared name, as in a pack."""
    return {name: gear.key for gear in inventories.gear_on_offer(table, is_gm=True) for name in spellings(gear.name)}


def _rolled(stock: list[Stock]) -> list[Item]:
    """Dice that come to nothing give nothing."""
    items = []
    for each in stock:
        quantity = each.item.quantity
        if each.dice:
            quantity = int(roll(formula_of(each.dice), Cup(chance)).outcomes[0].total)
        if quantity > 0:
            items.append(replace(each.item, quantity=min(quantity, MOST_OF_ONE)))
    return items


def _prepared_chest(table: Table, seat: Seat, key: str) -> Chest:
    if key == STASH:
        raise Refusal(say("The stash is always the party's."))
    return containers.at_hand(table, seat, key)


def _stocked(chest: Chest, stock: list[Stock]) -> None:
    _rolled([each for each in stock if each.dice])  # so that impossible dice are refused now, and not in play
    for each in stock:
        chest.contents.prepare(each)


@dataclass
class MakeContainer(TableCommand):
    """A secret one, with what `text` lists."""

    is_undoable: ClassVar[bool] = False
    key: str
    name: str
    text: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if containers.prepared(table.campaign).count() >= MOST_CONTAINERS:
            raise Refusal(say("A campaign holds at most %(most)s containers.", most=MOST_CONTAINERS))
        if len(self.text) > LONGEST_LIST:
            raise Refusal(say("That is too long: the limit is %(most)s characters.", most=LONGEST_LIST))
        row = Container(campaign=table.campaign, key=self.key, name=checked_name(self.name))
        chest = Chest.of(row)
        _stocked(chest, stock_in(self.text, _gear(table)))
        row.contents = shapes.dump(chest.contents)
        row.save()
        play.confide(Created(name=row.name, by=seat.name))


@dataclass
class EditContainer(TableCommand):
    """Renames it, removes it or brings it back."""

    is_undoable: ClassVar[bool] = False
    container: Key
    name: str = ""
    is_retired: bool | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        row = table.campaign.containers.exclude(key=STASH).filter(key=self.container).first()
        if row is None:
            raise Stale(say("This is no longer here."))
        edit_on_shelf(row, seat, play, self.name, self.is_retired)


@dataclass
class FillContainer(TableCommand):
    """With no amount, the text may begin with one. Once the container is in play, dice are rolled at once."""

    container: Key
    text: Annotated[str, MaxLen(LONGEST_LIST)] = ""
    amount: Annotated[str, MaxLen(40)] = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest, gear = containers.at_hand(table, seat, self.container), _gear(table)
        stock = [stock_of(self.amount, self.text, gear)] if self.amount else stock_in(self.text, gear)
        if not stock:
            raise Refusal(say("Type what to add."))
        if chest.is_in_play:
            items = _rolled(stock)
            for item in items:
                chest.contents.add(item)
            report = play.tell if chest.is_public else play.confide
            report(events.ContainerFilled(name=chest.name, items=as_moved(table, items)))
        else:
            _stocked(chest, stock)
            play.confide(Edited(name=chest.name, by=seat.name))
        containers.store(table, chest)


@dataclass
class RemoveFromContainer(TableCommand):
    container: Key
    entry: str = ""
    text: Words = ""
    coin: CoinKey | None = None
    quantity: Quantity = 1
    dice: str = ""  # of a prepared line

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest = containers.at_hand(table, seat, self.container)
        item = Item(self.entry, self.text, self.quantity, coin=self.coin)
        if chest.is_in_play:
            removed = as_moved(table, [chest.contents.remove(item)])
            report = play.tell if chest.is_public else play.confide
            report(events.ContainerLightened(name=chest.name, items=removed))
        elif Stock(item, self.dice) in chest.contents.stock:
            chest.contents.stock.remove(Stock(item, self.dice))
            play.confide(Edited(name=chest.name, by=seat.name))
        else:
            raise Stale(say("Too late: that is no longer there."))
        containers.store(table, chest)


@dataclass
class OpenContainer(TableCommand):
    """Its dice are rolled the first time. Closed again, it keeps what was left in it."""

    container: Key
    on: bool = True

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest = _prepared_chest(table, seat, self.container)
        contents = chest.contents
        if contents.is_open == self.on:
            return
        if not contents.was_opened:
            for item in _rolled(contents.stock):
                contents.add(item)
        contents.is_open, contents.was_opened = self.on, True
        containers.store(table, chest)
        if self.on:
            play.tell(events.ContainerOpened(name=chest.name, items=as_moved(table, contents.items)))
        else:
            play.tell(events.ContainerClosed(name=chest.name))


@dataclass
class ResetContainer(TableCommand):
    """Secret again, and as it was prepared. The heroes keep what they took."""

    container: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest = _prepared_chest(table, seat, self.container)
        if chest.contents.is_open:
            play.tell(events.ContainerClosed(name=chest.name))
        chest.contents = chest.contents.as_prepared()
        containers.store(table, chest)
        play.confide(events.ContainerReset(name=chest.name))

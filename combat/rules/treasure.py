"""What lies in a container."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from annotated_types import MaxLen

from combat.rules.inventory import MOST_OF_ONE, Item
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import Text, say

STASH = "stash"  # the key of the party's own container
STASH_NAME: Text = {"en": "Party stash", "pt": "Estoque do grupo"}
MOST_SORTS = 300


@dataclass
class Stock:
    """One line of what the GM has prepared."""

    item: Item
    dice: Annotated[str, MaxLen(40)] = ""  # rolled for its quantity

    @property
    def amount(self) -> str:
        return self.dice or str(self.item.quantity)


@dataclass
class Contents:
    """Until it is first opened there is only its stock. Play then changes its items, and never the stock."""

    items: list[Item] = field(default_factory=list)
    stock: Annotated[list[Stock], MaxLen(MOST_SORTS)] = field(default_factory=list)
    is_open: bool = False  # to the party
    was_opened: bool = False

    def as_prepared(self) -> "Contents":
        return Contents(stock=self.stock)

    def prepare(self, new: Stock) -> None:
        same = next((each for each in self.stock if each.item.is_like(new.item) and not each.dice), None)
        if same and not new.dice:
            _add_to(same.item, new.item)
        else:
            _check_room(len(self.stock))
            self.stock.append(new)

    def count(self, item: Item) -> int:
        return sum(each.quantity for each in self.items if each.is_like(item))

    def add(self, item: Item) -> None:
        if same := next((each for each in self.items if each.is_like(item)), None):
            _add_to(same, item)
            return
        if not item.coin:
            _check_room(sum(not each.coin for each in self.items))
        self.items.append(replace(item, is_lit=False))

    def remove(self, item: Item) -> Item:
        """Returns what was taken, spelt as it lay there."""
        held = next((each for each in self.items if each.is_like(item)), None)
        if held is None:
            raise Stale(say("Too late: that is no longer there."))
        if held.quantity < item.quantity:
            raise Stale(say("There is not that much left: only %(count)s.", count=held.quantity))
        held.quantity -= item.quantity
        if not held.quantity:
            self.items.remove(held)
        return replace(held, quantity=item.quantity)


def _add_to(held: Item, more: Item) -> None:
    if held.quantity + more.quantity > MOST_OF_ONE:
        raise Refusal(say("A container holds at most %(most)s of one thing.", most=MOST_OF_ONE))
    held.quantity += more.quantity


def _check_room(sorts: int) -> None:
    if sorts >= MOST_SORTS:
        raise Refusal(say("A container holds at most %(most)s sorts of thing.", most=MOST_SORTS))

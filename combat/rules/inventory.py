"""What a character owns: the gear that his sheet names, and a pack with all the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Generic

from annotated_types import MaxLen

from combat.rules.catalogue import Catalogue, Gear
from combat.rules.coins import COINS, CoinKey, Coins
from combat.rules.fields import between, referring_fields
from combat.rules.protocols import SheetState
from combat.rules.refusals import Refusal
from combat.rules.scene import Character, ConditionT
from combat.rules.words import Text, say

MOST_OF_ONE = 999_999
MOST_ITEMS = 60  # besides coins
LONGEST_WORDS = 80

Words = Annotated[str, MaxLen(LONGEST_WORDS)]
Quantity = Annotated[int, between(1, MOST_OF_ONE)]


@dataclass
class Item:
    """An entry of the armoury, free text, or coins."""

    entry: str = ""
    text: Words = ""
    quantity: Quantity = 1
    is_lit: bool = False
    coin: CoinKey | None = None

    def is_like(self, other: "Item") -> bool:
        return (self.entry, self.text.casefold(), self.coin) == (other.entry, other.text.casefold(), other.coin)


def name_of(item: Item, catalogue: Catalogue) -> Text:
    if item.coin:
        return COINS[item.coin].name
    return catalogue.entries[item.entry].name if item.entry in catalogue.entries else item.text


def coins_in(items: Iterable[Item]) -> Coins:
    coins = dict.fromkeys(COINS, 0)
    for item in items:
        if item.coin:
            coins[item.coin] += item.quantity
    return {key: count for key, count in coins.items() if count}


def as_items(coins: Coins) -> list[Item]:
    return [Item(quantity=count, coin=key) for key, count in coins.items()]


@dataclass
class Inventory(Generic[ConditionT]):
    """Changes the sheet and the pack that it is given. A slot is a field of the sheet that names gear."""

    owner: Character[SheetState, ConditionT]
    pack: list[Item]
    catalogue: Catalogue

    def in_slots(self) -> list[tuple[str, str]]:
        """Each slot with each key in it, parts of the body included."""
        slots = referring_fields(self.owner.sheet)
        return [(slot, gear.key) for slot in slots for gear in self.catalogue.pick(Gear, self._held_in(slot))]

    def equipped(self) -> list[str]:
        return list(dict.fromkeys(key for _, key in self._in_use()))

    def slots_for(self, key: str) -> list[str]:
        """Its usual slot comes first."""
        gear, sheet = self.catalogue.get(Gear, key), self.owner.sheet
        if gear is None or gear.innate:
            return []
        slots = [slot for slot, refers in referring_fields(sheet).items() if isinstance(gear, refers.kinds)]
        return sorted(filter(gear.fits, slots), key=lambda slot: not self._is_roomy(slot))

    def slots_holding(self, key: str) -> list[str]:
        return [slot for slot, held in self._in_use() if held == key]

    def items(self) -> list[Item]:
        """Everything, with what is equipped first."""
        equipped = self.equipped()
        worn = [Item(key, quantity=self.count(Item(key))) for key in equipped]
        return worn + [replace(each) for each in self.pack if each.entry not in equipped]

    def name(self, item: Item) -> Text:
        return name_of(item, self.catalogue)

    def count(self, item: Item) -> int:
        equipped = 0 if item.coin else len(self.slots_holding(item.entry))
        return sum(each.quantity for each in self.pack if each.is_like(item)) + equipped

    def add(self, item: Item) -> None:
        if self.count(item) + item.quantity > MOST_OF_ONE:
            raise Refusal(say("Nobody can have more than %(most)s of one thing.", most=MOST_OF_ONE))
        if same := next((each for each in self.pack if each.is_like(item)), None):
            same.quantity += item.quantity
        elif item.coin or sum(not each.coin for each in self.pack) < MOST_ITEMS:
            self.pack.append(replace(item, is_lit=False))
        else:
            raise Refusal(
                say(
                    "%(name)s has no room: a pack holds %(most)s sorts of thing.", name=self.owner.name, most=MOST_ITEMS
                )
            )

    def hold(self, coins: Coins) -> None:
        """In place of the coins that he has."""
        self.pack[:] = [each for each in self.pack if not each.coin]
        for item in as_items(coins):
            self.add(item)

    def remove(self, item: Item) -> None:
        """Spares go first, and the one in its usual slot last."""
        self._check_has(item)
        missing = item.quantity - self._unpack(item)
        for slot in sorted(self.slots_holding(item.entry), key=self._is_roomy)[:missing]:
            self._take_from(slot, item.entry)

    def equip(self, key: str, slot: str = "") -> None:
        """With no spare, it comes from its other slot. Whatever had its place goes into the pack."""
        self._check_has(Item(key))
        name, slots = self.name(Item(key)), self.slots_for(key)
        slot = slot or next(iter(slots), "")
        if slot not in slots:
            raise Refusal(say("%(item)s cannot be equipped like that.", item=name))
        if key in self._held_in(slot):
            raise Refusal(say("Already equipped: %(item)s.", item=name))
        self.remove(Item(key))
        if self._is_roomy(slot):
            getattr(self.owner.sheet, slot).append(key)
            return
        for displaced in self.catalogue.pick(Gear, self._held_in(slot)):
            if displaced.innate:
                raise Refusal(
                    say("%(item)s is part of the body. Change it in the sheet's editor.", item=displaced.name)
                )
            self.stow(displaced.key, slot)
        setattr(self.owner.sheet, slot, key)

    def stow(self, key: str, slot: str = "") -> None:
        """From that slot, or else from all."""
        slots = [each for each in self.slots_holding(key) if slot in ("", each)]
        if not slots:
            raise Refusal(say("That is not equipped."))
        for each in slots:
            self._take_from(each, key)
        self.add(Item(key, quantity=len(slots)))

    def adopt(self, sheet: SheetState) -> list[str]:
        """Takes an edited sheet. What it drops goes into the pack, and what it gains is his own if he has one.

        Returns the keys of the gear that he did not have, and so is new.
        """
        before = self._in_use()
        self.owner.sheet = sheet
        after = self._in_use()
        dropped = [key for slot, key in before if (slot, key) not in after]
        new = []
        for key in [key for slot, key in after if (slot, key) not in before]:
            if key in dropped:
                dropped.remove(key)
            elif self._unpack(Item(key)):
                continue
            elif others := [slot for slot in self.slots_holding(key) if (slot, key) in before]:
                self._take_from(others[0], key)
            else:
                new.append(key)
        for key in dropped:
            self.add(Item(key))
        return new

    def redesign(self, sheet: SheetState) -> None:
        """For a template, which should not pass every armour that was tried on it to its NPCs."""
        before = self._in_use()
        self.owner.sheet = sheet
        for slot, key in self._in_use():
            if (slot, key) not in before:
                self._unpack(Item(key))

    def _in_use(self) -> list[tuple[str, str]]:
        return [(slot, key) for slot, key in self.in_slots() if not self.catalogue.pick(Gear, [key])[0].innate]

    def _is_roomy(self, slot: str) -> bool:
        return isinstance(getattr(self.owner.sheet, slot), list)

    def _held_in(self, slot: str) -> list[str]:
        held = getattr(self.owner.sheet, slot)
        return [held] if isinstance(held, str) else list(dict.fromkeys(held))

    def _check_has(self, item: Item) -> None:
        owned = self.count(item)
        if not owned:
            raise Refusal(say("%(name)s no longer has that.", name=self.owner.name))
        if owned < item.quantity:
            raise Refusal(
                say("%(name)s has only %(count)s × %(item)s.", name=self.owner.name, count=owned, item=self.name(item))
            )

    def _unpack(self, item: Item) -> int:
        """Returns how many the pack could give."""
        packed = next((each for each in self.pack if each.is_like(item)), None)
        if packed is None:
            return 0
        taken = min(packed.quantity, item.quantity)
        packed.quantity -= taken
        if not packed.quantity:
            self.pack.remove(packed)
        return taken

    def _take_from(self, slot: str, key: str) -> None:
        rest = [each for each in self._held_in(slot) if each != key]
        setattr(self.owner.sheet, slot, rest if self._is_roomy(slot) else "")

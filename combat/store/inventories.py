"""Between characters' rows and the rules' inventories."""

from typing import Any, NamedTuple
from zlib import crc32

from combat import shapes
from combat.models import Seat
from combat.rules.amounts import coins_written_as
from combat.rules.catalogue import Gear
from combat.rules.coins import COINS, CoinKey, in_gold
from combat.rules.fields import Ask, note_on
from combat.rules.inventory import Inventory, Item, coins_in
from combat.rules.lamps import lamp_in
from combat.rules.refusals import Refusal
from combat.rules.secret_entries import known_to
from combat.rules.views import Named
from combat.rules.words import Phrase, Text, say
from combat.store.table import Table

METALS = tuple(Named(key, coin.metal) for key, coin in COINS.items())


class Purse(NamedTuple):
    coins: list[tuple[CoinKey, Text, int]]  # each one's key, metal and count
    worth: Text  # in gold
    choices: tuple[Named, ...] = METALS


def purse_of(stored_pack: list[Any]) -> Purse:
    coins = coins_in(shapes.load(Item, each) for each in stored_pack)
    return Purse([(key, COINS[key].metal, count) for key, count in coins.items()], in_gold(coins))


def gear_on_offer(table: Table, is_gm: bool = False) -> list[Gear]:
    return [gear for gear in known_to(table.scene.catalogue, is_gm).all(Gear) if not gear.innate]


def inventory_of(table: Table, who: str) -> Inventory:
    owner = table.scene.character(who)
    pack = [shapes.load(Item, each) for each in table.rows[who].pack]
    return Inventory(owner, pack, table.scene.catalogue)


def store(table: Table, *inventories: Inventory) -> None:
    for inventory in inventories:
        table.write({f"pack:{inventory.owner.key}": [shapes.dump(item) for item in inventory.pack]})
        inventory.owner.lamp = lamp_in(table.rows[inventory.owner.key].pack)
        table.game.after_edit(table.scene, inventory.owner.key)


def check_may_change_gear(table: Table, seat: Seat, who: str) -> None:
    """Once blows are being struck, changing gear costs time, and what it costs is for the GM to say."""
    fight = table.fight
    if fight is not None and fight.round > 0 and who in fight.present() and not seat.is_gm:
        raise Refusal(say("In a fight, only the GM can change what is equipped."))


def slot_label(sheet: Any, slot: str) -> Phrase:
    ask = note_on(sheet.__dataclass_fields__[slot].type, Ask)
    assert ask
    return ask.label


def _slots(inventory: Inventory, key: str) -> list[dict[str, Any]]:
    """Where it can go or already is. Its usual slot needs no label."""
    holding = inventory.slots_holding(key)
    return [
        {"key": slot, "label": slot_label(inventory.owner.sheet, slot) if place else "", "is_on": slot in holding}
        for place, slot in enumerate(dict.fromkeys([*inventory.slots_for(key), *holding]))
    ]


def line_id(item: Item) -> int:
    """It keeps a line's unfolded controls with it when others come and go."""
    return crc32((item.coin or f"{item.entry}:{item.text}").encode())


def listing(table: Table, who: str) -> list[dict[str, Any]]:
    inventory = inventory_of(table, who)
    equipped = inventory.equipped()
    return [
        {
            "id": line_id(item),
            "item": item,
            "name": inventory.name(item),
            "is_equipped": item.entry in equipped,
            "reads_as_coins": coins_written_as(item) is not None,
            "slots": _slots(inventory, item.entry),
        }
        for item in inventory.items()
    ]

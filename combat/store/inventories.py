"""Between characters' rows and the rules' inventories."""

from typing import Any
from zlib import crc32

from combat import shapes
from combat.models import Seat
from combat.rules.catalogue import Gear
from combat.rules.fields import Ask, note_on
from combat.rules.inventory import Inventory, Item
from combat.rules.lamps import lamp_in
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import Phrase, say
from combat.store.table import Table


def gear_on_offer(table: Table) -> list[Gear]:
    return [gear for gear in table.scene.catalogue.all(Gear) if not gear.innate]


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


def record(play: Play, inventory: Inventory, kind: str, item: Item, **facts: object) -> None:
    report = play.confide if inventory.owner.is_npc else play.tell
    report(kind, name=inventory.owner.name, item=inventory.name(item), **facts)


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


def listing(table: Table, who: str) -> list[dict[str, Any]]:
    """A line's id keeps its unfolded controls with it when others come and go."""
    inventory = inventory_of(table, who)
    equipped = inventory.equipped()
    return [
        {
            "id": crc32(f"{item.entry}:{item.text}".encode()),
            "item": item,
            "name": inventory.name(item),
            "is_equipped": item.entry in equipped,
            "slots": _slots(inventory, item.entry),
        }
        for item in inventory.items()
    ]

"""The open sheet's inventory, and what lies there to be looted."""

from typing import Any, TypedDict

from combat.commands.campaigns.items import receivers
from combat.rules.coins import in_gold
from combat.rules.inventory import coins_in
from combat.rules.views import Named
from combat.rules.words import Text
from combat.screens.containers import sharers
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import CAST, TableView, reads
from combat.store import inventories
from combat.store.changes import STEP
from combat.store.portraits import portrait_of
from combat.store.table import Table


class InventoryPanel(TypedDict):
    who: str
    lines: list[dict[str, Any]]
    receivers: list[Named]
    gear: list[Text]
    purse: inventories.Purse


class Belongings(TypedDict):
    inventory: InventoryPanel
    notes: str


class Pile(TypedDict):
    key: str
    name: Text
    portrait: str
    lines: list[dict[str, Any]]


class Loot(TypedDict):
    piles: list[Pile]
    takers: list[Named]
    is_gm: bool
    party: list[Named]
    worth: Text  # of all the coins, in gold. Blank if there are none.


def _receivers(table: Table, who: str) -> list[Named]:
    return [Named(key, table.scene.name(key)) for key in receivers(table, who)]


def _gear_names(table: Table, is_gm: bool) -> list[Text]:
    return [entry.name for entry in inventories.gear_on_offer(table, is_gm)]


def inventory_panel(table: Table, who: str, is_gm: bool = False) -> InventoryPanel:
    return _panel(table, who, inventories.listing(table, who), _gear_names(table, is_gm))


def _panel(table: Table, who: str, lines: list[dict[str, Any]], gear: list[Text]) -> InventoryPanel:
    things, purse = [line for line in lines if not line["item"].coin], inventories.purse_of(table.rows[who].pack)
    return InventoryPanel(who=who, lines=things, receivers=_receivers(table, who), gear=gear, purse=purse)


@reads("entry")
def _gear(view: TableView, is_gm: bool) -> list[Text]:
    return _gear_names(view.table, is_gm)


@reads()
def _lines(view: TableView, who: str) -> list[dict[str, Any]]:
    view.reads(f"sheet:{who}", f"pack:{who}")
    return inventories.listing(view.table, who)


@region("table/belongings.html", *CAST)
def belongings(view: TableView, knowledge: Knowledge) -> Belongings | None:
    if not (who := knowledge.focus):
        return None
    view.reads(f"notes:{who}")
    panel = _panel(view.table, who, _lines(view, who), _gear(view, knowledge.is_gm))
    return Belongings(inventory=panel, notes=view.table.rows[who].notes)


@reads("is_lootable", "listing", "sheet", "pack")
def _piles(view: TableView) -> list[Pile]:
    campaign = view.table.campaign
    keys = list(campaign.characters.filter(is_lootable=True).values_list("key", flat=True))
    if not keys:
        return []
    table = Table(campaign, keys)  # its own, so that the fallen do not become part of the scene
    return [
        Pile(key=key, name=table.scene.name(key), portrait=portrait_of(table.game.key, table.rows[key]), lines=lines)
        for key in keys
        if (lines := inventories.listing(table, key))
    ]


@region("table/loot.html", STEP, "listing")
def loot(view: TableView, knowledge: Knowledge) -> Loot | None:
    """Looting waits for the end of the fight."""
    if view.table.fight or not (piles := _piles(view)):
        return None
    takers = [Named(each.key, each.name) for each in view.table.scene.party() if knowledge.can_act_for(each.key)]
    coins = coins_in(line["item"] for pile in piles for line in pile["lines"])
    worth = in_gold(coins) if coins else ""
    return Loot(piles=piles, takers=takers, is_gm=knowledge.is_gm, party=sharers(view), worth=worth)

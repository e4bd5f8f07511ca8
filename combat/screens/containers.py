"""Containers as a seat sees them, and the open ones on the table."""

from typing import NamedTuple, TypedDict

from combat.commands.treasure.events import ContainerOpened
from combat.rules.catalogue import Catalogue
from combat.rules.coins import COINS, in_gold
from combat.rules.inventory import Item, coins_in, name_of
from combat.rules.views import Named
from combat.rules.words import Text
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store import containers
from combat.store.changes import STEP
from combat.store.containers import Chest
from combat.store.inventories import line_id


class Line(NamedTuple):
    id: int
    item: Item
    name: Text


class Hoard(NamedTuple):
    """What lies in a container now. It holds nothing of what the GM prepared."""

    key: str
    name: Text
    lines: list[Line]
    worth: Text  # of its coins, in gold. Blank if it has none.
    is_stash: bool


class Opened(TypedDict):
    hoards: list[Hoard]
    takers: list[Named]
    party: list[Named]
    is_gm: bool


def lines_of(items: list[Item], catalogue: Catalogue) -> list[Line]:
    """Coins come first, from the largest."""
    ordered = sorted(items, key=lambda item: -COINS[item.coin].worth if item.coin else 0)
    return [Line(line_id(item), item, name_of(item, catalogue)) for item in ordered]


def hoard_of(chest: Chest, catalogue: Catalogue) -> Hoard:
    coins = coins_in(chest.contents.items)
    lines = lines_of(chest.contents.items, catalogue)
    return Hoard(chest.key, chest.name, lines, in_gold(coins) if coins else "", chest.is_stash)


@reads("contents", "entry")
def _hoards(view: TableView) -> list[Hoard]:
    chests = containers.open_to_the_party(view.table.campaign)
    return [hoard_of(chest, view.table.scene.catalogue) for chest in chests if chest.contents.items]


@reads("contents")
def _opened_during(view: TableView, fight: str) -> list[Text]:
    """The containers' names."""
    entries = view.table.campaign.journal.filter(command="open_container", fight=fight, is_undone=False)
    events = (event for told in entries.values_list("events", flat=True) for event in told)
    return [event["facts"]["name"] for event in events if event["kind"] == ContainerOpened.kind]


def _on_the_table(view: TableView) -> list[Hoard]:
    """One that has been emptied leaves it. One that was open before a fight makes way until the fight ends."""
    if not (hoards := _hoards(view)):
        return []
    view.reads(STEP)
    fight = view.table.fight
    return [each for each in hoards if fight is None or each.name in _opened_during(view, fight.id)]


@reads("listing", "condition")
def sharers(view: TableView) -> list[Named]:
    """Those among whom coins can be split."""
    return [Named(each.key, each.name) for each in view.table.living_party()]


@region("table/opened.html", "listing")
def opened(view: TableView, knowledge: Knowledge) -> Opened | None:
    if not (hoards := _on_the_table(view)):
        return None
    takers = [Named(each.key, each.name) for each in view.table.scene.party() if knowledge.can_act_for(each.key)]
    return Opened(hoards=hoards, takers=takers, party=sharers(view), is_gm=knowledge.is_gm)

"""Splitting coins evenly. What cannot be divided goes into the stash."""

from dataclasses import dataclass, field
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.campaigns.items import as_moved
from combat.commands.treasure import events
from combat.commands.treasure.shelves import Key
from combat.commands.treasure.taking import opened_chest
from combat.models import Seat
from combat.rules.coins import Coins, split
from combat.rules.inventory import as_items, coins_in
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.treasure import STASH
from combat.rules.words import Text, say
from combat.store import containers, inventories
from combat.store.table import Table


def _share_out(
    table: Table, seat: Seat, play: Play, coins: Coins, among: list[str], sources: list[Text], is_found: bool
) -> None:
    """The coins have already been taken from where they lay."""
    heroes = [each for each in table.scene.party() if each.key in among]
    if not coins:
        raise Stale(say("There are no coins left to split."))
    if not heroes or len(heroes) != len(set(among)):
        raise Refusal(say("Choose the heroes who get a share."))
    share, left = map(as_items, split(coins, len(heroes)))
    if not share:
        raise Refusal(say("There is not even a copper coin for each."))
    for hero in heroes:
        inventory = inventories.inventory_of(table, hero.key)
        for item in share:
            inventory.add(item)
        inventories.store(table, inventory)
    if left:
        stash = containers.at_hand(table, seat, STASH)
        for item in left:
            stash.contents.add(item)
        containers.store(table, stash)
    play.tell(
        events.CoinsSplit(
            sources=sources,
            names=[each.name for each in heroes],
            items=as_moved(table, as_items(coins)),
            share=as_moved(table, share),
            left=as_moved(table, left),
            is_found=is_found,
        )
    )


@dataclass
class SplitCoins(TableCommand):
    """Those in a container."""

    gm_only: ClassVar[bool] = False
    container: Key
    among: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        chest = opened_chest(table, seat, self.container)
        coins = coins_in(chest.contents.items)
        for item in as_items(coins):
            chest.contents.remove(item)
        containers.store(table, chest)
        _share_out(table, seat, play, coins, self.among, [chest.name], is_found=not chest.is_stash)


@dataclass
class SplitSpoils(TableCommand):
    """The coins of all who are open to looting."""

    gm_only: ClassVar[bool] = False
    among: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.scene.check_at_peace()
        keys = list(table.campaign.characters.filter(is_lootable=True).values_list("key", flat=True))
        table.rebuild(keys)
        bodies = [inventories.inventory_of(table, key) for key in keys]
        bodies = [body for body in bodies if coins_in(body.pack)]
        coins = coins_in(item for body in bodies for item in body.pack)
        for body in bodies:
            body.hold({})
            inventories.store(table, body)
            if not body.items():
                table.write({f"is_lootable:{body.owner.key}": False})
        _share_out(table, seat, play, coins, self.among, [body.owner.name for body in bodies], is_found=True)

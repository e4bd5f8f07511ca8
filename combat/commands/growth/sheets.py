"""Writing a changed sheet, whoever changed it and by whichever road."""

from collections import Counter

from combat.commands import events
from combat.commands.campaigns.items import tell_of_count, tell_of_equipping
from combat.commands.growth.record import remember, tell_of_sheet
from combat.models import Character, Seat
from combat.rules.careers import Milestone
from combat.rules.differences import NAME, Difference, Plain, differences
from combat.rules.inventory import Inventory, Item
from combat.rules.play import Play
from combat.rules.protocols import SheetState
from combat.store import careers, inventories
from combat.store.links import keep_links_to
from combat.store.table import Table


def as_it_stands(table: Table, who: str) -> Plain:
    character = table.scene.character(who)
    return careers.plain_sheet(character.name, character.sheet)


def edit_sheet(table: Table, seat: Seat, play: Play, who: str, edited: Plain, by: str) -> list[Difference]:
    """`by` is whose edit it is, when `seat` only approves it."""
    is_known = table.scene.is_in_view(who) and not careers.is_newcomer(table.rows[who])
    (play.tell if is_known else play.confide)(events.Edited(name=edited[NAME], by=by))
    changes = rewrite_sheet(table, seat, play, who, edited)
    if changes:
        remember(table, who, Milestone("edit", by, changes=changes, approved_by="" if by == seat.name else seat.name))
    return changes


def rewrite_sheet(table: Table, seat: Seat, play: Play, who: str, edited: Plain) -> list[Difference]:
    """Logs what differs, and returns it."""
    inventory, was = inventories.inventory_of(table, who), as_it_stands(table, who)
    character, sheet = inventory.owner, careers.sheet_from(table.game.sheet, edited)
    if edited[NAME] != character.name and character.is_npc:
        keep_links_to(table.campaign, character.name)
    character.name, before = edited[NAME], character.sheet
    if table.rows[who].role in (Character.Role.READY, Character.Role.TEMPLATE):
        inventory.redesign(sheet)
    else:
        _change_gear(table, seat, play, inventory, sheet)
    table.game.follow_sheet(character, before)
    inventories.store(table, inventory)
    changes = differences(table.game.sheet, was, as_it_stands(table, who))
    tell_of_sheet(table, play, who, changes)
    return changes


def _change_gear(table: Table, seat: Seat, play: Play, inventory: Inventory, sheet: SheetState) -> None:
    """By the same rules as in the inventory, and with the same lines in the log."""
    before = inventory.in_slots()
    new = inventory.adopt(sheet)
    after = inventory.in_slots()
    if set(before) != set(after):
        inventories.check_may_change_gear(table, seat, inventory.owner.key)
    for key, count in Counter(new).items():
        tell_of_count(play, inventory, Item(key), by=count)
    for slot, key in [*before, *after]:
        if ((slot, key) in before) != ((slot, key) in after):
            tell_of_equipping(play, inventory, key, on=(slot, key) in after)

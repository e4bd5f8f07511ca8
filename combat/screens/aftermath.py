"""The GM's foot of the card that ends a fight: the fallen foes' belongings."""

from typing import NamedTuple, TypedDict

from combat.models import Character
from combat.rules.scene import PARTY
from combat.rules.summaries import STANDING
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store import inventories
from combat.store.changes import JOURNAL, STEP
from combat.store.table import Table


class Spoils(NamedTuple):
    to_offer: list[str]  # the fallen foes who still have something
    is_on_offer: bool  # some of them can be looted now
    is_settled: bool  # the GM has opened or closed a looting since the fight
    is_unknown: bool = False  # an entry of format 1 does not record who its fighters were


class Aftermath(TypedDict):
    ending: int
    spoils: Spoils


@reads("is_lootable", "listing", "sheet", "pack")
def _spoils(view: TableView, ending: int) -> Spoils:
    campaign = view.table.campaign
    entry = campaign.journal.get(number=ending)
    fighters = entry.before.get("fight", {}).get("fighters", {})
    gone = {who for who, fighter in fighters.items() if fighter["gone"]}
    keys = [
        each["who"]
        for each in view.table.landmarks.ending.fighters
        if each["side"] != PARTY and each["status"] != STANDING and each["who"] not in gone
    ]
    table = Table(campaign, keys)  # its own, so that the fallen do not become part of the scene
    rows = [table.rows[who] for who in keys if who in table.rows and table.rows[who].role == Character.Role.NPC]
    laden = [row for row in rows if inventories.listing(table, row.key)]
    return Spoils(
        to_offer=[row.key for row in laden if not row.is_lootable],
        is_on_offer=any(row.is_lootable for row in laden),
        is_settled=campaign.journal.filter(number__gt=ending, command="offer_loot", is_undone=False).exists(),
        is_unknown=not view.table.landmarks.ending.fighters,
    )


@region("table/aftermath.html")
def aftermath(view: TableView, knowledge: Knowledge) -> Aftermath | None:
    """A rest or a roll takes the card's place on the stage. Loot then stays, until the GM has dealt with it."""
    if not knowledge.is_gm:
        return None
    view.reads(STEP, JOURNAL)
    landmarks = view.table.landmarks
    if view.table.fight or not (ending := landmarks.ending.number):
        return None
    spoils = _spoils(view, ending)
    if landmarks.stage.get("number") == ending or (spoils.to_offer and not spoils.is_settled):
        return Aftermath(ending=ending, spoils=spoils)
    return None

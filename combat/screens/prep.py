"""What the GM has prepared, within reach of the table: maps, handouts and encounters."""

from typing import NamedTuple, TypedDict

from combat.commands.campaigns.handouts import MOST_WRITTEN_AT_THE_TABLE
from combat.rules.views import Named
from combat.screens.handouts import Listed, listed
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.rooms import runs
from combat.screens.view import TableView, reads
from combat.store.changes import STEP

MOST_WITHOUT_A_FILTER = 12


class Shelves(NamedTuple):
    maps: list[Named]
    handouts: list[Listed]
    encounters: list[Named]


class Prep(TypedDict):
    shelves: Shelves
    shown_map: str
    drafted_map: str
    played: list[str]
    can_start: bool
    has_filter: bool
    longest_text: int


@reads("map_name")
def _shelves(view: TableView) -> Shelves:
    """The newest first. Making or retiring one changes everything, so play itself never reads these rows again."""
    campaign = view.table.campaign
    maps = campaign.maps.filter(is_retired=False).order_by("-id").values_list("key", "name")
    encounters = campaign.encounters.filter(is_retired=False).order_by("-id").values_list("key", "name")
    handouts = listed(campaign.handouts.filter(is_retired=False).order_by("-id"))
    return Shelves([Named(*row) for row in maps], handouts, [Named(*row) for row in encounters])


@region("table/prep.html")
def prep(view: TableView, knowledge: Knowledge) -> Prep | None:
    if not knowledge.is_gm:
        return None
    view.reads(STEP, "shown_map")
    shelves, fight = _shelves(view), view.table.campaign.fight
    return Prep(
        shelves=shelves,
        shown_map=fight.shown_map,
        drafted_map=fight.drafted_map,
        played=[key for key, run in runs(view).items() if run.is_played],
        can_start=view.table.fight is None,
        has_filter=len(shelves.maps) + len(shelves.handouts) + len(shelves.encounters) > MOST_WITHOUT_A_FILTER,
        longest_text=MOST_WRITTEN_AT_THE_TABLE,
    )

"""The picture behind a scene with no map."""

from typing import TypedDict

from combat.models import Campaign
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView
from combat.store.changes import STEP


class Backdrop(TypedDict):
    picture: str
    is_dimmed: bool  # so that a fight's lines and strikes stand out
    offers_change: bool


def backdrop_in_use(campaign: Campaign) -> str:
    """Its key. Behind a map, it is not in use."""
    return "" if campaign.fight.shown_map else campaign.fight.backdrop


@region("table/backdrop.html", "shown_map", STEP)
def backdrop(view: TableView, knowledge: Knowledge) -> Backdrop | None:
    table = view.table
    picture, offers_change = backdrop_in_use(table.campaign), knowledge.is_gm and table.fight is None
    if knowledge.map_on_screen(table) or not (picture or offers_change):
        return None
    return Backdrop(picture=picture, is_dimmed=table.fight is not None, offers_change=offers_change)

"""The recap that lies on the table."""

from typing import TypedDict

from combat.models import Evening
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store import evenings
from combat.store.readers import OPEN_TO_ALL


class Previously(TypedDict):
    key: str
    page: str
    text: str
    is_gm: bool


@reads()
def _on_table(view: TableView) -> Evening | None:
    """It leaves the table if its page is made secret again, or thrown away."""
    evening = view.table.campaign.evenings.filter(is_on_table=True).first()
    page = evenings.recap_of(evening) if evening else None
    return evening if page and page.sharing in OPEN_TO_ALL else None


@region("table/previously.html")
def previously(view: TableView, knowledge: Knowledge) -> Previously | None:
    if (evening := _on_table(view)) is None:
        return None
    return Previously(key=evening.key, page=evening.recap, text=evening.shown_text, is_gm=knowledge.is_gm)

from combat.screens.knowledge import Knowledge
from combat.screens.region import Shown, region
from combat.screens.view import TableView


@region("table/opened.html")
def opened(view: TableView, knowledge: Knowledge) -> Shown | None:
    return None

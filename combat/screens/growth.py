from combat.screens.knowledge import Knowledge
from combat.screens.region import Shown, region
from combat.screens.view import TableView


@region("table/requests.html")
def requests(view: TableView, knowledge: Knowledge) -> Shown | None:
    return None


@region("table/career.html")
def career(view: TableView, knowledge: Knowledge) -> Shown | None:
    return None

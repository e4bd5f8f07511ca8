"""The handout that lies on the table, and those that the players have been given."""

from typing import NamedTuple, TypedDict

from django.db.models import QuerySet

from combat.models import Handout
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads


class ShownHandout(TypedDict):
    key: str
    name: str
    text: str
    picture: str
    shown_at: int
    is_gm: bool


class Listed(NamedTuple):
    """Its text is fetched when it is opened."""

    key: str
    name: str
    is_on_table: bool
    shown_at: int


class Given(TypedDict):
    handouts: list[Listed]


def listed(handouts: QuerySet[Handout]) -> list[Listed]:
    return [Listed(*row) for row in handouts.values_list("key", "name", "is_on_table", "shown_at")]


@reads()
def _on_table(view: TableView) -> Handout | None:
    return view.table.campaign.handouts.filter(is_on_table=True).first()


@region("table/handout.html")
def handout(view: TableView, knowledge: Knowledge) -> ShownHandout | None:
    if (row := _on_table(view)) is None:
        return None
    return ShownHandout(
        key=row.key, name=row.name, text=row.text, picture=row.picture, shown_at=row.shown_at, is_gm=knowledge.is_gm
    )


@reads()
def _given(view: TableView) -> list[Listed]:
    return listed(view.table.campaign.handouts.readable(is_gm=False).order_by("-shown_at"))


@region("table/given.html")
def given(view: TableView, knowledge: Knowledge) -> Given | None:
    if knowledge.is_gm or not _given(view):
        return None
    return Given(handouts=_given(view))

"""The handout that lies on the table, and those that the players have been given."""

from typing import NamedTuple, TypedDict

from django.db.models import QuerySet
from markupsafe import Markup

from combat.models import Grant, Handout
from combat.notes.markdown import plain_html
from combat.notes.passages import public_text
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
    html: Markup
    is_private: bool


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


def players_text(handout: Handout) -> str:
    return public_text(handout.text) if handout.is_markdown else handout.text


def players_html(handout: Handout) -> Markup:
    text = players_text(handout)
    if not text.strip():
        return Markup()
    if handout.is_markdown:
        return Markup('<div class="markdown">%s</div>') % plain_html(text)
    return Markup('<p class="prose">%s</p>') % text


@reads()
def _on_table(view: TableView) -> Handout | None:
    return view.table.campaign.handouts.filter(is_on_table=True, shown_at__gt=0).first()


@reads()
def _in_private(view: TableView) -> dict[int, list[Handout]]:
    """By seat, the latest first."""
    campaign = view.table.campaign
    grants = list(campaign.grants.filter(kind=Grant.Kind.HANDOUT).order_by("-id").values_list("seat", "thing"))
    secret = campaign.handouts.filter(key__in={key for _, key in grants}, shown_at=0, is_retired=False)
    by_key = {each.key: each for each in secret}
    held: dict[int, list[Handout]] = {}
    for seat, key in grants:
        if key in by_key:
            held.setdefault(seat, []).append(by_key[key])
    return held


def _held(view: TableView, knowledge: Knowledge) -> list[Handout]:
    return [] if knowledge.is_gm else _in_private(view).get(knowledge.seat, [])


@region("table/handout.html")
def handout(view: TableView, knowledge: Knowledge) -> ShownHandout | None:
    own = next((each for each in _held(view, knowledge) if each.is_on_table), None)
    if (row := own or _on_table(view)) is None:
        return None
    return ShownHandout(
        key=row.key,
        name=row.name,
        text=players_text(row),
        picture=row.picture,
        shown_at=row.shown_at,
        is_gm=knowledge.is_gm,
        html=players_html(row),
        is_private=own is not None,
    )


@reads()
def _given(view: TableView) -> list[Listed]:
    return listed(view.table.campaign.handouts.readable(is_gm=False).order_by("-shown_at"))


@region("table/given.html")
def given(view: TableView, knowledge: Knowledge) -> Given | None:
    if knowledge.is_gm:
        return None
    own = [Listed(each.key, each.name, each.is_on_table, each.shown_at) for each in _held(view, knowledge)]
    handouts = own + _given(view)
    return Given(handouts=handouts) if handouts else None

"""The open sheet. Scores change every round and the rest seldom, so they are sent apart."""

from dataclasses import replace
from typing import TypedDict

from combat.models import Seat
from combat.rules.secret_entries import as_known
from combat.rules.views import Card, Named
from combat.rules.words import Text
from combat.screens.knowledge import Knowledge
from combat.screens.prompts import declaration, played_by_the_gm
from combat.screens.region import Context, Region, Shown
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import CAMPAIGN, ORDER
from combat.store.portraits import portrait_of


class Head(TypedDict):
    who: str
    card: Card
    concept: Text
    portrait: str
    is_gm: bool
    others: list[Named]
    declaration: Shown | None


class Body(TypedDict):
    who: str
    panel: Shown


@reads(*SCENE)
def _panel(view: TableView, knowledge: Knowledge) -> tuple[Card, Shown]:
    if knowledge.is_gm:  # he may rule on it
        view.reads(f"{ORDER}:{knowledge.focus}")
    scene = as_known(view.table.scene, knowledge)
    panel: Context = dict(view.table.game.sheet_panel(scene, knowledge, knowledge.focus))
    return replace(panel.pop("card"), order=None), panel


@reads(CAMPAIGN)
def _may_take_a_character(view: TableView, knowledge: Knowledge) -> bool:
    return view.table.seats[knowledge.seat].role == Seat.Role.PLAYER


@reads()
def sheet(view: TableView, knowledge: Knowledge) -> Region:
    table, who = view.table, knowledge.focus
    if not who:
        may_take = _may_take_a_character(view, knowledge)
        return Region("table/sheet.html", {"who": "", "is_gm": knowledge.is_gm, "may_take_a_character": may_take})
    card, panel = _panel(view, knowledge)
    holds_his_menu = knowledge.is_gm and who not in played_by_the_gm(view)
    head = Head(
        who=who,
        card=card,
        concept=table.scene.characters[who].sheet.concept,
        portrait=portrait_of(table.game.key, table.rows[who]),
        is_gm=knowledge.is_gm,
        others=[Named(key, table.scene.name(key)) for key in table.rows if key in knowledge.plays and key != who],
        declaration=declaration(view, knowledge.relation(who)) if holds_his_menu else None,
    )
    pieces = {
        "sheet-head": Region("table/sheet_head.html", head),
        "sheet-body": Region("table/sheet_body.html", Body(who=who, panel=panel)),
    }
    return Region("table/sheet.html", {"who": who}, pieces)

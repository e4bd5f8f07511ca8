"""The list of fighters, a row to a piece, and a player's own scores."""

from typing import Literal, TypedDict

from combat.models import Seat
from combat.rules.prompts import DECLARE
from combat.rules.views import Card, Viewer
from combat.screens.awaited import is_awaited
from combat.screens.knowledge import Knowledge, Relation
from combat.screens.prompts import proposal_for
from combat.screens.region import Region, Shown, region
from combat.screens.unseen import out_of_sight
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import CAMPAIGN, ONLINE, ORDER, STEP
from combat.store.portraits import portrait_of

MOST_FULL_ROWS = 6  # that fit on a laptop's screen

Presence = Literal["", "away", "online", "offline"]
Readiness = Literal["", "awaited", "ready"]


class Frame(TypedDict):
    sides: list[tuple[str, list[str]]]
    is_gm: bool
    can_tick: bool
    is_crowded: bool


class Row(TypedDict):
    card: Card
    portrait: str
    holder: str
    presence: Presence
    readiness: Readiness
    proposal: Shown | None
    is_gm: bool
    can_tick: bool
    is_focused: bool


class Mine(TypedDict):
    card: Card
    plays: list[str]


@reads(*SCENE, CAMPAIGN)
def public_cards(view: TableView) -> dict[str, Card]:
    onlooker = Viewer(sees_npc_numbers=view.table.campaign.npc_numbers)
    return {each.key: each for each in view.table.game.cards(view.table.scene, onlooker)}


@reads(*SCENE, CAMPAIGN)
def card(view: TableView, relation: Relation) -> Card:
    table, who = view.table, relation.who
    if relation == Relation(who) and who in public_cards(view):
        return public_cards(view)[who]
    if relation.reads_his_orders:
        view.reads(f"{ORDER}:{who}")
    return table.game.card(table.scene, relation.as_viewer(table.campaign), who)


@region("table/mine.html")
def mine(view: TableView, knowledge: Knowledge) -> Mine | None:
    if knowledge.is_gm or not knowledge.focus:
        return None
    return Mine(card=card(view, knowledge.relation(knowledge.focus)), plays=sorted(knowledge.plays))


@reads()
def roster(view: TableView, knowledge: Knowledge) -> Region:
    rows = {f"fighter-{who}": row_of(view, knowledge, who) for who in public_cards(view)}
    return Region("table/roster.html", _frame(view, knowledge.is_gm), rows)


@reads(STEP)
def _frame(view: TableView, is_gm: bool) -> Frame:
    sides: dict[str, list[str]] = {}
    for each in public_cards(view).values():
        sides.setdefault(each.side, []).append(each.key)
    is_crowded = is_gm and len(public_cards(view)) > MOST_FULL_ROWS
    return Frame(sides=list(sides.items()), is_gm=is_gm, can_tick=_can_tick(view, is_gm), is_crowded=is_crowded)


def _can_tick(view: TableView, is_gm: bool) -> bool:
    return is_gm and view.table.fight is not None and view.table.fight.step.kind == DECLARE


def row_of(view: TableView, knowledge: Knowledge, who: str) -> Region:
    if who in out_of_sight(view, knowledge):
        return _unseen_row(view, who)
    return _row(view, knowledge.relation(who), knowledge.is_gm and who == knowledge.focus)


@region("table/unseen_fighter.html", "listing")
def _unseen_row(view: TableView, who: str) -> Shown:
    return {"who": who, "name": view.table.scene.name(who)}


@region("table/fighter.html", STEP, ONLINE)
def _row(view: TableView, relation: Relation, is_focused: bool) -> Row:
    who = relation.who
    holder, readiness = view.table.holder(who), readiness_of(view, who)
    needs_order = relation.is_gm and not holder and readiness == "awaited"
    return Row(
        card=card(view, relation),
        portrait=portrait_of(view.table.game.key, view.table.rows[who]),
        holder=holder.name if holder else "",
        presence=_presence(view, holder) if holder else "",
        readiness=readiness,
        proposal=proposal_for(view, who) if needs_order else None,
        is_gm=relation.is_gm,
        can_tick=_can_tick(view, relation.is_gm),
        is_focused=is_focused,
    )


def readiness_of(view: TableView, who: str) -> Readiness:
    if is_awaited(view, who):
        return "awaited"
    fight = view.table.fight
    return "ready" if fight and who in fight.step.prompts else ""


def _presence(view: TableView, seat: Seat) -> Presence:
    if seat.is_away:
        return "away"
    return "online" if seat.pk in view.online else "offline"

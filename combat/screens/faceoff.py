"""The scene without a map: the sides face to face, a portrait to a piece."""

from dataclasses import replace
from typing import TypedDict

from combat.models import Seat
from combat.rules.prompts import DECLARE
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Card, Named
from combat.screens.knowledge import Knowledge, Relation
from combat.screens.region import Region, region
from combat.screens.roster import Readiness, card, public_cards, readiness_of
from combat.screens.signs import signs_on
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import ORDER, STEP
from combat.store.portraits import portrait_of

Lineup = tuple[str, list[str]]  # a side, and who is on it


class Ranks(TypedDict):
    far: Lineup | None
    flanks: list[Lineup]
    near: Lineup | None
    is_fight: bool
    is_gm: bool
    can_tap: bool


class Bust(TypedDict):
    card: Card
    portrait: str
    signs: list[str]
    readiness: Readiness
    melee: list[Named]
    aim: str  # the target of a sealed declaration, for whoever may read it
    is_mine: bool
    takes_orders: bool
    can_tap: bool


class OpenStep(TypedDict):
    step: str


@reads("shown_map")
def faceoff(view: TableView, knowledge: Knowledge) -> Region:
    if knowledge.map_on_screen(view.table):
        return Region("table/faceoff.html", {})
    can_tap = view.table.seats[knowledge.seat].role != Seat.Role.SPECTATOR
    pieces = {f"bust-{who}": _bust(view, knowledge.relation(who), can_tap) for who in public_cards(view)}
    if can_tap and not knowledge.is_gm:
        pieces["faceoff-step"] = _step(view)
    return Region("table/faceoff.html", _ranks(view, knowledge.is_gm, can_tap), pieces)


@reads(STEP)
def _ranks(view: TableView, is_gm: bool, can_tap: bool) -> Ranks:
    """The party stands near and the foes far. Any other side takes a rank that is empty, or else a flank."""
    sides: dict[str, list[str]] = {}
    for each in public_cards(view).values():
        sides.setdefault(each.side or PARTY, []).append(each.key)
    others = [side for side in sides if side not in (PARTY, FOES)]

    def rank(usual: str) -> Lineup | None:
        side = others.pop(0) if others and usual not in sides else usual
        return (side, sides[side]) if side in sides else None

    return Ranks(
        far=rank(FOES),
        near=rank(PARTY),
        flanks=[(side, sides[side]) for side in others],
        is_fight=view.table.fight is not None,
        is_gm=is_gm,
        can_tap=can_tap,
    )


@region("faceoff/step.html", STEP)
def _step(view: TableView) -> OpenStep:
    """A piece of its own, so that a new step does not send every portrait again."""
    return OpenStep(step=view.table.fight.step.id if view.table.fight else "")


@reads(*SCENE)
def _melees(view: TableView) -> dict[str, list[Named]]:
    scene = view.table.scene
    pairs = {frozenset(pair) for pair in view.table.game.melees(scene)} if scene.fight else set()
    engaged = [who for who in public_cards(view) if any(who in pair for pair in pairs)]
    return {who: [Named(other, scene.name(other)) for other in engaged if {who, other} in pairs] for who in engaged}


@region("faceoff/bust.html", STEP)
def _bust(view: TableView, relation: Relation, can_tap: bool) -> Bust:
    table, who = view.table, relation.who
    shown = replace(card(view, relation), order=None, figures=[], tags=[], drawn_tags=[])
    return Bust(
        card=shown,
        portrait=portrait_of(table.game.key, table.rows[who]),
        signs=signs_on(table.game, shown),
        readiness=readiness_of(view, who),
        melee=_melees(view).get(who, []),
        aim=_aim(view, who) if relation.reads_his_orders else "",
        is_mine=relation.plays_him and not relation.is_gm,
        takes_orders=relation.is_gm and not table.scene.characters[who].is_seated,
        can_tap=can_tap,
    )


def _aim(view: TableView, who: str) -> str:
    view.reads(f"{ORDER}:{who}")
    fight = view.table.fight
    if fight is None or fight.step.kind != DECLARE or who not in fight.declarations:
        return ""
    return view.table.game.target_of(fight.declarations[who])

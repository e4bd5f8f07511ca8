"""What each seat is asked for: a declaration, a choice, a move, or the faces of real dice."""

from dataclasses import replace
from typing import TypedDict

from combat.commands.dice.faces import can_cancel
from combat.commands.dice.real_dice import AwaitedRoll
from combat.commands.fights import proposals as tactics
from combat.models import Seat
from combat.rules.battlefield import LastOrder
from combat.rules.dice import Roll
from combat.rules.prompts import DECLARE, MOVE, Pick
from combat.rules.scene import SIDES
from combat.rules.views import Hand, Pictured
from combat.rules.words import Phrase, Text
from combat.screens.awaited import is_rolling, rolls
from combat.screens.knowledge import Knowledge, Relation
from combat.screens.region import Context, Shown, region
from combat.screens.stage import public_faces
from combat.screens.view import SCENE, TableView, reads
from combat.store.changes import CAMPAIGN, ORDER, STEP


class Declaration(TypedDict):
    """The game's own menu is added to it."""

    step: str
    who: str
    name: Text
    is_declared: bool
    is_automatic: bool
    is_by_gm: bool
    ruled_out: LastOrder | None  # what he asked with his move to repeat, and why he cannot


class Choice(TypedDict):
    step: str
    kind: str
    who: str
    name: Text | Phrase
    hands: list[Hand]
    picks: list[Pick]
    chosen: list[str]
    is_answered: bool
    is_mine: bool


class Prompts(TypedDict):
    declarations: list[Shown]
    choices: list[Choice]
    is_gm: bool
    needs_character: bool
    is_outside: bool
    has_fled: bool


class Mover(TypedDict):
    who: str
    name: Text
    face: str
    is_awaited: bool
    repeatable: object  # the order that he may repeat if he stays
    repeated: object  # the same, once he has asked to


class Moves(TypedDict):
    step: str
    map: str
    movers: list[Mover]
    is_gm: bool
    has_the_rest: bool  # some of the GM's have yet to move


class DiceRequest(TypedDict):
    id: str
    who: str
    name: Text
    rolls: list[Roll]
    typed: list[str]
    can_cancel: bool


class Typing(TypedDict):
    requests: list[DiceRequest]


@reads(*SCENE)
def _last_order(view: TableView, who: str) -> LastOrder | None:
    return view.table.game.footing.last_order(view.table.scene, who)


@reads(*SCENE)
def declaration(view: TableView, relation: Relation) -> Shown | None:
    table, who = view.table, relation.who
    view.reads(f"{ORDER}:{who}")
    step = table.fight.step if table.fight else None
    if step is None or step.kind != DECLARE or who not in step.prompts or is_rolling(view):
        return None
    prompt = step.prompts[who]
    last = _last_order(view, who) if prompt.could_not_repeat and relation.reads_his_orders else None
    asked = Declaration(
        step=step.id,
        who=who,
        name=table.scene.name(who),
        is_declared=prompt.answer is not None,
        is_automatic=prompt.is_automatic,
        is_by_gm=prompt.is_by_gm,
        ruled_out=last if last and last.obstacle else None,
    )
    panel = table.game.declaration_panel(table.scene, relation.as_viewer(table.campaign), who)
    if isinstance(menu := panel.get("menu"), Pictured):
        menu.faces = public_faces(view)
    return {**asked, **panel}


@reads(CAMPAIGN, "listing")
def played_by_the_gm(view: TableView) -> list[str]:
    """With the table on the other side, he plays the party as a player would."""
    table = view.table
    return [each.key for each in table.scene.party() if table.campaign.plays_npcs and not each.is_seated]


@region("table/prompts.html", *SCENE, CAMPAIGN)
def prompts(view: TableView, knowledge: Knowledge) -> Prompts:
    table, seat = view.table, view.table.seats[knowledge.seat]
    mine = played_by_the_gm(view) if knowledge.is_gm else table.held_by(seat)
    fighters = table.fight.fighters if table.fight else {}
    return Prompts(
        declarations=[panel for who in mine if (panel := declaration(view, knowledge.relation(who)))],
        choices=_choices(view, knowledge),
        is_gm=knowledge.is_gm,
        needs_character=seat.role == Seat.Role.PLAYER and not mine,
        is_outside=not knowledge.is_gm and _are_all_outside(view, mine),
        has_fled=any(fighters[who].gone == "fled" for who in mine if who in fighters),
    )


def _choices(view: TableView, knowledge: Knowledge) -> list[Choice]:
    table = view.table
    if table.fight is None or is_rolling(view):
        return []
    step, left_to_the_table = table.fight.step, table.npcs() if table.campaign.plays_npcs else []
    choices = []
    for who, prompt in step.prompts.items():
        if prompt.picks and knowledge.can_act_for(who) and who not in left_to_the_table:
            view.reads(f"{ORDER}:{who}")
            readable = prompt if who in knowledge.unsealed else replace(prompt, answer=None)
            choices.append(
                Choice(
                    step=step.id,
                    kind=step.kind,
                    who=who,
                    name=SIDES.get(prompt.side, prompt.side) or table.scene.name(who),
                    hands=table.game.hands(table.scene, who),
                    picks=prompt.picks,
                    chosen=readable.chosen,
                    is_answered=not prompt.is_open,
                    is_mine=who in knowledge.plays or not table.scene.characters[who].is_seated,
                )
            )
    return choices


def _are_all_outside(view: TableView, characters: list[str]) -> bool:
    table = view.table
    if table.fight is None or not characters:
        return False
    return {*table.fight.present(), *table.game.busy_elsewhere(table.scene)}.isdisjoint(characters)


@reads(*SCENE, CAMPAIGN)
def proposed(view: TableView) -> Context:
    """The table's orders for the NPCs. They never rest on what a player has declared."""
    table = view.table
    if table.fight is None or is_rolling(view):
        return {}
    view.reads(*(f"{ORDER}:{who}" for who, each in table.scene.characters.items() if not each.is_seated))
    return dict(tactics.panel(table))


def proposal_for(view: TableView, who: str) -> Context | None:
    return next((row for row in proposed(view).get("rows", ()) if row["who"] == who), None)


@region("table/proposals.html")
def proposals(view: TableView, knowledge: Knowledge) -> Shown | None:
    return proposed(view) if knowledge.is_gm else None


@region("table/moves.html", STEP, "listing")
def moves(view: TableView, knowledge: Knowledge) -> Moves | None:
    scene, fight = view.table.scene, view.table.fight
    if fight is None or fight.step.kind != MOVE or is_rolling(view):
        return None
    view.reads(ORDER)
    asked = [who for who, prompt in fight.step.prompts.items() if not prompt.is_automatic]
    mine = played_by_the_gm(view) if knowledge.is_gm else knowledge.plays
    movers = [_mover(view, knowledge, who) for who in asked if who in mine]
    awaited = [scene.characters[who] for who in asked if fight.step.prompts[who].is_open]
    has_the_rest = knowledge.is_gm and not all(each.is_seated for each in awaited)
    if not (movers or has_the_rest):
        return None
    shown_map = view.table.campaign.fight.shown_map
    return Moves(step=fight.step.id, map=shown_map, movers=movers, is_gm=knowledge.is_gm, has_the_rest=has_the_rest)


def _mover(view: TableView, knowledge: Knowledge, who: str) -> Mover:
    scene = view.table.scene
    prompt, last = scene.ongoing.step.prompts[who], _last_order(view, who)
    return Mover(
        who=who,
        name=scene.name(who),
        face=public_faces(view).get(who, ""),
        is_awaited=prompt.is_open,
        repeatable=last.order if last and not last.obstacle else None,
        repeated=last.order if last and prompt.repeats and who in knowledge.unsealed else None,
    )


@region("table/typing.html", "listing")
def typing(view: TableView, knowledge: Knowledge) -> Typing | None:
    requests = [
        _request(view, knowledge, awaited, who)
        for awaited in rolls(view)
        for who in dict.fromkeys(roll.who for roll in (*awaited.needed, *(each.roll for each in awaited.typed)))
        if knowledge.can_act_for(who)
    ]
    return Typing(requests=requests) if requests else None


def _request(view: TableView, knowledge: Knowledge, awaited: AwaitedRoll, who: str) -> DiceRequest:
    seat = view.table.seats.get(knowledge.seat)
    return DiceRequest(
        id=awaited.id,
        who=who,
        name=view.table.scene.name(who),
        rolls=awaited.asked_of(who),
        typed=[" ".join(map(str, each.rolled.faces)) for each in awaited.typed if each.roll.who == who],
        can_cancel=seat is not None and can_cancel(seat, awaited),
    )

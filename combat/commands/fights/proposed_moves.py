"""Turns a proposal's intent into a planned move on the map."""

from math import dist

from combat.board.field import Field
from combat.board.movement import reachable
from combat.commands.maps.allowances import allowance_of, note_plan
from combat.rules.battlefield import Pace
from combat.rules.prompts import DECLARE, MOVE
from combat.rules.tactics import Proposal

TOO_CLOSE = 2  # in cells


def plan_move(ground: Field, proposal: Proposal) -> None:
    """A move that the GM has planned stands. Where moves go with actions, the game itself walks an attacker up."""
    who, kind = proposal.who, ground.scene.ongoing.step.kind
    allowance = allowance_of(ground, who) if who in ground.tokens and kind in (MOVE, DECLARE) else None
    if allowance is None or allowance.obstacle:
        return
    if not ground.intent(who):
        if proposal.intent == "close_in" and kind == MOVE:
            ground.plan_approach(who, proposal.target, ground.footing.reach(ground.scene, who) or 1, allowance.paces[0])
        elif _wants_away(ground, proposal, kind):
            _back_away(ground, who, allowance.paces[0])
    note_plan(ground, who, is_final=True)


def _wants_away(field: Field, proposal: Proposal, kind: str) -> bool:
    if proposal.intent == "flee":
        return kind == MOVE
    return proposal.intent == "keep_distance" and _is_pressed(field, proposal.who)


def _is_pressed(field: Field, who: str) -> bool:
    span = field.span(who, field.nearest_foe(who))
    return span is not None and span.is_within(TOO_CLOSE)


def _back_away(field: Field, who: str, pace: Pace) -> None:
    mover = field.mover(who)
    foes, places = [each.place for each in mover.enemies], reachable(field.layout, mover, pace.metres)
    if foes and places:
        refuge = max(places, key=lambda place: min(dist(place, foe) for foe in foes))
        field.plan_way(who, refuge, [refuge], pace)

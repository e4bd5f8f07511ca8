"""The table's other panels: the GM's orders and tools, waiting rolls, a chase, and the camp."""

from collections import OrderedDict
from typing import Any

from combat.rules.bruxos import chase as chases
from combat.rules.bruxos import recovery
from combat.rules.bruxos.runners import current_chase
from combat.rules.bruxos.state import DAY, HOUR, Call, Chase, Scene, is_up
from combat.rules.bruxos.view.cards import clock_of
from combat.rules.bruxos.view.countdown import asks, ladder
from combat.rules.bruxos.view.powers import to_order
from combat.rules.prompts import DECLARE
from combat.rules.prose import labelled, listed
from combat.rules.views import Named, Viewer
from combat.rules.words import say


def panels(scene: Scene, viewer: Viewer) -> dict[str, dict[str, Any]]:
    fight, chase = scene.fight, current_chase(scene)
    is_revealed = fight is not None and fight.is_revealed
    return {
        "orders": _orders(scene) if viewer.is_gm and fight else {},
        "progress": ladder(scene, viewer) if is_revealed else {},
        "asks": asks(scene, viewer) if is_revealed else {},
        "tools": _tools(scene) if viewer.is_gm else {},
        "calls": _calls(scene, viewer) if scene.world.calls else {},
        "chase": _chase(scene, viewer, chase) if chase else {},
        "camp": {} if fight else _camp(scene, viewer),
    }


def _surprised(scene: Scene) -> dict[str, bool]:
    """Ordered, so that a panel whose sides have only changed places is not taken for the same one."""
    standing = [fighter for who, fighter in scene.ongoing.fighters.items() if is_up(scene, who)]
    sides = dict.fromkeys(fighter.side for fighter in standing)
    return OrderedDict((side, all(each.surprised for each in standing if each.side == side)) for side in sides)


def _flight(scene: Scene, side: str) -> dict[str, Any]:
    quarry, pursuers = chases.runners(scene, side)
    return {
        "side": side,
        "round": scene.ongoing.round,
        "obstacle": chases.pursuit_obstacle(scene, side),
        "quarry": [scene.name(who) for who in quarry],
        "pursuers": [Named(who, scene.name(who)) for who in pursuers],
    }


def _orders(scene: Scene) -> dict[str, Any]:
    fight = scene.ongoing
    targets = [Named(who, scene.name(who)) for who in fight.fighters if is_up(scene, who)]
    fled = dict.fromkeys(fighter.side for fighter in fight.fighters.values() if fighter.gone == "fled")
    flights = [_flight(scene, side) for side in fled if chases.in_flight(scene, side)]
    return {
        "step": fight.step.id,
        "kind": fight.step.kind,
        "is_before_first_round": fight.step.kind == "muster",
        "can_order": fight.step.kind == DECLARE,
        "targets": targets,
        "powers": to_order(scene) if fight.step.kind == DECLARE else [],
        "is_mapped": scene.ground is not None,
        "surprised": _surprised(scene),
        "fled": [flight for flight in flights if not flight["obstacle"]],
    }


def _tools(scene: Scene) -> dict[str, Any]:
    fight = scene.fight
    keys = [*(each.key for each in scene.party()), *(fight.present() if fight else ())]
    sides = dict.fromkeys(fighter.side for fighter in fight.fighters.values()) if fight else {}
    return {
        "characters": [Named(key, scene.name(key)) for key in dict.fromkeys(keys)],
        "surprised": _surprised(scene) if fight and fight.round and not fight.is_revealed else {},
        "flights": [_flight(scene, side) for side in sides],
    }


def _as_known(call: Call, viewer: Viewer) -> Call:
    if viewer.is_gm or not call.is_hidden:
        return call
    return Call(call.id, call.waiting, call.attribute, is_hidden=True)


def _calls(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    calls = [
        {
            "call": _as_known(call, viewer),
            "is_urgent": not viewer.is_gm and any(who in viewer.plays for who in call.waiting),
            "rollers": [
                {"who": who, "name": scene.name(who), "is_mine": viewer.can_act_for(who)} for who in call.waiting
            ],
        }
        for call in scene.world.calls
    ]
    return {"calls": calls, "is_gm": viewer.is_gm}


def _chase(scene: Scene, viewer: Viewer, chase: Chase) -> dict[str, Any]:
    lucky = [scene.characters[who] for who in chase.runners if who in viewer.plays]
    return {
        "chase": chase,
        "percent_away": 100 * chase.lead // chase.escape,
        "quarry": [(scene.name(who), chases.pace(scene, who), 0) for who in chase.quarry],
        "pursuers": [(scene.name(who), chases.pace(scene, who), chase.lags.get(who, 0)) for who in chase.pursuers],
        "lucky": [{"who": each.key, "name": each.name, "luck": each.condition.luck} for each in lucky],
        "is_gm": viewer.is_gm,
    }


def _camp(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    clock, standing = scene.world.clock, [each for each in scene.party() if each.condition.status == "standing"]
    dying = [each.name for each in scene.party() if each.condition.status == "dying"]
    return {
        "day": clock // DAY + 1,
        "time": f"{clock % DAY // HOUR:02}:{clock % HOUR // 60:02}",
        "is_gm": viewer.is_gm,
        "turns_until_dusk": recovery.turns_until_dusk(clock),
        "rest_obstacle": recovery.rest_obstacle(scene),
        "alerts": [labelled(say("Needs aid"), listed(dying))] if dying else [],
        "helpers": [Named(each.key, each.name) for each in standing if viewer.can_act_for(each.key)],
        "fallen": [
            {
                "who": each.key,
                "name": each.name,
                "status": each.condition.status,
                "can_be_aided": each.condition.status == "dying",
                "clock": clock_of(scene, viewer, each),
            }
            for each in recovery.in_camp(scene)
            if each.condition.until
        ],
    }

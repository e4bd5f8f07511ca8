"""The table's other Astellas panels: the GM's orders, waiting rolls, and the camp."""

from collections import OrderedDict
from typing import Any, TypedDict

from combat.rules.astellas import recovery
from combat.rules.astellas.gear import MEDICINE
from combat.rules.astellas.sheet import rating
from combat.rules.astellas.state import Call, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import TERMS
from combat.rules.astellas.view.sheets import traits
from combat.rules.astellas.vocabulary import takes_the_action
from combat.rules.prompts import DECLARE
from combat.rules.prose import Icon, Span, Words, labelled, listed, styled
from combat.rules.results import verdict
from combat.rules.views import Named, Viewer
from combat.rules.words import Phrase, Text, say


def panels(scene: Scene, viewer: Viewer) -> dict[str, dict[str, Any]]:
    return {
        "orders": _orders(scene) if viewer.is_gm and scene.fight else {},
        "tools": _tools(scene) if viewer.is_gm else {},
        "calls": _calls(scene, viewer) if scene.world.calls else {},
        "camp": {} if scene.fight else _camp(scene, viewer),
    }


def _orders(scene: Scene) -> dict[str, Any]:
    fight = scene.ongoing
    present = fight.present()
    return {
        "step": fight.step.id,
        "kind": fight.step.kind,
        "is_before_first_round": fight.step.kind in ("muster", "parley"),
        "can_parley": fight.step.kind == "muster",
        "can_order": fight.step.kind == DECLARE,
        "targets": [Named(who, scene.name(who)) for who in present if fight.step.kind == DECLARE],
        "powers": _powers_to_order(scene),
        "surprised": OrderedDict(  # unlike a dict it differs when only the order does, and so is sent again
            (side, all(each.surprised for each in present.values() if each.side == side))
            for side in dict.fromkeys(fighter.side for fighter in present.values())
        ),
    }


def _powers_to_order(scene: Scene) -> list[Named]:
    """Those of the GM's fighters that take the action, each once."""
    characters = (scene.characters[who] for who in scene.ongoing.present())
    keys = dict.fromkeys(key for each in characters if not each.is_seated for key in each.sheet.techniques)
    return [
        Named(each.key, each.name) for each in scene.catalogue.pick(Technique, keys) if takes_the_action(each.power)
    ]


def _tools(scene: Scene) -> dict[str, Any]:
    keys = [*(each.key for each in scene.party()), *(scene.fight.present() if scene.fight else ())]
    characters = [Named(key, scene.name(key)) for key in dict.fromkeys(keys)]
    return {"traits": traits(scene), "characters": characters, "in_fight": scene.fight is not None}


class RollerRow(TypedDict):
    who: str
    name: Text
    term: str
    skill: Text
    trait: Words
    icon: Icon
    is_awaited: bool
    passed: bool | None
    result: Words
    is_mine: bool
    can_roll: bool
    can_rule: bool


class CallCard(TypedDict):
    id: str
    is_contest: bool
    difficulty: int | None
    title: Phrase
    is_urgent: bool
    rollers: list[RollerRow]


def _calls(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    return {"calls": [_call(scene, viewer, call) for call in scene.world.calls], "is_gm": viewer.is_gm}


def _is_open_to(viewer: Viewer, call: Call) -> bool:
    return viewer.is_gm or not call.is_hidden


def _title(viewer: Viewer, call: Call) -> Phrase:
    if call.is_contest:
        return say("Contest")
    if not _is_open_to(viewer, call):
        return say("A test")
    if call.is_hidden:
        return say("A test, at a hidden difficulty of %(difficulty)s", difficulty=call.difficulty)
    return say("A test, at difficulty %(difficulty)s", difficulty=call.difficulty)


def _call(scene: Scene, viewer: Viewer, call: Call) -> CallCard:
    rollers = [_roller(scene, viewer, call, who) for who in call.traits]
    return {
        "id": call.id,
        "is_contest": call.is_contest,
        "difficulty": call.difficulty if _is_open_to(viewer, call) else None,
        "title": _title(viewer, call),
        "is_urgent": not viewer.is_gm and any(roller["can_roll"] for roller in rollers),
        "rollers": rollers,
    }


def _roller(scene: Scene, viewer: Viewer, call: Call, who: str) -> RollerRow:
    tested = rating(scene.characters[who].sheet, call.traits[who], scene.catalogue)
    is_awaited, is_open = who in call.waiting, _is_open_to(viewer, call)
    return {
        "who": who,
        "name": scene.name(who),
        "term": tested.term,
        "skill": tested.name,
        "trait": tested.name or TERMS[tested.term],
        "icon": Icon("hourglass" if is_awaited else "dices"),
        "is_awaited": is_awaited,
        "passed": call.passed.get(who) if is_open else None,
        "result": _result(call, who) if is_open else "",
        "is_mine": viewer.can_act_for(who),
        "can_roll": is_awaited and viewer.can_act_for(who),
        "can_rule": is_awaited and viewer.is_gm,
    }


def _result(call: Call, who: str) -> Words:
    if who in call.passed:
        return verdict(call.passed[who])
    if call.is_contest and who not in call.waiting:
        return styled("tag", say("Ready"))
    return ""


def _alerts(wounds: list[dict[str, Any]]) -> list[Span]:
    """What this seat can still do about wounds today."""
    to_test = {each["who"]: each["name"] for each in wounds if each["is_mine"] and not each["healing"]}
    untreated = [each for each in wounds if each["healers"] and not each["treatment"]]
    to_treat = {each["who"]: each["name"] for each in untreated if each["who"] not in to_test}
    alerts = [labelled(say("A wound to test"), listed(to_test.values()))] if to_test else []
    if to_treat:
        alerts.append(labelled(say("A wound to treat"), listed(to_treat.values())))
    return alerts


def _camp(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    campers = recovery.campers(scene)
    best_first = sorted(campers, key=lambda each: -each.sheet.skills.get(MEDICINE, 0))
    healers = [
        {"key": each.key, "name": each.name, "medicine": each.sheet.skills.get(MEDICINE, 0)}
        for each in best_first
        if viewer.can_act_for(each.key) and not recovery.healer_obstacle(each)
    ]
    wounds = []
    for each in campers:
        for wound in each.condition.wounds:
            obstacle = recovery.treatment_obstacle(scene, wound)
            wounds.append(
                {
                    "who": each.key,
                    "name": each.name,
                    "id": wound.id,
                    "severity": wound.severity,
                    "is_mine": viewer.can_act_for(each.key),
                    "healing": recovery.healing_obstacle(scene, each),
                    "treatment": obstacle,
                    "healers": healers[:1] if obstacle else healers,  # one button is enough to say why not
                }
            )
    return {
        "day": scene.world.day,
        "is_gm": viewer.is_gm,
        "campers": [Named(each.key, each.name) for each in campers],
        "healers": healers,
        "wounds": wounds,
        "alerts": _alerts(wounds),
    }

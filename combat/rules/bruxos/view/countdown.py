"""The round after the reveal: the ladder from 10 to 1, and what the countdown is waiting for."""

from typing import Any, TypedDict

from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.changing import change_obstacle
from combat.rules.bruxos.closing import in_vain
from combat.rules.bruxos.legality import IN_FREE_WORDS, is_strike, lacks_target, overtaken
from combat.rules.bruxos.manoeuvre import HIDING, Terms
from combat.rules.bruxos.order import describe
from combat.rules.bruxos.state import BLOWS, COUNT, Scene, can_act
from combat.rules.bruxos.terms import EFFECTS
from combat.rules.bruxos.upkeep import unruled
from combat.rules.bruxos.view.menu import menu, move_panel
from combat.rules.bruxos.words.strip import Placed, countdown
from combat.rules.prose import styled
from combat.rules.views import Named, Viewer
from combat.rules.words import Phrase, say

STATE_LABELS = {"lost": styled("sr-only", say("The declared action is lost."))}


class WaitingBlow(TypedDict):
    index: int
    blow: Blow
    can_tell: bool
    is_seated: bool
    is_his_to_tell: bool  # the GM leaves the telling to a player who is there
    is_urgent: bool
    can_place: bool
    everyone: list[Named]


def ladder(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    """Everyone's place in the countdown, and the orders that are still to come. The stage tells the rest."""
    fight = scene.ongoing
    placed = [
        Placed(rolled.value.total, who, scene.name(who), fight.fighters[who].side, _state(scene, who))
        for who, rolled in sorted(fight.initiatives.items(), key=lambda pair: -pair[1].value.total)
    ]
    to_come = [each for each in placed if each.state == "waiting" or (each.state == "lost" and each.at <= fight.count)]
    return {
        "count": fight.count,
        "ticks": countdown(placed, fight.count),
        "acts": [_act(scene, viewer, each) for each in to_come],
        "is_gm": viewer.is_gm,
    }


def _act(scene: Scene, viewer: Viewer, placed: Placed) -> dict[str, Any]:
    fight, who, is_waiting = scene.ongoing, placed.who, placed.state == "waiting"
    rolled, order = fight.initiatives[who], describe(scene, fight.declarations[who])
    return {
        **placed._asdict(),
        "sides": rolled.sides,
        "face": rolled.face,
        "value": rolled.value,
        "order": order,
        "label": STATE_LABELS.get(placed.state, ""),
        "terms_to_come": _readable_terms(scene, viewer, who) if is_waiting else None,
        "in_vain": _in_vain(scene, viewer, who) if is_waiting else None,
        "is_mine": who in viewer.plays,
        "is_now": placed.at == fight.count,
    }


def _readable_terms(scene: Scene, viewer: Viewer, who: str) -> Terms | None:
    """The GM's rulings are in the open. Of someone else's own power, players learn only the name."""
    declaration = scene.ongoing.declarations[who]
    terms = declaration.terms
    if terms is None or terms == HIDING or (terms.secret and not viewer.is_gm):
        return None
    return terms if not declaration.power or viewer.can_act_for(who) else None


def _state(scene: Scene, who: str) -> str:
    if scene.ongoing.initiatives[who].has_acted:
        return "acted"
    return "waiting" if can_act(scene, who) else "lost"


def _in_vain(scene: Scene, viewer: Viewer, who: str) -> Phrase | None:
    """What follows from a planned move, or from walls under fog, is for those who may read his plan."""
    declaration = scene.ongoing.declarations[who]
    if lacks_target(declaration):
        return say("It has no target, so it can harm nobody else.")
    check = overtaken if scene.ground and who not in viewer.unsealed else in_vain
    return check(scene, who, declaration)


def terms_form(scene: Scene, who: str) -> dict[str, Any]:
    declaration = scene.ongoing.declarations[who]
    return {
        "step": scene.ongoing.step.id,
        "at": f"{scene.ongoing.round}-{who}",
        "who": who,
        "name": scene.name(who),
        "order": describe(scene, declaration),
        "is_strike": is_strike(declaration),
        "is_free": declaration.action in IN_FREE_WORDS,
        "targets": _targets_to_name(scene, who),
        "saved": [each for each in scene.catalogue.all(Terms) if each.power.when == "declared"],
        "effects": list(EFFECTS),
    }


def _targets_to_name(scene: Scene, who: str) -> list[Named]:
    declaration = scene.ongoing.declarations[who]
    if declaration.target or declaration.action not in IN_FREE_WORDS:
        return []
    return [Named(other, scene.name(other)) for other in scene.ongoing.present() if other != who]


def asks(scene: Scene, viewer: Viewer) -> dict[str, Any]:
    fight = scene.ongoing
    mine = [] if viewer.is_gm else [who for who in fight.present() if who in viewer.plays]
    shown = {
        "terms": [terms_form(scene, who) for who in unruled(scene)]
        if viewer.is_gm and fight.step.kind == COUNT
        else [],
        "blows": _blows(scene, viewer) if fight.step.kind == BLOWS else [],
        "changes": [menu(scene, who, "change_action") for who in mine if not change_obstacle(scene, who)],
        "moves": [panel for who in mine if (panel := move_panel(scene, who))],
        "can_run": viewer.is_gm and fight.step.kind == COUNT and not fight.is_running,
        "can_stop": viewer.is_gm and fight.is_running,
    }
    return {**shown, "step": fight.step.id, "count": fight.count, "is_gm": viewer.is_gm} if any(shown.values()) else {}


def _blows(scene: Scene, viewer: Viewer) -> list[WaitingBlow]:
    return [
        _waiting_blow(scene, viewer, index, blow)
        for index, blow in enumerate(scene.ongoing.blows)
        if blow.awaits_gm and (viewer.is_gm or blow.awaits_pick)
    ]


def _waiting_blow(scene: Scene, viewer: Viewer, index: int, blow: Blow) -> WaitingBlow:
    can_tell, is_seated = viewer.can_act_for(blow.who), scene.characters[blow.who].is_seated
    is_told = bool(blow.natural and blow.natural.words)
    return {
        "index": index,
        "blow": blow,
        "can_tell": can_tell,
        "is_seated": is_seated,
        "is_his_to_tell": can_tell and not (viewer.is_gm and is_seated),
        "is_urgent": viewer.is_gm or (can_tell and not is_told),
        "can_place": viewer.is_gm and not blow.is_placed,
        "everyone": [Named(who, scene.name(who)) for who in scene.ongoing.present()],
    }

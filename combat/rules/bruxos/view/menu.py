"""A fighter's menu of declarations: every action and move, with its targets or with the reason why not."""

from typing import TypedDict, get_args

from combat.rules.battlefield import is_out_of_sight
from combat.rules.bruxos import legality
from combat.rules.bruxos.arms import at_hand, carried, reach_of
from combat.rules.bruxos.attack import line_of_fire
from combat.rules.bruxos.changing import gait_change_obstacle, move_change_obstacle
from combat.rules.bruxos.closing import warning, within_a_move
from combat.rules.bruxos.declaring import again
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.initiative import by_default
from combat.rules.bruxos.movement import gait_obstacle, metres_allowed
from combat.rules.bruxos.on_map import with_plan
from combat.rules.bruxos.order import Order, describe
from combat.rules.bruxos.spacing import metres_apart, metres_out
from combat.rules.bruxos.state import ENGAGED, Declaration, Scene, is_up
from combat.rules.bruxos.tables import modifiers
from combat.rules.bruxos.terms import ACTIONS
from combat.rules.bruxos.view.menu_layout import GaitOffer, Menu, Options, gait_segment
from combat.rules.bruxos.view.powers import power_offers
from combat.rules.bruxos.view.unknown import target_figure
from combat.rules.bruxos.view.weapons import Armed, Segment, Target, armed, second_weapon
from combat.rules.views import Named, Viewer
from combat.rules.words import Phrase, Text, say

__all__ = ["Armed", "Target", "armed", "declaration_panel", "menu", "move_panel", "second_weapon"]

GAITS: tuple[Gait, ...] = get_args(Gait)[1:]


class MenuPanel(Options):
    """The options are there unless he has an inability. Templates read them through `menu`."""

    menu: Menu
    command: str
    step: str
    round: int
    who: str
    name: Text
    inability: Phrase | None
    bound: Order | None


class DeclarationPanel(MenuPanel):
    declared: Order | None
    overtaken: Phrase | None
    warning: Phrase | None
    last: Order | None


class MovePanel(TypedDict):
    step: str
    at: str
    who: str
    name: Text
    gait: Gait
    moves_last: bool
    is_apart: bool
    gaits: list[GaitOffer]
    segments: list[Segment]


def declaration_panel(scene: Scene, viewer: Viewer, who: str) -> DeclarationPanel:
    fight = scene.ongoing
    fighter, readable = fight.fighters[who], fight.declarations.get(who) if who in viewer.unsealed else None
    last: Declaration | Phrase | None = again(scene, who)
    if isinstance(last, Declaration) and last.action == "surrender":  # never the largest button
        last = None
    bound = describe(scene, by_default(scene, who)) if fighter.unfinished or fighter.routed else None
    return {
        **_panel(scene, who, "declare", who, bound),
        "declared": describe(scene, readable) if readable else None,
        "overtaken": legality.obstacle(scene, who, with_plan(scene, who, readable)) if readable else None,
        "warning": warning(scene, who, readable) if readable else None,
        "last": describe(scene, last) if isinstance(last, Declaration) and not fighter.unfinished else None,
    }


def menu(scene: Scene, who: str, command: str) -> MenuPanel:
    """The same menu serves to declare an action and to change one."""
    return _panel(scene, who, command, f"change-{who}", None)


def _panel(scene: Scene, who: str, command: str, at: str, bound: Order | None) -> MenuPanel:
    fight, inability = scene.ongoing, legality.inability(scene, who)
    options: Options = {} if inability else _options(scene, who)
    return {
        **options,
        "menu": Menu(command, who, at, inability, bound, options),
        "command": command,
        "step": fight.step.id,
        "round": fight.round,
        "who": who,
        "name": scene.name(who),
        "inability": inability,
        "bound": bound,
    }


def _options(scene: Scene, who: str) -> Options:
    fight = scene.ongoing
    present = [other for other in fight.present() if not is_out_of_sight(scene.ground, who, other)]
    foes = legality.standing_foes(scene, who)
    others = [other for other in present if other != who]
    not_foes = [other for other in others if other not in foes]
    weapons = _weapons(scene, who, foes)
    allies = [_target(scene, who, other) for other in not_foes if is_up(scene, other)]
    dying = [_named(scene, other) for other in others if scene.characters[other].condition.status == "dying"]
    fallen = [_named(scene, other) for other in others if not legality.finish_obstacle(scene, other)]
    obstacles = {action: legality.action_obstacle(scene, who, action) for action in ACTIONS}
    if not foes:
        obstacles["attack"] = legality.why_no_foes(scene, who)
    if not fallen:
        obstacles["finish"] = say("Nobody is down.")
    if not dying and not allies:
        obstacles["aid"] = say("Nobody is dying.")
    if powers := power_offers(scene, who):
        obstacles["power"] = powers[0].obstacle
    is_timely = {
        "reload": not obstacles["reload"],
        "rearm": not obstacles["rearm"],
        "area": any(each.weapon.kind == "area" and not each.obstacle for each in weapons),
        "aid": any(fight.fighters[each.key].side == fight.fighters[who].side for each in dying),
    }
    return {
        "foes": [_target(scene, who, foe) for foe in foes],
        "allies": allies,
        "dying": dying,
        "fallen": fallen,
        "everyone": [_named(scene, other) for other in present],
        "likely": _likely(bool(powers), [action for action, is_so in is_timely.items() if is_so]),
        "powers": powers,
        "obstacles": obstacles,
        "weapons": [each for each in weapons if each.weapon.kind != "area"],
        "flasks": [each for each in weapons if each.weapon.kind == "area"],
        "area_chips": modifiers(scene.catalogue, is_melee=False),
        "guard": second_weapon(scene, who, None),
        "gaits": [
            {"key": gait, "metres": metres_allowed(scene, who, gait), "obstacle": gait_obstacle(scene, who, gait)}
            for gait in GAITS
        ],
        "is_mapped": scene.ground is not None,
        "is_prone": fight.fighters[who].is_marked("prone"),
        "is_apart": metres_out(scene, who) > 0,
        "too_far": _too_far(scene, who, not_foes, 1),
        "has_range": not scene.ground and any(each.weapon.kind in ("thrown", "missile") for each in weapons),
        "spell_targets": [_named(scene, other) for other in dict.fromkeys([*foes, *present])],
    }


def _likely(has_powers: bool, timely: list[str]) -> list[str]:
    return ["attack", *(["power"] if has_powers else []), "manoeuvre", "defend", *timely, "spell"]


def _is_bow(weapon: Weapon) -> bool:
    return weapon.kind == "missile" and not weapon.loads


def _weapons(scene: Scene, who: str, foes: list[str]) -> list[Armed]:
    held = at_hand(scene, who)[0]
    is_engaged = bool(scene.ongoing.melees.of(who))
    # The menu opens at the first: the one in hand, unless it is a bow, which cannot shoot at a foe so close.
    in_order = sorted(carried(scene, who), key=lambda each: (is_engaged and _is_bow(each), each is not held))
    weapons = [armed(scene, who, each) for each in in_order]
    melee = [each for each in weapons if each.weapon.kind == "melee"]
    too_far = {cells: _too_far(scene, who, foes, cells) for cells in {reach_of(each.weapon) for each in melee}}
    for each in melee:
        each.too_far = too_far[reach_of(each.weapon)]
    return weapons


def _too_far(scene: Scene, who: str, others: list[str], cells: int) -> list[str]:
    """From where he stands, since his planned move is sealed."""
    walk = Declaration("attack", gait="stand" if scene.ongoing.fighters[who].is_marked("prone") else "")
    near = within_a_move(scene, who, others, cells, walk)
    return [other for other in others if other not in near]


def move_panel(scene: Scene, who: str) -> MovePanel | None:
    """With no map, the moves that he can still change to."""
    fight = scene.ongoing
    if fight.step.kind == ENGAGED or move_change_obstacle(scene, who) or fight.declarations[who].gait == "run":
        return None
    declared = fight.declarations[who]
    gaits: list[GaitOffer] = [
        {"key": gait, "metres": metres_allowed(scene, who, gait), "obstacle": None}
        for gait in GAITS
        if not gait_change_obstacle(scene, who, gait)
    ]
    staying = Segment("", say("Stay"), is_on=not declared.gait)
    return {
        "step": fight.step.id,
        "at": f"{fight.round}-{who}",
        "who": who,
        "name": scene.name(who),
        "gait": declared.gait,
        "moves_last": declared.moves_last,
        "is_apart": metres_out(scene, who) > 0,
        "gaits": gaits,
        "segments": [staying, *(gait_segment(gait, declared.gait) for gait in gaits)],
    }


def _named(scene: Scene, who: str) -> Named:
    return Named(who, scene.name(who))


def _target(scene: Scene, who: str, other: str) -> Target:
    is_close, scrum = other in scene.ongoing.melees.of(who), len(line_of_fire(scene, who, other))
    span = scene.ground.span(who, other) if scene.ground else None
    metres = metres_apart(scene, who, other)
    return Target(other, scene.name(other), None, target_figure(scene, who, other), is_close, scrum, span, metres)

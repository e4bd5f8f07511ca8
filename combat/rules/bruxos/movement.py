"""How far a fighter may go, and what leaving a melee costs him."""

from math import inf

from combat.rules.bruxos import lines
from combat.rules.bruxos.arms import cells_needed, melee_weapon, weapon_named
from combat.rules.bruxos.attack import show_blow, strike
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.figures import movement
from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.melees import find_melees as find_melees  # it was released from here
from combat.rules.bruxos.sheet import armour_of
from combat.rules.bruxos.spacing import draw_off, go_towards, metres_apart
from combat.rules.bruxos.state import Declaration, Scene, can_act, fighter_of
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import attempt
from combat.rules.play import Play
from combat.rules.sums import Part
from combat.rules.words import Phrase, say

RUNNING = {"none": 4, "light": 4, "medium": 3, "heavy": 2}
BACK_TURNED = 2
LEAVING = ("withdraw", "retreat", "run")
FROM_THE_GROUND = ("stand", "crawl")


def metres_allowed(scene: Scene, who: str, gait: Gait) -> float:
    metres: float = movement(scene, who).total if gait else 0
    if gait == "run":
        metres *= RUNNING[armour_of(scene.characters[who].sheet, scene.catalogue).weight]
    elif gait == "withdraw":
        metres /= 2
    fighter = fighter_of(scene, who)
    if fighter and fighter.move_cost is not None:
        return max(0, metres - fighter.move_cost)
    return metres * (100 - scene.world.prone_cost) / 100 if gait in FROM_THE_GROUND else metres


def gait_obstacle(scene: Scene, who: str, gait: Gait) -> Phrase | None:
    if not gait:
        return None
    fight, name = scene.ongoing, scene.name(who)
    if fight.fighters[who].is_marked("prone") != (gait in FROM_THE_GROUND):
        if gait in FROM_THE_GROUND:
            return say("%(name)s is not prone.", name=name)
        return say("%(name)s must get up first.", name=name)
    if gait in ("walk", "crawl") and fight.melees.of(who):
        return say("%(name)s is in melee, and must withdraw or run.", name=name)
    if gait in ("withdraw", "retreat") and not fight.melees.of(who):
        return say("%(name)s is not in melee.", name=name)
    return None


def move(scene: Scene, play: Play, movers: list[str]) -> list[Blow]:
    """Returns the extra attacks that they draw. Those who move together all start from the same melees."""
    if not movers:
        return []
    fight = scene.ongoing
    foes = {who: fight.melees.of(who) for who in movers}
    blows = [blow for who in movers for blow in move_one(scene, play, who, foes[who])]
    find_melees(scene, movers)
    return blows


def move_one(scene: Scene, play: Play, who: str, foes: list[str]) -> list[Blow]:
    fight, name = scene.ongoing, scene.name(who)
    fighter, declaration = fight.fighters[who], fight.declarations[who]
    if fighter.is_marked("prone") and declaration.gait != "crawl":
        declaration.gait = "stand"  # knocked down since he declared
    gait = declaration.gait
    if declaration.action == "flee" and gait == "run" and not _find_way_out(scene, play, who):
        return []
    is_staying = scene.ground and not scene.ground.intent(who) and gait != "stand" and declaration.action != "flee"
    if is_staying or was_charging(scene, declaration, foes):
        return []
    if gait in ("walk", "crawl") and foes:
        show(play, lines.Held(name=name))
        return []
    if gait != "crawl":
        fighter.unmark("prone")
    leaves, allowed = bool(foes) and gait in LEAVING, metres_allowed(scene, who, gait)
    if scene.ground:
        went = scene.ground.walk(who, allowed)
    else:
        went = _go_unmapped(scene, who, allowed, leaves) if leaves or not foes else None
    towards = scene.name(declaration.target) if went and not scene.ground and is_closing(scene, declaration) else ""
    show(play, lines.Moved(name=name, gait=gait, metres=allowed, leaves=leaves, went=went, towards=towards))
    if not leaves:
        return []
    fight.melees.leave(who)
    if gait == "retreat":
        trial = attempt(scene, play, who, "agility", "hard", "retreat")
        show(play, lines.Tested(trial=trial))
        if trial.success:
            return []
    able = [foe for foe in fight.fighters if foe in foes and can_act(scene, foe) and gait != "withdraw"]
    return [_extra_attack(scene, play, foe, who, BACK_TURNED if gait == "run" else 0) for foe in able]


def _find_way_out(scene: Scene, play: Play, who: str) -> bool:
    """Whether he has anywhere to run: a way off the map, or at least a path of his own."""
    ground, fighter, metres = scene.ground, scene.ongoing.fighters[who], metres_allowed(scene, who, "run")
    fighter.is_cornered = ground is not None and not ground.plan_flight(who, metres)
    line = lines.Cornered if fighter.is_cornered else lines.Bolted
    show(play, line(name=scene.name(who)))
    return not fighter.is_cornered or (ground is not None and ground.intent(who) is not None)


def _go_unmapped(scene: Scene, who: str, allowed: float, leaves: bool) -> float | None:
    """The metres that he went, or None for a move about the fight that changes no known distance."""
    fight = scene.ongoing
    declaration = fight.declarations[who]
    if is_closing(scene, declaration):
        return go_towards(scene, who, fight.fighters[declaration.target].offset, allowed) or None
    if declaration.comes_back:
        return go_towards(scene, who, 0, allowed) or None
    is_going_away = leaves or declaration.gait == "run" or declaration.action == "flee" or fight.fighters[who].offset
    if not is_going_away or declaration.gait == "stand":
        return None
    metres = min(allowed, _room_for_the_shot(scene, who, declaration))
    draw_off(scene, who, metres)
    return metres


def _room_for_the_shot(scene: Scene, who: str, declaration: Declaration) -> float:
    """Someone who moves and then shoots stops within the range that he declared."""
    weapon, band = weapon_named(scene, declaration.weapon), declaration.aim.band
    if not weapon or not declaration.target or declaration.moves_last or band not in ("short", "medium", "long"):
        return inf
    longest: int = getattr(weapon, band)
    return max(0, longest - metres_apart(scene, who, declaration.target))


def is_closing(scene: Scene, declaration: Declaration) -> bool:
    """Any move that he makes is to get to his target."""
    return not declaration.moves_last and cells_needed(scene, declaration) > 0


def was_charging(scene: Scene, declaration: Declaration, foes: list[str]) -> bool:
    """He set off towards someone who got to him first, so he has nowhere to go."""
    closes = is_closing(scene, declaration) and declaration.aim.band == "short"
    return closes and declaration.target in foes and declaration.gait in ("walk", "run")


def _extra_attack(scene: Scene, play: Play, who: str, target: str, bonus: int) -> Blow:
    blow = strike(scene, play, who, melee_weapon(scene, who), Declaration("attack", target), Part("back_turned", bonus))
    blow.is_extra, blow.engages = True, False
    show_blow(scene, play, blow)
    return blow

"""Bruxos & Bárbaros on a map: each planned move is made at its fighter's count, and the map supplies the ranges."""

from dataclasses import replace
from math import ceil
from typing import cast

from combat.rules.battlefield import Allowance, Pace, Span, blow_obstacle, sight_obstacle
from combat.rules.bruxos.aiming import all_out_of_range
from combat.rules.bruxos.arms import at_hand, cells_needed, reach_of, weapon_named
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.ground import Aim, Band, Gait, band_at, melee_band
from combat.rules.bruxos.legality import inability, needs_attack_roll, obstacle
from combat.rules.bruxos.movement import gait_obstacle, metres_allowed
from combat.rules.bruxos.spacing import metres_apart
from combat.rules.bruxos.state import CHANGE, ENGAGED, Declaration, Scene, can_act
from combat.rules.words import Phrase, Text, say

PACES: dict[Gait, tuple[Phrase, Phrase | None]] = {
    "stand": (say("Get up and move"), None),
    "crawl": (say("Crawl"), None),
    "walk": (say("Move"), None),
    "withdraw": (say("Withdraw with care"), say("Safe: nobody gets an extra attack.")),
    "retreat": (say("Withdraw at speed"), say("A hard Agility test, or each foe beside you attacks at once.")),
    "run": (say("Run"), say("No Agility bonus to armour class this round.")),
}
AT_A_RANGE = ("attack", "manoeuvre", "aid", "finish")
BY_DISTANCE: tuple[Band, ...] = ("short", "medium", "long", "beyond")
RUNNING_AWAY = say("You lose your Agility bonus to armour class. Each foe beside you attacks at once, at +2.")


def pace_of(scene: Scene, who: str, gait: Gait) -> Pace:
    name, cost = PACES[gait]
    is_leaving = gait == "run" and scene.ongoing.melees.of(who)
    return Pace(gait, metres_allowed(scene, who, gait), name, RUNNING_AWAY if is_leaving else cost)


def move_obstacle(scene: Scene, who: str) -> Phrase | None:
    """Until his count he may change his move, and also while the countdown waits for him to choose."""
    fight = scene.ongoing
    if found := inability(scene, who):
        return found
    if not fight.is_revealed or (fight.step.kind in (ENGAGED, CHANGE) and who in fight.step.prompts):
        return None
    if who not in fight.initiatives or fight.initiatives[who].has_acted or who in fight.acting:
        return say("%(name)s has no move left this round.", name=scene.name(who))
    return None


def allowance(scene: Scene, who: str) -> Allowance:
    """Running changes his armour class for the whole round, so it is settled at the reveal."""
    fight = scene.ongoing
    if found := move_obstacle(scene, who):
        return Allowance(obstacle=found)
    # A crawl goes no further than getting up does, so only a declaration chooses it.
    gaits = [gait for gait in PACES if gait != "crawl" and not gait_obstacle(scene, who, gait)]
    if fight.is_revealed:
        is_running = fight.declarations[who].gait == "run"
        gaits = [gait for gait in gaits if (gait == "run") == is_running] or gaits
    return Allowance([pace_of(scene, who, gait) for gait in gaits], can_be_late=True)


def adopt_plan(scene: Scene, who: str, declaration: Declaration) -> None:
    if scene.ground and (intent := scene.ground.intent(who)) and declaration.action != "flee":
        rolled = scene.ongoing.initiatives.get(who)
        declaration.moves_last = intent.is_late or (rolled is not None and rolled.has_acted)
        if declaration.gait not in ("run", "crawl"):
            declaration.gait = cast(Gait, intent.pace)


def with_plan(scene: Scene, who: str, declaration: Declaration) -> Declaration:
    """A declaration takes in his plan only at the reveal. This is a copy with it, if he can still make that move."""
    if not scene.ground:
        return declaration
    moving = replace(declaration)
    adopt_plan(scene, who, moving)
    return declaration if gait_obstacle(scene, who, moving.gait) else moving


def after_plan(scene: Scene, who: str) -> None:
    if declaration := scene.ongoing.revealed(who):
        adopt_plan(scene, who, declaration)


def reach(scene: Scene, who: str) -> int:
    weapon = at_hand(scene, who)[0]
    return reach_of(weapon) if weapon.kind == "melee" else 0


def set_off(scene: Scene) -> None:
    """Plans the way up to his target for each of this count who has no plan. The round itself uses `closing.follow`."""
    fight = scene.ongoing
    for who in fight.acting:
        declaration, ground = fight.declarations[who], scene.ground
        cells, gait = cells_needed(scene, declaration), declaration.gait or "walk"
        if not ground or not cells or not can_act(scene, who) or ground.intent(who) or gait_obstacle(scene, who, gait):
            continue
        if ground.plan_approach(who, declaration.target, cells, pace_of(scene, who, gait)):
            declaration.gait, declaration.moves_last = gait, False


def take_aim(scene: Scene, who: str, declaration: Declaration, as_planned: bool = False) -> Phrase | None:
    """Replaces the declared range with the one that is known now, and returns what blocks the action."""
    weapon, spot, target = weapon_named(scene, declaration.weapon), declaration.aim.spot, declaration.target
    if scene.ground and spot:
        span = scene.ground.span_to(who, spot, as_planned)
        declaration.aim = Aim(metres=ceil(span.metres), spot=spot)
        return sight_obstacle(span, "")
    if declaration.action == "power":
        return all_out_of_range(scene, who, declaration, as_planned)
    if declaration.is_range_ruled or not target:
        return None
    if declaration.action not in AT_A_RANGE:
        return out_of_sight(scene, who, target, as_planned) if needs_attack_roll(declaration) else None
    if not scene.ground:
        return _take_aim_unmapped(scene, who, declaration, weapon)
    found, cells = scene.ground.span(who, target, as_planned), cells_needed(scene, declaration)
    if found and weapon:
        declaration.aim = Aim(melee_band(weapon, found.cells) if cells else band_at(weapon, found.metres))
    return reach_obstacle(found, cells, scene.name(target)) if cells else sight_obstacle(found, scene.name(target))


def out_of_sight(scene: Scene, who: str, target: str, as_planned: bool) -> Phrase | None:
    """A spell has no range of its own, but its attack roll is a shot."""
    if not scene.ground or target == who:
        return None
    return sight_obstacle(scene.ground.span(who, target, as_planned), scene.name(target))


def reach_obstacle(span: Span | None, cells: int, name: Text) -> Phrase | None:
    if span and span.cells > cells and not span.is_blocked:
        return say("%(name)s is out of reach.", name=name)
    return blow_obstacle(span, name)


def too_far(scene: Scene, who: str, target: str) -> Phrase:
    metres = ceil(metres_apart(scene, who, target))
    return say("%(name)s is %(metres)s m away, out of reach.", name=scene.name(target), metres=metres)


def _take_aim_unmapped(scene: Scene, who: str, declaration: Declaration, weapon: Weapon | None) -> Phrase | None:
    """The metres that people have moved can lengthen the declared range, and never shorten it."""
    if not (metres := metres_apart(scene, who, declaration.target)):
        return None
    if weapon is None or weapon.kind == "melee":
        return too_far(scene, who, declaration.target)
    if declaration.aim.band in BY_DISTANCE:
        declaration.aim = Aim(max(declaration.aim.band, band_at(weapon, metres), key=BY_DISTANCE.index))
    return None


def foresee(scene: Scene, who: str, declaration: Declaration, as_planned: bool = True) -> Phrase | None:
    """Like `take_aim`, ahead of his count. Someone who must be near his target may yet get there, or be come upon."""
    if not scene.ground:
        return None
    if cells_needed(scene, declaration):
        declaration.aim = Aim()
        return (
            None if scene.ground.sees(who, declaration.target) else sight_obstacle(None, scene.name(declaration.target))
        )
    if found := take_aim(scene, who, declaration, as_planned):
        return found
    return obstacle(scene, who, with_plan(scene, who, declaration) if as_planned else declaration)

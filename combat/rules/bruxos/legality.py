"""What a fighter may declare. An obstacle is the reason why not: it refuses the command and disables the button."""

from combat.rules.battlefield import is_out_of_sight
from combat.rules.bruxos.aiming import candidates, chosen_in, too_far
from combat.rules.bruxos.arms import off_hand_obstacle, reloadable, weapon_named, weapon_obstacle
from combat.rules.bruxos.gear import FISTS, Weapon
from combat.rules.bruxos.manoeuvre import NO_TERMS
from combat.rules.bruxos.movement import LEAVING, gait_obstacle
from combat.rules.bruxos.spacing import metres_apart
from combat.rules.bruxos.spellbook import declarable, power_obstacle
from combat.rules.bruxos.state import Declaration, Scene, is_up
from combat.rules.bruxos.terms import ACTIONS
from combat.rules.bruxos.vocabulary import has, total_of
from combat.rules.words import Phrase, say

NEEDS_TARGET = ("attack", "aid", "finish")
TAKES_TARGET = (*NEEDS_TARGET, "manoeuvre", "spell", "other")
IN_FREE_WORDS = ("manoeuvre", "spell", "other")


def is_strike(declaration: Declaration) -> bool:
    return declaration.action in ("attack", "manoeuvre") and bool(declaration.target)


def needs_terms(declaration: Declaration) -> bool:
    is_free = declaration.action in IN_FREE_WORDS or (declaration.action == "area" and not declaration.weapon)
    return is_free and declaration.terms is None


def needs_attack_roll(declaration: Declaration) -> bool:
    """For a spell or other free action, which has no weapon. A figure to hit asks for the roll that it changes."""
    if declaration.action not in IN_FREE_WORDS:
        return False
    power = (declaration.terms or NO_TERMS).power
    return bool(has(power, "attack_roll") or total_of(power, "aim") or declaration.bonus)


def lacks_target(declaration: Declaration) -> bool:
    """Its terms hold a blow, and it names nobody to take it."""
    has_blow = needs_attack_roll(declaration) or bool(declaration.terms and declaration.terms.harms)
    return declaration.action in IN_FREE_WORDS and has_blow and not declaration.target


def inability(scene: Scene, who: str) -> Phrase | None:
    fighter, name = scene.ongoing.fighter(who), scene.name(who)
    if not is_up(scene, who):
        return say("%(name)s is out of the fight.", name=name)
    if fighter.surprised:
        return say("%(name)s is surprised, and does not act this round.", name=name)
    if fighter.is_marked("stun"):
        return say("%(name)s is stunned, and does not act this round.", name=name)
    return None


def action_obstacle(scene: Scene, who: str, action: str) -> Phrase | None:
    if action not in ACTIONS and action != "power":
        return say("There is no such action.")
    if found := inability(scene, who):
        return found
    fight, name = scene.ongoing, scene.name(who)
    if action == "reload" and not reloadable(scene, who):
        return say("%(name)s has nothing to reload.", name=name)
    if action == "rearm" and not fight.fighters[who].dropped:
        return say("%(name)s is not disarmed.", name=name)
    if action == "hide" and fight.melees.of(who):
        return say("Nobody can hide in the middle of a melee.")
    if action == "flee" and fight.fighters[who].is_marked("prone"):
        return say("%(name)s must get up first.", name=name)
    return None


def obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    """Why the rules forbid it. What is only in vain for now, like aid for someone who may yet fall, is allowed."""
    return (
        action_obstacle(scene, who, declaration.action)
        or _target_obstacle(scene, who, declaration)
        or (_choice_obstacle(scene, who, declaration) if declaration.power else None)
        or _arms_obstacle(scene, who, declaration)
        or gait_obstacle(scene, who, declaration.gait)
        or _words_obstacle(declaration)
    )


def overtaken(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    """Why the action would be lost if his moment came now."""
    target = declaration.target
    if target and scene.ongoing.fighters[target].gone:
        return say("%(name)s is no longer here.", name=scene.name(target))
    if needs_terms(declaration) and is_out_of_sight(scene.ground, who, target):
        return say("%(name)s is not in sight.", name=scene.name(target))
    if declaration.power and (found := _power_lost(scene, who, declaration)):
        return found
    if is_strike(declaration) and not is_up(scene, target):
        return say("%(name)s is already down.", name=scene.name(target))
    if declaration.action == "aid" and scene.characters[target].condition.status != "dying":
        return say("%(name)s is not dying.", name=scene.name(target))
    if declaration.action == "finish":
        return finish_obstacle(scene, target)
    if declaration.action == "hide" and scene.ongoing.melees.of(who):
        return say("Nobody can hide in the middle of a melee.")
    return _arms_obstacle(scene, who, declaration)


def _power_lost(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    """He goes by the power as it was when he declared it. Everyone reads the cause, so it names no cost or limit."""
    terms, chosen = declaration.terms or NO_TERMS, chosen_in(declaration)
    if chosen and terms.power.whom != "area" and not any(is_up(scene, each) for each in chosen):
        return say("%(name)s is already down.", name=scene.name(chosen[0]))
    if power_obstacle(scene, who, terms):
        return say("%(name)s can no longer use %(power)s.", name=scene.name(who), power=terms.name)
    return too_far(terms.power, declaration.aim.metres)


def _choice_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    if declarable(scene, who, declaration.power) is None:
        return say("%(name)s does not have that power.", name=scene.name(who))
    terms, chosen = declaration.terms or NO_TERMS, chosen_in(declaration)
    power = terms.power
    if found := power_obstacle(scene, who, terms) or _power_lost(scene, who, declaration):
        return found
    if power.most_chosen and not (chosen or declaration.aim.spot):
        return say("Choose a target.")
    if declaration.action != "power":
        return None
    if len(chosen) > power.most_chosen:
        return say("Choose at most %(count)s targets.", count=power.most_chosen)
    offered = candidates(scene, who, power)
    for target in chosen:
        if is_out_of_sight(scene.ground, who, target):
            return say("%(name)s is not in sight.", name=scene.name(target))
        if target not in offered:
            return say("That power is not for %(name)s.", name=scene.name(target))
    return None


def finish_obstacle(scene: Scene, target: str) -> Phrase | None:
    if is_up(scene, target):
        return say("%(name)s is not down.", name=scene.name(target))
    if scene.characters[target].condition.status == "dead":
        return say("%(name)s is dead.", name=scene.name(target))
    return None


def _words_obstacle(declaration: Declaration) -> Phrase | None:
    return say("Write what you try.") if needs_terms(declaration) and not declaration.words else None


def _target_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    fighters, target = scene.ongoing.fighters, declaration.target
    if any(each and (each not in fighters or fighters[each].gone) for each in (target, *declaration.aim.caught)):
        return say("That character is not in this fight.")
    if declaration.action in NEEDS_TARGET and not target:
        return say("Choose a target.")
    if is_out_of_sight(scene.ground, who, target):
        return say("%(name)s is not in sight.", name=scene.name(target))
    if target == who and declaration.action not in ("spell", "other", "power"):
        return say("Choose someone else as the target.")
    return finish_obstacle(scene, target) if declaration.action == "finish" else None


def _arms_obstacle(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    weapon = weapon_named(scene, declaration.weapon)
    if declaration.weapon or is_strike(declaration):
        if weapon is None or (weapon is not FISTS and weapon.key not in scene.characters[who].sheet.weapons):
            return say("%(name)s does not have that weapon.", name=scene.name(who))
        if found := weapon_obstacle(scene, who, weapon) or _range_obstacle(scene, who, weapon, declaration):
            return found
    return off_hand_obstacle(scene, who, weapon) if declaration.off_hand else None


def _range_obstacle(scene: Scene, who: str, weapon: Weapon, declaration: Declaration) -> Phrase | None:
    band = declaration.aim.band
    if (weapon.kind == "area") != (declaration.action == "area"):
        return say("%(weapon)s cannot be used for that kind of attack.", weapon=weapon.name)
    if band == "reach" and not (weapon.reach and weapon.kind == "melee"):
        return say("%(weapon)s has no reach.", weapon=weapon.name)
    if weapon.kind == "melee":
        return None if band in ("short", "reach") else say("Too far for a melee attack.")
    if band == "beyond" or declaration.aim.metres > weapon.long:
        return say("Out of range: %(weapon)s reaches %(metres)s m.", weapon=weapon.name, metres=weapon.long)
    steps_away = declaration.gait in LEAVING and not declaration.moves_last
    is_crowded = declaration.target in scene.ongoing.melees.of(who) and not steps_away
    if weapon.kind == "missile" and not weapon.loads and is_crowded:
        return say("Only a loaded crossbow can shoot someone who is in melee with the shooter.")
    return None


def standing_foes(scene: Scene, who: str) -> list[str]:
    """Those in melee with him come first, and the nearest next."""
    fight = scene.ongoing
    side, close = fight.fighters[who].side, fight.melees.of(who)
    foes = [other for other, fighter in fight.fighters.items() if fighter.side != side and is_up(scene, other)]
    if ground := scene.ground:
        metres = {foe: span.metres for foe in foes if (span := ground.span(who, foe))}
        foes = sorted(metres, key=metres.__getitem__)
    elif any(fighter.offset for fighter in fight.fighters.values()):
        foes.sort(key=lambda foe: metres_apart(scene, who, foe))
    return sorted(foes, key=lambda other: other not in close) if close else foes


def why_no_foes(scene: Scene, who: str) -> Phrase:
    fighters = scene.ongoing.fighters
    if any(each.side != fighters[who].side and is_up(scene, other) for other, each in fighters.items()):
        return say("No foe is in sight.")
    return say("No foe is standing.")

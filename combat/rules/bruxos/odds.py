"""Exact chances, from what one viewer may know. No sealed declaration is read, nor the GM's word on a coming roll."""

from dataclasses import dataclass, replace

from combat.rules.bruxos import calls
from combat.rules.bruxos.aiming import chosen_in, rolls_to_hit, standing
from combat.rules.bruxos.area import area_difficulty
from combat.rules.bruxos.arms import weapon_named
from combat.rules.bruxos.attack import declared_parts, gloom_parts, line_of_fire, own_parts, victim_parts
from combat.rules.bruxos.changing import ChangeAction
from combat.rules.bruxos.closing import out_of_reach
from combat.rules.bruxos.expected import (
    D20,
    chance_to_cast,
    chance_to_resist,
    chance_to_roll,
    damage_of,
    damage_set_off,
    set_off_by_a_hit,
)
from combat.rules.bruxos.expected import chance_to_pass as chance_to_pass  # these three were released from here
from combat.rules.bruxos.expected import chance_to_save as chance_to_save
from combat.rules.bruxos.expected import totals as totals
from combat.rules.bruxos.figures import armour_class
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.legality import is_strike, overtaken
from combat.rules.bruxos.manoeuvre import HIDING, NO_TERMS, Terms
from combat.rules.bruxos.on_map import take_aim, with_plan
from combat.rules.bruxos.recovery import GiveAid
from combat.rules.bruxos.sheet import shield_of
from combat.rules.bruxos.state import Call, Declaration, Scene
from combat.rules.bruxos.triggers import spread_auras
from combat.rules.bruxos.wish import Wish
from combat.rules.odds import Bar, Chance, Odds, of_success
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say

UNBLOCKED = 5 / 6
# The same whoever the foe is, so that it tells nothing of him.
LEFT_OUT = say(
    "Weapon effects count. Left out: criticals' effects, later rounds, powers that a hit taken or a fall sets off, "
    "and whatever you do not know of the foe."
)


@dataclass
class Attack:
    hit: float = 0.0  # the one whom he aims at
    critical: float = 0.0
    fumble: float = 0.0
    friend: float = 0.0
    other_foe: float = 0.0
    damage: float = 0.0  # expected on the target, misses included, before a critical's effect


def damage_of_a_hit(scene: Scene, who: str, weapon: Weapon) -> float:
    """The weapon's alone, on someone who soaks none of it."""
    return damage_of(scene, who, "", weapon)


def _if_it_strikes(scene: Scene, who: str, weapon: Weapon | None, declaration: Declaration) -> float:
    damage = damage_of(scene, who, declaration.target, weapon, declaration.terms or NO_TERMS)
    return damage + damage_set_off(scene, who, declaration.target, weapon)


def _as_known(scene: Scene, viewer: Viewer) -> Scene:
    """A player does not know an NPC's bonus to saving throws, and takes it to be 0."""
    if viewer.is_gm or scene.fight is None:
        return scene
    characters = {who: scene.characters[who] for who in scene.fight.fighters}
    unknown = {
        who: replace(each, sheet=replace(each.sheet, save_bonus=0))
        for who, each in characters.items()
        if each.is_npc and not viewer.can_act_for(who)
    }
    return replace(scene, characters={**scene.characters, **unknown})


def _bonus(scene: Scene, who: str, weapon: Weapon | None, declaration: Declaration) -> int:
    is_up_by_then = declaration.gait == "stand" and not declaration.moves_last
    parts = [
        *own_parts(scene, who, weapon is not None and weapon.kind == "melee"),
        *declared_parts(scene, who, declaration),
    ]
    return sum(part.value for part in parts if not (is_up_by_then and part.term == "prone"))


def _roll(needs: int, can_block: bool = False) -> Attack:
    """For a d20 that needs this face."""
    ordinary = sum(face >= needs for face in D20[:-1]) * (UNBLOCKED if can_block else 1)
    return Attack((ordinary + 1) / 20, (needs <= 20) / 20, (needs > 1) / 20)


def attack(scene: Scene, who: str, weapon: Weapon | None, declaration: Declaration) -> Attack:
    """With no weapon it is a spell or the like. If its test fails, there is no roll."""
    fighters, target = scene.ongoing.fighters, declaration.target
    is_melee = weapon is not None and weapon.kind == "melee"
    casts = chance_to_cast(scene, who, declaration.terms.power) if declaration.terms else 1
    scrum = {target: 1} if is_melee else line_of_fire(scene, who, target)
    bonus, result = _bonus(scene, who, weapon, declaration), Attack()
    for victim, bulk in scrum.items():
        parts = victim_parts(scene, victim, is_melee) + gloom_parts(scene, who, victim)
        share, helps = casts * bulk / sum(scrum.values()), sum(part.value for part in parts)
        can_block = scene.world.shield_block and shield_of(scene.characters[victim].sheet, scene.catalogue) is not None
        roll = _roll(armour_class(scene, victim).total - bonus - helps, can_block)
        result.critical += share * roll.critical
        result.fumble += share * roll.fumble
        if victim == target:
            result.hit = share * roll.hit
        elif fighters[victim].side == fighters[who].side:
            result.friend += share * roll.hit
        else:
            result.other_foe += share * roll.hit
    result.damage = result.hit * _if_it_strikes(scene, who, weapon, declaration)
    return result


def _naturals(roll: Attack) -> Phrase:
    return say("Critical %(critical)s, fumble %(fumble)s.", critical=Chance(roll.critical), fumble=Chance(roll.fumble))


def _of_declaration(scene: Scene, viewer: Viewer, who: str, declaration: Declaration) -> Odds | None:
    weapon = weapon_named(scene, declaration.weapon)
    if declaration.action == "area":
        roll = _roll(area_difficulty(declaration.aim.metres).total - _bonus(scene, who, weapon, declaration))
        return Odds([Bar(say("On the mark"), roll.hit)], [_naturals(roll)])
    if declaration.action == "hide":
        return of_success(chance_to_pass(scene, who, HIDING.test, HIDING.difficulty))
    if declaration.action == "aid":
        return _of_aid(scene, viewer, declaration.target)
    if weapon and is_strike(declaration):
        return _of_strike(_as_known(scene, viewer), who, weapon, declaration)
    if declaration.action == "power" and declaration.terms:
        return _of_power(_as_known(scene, viewer), who, declaration.terms, declaration)
    return None


def _of_strike(scene: Scene, who: str, weapon: Weapon | None, declaration: Declaration) -> Odds:
    roll, target = attack(scene, who, weapon, declaration), declaration.target
    bars = [Bar(say("Hits"), roll.hit)]
    if roll.friend:
        bars.append(Bar(say("Hits a friend"), roll.friend, "bad"))
    if roll.other_foe:
        bars.append(Bar(say("Hits another foe"), roll.other_foe, "warning"))
    landed = _if_it_strikes(scene, who, weapon, declaration)
    sentences = [say("Expect %(damage)s damage, or %(landed)s if it hits.", damage=roll.damage, landed=landed)]
    for entry in set_off_by_a_hit(scene, who, weapon):
        takes_hold = chance_to_cast(scene, who, entry.power) * (1 - chance_to_resist(scene, target, entry.power))
        sentences.append(say("%(effect)s: %(chance)s.", effect=entry.name, chance=Chance(roll.hit * takes_hold)))
    return Odds(bars, [*sentences, _naturals(roll), LEFT_OUT])


def _of_power(scene: Scene, who: str, terms: Terms, declaration: Declaration) -> Odds | None:
    """On the first whom he names. If he names nobody, on someone who has no bonus to his saving throw."""
    power, target = terms.power, next(iter(chosen_in(declaration)), "")
    if rolls_to_hit(power) and target not in ("", who):
        return _of_strike(scene, who, None, replace(declaration, target=target))
    if not (power.test or power.save):
        return None
    casts, saves = chance_to_cast(scene, who, power), 0.0
    if target:
        saves = chance_to_resist(scene, target, power)
    elif power.save:
        saves = chance_to_roll(power.save_difficulty)
    damage = casts * damage_of(scene, who, target, None, terms) if target else 0
    sentences = [say("Expect %(damage)s damage.", damage=damage)] if damage else []
    return Odds([Bar(say("Takes full effect"), casts * (1 - saves))], [*sentences, LEFT_OUT])


def _of_wish(scene: Scene, viewer: Viewer, wish: Wish) -> Odds | None:
    if scene.ground and wish.who not in viewer.unsealed:
        return None  # the range would give away his planned move
    who, declaration = wish.who, with_plan(scene, wish.who, wish.declaration(scene))
    if not scene.ground and not declaration.comes_back:
        take_aim(scene, who, declaration)
    odds = _of_declaration(scene, viewer, who, declaration) or Odds([])
    is_too_far = is_strike(declaration) and declaration.aim.band == "beyond"
    if cause := overtaken(scene, who, declaration) if is_too_far else out_of_reach(scene, who, declaration):
        nearer = [replace(bar, label=say("Within reach"), tone="warning") for bar in odds.bars[:1] if not is_too_far]
        odds = Odds([Bar(say("As things stand"), 0, "bad"), *nearer], [cause])
    if declaration.gait == "retreat":
        odds.bars.append(Bar(say("Gets clear"), chance_to_pass(scene, who, "agility", "hard"), "warning"))
    if isinstance(wish, ChangeAction) and (rolled := scene.ongoing.initiatives.get(who)):
        in_time = chance_to_pass(scene, who, "agility", rolled.change_difficulty)
        odds.bars.append(Bar(say("Changes in time"), in_time, "warning"))
    return odds if odds.bars else None


def _of_aid(scene: Scene, viewer: Viewer, who: str) -> Odds | None:
    fallen = scene.character(who)
    if fallen.condition.status != "dying" or not viewer.can_count(fallen):
        return None
    return Odds([Bar(say("Survives"), chance_to_pass(scene, who, "luck", fallen.condition.rescue))])


def _asked(scene: Scene, who: str, roll: Call | calls.AskForRoll) -> float:
    if roll.attribute == "save":
        return chance_to_save(scene, who, roll.against, roll.modifier)
    return chance_to_pass(scene, who, roll.attribute, roll.difficulty)


def _with_known_auras(scene: Scene) -> Scene:
    """Their marks do not say whose they are, so they are spread afresh from a catalogue that holds no secrets."""
    fight = scene.fight
    if fight is None or not any(mark.aura for each in fight.fighters.values() for mark in each.marks):
        return scene
    fighters = {
        who: replace(each, marks=[mark for mark in each.marks if not mark.aura]) for who, each in fight.fighters.items()
    }
    scene = replace(scene, fight=replace(fight, fighters=fighters))
    for who in standing(scene):
        spread_auras(scene, who)
    return scene


def odds_of(scene: Scene, viewer: Viewer, command: object) -> Odds | None:
    if not viewer.is_gm:
        scene = _with_known_auras(scene)
    match command:
        case Wish():
            return _of_wish(scene, viewer, command)
        case calls.RollTest():
            return of_success(chance_to_pass(scene, command.who, command.attribute, command.difficulty))
        case calls.RollSave():
            return of_success(chance_to_save(scene, command.who, command.against, command.modifier))
        case calls.AnswerCall():
            found = [call for call in scene.world.calls if call.id == command.call]
            if found and found[0].is_hidden and not viewer.is_gm:
                return None
            return of_success(_asked(scene, command.who, found[0])) if found else None
        case calls.AskForRoll():
            asked = command.who or [each.key for each in scene.party() if each.condition.status == "standing"]
            return Odds([Bar(say("%(name)s", name=scene.name(who)), _asked(scene, who, command)) for who in asked])
        case GiveAid():
            return _of_aid(scene, viewer, command.target)
    return None

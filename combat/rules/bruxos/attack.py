"""The attack roll: who is struck, whether it hits, its damage, and a critical or a fumble."""

from dataclasses import replace

from combat.rules.battlefield import gloom_between
from combat.rules.bruxos import lines
from combat.rules.bruxos.arms import use_up, weapon_named
from combat.rules.bruxos.blow import AttackRoll, Blow, Load, Natural
from combat.rules.bruxos.figures import adjusted, armour_class, changes, score
from combat.rules.bruxos.formula import read_formula, throw, throw_formula
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.manoeuvre import NO_TERMS, Terms
from combat.rules.bruxos.sheet import BULK, armour_of, shield_of
from combat.rules.bruxos.state import Declaration, Scene, fighter_of
from combat.rules.bruxos.tables import HIGHEST, LOWEST, outcomes, pairing
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.vocabulary import has, total_of
from combat.rules.play import Play
from combat.rules.sums import Part, Sum, add_up

RANGE_PENALTIES = {"medium": -2, "long": -4}
FUMBLE_DICE = {"none": 10, "light": 8, "medium": 6, "heavy": 4}
AT_THE_SURPRISED = 2
PRONE = 2
FROM_HIDING, AT_THE_HIDDEN = 2, -4
IN_GLOOM = -2  # in dim light, and twice that in the dark. A house rule.


def own_parts(scene: Scene, who: str, is_melee: bool) -> list[Part]:
    """What he adds to the d20, whoever the target."""
    parts = [
        Part("attack_bonus", scene.characters[who].sheet.attack_bonus),
        adjusted(scene, who, "strength" if is_melee else "agility"),
        *changes(scene, who, "to_hit"),
    ]
    if (fighter := fighter_of(scene, who)) and fighter.marks:
        parts += [Part("prone", -PRONE * fighter.is_marked("prone"))]
        parts += [Part("hidden", FROM_HIDING * fighter.is_marked("hidden"))]
    return parts


def declared_parts(scene: Scene, who: str, declaration: Declaration) -> list[Part]:
    parts = [Part("modifier", each.amount, each.text) for each in declaration.modifiers]
    if declaration.aim.band in RANGE_PENALTIES:
        parts.append(Part(declaration.aim.band, RANGE_PENALTIES[declaration.aim.band]))
    if declaration.off_hand == "attack":
        parts.append(Part("two_weapons", pairing(scene.catalogue, score(scene, who, "agility")).attack))
    if declaration.terms:
        parts.append(Part("terms", total_of(declaration.terms.power, "aim"), declaration.terms.name))
    if declaration.bonus:
        parts.append(Part("ruling", declaration.bonus))
    return parts


def gloom_parts(scene: Scene, who: str, victim: str) -> list[Part]:
    gloom = gloom_between(scene.ground, who, victim)
    return [Part("gloom", IN_GLOOM * gloom)] if gloom else []


def victim_parts(scene: Scene, victim: str, is_melee: bool) -> list[Part]:
    fighter = scene.ongoing.fighters[victim]
    parts = [Part("target_surprised", AT_THE_SURPRISED)] if fighter.surprised else []
    if is_melee and fighter.is_marked("prone"):
        parts.append(Part("target_prone", PRONE))
    if fighter.is_marked("hidden"):
        parts.append(Part("target_hidden", AT_THE_HIDDEN))
    return parts


def line_of_fire(scene: Scene, who: str, target: str) -> dict[str, int]:
    """The target and those in melee with him, each with his share of the chance, in joining order."""
    fight = scene.ongoing
    scrum = {target, *fight.melees.of(target)} - {who}
    return {
        each: BULK[scene.characters[each].sheet.size] if scene.world.weigh_by_size else 1
        for each in fight.fighters
        if each in scrum
    }


def strike(scene: Scene, play: Play, who: str, weapon: Weapon | None, declaration: Declaration, *extra: Part) -> Blow:
    """With no weapon it is a spell or the like, and is aimed as a shot is."""
    victim, terms = declaration.target, declaration.terms or NO_TERMS
    is_melee = weapon is not None and weapon.kind == "melee"
    face = throw(play, who, 1, 20, "attack_roll", about=scene.name(victim)).total
    blow = aimed(scene, who, [victim], weapon, declaration)
    if not is_melee and len(scrum := line_of_fire(scene, who, victim)) > 1:
        victim, blow.scrum = list(scrum)[play.dice.draw(list(scrum.values()))], len(scrum)
        if victim != declaration.target:
            blow.meant_for, blow.victims, blow.at = blow.at[0], [victim], [scene.name(victim)]
    parts = [*own_parts(scene, who, is_melee), *declared_parts(scene, who, declaration), *extra]
    parts += gloom_parts(scene, who, victim)
    judge(scene, blow, face, [*parts, *victim_parts(scene, victim, is_melee)], armour_class(scene, victim))
    blow.engages = is_melee and declaration.aim.band != "reach"
    if blow.hits and face != 20:
        _block(scene, play, blow, victim)
    if blow.hits:
        roll_damage(scene, play, blow, weapon, terms)
    roll_natural(scene, play, blow)
    if weapon:
        use_up(scene, who, weapon)
    return blow


def show_blow(scene: Scene, play: Play, blow: Blow) -> None:
    if play.is_simulated:
        return
    weapon, fighters = weapon_named(scene, blow.weapon), scene.ongoing.fighters
    sides = {who: fighters[who].side for who in (blow.who, *blow.victims)}
    show(play, lines.BlowStruck(blow=blow, is_melee=weapon is not None and weapon.kind == "melee", sides=sides))


def aimed(scene: Scene, who: str, victims: list[str], weapon: Weapon | None, declaration: Declaration) -> Blow:
    blow = Blow(who, scene.name(who), victims, [scene.name(each) for each in victims], is_direct=declaration.is_direct)
    if weapon:
        blow.weapon, blow.weapon_name, blow.is_lethal = weapon.key, weapon.name, not weapon.non_lethal
    if terms := declaration.terms:
        power, effects = terms.power, [each for each in terms.on_targets if each.does != "harm"]
        blow.load, blow.save = Load(effects, power.save_halves), power.save_difficulty if power.save else 0
        blow.is_direct = blow.is_direct or blow.brings("pierce")
    return blow


def judge(scene: Scene, blow: Blow, face: int, parts: list[Part], needed: Sum) -> None:
    blow.roll = roll = AttackRoll(face, add_up([Part("die", face), *parts]), needed)
    blow.hits = face == 20 or roll.total.total >= needed.total
    if blow.who in scene.world.verdicts:
        blow.hits, roll.is_ruled = scene.world.verdicts.pop(blow.who), True


def _block(scene: Scene, play: Play, blow: Blow, victim: str) -> None:
    if scene.world.shield_block and shield_of(scene.characters[victim].sheet, scene.catalogue):
        blow.block = throw(play, victim, 1, 6, "block", about=blow.name)
        blow.hits = blow.block.total > 1


def damage_formula(scene: Scene, who: str, weapon: Weapon) -> str:
    """As a sheet shows it: 1d8+2."""
    formula = read_formula(weapon.damage)
    strength = adjusted(scene, who, "strength").value if weapon.adds_strength else 0
    bonus = sum(part.value for part in changes(scene, who, "weapon_damage"))
    return str(replace(formula, plus=formula.plus + strength + bonus))


def roll_damage(scene: Scene, play: Play, blow: Blow, weapon: Weapon | None, terms: Terms) -> None:
    parts, is_plain = [], terms is NO_TERMS
    if weapon and (is_plain or not has(terms.power, "harmless")):
        blow.throws.append(throw_formula(play, blow.who, weapon.damage, "damage", weapon.name))
        parts.append(Part("weapon", blow.throws[-1].total, weapon.name))
        if weapon.adds_strength:
            parts.append(adjusted(scene, blow.who, "strength"))
        parts += changes(scene, blow.who, "weapon_damage")
    for effect in () if is_plain else terms.harms:
        blow.throws.append(throw_formula(play, blow.who, effect.amount, "damage", terms.name or "terms"))
        parts.append(Part("terms", blow.throws[-1].total, terms.name))
    blow.damage = add_up(parts, least=1) if parts else None


def roll_natural(scene: Scene, play: Play, blow: Blow) -> None:
    """A 20 is a critical only if the total would have hit anyway, and a 1 a fumble only if it misses."""
    roll, sheet = blow.roll, scene.characters[blow.who].sheet
    if roll is None or roll.is_ruled:
        return
    reaches = roll.total.total >= roll.needed.total
    if roll.face == 20 and reaches:
        table, sides = "criticals", sheet.hit_die
    elif roll.face == 1 and not reaches:
        table, sides = "fumbles", FUMBLE_DICE[armour_of(sheet, scene.catalogue).weight]
    else:
        return
    thrown = throw(play, blow.who, 1, sides, table, about=blow.weapon_name)
    result = add_up([Part("die", thrown.total), adjusted(scene, blow.who, "luck")], LOWEST, HIGHEST)
    blow.natural = Natural(table, thrown, result, outcomes(scene.catalogue, table, result.total))
    getattr(scene.ongoing.fighters[blow.who].tally, table).append(result.total)

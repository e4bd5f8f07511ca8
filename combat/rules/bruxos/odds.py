"""Exact chances, from what one viewer may know. No sealed declaration is read, nor the GM's word on a coming roll."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from combat.rules.bruxos import calls
from combat.rules.bruxos.area import area_difficulty
from combat.rules.bruxos.arms import weapon_named
from combat.rules.bruxos.attack import declared_parts, gloom_parts, line_of_fire, own_parts, victim_parts
from combat.rules.bruxos.changing import ChangeAction
from combat.rules.bruxos.closing import out_of_reach
from combat.rules.bruxos.figures import adjusted, armour_class, score
from combat.rules.bruxos.formula import read_formula
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.legality import is_strike, overtaken
from combat.rules.bruxos.manoeuvre import HIDING
from combat.rules.bruxos.on_map import take_aim, with_plan
from combat.rules.bruxos.recovery import GiveAid
from combat.rules.bruxos.sheet import shield_of
from combat.rules.bruxos.state import Call, Declaration, Scene, fighter_of
from combat.rules.bruxos.trials import SURPRISED_SAVE, TEST_DICE, TEST_SIDES
from combat.rules.bruxos.wish import Wish
from combat.rules.odds import Bar, Chance, Odds, of_success
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say

D20 = range(1, 21)
UNBLOCKED = 5 / 6


@dataclass
class Attack:
    hit: float = 0.0  # the one whom he aims at
    critical: float = 0.0
    fumble: float = 0.0
    friend: float = 0.0
    other_foe: float = 0.0
    damage: float = 0.0  # expected on the target, misses included, before a critical's effect


@lru_cache(maxsize=128)
def totals(count: int, sides: int) -> dict[int, float]:
    """Shared: never change it."""
    ways = [1]
    for _ in range(count):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [upto - before for before, upto in zip(running, running[sides:], strict=False)]
    return {count + above: each / sides**count for above, each in enumerate(ways)}


def chance_to_pass(scene: Scene, who: str, attribute: str, difficulty: str) -> float:
    most = score(scene, scene.character(who).key, attribute)
    return sum(chance for total, chance in totals(TEST_DICE, TEST_SIDES[difficulty]).items() if total <= most)


def chance_to_save(scene: Scene, who: str, against: int, modifier: int) -> float:
    fighter = fighter_of(scene, who)
    bonus = scene.character(who).sheet.save_bonus + modifier + (SURPRISED_SAVE if fighter and fighter.surprised else 0)
    return sum(face + bonus >= against for face in D20) / 20


def damage_of_a_hit(scene: Scene, who: str, weapon: Weapon) -> float:
    formula = read_formula(weapon.damage)
    plus = formula.plus + (adjusted(scene, who, "strength").value if weapon.adds_strength else 0)
    return sum(max(1, total + plus) * chance for total, chance in totals(formula.count, formula.sides).items())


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


def attack(scene: Scene, who: str, weapon: Weapon, declaration: Declaration) -> Attack:
    fighters, target, is_melee = scene.ongoing.fighters, declaration.target, weapon.kind == "melee"
    scrum = {target: 1} if is_melee else line_of_fire(scene, who, target)
    bonus, result = _bonus(scene, who, weapon, declaration), Attack()
    for victim, bulk in scrum.items():
        parts = victim_parts(scene, victim, is_melee) + gloom_parts(scene, who, victim)
        share, helps = bulk / sum(scrum.values()), sum(part.value for part in parts)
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
    result.damage = result.hit * damage_of_a_hit(scene, who, weapon)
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
    if weapon is None or not is_strike(declaration):
        return None
    roll = attack(scene, who, weapon, declaration)
    bars = [Bar(say("Hits"), roll.hit)]
    if roll.friend:
        bars.append(Bar(say("Hits a friend"), roll.friend, "bad"))
    if roll.other_foe:
        bars.append(Bar(say("Hits another foe"), roll.other_foe, "warning"))
    damage = say(
        "Expect %(damage)s damage, or %(landed)s if it hits.",
        damage=roll.damage,
        landed=damage_of_a_hit(scene, who, weapon),
    )
    return Odds(bars, [damage, _naturals(roll)])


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


def odds_of(scene: Scene, viewer: Viewer, command: object) -> Odds | None:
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

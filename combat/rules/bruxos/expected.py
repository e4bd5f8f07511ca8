"""The damage to expect of a blow or a power that strikes, with saves, soaking and what a hit sets off."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate

from combat.rules.bruxos.figures import adjusted, changes, score
from combat.rules.bruxos.formula import read_formula
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.manoeuvre import NO_TERMS, Terms, as_terms
from combat.rules.bruxos.spellbook import cost_obstacle, holds_for_a_blow, on_hitting
from combat.rules.bruxos.state import Scene, fighter_of
from combat.rules.bruxos.trials import SURPRISED_SAVE, TEST_DICE, TEST_SIDES
from combat.rules.bruxos.vocabulary import GRADES, has
from combat.rules.powers.power import Power, Powered

D20 = range(1, 21)
MOST_TOTALS = 400  # dice that have more are so far above the floor of 1 that their mean serves
Totals = dict[float, float]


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
    bonus += _sum_of(scene, who, "save")
    return chance_to_roll(against - bonus)


def chance_to_roll(least: int) -> float:
    """That face of a d20, or a higher one."""
    return sum(face >= least for face in D20) / 20


def chance_to_cast(scene: Scene, who: str, power: Power) -> float:
    if not power.test or has(power, "regardless"):
        return 1.0
    return chance_to_pass(scene, who, power.test, GRADES[power.difficulty])


def chance_to_resist(scene: Scene, who: str, power: Power) -> float:
    return chance_to_save(scene, who, power.save_difficulty, 0) if power.save else 0.0


def _sum_of(scene: Scene, who: str, figure: str) -> int:
    return sum(part.value for part in changes(scene, who, figure))


def _added(amounts: list[str], plus: int) -> Totals:
    formulas = [read_formula(each) for each in amounts]
    plus += sum(each.plus for each in formulas)
    if sum(each.count * each.sides for each in formulas) > MOST_TOTALS:
        return {plus + sum(each.count * (each.sides + 1) / 2 for each in formulas): 1.0}
    result: Totals = {plus: 1.0}
    for formula in formulas:
        so_far, result = result, defaultdict(float)
        for total, chance in so_far.items():
            for more, share in totals(formula.count, formula.sides).items():
                result[total + more] += chance * share
    return result


def damage_of(scene: Scene, who: str, victim: str, weapon: Weapon | None, terms: Terms = NO_TERMS) -> float:
    """Once it has struck. With no victim, it is neither saved against nor soaked."""
    power, amounts, plus = terms.power, [each.amount for each in terms.harms], 0
    if weapon and not has(power, "harmless"):
        amounts.append(weapon.damage)
        plus = _sum_of(scene, who, "weapon_damage") + adjusted(scene, who, "strength").value * weapon.adds_strength
    soak, saved = (_sum_of(scene, victim, "soak"), chance_to_resist(scene, victim, power)) if victim else (0, 0)

    def suffered(rolled: Totals, soaked: int) -> float:
        whole = sum(max(0, max(1, total) - soaked) * chance for total, chance in rolled.items())
        half = sum(max(0, max(1, total) // 2 - soaked) * chance for total, chance in rolled.items())
        return (1 - saved) * whole + saved * power.save_halves * half

    damage = 0.0
    if amounts:
        damage = suffered(_added(amounts, plus), 0 if has(power, "pierce") else soak)
    for effect in terms.on_targets:
        if effect.does in ("damage", "wound"):
            damage += suffered(_added([effect.amount], 0), 0 if effect.does == "wound" else soak)
    return damage


def set_off_by_a_hit(scene: Scene, who: str, weapon: Weapon | None) -> list[Powered]:
    """The weapon's effects and his own powers that fall on whoever he hits."""
    return [
        each
        for each in on_hitting(scene, who, weapon)
        if each.power.whom == "one" and not cost_obstacle(scene, who, each)
        if holds_for_a_blow(scene, who, each.power.only, weapon)
    ]


def damage_set_off(scene: Scene, who: str, victim: str, weapon: Weapon | None) -> float:
    return sum(
        chance_to_cast(scene, who, each.power) * damage_of(scene, who, victim, None, as_terms(each))
        for each in set_off_by_a_hit(scene, who, weapon)
    )

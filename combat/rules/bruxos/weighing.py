"""What a power is worth to a fighter whom the table plays. A point is about one of damage."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf

from combat.rules.bruxos.aiming import out_of_range, reached, rolls_to_hit
from combat.rules.bruxos.arms import at_hand
from combat.rules.bruxos.effects import term_of
from combat.rules.bruxos.expected import chance_to_pass
from combat.rules.bruxos.formula import read_formula
from combat.rules.bruxos.sheet import points_lost
from combat.rules.bruxos.spellbook import power_obstacle
from combat.rules.bruxos.state import Scene
from combat.rules.bruxos.vocabulary import GRADES, MANNERS, has, total_of
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.rules.weighing import Weigher, is_a_boon, rounds_of

HITS = 0.5  # about how often an attack roll does
USUAL_SAVE = 2
DIRECT = 1.5  # harm that goes straight to Blood, for each point
ONCE = {"prone": -1.5, "disarm": -2.0, "break": -3.0, "terrify": -1.0, "slay": -15.0, "push": -0.5}
EACH_ROUND = {"stun": -2.5, "hidden": 1.0}
CONDITION, BONUS = 0.75, 0.25
IN_NEED = 1.5  # healing is worth more than its points to someone who has lost half or more
SPARE = 0.5  # and a score is worth less while he has plenty


@lru_cache(maxsize=512)
def mean(written: str) -> float:
    formula = read_formula(written)
    return formula.count * (formula.sides + 1) / 2 + formula.plus


@dataclass
class PowerWeigher(Weigher):
    scene: Scene

    def can_use(self, entry: Powered) -> bool:
        return not power_obstacle(self.scene, self.who, entry)

    def is_his(self, effect: PowerEffect) -> bool:
        return effect.on_user or effect.does in MANNERS

    def good(self, entry: Powered, effect: PowerEffect, target: str) -> float:
        does, power = effect.does, entry.power
        if does in ("harm", "damage", "wound"):
            is_direct = does == "wound" or (does == "harm" and has(power, "pierce"))
            return -max(1, mean(effect.amount)) * (DIRECT if is_direct else 1)
        if does == "heal":
            return self._healing(entry, effect, target)
        if does in MANNERS:
            return self._manner(power, effect)
        if (entry.key, target) in self.claims or self._is_under(effect, target):
            return 0
        if does == "condition":
            return CONDITION if is_a_boon(power, effect) else -CONDITION
        if does in ("bonus", "bleed"):
            return (BONUS if does == "bonus" else -1) * mean(effect.amount) * rounds_of(effect)
        if does in EACH_ROUND:
            return EACH_ROUND[does] * rounds_of(effect)
        return ONCE.get(does, 0)

    def _is_under(self, effect: PowerEffect, target: str) -> bool:
        fighter = self.scene.ongoing.fighters[target]
        if effect.does == "condition":
            return any(mark.name == effect.text for mark in fighter.marks)
        if effect.does == "bonus":
            return any(mark.does == effect.score and mark.amount * mean(effect.amount) > 0 for mark in fighter.marks)
        return bool(fighter.dropped) if effect.does == "disarm" else bool(fighter.is_marked(term_of(effect)))

    def _manner(self, power: Power, effect: PowerEffect) -> float:
        """What it does to the attack that the power goes with."""
        if not power.with_action:
            return 0
        shares = {"harmless": -1, "exposed": -0.2, "aim": effect.number / 20 / HITS}
        return shares.get(effect.does, 0) * self.blow()

    def _healing(self, entry: Powered, effect: PowerEffect, target: str) -> float:
        if target not in self.friends:
            return mean(effect.amount)
        character = self.scene.characters[target]
        lost, most = points_lost(character), character.sheet.resistance + character.sheet.blood
        is_wanted = 2 * lost >= most and (entry.key, target) not in self.claims
        return IN_NEED * min(mean(effect.amount), lost) if is_wanted else 0

    def chance(self, power: Power) -> float:
        """A casting of several rounds is worth only its share of each."""
        passes = chance_to_pass(self.scene, self.who, power.test, GRADES[power.difficulty]) if power.test else 1
        return passes / max(1, total_of(power, "casting"))

    def unresisted(self, power: Power) -> float:
        saves = min(1, max(0, (21 + USUAL_SAVE - power.save_difficulty) / 20)) if power.save else 0
        hits = HITS if power.with_action or rolls_to_hit(power) else 1
        return hits * (1 - saves / (2 if power.save_halves else 1))

    def price(self, power: Power) -> float:
        """He keeps half his Blood or Luck, and begins no long casting that a blow would spoil while in melee."""
        if has(power, "fragile") and total_of(power, "casting") > 1 and self.scene.ongoing.melees.of(self.who):
            return inf
        if not power.cost:
            return 0
        character, score = self.scene.characters[self.who], power.cost_score
        left = getattr(character.condition, score) - power.cost
        if score != "resistance" and 2 * left < getattr(character.sheet, score):
            return inf
        return 0 if power.uses else SPARE * power.cost

    def reach(self, power: Power, chosen: list[str]) -> list[str]:
        return reached(self.scene, self.who, power, chosen)

    def can_aim(self, power: Power, target: str) -> bool:
        return not out_of_range(self.scene, self.who, power, target)

    def blow(self) -> float:
        return HITS * max(1, mean(at_hand(self.scene, self.who)[0].damage))

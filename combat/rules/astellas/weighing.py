"""What a technique is worth to a fighter whom the table plays. A point is about one of Vigor."""

from dataclasses import dataclass
from math import inf

from combat.rules.astellas.legality import technique_obstacle
from combat.rules.astellas.odds.dice import outscores
from combat.rules.astellas.odds.strays import last_melee
from combat.rules.astellas.odds.trials import USUAL_RATING, chance_to_pass
from combat.rules.astellas.sheet import gear_cover, weapon_in_use
from combat.rules.astellas.state import Scene
from combat.rules.astellas.using import targets_of
from combat.rules.astellas.vocabulary import BOOSTS, rides_on_a_blow
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.rules.powers.reach import eligible, range_obstacle
from combat.rules.weighing import Weigher, is_a_boon, rounds_of

SCORES = {"vigor": 1.0, "health": 1.5, "morale": 2.0}
DIE, COVER = 0.5, 0.3  # for one round
MARKS = {"gain_dice": DIE, "lose_dice": -DIE, "gain_cover": COVER, "lose_cover": -COVER, "loosen_shield": -COVER}
OTHERS = {"add_dice": DIE, "add_cover": COVER, "turn_four": -0.3, "turn_five": -1.0}
CONDITION, PUSH = 0.5, 0.3
ATTACKING_DIE = 0.3
LANDS = 0.7  # about how often an attack leaves a die on its target
IN_NEED = 1.5  # healing is worth more than its points to someone at half or less
SPARE = 0.5  # and a score is worth less while he has more than half


@dataclass
class TechniqueWeigher(Weigher):
    scene: Scene
    target: str = ""  # of the attack that he would otherwise make
    action: str = "attack"

    def can_use(self, entry: Powered) -> bool:
        action = self.action if entry.power.with_action else "technique"
        return not technique_obstacle(self.scene, self.who, action, entry.key)

    def is_his(self, effect: PowerEffect) -> bool:
        return effect.on_user or effect.does in BOOSTS

    def good(self, entry: Powered, effect: PowerEffect, target: str) -> float:
        does = effect.does
        if does == "harm":
            return -effect.number * SCORES[effect.score]
        if does == "heal":
            return self._healing(entry, effect, target)
        if does == "ignore_cover":
            return COVER * gear_cover(self.scene.characters[self.target or target].sheet, self.scene.catalogue).total
        if does == "push":
            return -PUSH
        if does != "condition" and does not in MARKS:
            return OTHERS.get(does, 0) * effect.number
        name, marks = effect.text or entry.name, self.scene.ongoing.fighters[target].marks
        if (entry.key, target) in self.claims or any(mark.does == does and mark.name == name for mark in marks):
            return 0
        if does == "condition":
            return CONDITION if is_a_boon(entry.power, effect) else -CONDITION
        return MARKS[does] * max(1, effect.number) * rounds_of(effect)

    def _healing(self, entry: Powered, effect: PowerEffect, target: str) -> float:
        if target not in self.friends:
            return effect.number * SCORES[effect.score]
        character = self.scene.characters[target]
        now: int = getattr(character.condition, effect.score)
        most: int = getattr(character.sheet, effect.score)
        if 2 * now > most or (entry.key, target) in self.claims:
            return 0
        return IN_NEED * min(effect.number, most - now) * SCORES[effect.score]

    def chance(self, power: Power) -> float:
        if not power.test:
            return 1
        return chance_to_pass(
            self.scene, self.who, power.test, power.difficulty + USUAL_RATING * bool(power.resisted_by)
        )

    def unresisted(self, power: Power) -> float:
        saves = outscores(USUAL_RATING, power.save_difficulty, by=0) if power.save else 0
        return (1 - saves / (2 if power.save_halves else 1)) * (LANDS if rides_on_a_blow(power) else 1)

    def price(self, power: Power) -> float:
        """He keeps a third of a score, and half for something that he can do every round."""
        if not power.cost:
            return 0
        character = self.scene.characters[self.who]
        left = getattr(character.condition, power.cost_score) - power.cost
        if left * (3 if power.is_limited else 2) < getattr(character.sheet, power.cost_score):
            return inf
        return 0 if power.uses else SPARE * power.cost * SCORES[power.cost_score]

    def reach(self, power: Power, chosen: list[str]) -> list[str]:
        """With no map, an area at a distance will catch its centre's melee, which he takes to be last round's."""
        scene = self.scene
        reached = targets_of(scene, self.who, power, chosen)
        if power.whom == "area" and power.metres and chosen and not scene.ground:
            reached += eligible(scene, self.who, power, last_melee(scene, chosen[0]))
        return list(dict.fromkeys(reached))

    def can_aim(self, power: Power, target: str) -> bool:
        if target == self.who:
            return power.among == "anyone"
        return not range_obstacle(self.scene, self.who, power, target)

    def blow(self) -> float:
        character = self.scene.characters[self.who]
        weapon = weapon_in_use(character, self.scene.catalogue)
        dice: int = weapon.medium + character.sheet.proficiencies.get(weapon.proficiency, 0)
        return ATTACKING_DIE * max(1, dice)

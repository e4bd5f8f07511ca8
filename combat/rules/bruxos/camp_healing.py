"""Between fights, a spell or a power that heals can be used from the sheet."""

from dataclasses import dataclass
from typing import ClassVar

from combat.rules.bruxos.casting import announce, spread, use
from combat.rules.bruxos.effects import HARMS, Struck
from combat.rules.bruxos.impacts import land_all
from combat.rules.bruxos.manoeuvre import as_terms
from combat.rules.bruxos.sheet import Character
from combat.rules.bruxos.spellbook import declarable, is_spell, power_obstacle
from combat.rules.bruxos.state import Declaration, Scene
from combat.rules.bruxos.triggers import settle_falls
from combat.rules.play import Play
from combat.rules.powers.power import Power
from combat.rules.refusals import Refusal, refuse_if
from combat.rules.words import say

AT_LEISURE = ("heal", "casting", "fragile", "regardless")


def heals_in_camp(power: Power) -> bool:
    """One that is counted by the fight would have no limit between fights."""
    is_for_friends = power.whom in ("self", "allies") or "foes" not in (power.whom, power.among)
    if power.when != "declared" or power.with_action or not is_for_friends or (power.uses and power.per == "fight"):
        return False
    needs_no_fight = all(effect.does in (HARMS if effect.on_failure else AT_LEISURE) for effect in power.effects)
    return needs_no_fight and any(effect.does == "heal" for effect in power.effects)


def patients(scene: Scene, who: str, power: Power) -> list[str]:
    """Those whom it could do some good."""
    company = [scene.characters[who]] if power.whom == "self" else scene.party()
    hurt = [each.key for each in company if _can_be_healed(each)]
    return hurt if power.whom in ("self", "one", "several") else [each for each in hurt if each != who]


def _can_be_healed(character: Character) -> bool:
    """At 0 Blood only aid can help."""
    sheet, condition = character.sheet, character.condition
    return condition.blood > 0 and (condition.blood < sheet.blood or condition.resistance < sheet.resistance)


@dataclass
class HealInCamp:
    """A power for more than one takes in the others who are hurt, after its target."""

    gm_only: ClassVar[bool] = False
    who: str
    power: str
    target: str

    def run(self, scene: Scene, play: Play) -> None:
        scene.check_at_peace()
        healer, entry = scene.character(self.who), declarable(scene, self.who, self.power)
        if entry is None:
            raise Refusal(say("%(name)s does not have that power.", name=healer.name))
        if not heals_in_camp(entry.power):
            raise Refusal(say("%(power)s can be used only in a fight.", power=entry.name))
        if healer.condition.status != "standing":
            raise Refusal(say("%(name)s is in no state to help.", name=healer.name))
        refuse_if(power_obstacle(scene, self.who, entry))
        terms, targets, struck = as_terms(entry), self._targets(scene, entry.power), Struck()
        announce(scene, play, self.who, terms, targets, is_spell(entry))
        declaration = Declaration("power", terms=terms)
        blows = use(scene, play, self.who, terms, lambda: spread(scene, play, self.who, declaration, targets))
        land_all(scene, play, blows, struck)
        settle_falls(scene, play, struck)

    def _targets(self, scene: Scene, power: Power) -> list[str]:
        hurt = patients(scene, self.who, power)
        if self.target not in hurt:
            raise Refusal(say("Choose someone who is hurt, and has some Blood left."))
        hurt.sort(key=lambda each: each != self.target)
        return hurt[: power.most_chosen] if power.whom in ("one", "several") else hurt

"""Weapon effects and techniques. Each carries a power, which is all that the engine reads.

Their other fields are a short form of it. Clauses, where there are any, are written out as the power, which is how
older rows and files are upgraded. A power that the short form can hold gets its clauses, for programs that read them.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated

from combat.rules.astellas import vocabulary
from combat.rules.astellas.clauses import DEEDS, MOST, Clause, Clauses, ScoreName, as_clauses, as_effects
from combat.rules.astellas.gear import Proficiency, Skill
from combat.rules.astellas.terms import ATTRIBUTES
from combat.rules.astellas.vocabulary import BOOSTS, TURNS, WORDS
from combat.rules.fields import Ask, OneOf, Refers, between
from combat.rules.powers.flaws import flaw_of
from combat.rules.powers.power import Power, Powered
from combat.rules.powers.vocabulary import ON_HITTING, Carrier
from combat.rules.words import Phrase, say

__all__ = ["BOOSTS", "DEEDS", "TURNS", "Clause", "Clauses", "Effect", "ScoreName", "Technique"]

USES = {
    "passive": say("Passive"),
    "added": say("Active, added to an action"),
    "instead": say("Active, instead of attacking"),
}
CIRCUMSTANCES = {"always": say("Always"), **vocabulary.CIRCUMSTANCES}
AIMS = {"foe": say("A foe"), "ally": say("An ally"), "self": say("Oneself")}

# Older campaigns and files hold the starter Aim as a technique for shots alone, which the game's text does not say.
AIM_FOR_SHOTS = {
    "en": "Test Perception against 2: the target's Cover does not touch this shot. The test is a house rule.",
    "pt": "Teste Percepção contra 2: a Cobertura do alvo não afeta este disparo. O teste é regra da casa.",
}


@dataclass(kw_only=True)
class Effect(Powered):
    unlocked_by: Annotated[int, between(4, 6), Ask(say("Unlocked by a die of"))] = 4
    proficiencies: Annotated[list[str], Refers((Proficiency,)), Ask(say("Proficiencies"))] = field(default_factory=list)
    clauses: Clauses = field(default_factory=list)
    power: Power = field(default_factory=lambda: Power(when="hitting"))

    def __post_init__(self) -> None:
        if self.clauses:
            self.power = Power(when="hitting", effects=as_effects(self.clauses))
        elif Power(when="hitting", effects=as_effects(clauses := as_clauses(self.power.effects))) == self.power:
            self.clauses = clauses

    def with_power(self, power: Power) -> "Effect":
        return replace(self, power=power, clauses=[])

    def flaw(self) -> Phrase | None:
        if any(effect.does in BOOSTS for effect in self.power.effects):
            return say("An effect comes after the dice and Cover, so it cannot add dice, Cover or a maximum.")
        if not self.power.effects:
            return say("Add at least one clause.")
        return flaw_of(self.power, WORDS, ON_HITTING)


@dataclass(kw_only=True)
class Technique(Powered):
    use: Annotated[str, OneOf(USES), Ask(say("Use"), group=say("How it works"))] = "passive"
    when: Annotated[str, OneOf(CIRCUMSTANCES), Ask(say("Only when"))] = "always"
    aim: Annotated[str, OneOf(AIMS), Ask(say("Aimed at"), hint=say("When used instead of attacking."))] = "foe"
    trait: Annotated[str, Refers((Skill,), ATTRIBUTES), Ask(say("Test of"))] = ""
    difficulty: Annotated[int, between(0, MOST), Ask(say("Difficulty"))] = 0
    resisted_by: Annotated[
        str,
        Refers((Skill,), ATTRIBUTES),
        Ask(say("Resisted by"), hint=say("The target's rating adds to the difficulty.")),
    ] = ""
    cost: Annotated[int, between(0, MOST), Ask(say("Cost in Vigor"))] = 0
    clauses: Clauses = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.when == "shooting" and self.description == AIM_FOR_SHOTS:
            self.when = "striking"
            self.description = {
                "en": AIM_FOR_SHOTS["en"].replace("this shot", "this attack or shot"),
                "pt": AIM_FOR_SHOTS["pt"].replace("este disparo", "este ataque ou disparo"),
            }
        if self.clauses or not self.power.effects:
            self.power = self._written_out(self.clauses)
        else:
            self._abridge()

    def _written_out(self, clauses: list[Clause]) -> Power:
        aim = self.aim if self.use == "instead" else "foe"
        return Power(
            when="always" if self.use == "passive" else "declared",
            only="" if self.when == "always" else self.when,
            with_action=self.use == "added",
            whom="self" if aim == "self" else "one",
            among="allies" if aim == "ally" else "foes",
            cost=self.cost,
            cost_score="vigor" if self.cost else "",
            test=self.trait,
            difficulty=self.difficulty if self.trait else 0,
            resisted_by=self.resisted_by if self.trait else "",
            effects=as_effects(clauses, is_friendly=aim != "foe"),
        )

    def _abridge(self) -> None:
        power = self.power
        self.use, self.aim, self.when = _use_of(power), _aim_of(power), power.only or "always"
        self.trait, self.resisted_by = power.test, power.resisted_by
        self.difficulty, self.cost = min(power.difficulty, MOST), min(power.cost, MOST)
        if self._written_out(clauses := as_clauses(power.effects)) == power:
            self.clauses = clauses

    def with_power(self, power: Power) -> "Technique":
        return replace(self, power=power, clauses=[])

    def flaw(self) -> Phrase | None:
        power = self.power
        if not power.effects:
            return say("Add at least one clause.")
        if power.when != "always" and any(effect.does == "raise_maximum" for effect in power.effects):
            return say("Only a passive technique can raise a maximum, and only gear can be its condition.")
        if power.when == "always" and (power.test or power.cost):
            return say("A passive technique has no test and no cost.")
        return flaw_of(power, WORDS)


def _use_of(power: Power) -> str:
    if power.when != "declared":
        return "passive"
    return "added" if power.with_action else "instead"


def _aim_of(power: Power) -> str:
    if power.whom == "self":
        return "self"
    return "ally" if "allies" in (power.whom, power.among) else "foe"


VOCABULARY = replace(
    WORDS, carriers={"technique": Carrier(Technique, "techniques"), "effect": Carrier(Effect, whens=ON_HITTING)}
)

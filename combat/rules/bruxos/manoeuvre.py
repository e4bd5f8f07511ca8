"""Spells and manoeuvres, and the terms into which the GM turns anything else that is told in free words."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal

from combat.rules.bruxos.formula import formula_flaw
from combat.rules.bruxos.tables import Bonus, Outcome
from combat.rules.bruxos.terms import ATTRIBUTES, DIFFICULTIES, EFFECTS
from combat.rules.bruxos.vocabulary import GRADES, MANNERS, SAVE, VOCABULARY, falls_on_user
from combat.rules.fields import Ask, OneOf, between
from combat.rules.powers.flaws import flaw_of
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.rules.words import Phrase, say

Attribute = Literal["strength", "agility", "intellect", "luck"]
Difficulty = Literal["easy", "moderate", "hard", "very_hard"]
TESTS = {"none": say("No test"), **ATTRIBUTES}
Amount = Annotated[str, Ask(say("Amount"), hint=say("Such as 1d6 or −2."), length=12)]
Rounds = Annotated[int, between(0, 99), Ask(say("Rounds"), hint=say("0 is the whole fight."))]
A_THROW = 30  # metres. Terms give an area no range, and a spell that is declared from them needs one.


@dataclass(kw_only=True)
class Terms(Powered):
    """These fields are the short form that the GM fills in at the table. The rules read the power that they make."""

    to_hit: Annotated[Bonus, Ask(say("To hit"), group=say("The blow"))] = 0
    rolls_attack: Annotated[bool, Ask(say("Needs an attack roll, even with no weapon"))] = False
    damage: Annotated[str, Ask(say("Extra damage"), hint=say("Such as 1d8 or 2d6+1."), length=12)] = ""
    harmless: Annotated[bool, Ask(say("The weapon does no damage"))] = False
    direct: Annotated[bool, Ask(say("Damage straight to Blood"))] = False
    exposed: Annotated[bool, Ask(say("Loses the Agility Adjustment to armour class"))] = False
    radius: Annotated[int, between(0, 999), Ask(say("Radius of the area, in metres"))] = 0
    takes: Annotated[int, between(1, 99), Ask(say("Rounds that it takes"))] = 1

    effect: Annotated[str, OneOf(EFFECTS), Ask(say("Effect"), group=say("On the target"))] = "tale"
    effect_amount: Amount = ""
    effect_rounds: Rounds = 1
    save: Annotated[int, between(0, 40), Ask(say("Saving throw against"), hint=say("0 allows none."))] = 0

    test: Annotated[Attribute | Literal["none"], OneOf(TESTS), Ask(say("Test"), group=say("The risk"))] = "none"
    difficulty: Annotated[Difficulty, OneOf(DIFFICULTIES), Ask(say("Difficulty"))] = "moderate"
    must_pass: Annotated[bool, Ask(say("Failing spoils the action"))] = False
    mishap: Annotated[str, OneOf(EFFECTS), Ask(say("Failing brings"))] = "tale"
    mishap_amount: Amount = ""
    mishap_rounds: Rounds = 1

    def __post_init__(self) -> None:
        if self.is_spelt_out:
            self.power = self._spelt_power()

    @property
    def is_spelt_out(self) -> bool:
        blow = self.to_hit or self.rolls_attack or self.damage or self.harmless or self.direct or self.exposed
        risk = self.test != "none" or self.must_pass or self.mishap != "tale"
        return bool(blow or risk or self.radius or self.takes > 1 or self.effect != "tale" or self.save)

    def with_power(self, power: Power) -> "Terms":
        return replace(self, **SHORT_FORM, power=power)

    def _spelt_power(self) -> Power:
        return Power(
            with_action=self.harmless or self.exposed,
            whom="area" if self.radius else "one",
            among="anyone",
            metres=A_THROW if self.radius else 0,
            radius=self.radius,
            test="" if self.test == "none" else self.test,
            difficulty=0 if self.test == "none" else NUMBERS[self.difficulty],
            save=SAVE if self.save else "",
            save_difficulty=self.save,
            effects=self._spelt_effects(),
        )

    def _spelt_effects(self) -> list[PowerEffect]:
        said = [
            (self.damage, PowerEffect("harm", self.damage)),
            (self.direct, PowerEffect("pierce")),
            (self.rolls_attack, PowerEffect("attack_roll")),
            (self.to_hit, PowerEffect("aim", str(self.to_hit))),
            (self.harmless, PowerEffect("harmless")),
            (self.exposed, PowerEffect("exposed")),
            (self.takes > 1, PowerEffect("casting", str(self.takes))),
            (self.test != "none" and not self.must_pass, PowerEffect("regardless")),
        ]
        effects = [effect for is_said, effect in said if is_said]
        if outcome := self.on_target:
            effects.append(outcome.as_effect())
        if outcome := self.on_failure:
            effects.append(replace(outcome.as_effect(), on_failure=True))
        return effects

    @property
    def on_targets(self) -> list[PowerEffect]:
        return [each for each in self._intended() if not falls_on_user(self.power, each)]

    @property
    def on_user(self) -> list[PowerEffect]:
        return [each for each in self._intended() if falls_on_user(self.power, each)]

    @property
    def on_failing(self) -> list[PowerEffect]:
        return [each for each in self.power.effects if each.on_failure]

    @property
    def harms(self) -> list[PowerEffect]:
        """They are rolled with the blow, once for all whom it strikes."""
        return [each for each in self.on_targets if each.does == "harm"]

    def _intended(self) -> list[PowerEffect]:
        return [each for each in self.power.effects if not each.on_failure and each.does not in MANNERS]

    def flaw(self) -> Phrase | None:
        if not self.is_spelt_out and self.power != Power():
            return flaw_of(self.power, VOCABULARY)
        if self.effect not in EFFECTS or self.mishap not in EFFECTS:
            return say("There is no such effect.")
        if self.test == "none" and (self.must_pass or self.mishap != "tale"):
            return say("A consequence of failing needs a test to fail.")
        return formula_flaw(self.damage, self.effect_amount, self.mishap_amount)

    @property
    def on_target(self) -> Outcome | None:
        return self._outcome(self.effect, self.effect_amount, self.effect_rounds)

    @property
    def on_failure(self) -> Outcome | None:
        return self._outcome(self.mishap, self.mishap_amount, self.mishap_rounds)

    def _outcome(self, does: str, amount: str, rounds: int) -> Outcome | None:
        return None if does == "tale" else Outcome(self.name, does=does, amount=amount, rounds=rounds)


def as_terms(entry: Powered) -> Terms:
    """Whatever carries a power, a declaration holds it as terms."""
    return entry if isinstance(entry, Terms) else Terms(**{each.name: getattr(entry, each.name) for each in SHARED})


def as_told(terms: Terms) -> Terms:
    """Of secret terms, players learn only the name."""
    return Terms(name=terms.name, secret=True) if terms.secret else terms


NUMBERS = {difficulty: number for number, difficulty in GRADES.items()}
SHARED = fields(Powered)
SHORT_FORM: dict[str, Any] = {each.name: each.default for each in fields(Terms)[len(SHARED) :]}
NO_TERMS = Terms()
HIDING = Terms(test="agility", must_pass=True, effect="hidden", effect_rounds=0, source="house")

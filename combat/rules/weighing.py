"""Which power a fighter whom the table plays declares, and on whom. It is house content, as temperaments are.

A game says in points of its own what each effect is worth. Like all tactics, it reads none of an enemy's scores.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from combat.rules.game import AnyScene
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.rules.powers.reach import eligible

FRIENDLY_FIRE = 2  # harm to a friend counts for this much more than harm to a foe
PATIENT_ROUNDS = 2  # for which he keeps a scarce power, in the hope of catching more with it
LONGEST_ROUNDS = 3  # that he counts on an effect's lasting
MOST_CENTRES = 8  # that he tries for an area
Claims = set[tuple[str, str]]  # a power's key, and someone on whom an ally uses it this round


@dataclass(slots=True)
class Choice:
    entry: Powered
    chosen: list[str]  # whom he names
    reached: list[str]
    worth: float


def is_friendly(power: Power) -> bool:
    return power.whom in ("self", "allies") or (power.among == "allies" and power.whom != "foes")


def is_a_boon(power: Power, effect: PowerEffect) -> bool:
    """By whom it is meant for, since a condition's name says nothing."""
    return (is_friendly(power) or effect.on_user) and not effect.on_failure


def target_first(foes: Sequence[str], target: str) -> Sequence[str]:
    return [target, *(foe for foe in foes if foe != target)] if target in foes[1:] else foes


def rounds_of(effect: PowerEffect) -> int:
    return min(effect.rounds or LONGEST_ROUNDS, LONGEST_ROUNDS)


@dataclass
class Weigher(ABC):
    scene: AnyScene
    who: str
    friends: Sequence[str]  # those who stand, and he is one
    foes: Sequence[str]  # those whom he knows of, his likeliest target first
    claims: Claims

    @abstractmethod
    def good(self, entry: Powered, effect: PowerEffect, target: str) -> float:
        """What it does for him: negative for harm, and 0 if it would be wasted."""

    @abstractmethod
    def is_his(self, effect: PowerEffect) -> bool:
        """Whether it falls on its user, whoever the targets are."""

    @abstractmethod
    def chance(self, power: Power) -> float:
        """That he brings it off."""

    @abstractmethod
    def unresisted(self, power: Power) -> float:
        """How much of it gets past an ordinary target's save."""

    @abstractmethod
    def price(self, power: Power) -> float:
        """Infinite if he cannot spare it."""

    @abstractmethod
    def reach(self, power: Power, chosen: list[str]) -> list[str]: ...

    @abstractmethod
    def can_aim(self, power: Power, target: str) -> bool: ...

    @abstractmethod
    def can_use(self, entry: Powered) -> bool:
        """Asked last, of one that is worth using."""

    @abstractmethod
    def blow(self) -> float:
        """The worth of his ordinary attack."""

    def best(self, entries: Iterable[Powered], has_attack: bool) -> Choice | None:
        """Of those that take his action. One that he can use only so often is there to be used, and need only help."""
        found = None
        for entry in entries:
            if self.price(entry.power) == inf:
                continue
            choice, power = self._aimed(entry), entry.power
            if not choice or choice.worth <= (found.worth if found else 0) or self._is_kept(choice):
                continue
            is_better = power.uses or not has_attack or choice.worth > self.blow() / (2 if power.recharge else 1)
            if is_better and self.can_use(entry):
                found = choice
        return found

    def best_with_a_blow(self, entries: Iterable[Powered], target: str) -> Choice | None:
        """Of those that go with an attack on that target, or with a defence if there is none."""
        found = None
        for entry in entries:
            if self.price(entry.power) == inf:
                continue
            chosen = [target] if target else []
            reached = chosen if entry.power.whom == "one" else self.reach(entry.power, chosen)
            choice = self._choice(entry, chosen, reached)
            if choice.worth > (found.worth if found else 0) and self.can_use(entry):
                found = choice
        return found

    def claim(self, choice: Choice) -> None:
        self.claims.update((choice.entry.key, target) for target in choice.reached)

    def _aimed(self, entry: Powered) -> Choice | None:
        power = entry.power
        if not power.most_chosen:
            return self._choice(entry, [], self.reach(power, []))
        if power.whom == "area":
            pool = self.friends if is_friendly(power) else self.foes
            centres = [each for each in pool if self.can_aim(power, each)][:MOST_CENTRES]
            tries = [self._choice(entry, [each], self.reach(power, [each])) for each in centres]
            return max(tries, key=lambda choice: choice.worth, default=None)
        pool = {"foes": self.foes, "allies": self.friends}.get(power.among, [*self.foes, *self.friends])
        gains = {each: gain for each in pool if (gain := self._gain(entry, each)) > 0 and self.can_aim(power, each)}
        chosen = sorted(gains, key=lambda each: -gains[each])[: power.most_chosen]
        return self._choice(entry, chosen, chosen) if chosen else None

    def _choice(self, entry: Powered, chosen: list[str], reached: list[str]) -> Choice:
        power, own, mishap = entry.power, 0.0, 0.0
        reached = [each for each in reached if each in self.foes or each in self.friends]
        for effect in power.effects:
            if effect.on_failure:
                mishap += self.good(entry, effect, self.who)
            elif effect.does == "call":
                own += self._help(power, effect)
            elif self.is_his(effect):
                own += self.good(entry, effect, self.who)
        gain = own + sum(self._gain(entry, each) for each in reached)
        if gain <= 0:
            return Choice(entry, chosen, reached, 0)
        chance = self.chance(power)
        return Choice(entry, chosen, reached, chance * gain + (1 - chance) * mishap - self.price(power))

    def _gain(self, entry: Powered, target: str) -> float:
        good = 0.0
        for effect in entry.power.effects:
            if not (effect.on_failure or effect.does == "call" or self.is_his(effect)):
                good += self.good(entry, effect, target)
        if not good:
            return 0
        good *= self.unresisted(entry.power)
        if target not in self.friends:
            return -good
        return good if good > 0 else FRIENDLY_FIRE * good

    def _help(self, power: Power, effect: PowerEffect) -> float:
        """Someone who can call for ever stops when his side is the larger."""
        is_needed = power.uses or len(self.friends) <= len(self.foes)
        return LONGEST_ROUNDS * self.blow() * effect.number if is_needed else 0

    def _is_kept(self, choice: Choice) -> bool:
        power = choice.entry.power
        if not power.uses or power.whom not in ("several", "area", "foes") or is_friendly(power):
            return False
        could_catch = min(2, len(eligible(self.scene, self.who, power, self.foes)))
        return len(choice.reached) < could_catch and self.scene.ongoing.round <= PATIENT_ROUNDS

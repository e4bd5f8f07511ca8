"""The powers that are neither spells nor manoeuvres."""

from dataclasses import dataclass, field

from combat.rules.bruxos.vocabulary import VOCABULARY
from combat.rules.powers.flaws import flaw_of
from combat.rules.powers.power import Power, Powered
from combat.rules.powers.vocabulary import ON_HITTING
from combat.rules.words import Phrase


@dataclass(kw_only=True)
class Ability(Powered):
    """A creature's own, such as a howl or a thick hide."""

    def flaw(self) -> Phrase | None:
        return flaw_of(self.power, VOCABULARY)


@dataclass(kw_only=True)
class WeaponEffect(Powered):
    """What a weapon does when it hits, besides its damage."""

    power: Power = field(default_factory=lambda: Power(when="hitting"))

    def flaw(self) -> Phrase | None:
        return flaw_of(self.power, VOCABULARY, ON_HITTING)

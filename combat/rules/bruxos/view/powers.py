"""A character's powers, as his menu, his sheet and the GM's orders offer them."""

from dataclasses import dataclass, field

from combat.rules.battlefield import Spot, is_out_of_sight
from combat.rules.bruxos.aiming import candidates, out_of_range
from combat.rules.bruxos.camp_healing import heals_in_camp, patients
from combat.rules.bruxos.legality import standing_foes
from combat.rules.bruxos.spellbook import is_spell, known, power_obstacle, uses_left
from combat.rules.bruxos.state import Declaration, Scene, can_act
from combat.rules.bruxos.wish import with_power
from combat.rules.powers.power import Powered
from combat.rules.prose import Words, say_count, spaced
from combat.rules.views import Named
from combat.rules.words import Phrase


@dataclass
class Held:
    entry: Powered
    left: int | None  # uses
    patients: list[Named] = field(default_factory=list, kw_only=True)  # whom it can heal now, between fights

    @property
    def icon(self) -> str:
        return "sparkles" if is_spell(self.entry) else "zap"

    @property
    def uses(self) -> Words:
        if self.left is None:
            return None
        return spaced(say_count("%(count)s use left", "%(count)s uses left", self.left))


@dataclass
class PowerOffer(Held):
    obstacle: Phrase | None = None
    targets: list[Named] = field(default_factory=list)
    too_far: list[str] = field(default_factory=list)  # from where he stands, since his planned move is sealed

    @property
    def asks(self) -> str:
        """What he must choose: a key of ASKS in the menu's template."""
        power = self.entry.power
        if power.with_action:
            return "action"
        if power.whom == "area" and power.metres:
            return "centre"
        return power.whom if power.most_chosen else "nothing"


def held_by(scene: Scene, who: str) -> list[Held]:
    return [Held(each, uses_left(scene, who, each), patients=_patients(scene, who, each)) for each in known(scene, who)]


def _patients(scene: Scene, who: str, entry: Powered) -> list[Named]:
    is_able = scene.fight is None and scene.characters[who].condition.status == "standing"
    if not (is_able and heals_in_camp(entry.power)) or power_obstacle(scene, who, entry):
        return []
    return [Named(each, scene.name(each)) for each in patients(scene, who, entry.power)]


def power_offers(scene: Scene, who: str) -> list[PowerOffer]:
    """Those that he can use come first."""
    offers = [_offer(scene, who, entry) for entry in known(scene, who, "declared")]
    return sorted(offers, key=lambda offer: offer.obstacle is not None)


def _offer(scene: Scene, who: str, entry: Powered) -> PowerOffer:
    offer, power = PowerOffer(entry, uses_left(scene, who, entry), power_obstacle(scene, who, entry)), entry.power
    if offer.obstacle or not (power.with_action or power.most_chosen):
        return offer
    foes = standing_foes(scene, who)
    fitting = foes if power.with_action else candidates(scene, who, power)
    seen = [each for each in fitting if not is_out_of_sight(scene.ground, who, each)]
    offer.targets = [Named(each, scene.name(each)) for each in sorted(seen, key=lambda each: each not in foes)]
    offer.too_far = [] if power.with_action else [each for each in seen if out_of_range(scene, who, power, each)]
    return offer


def _usable(scene: Scene, who: str) -> list[Powered]:
    ready = [each for each in known(scene, who, "declared") if not power_obstacle(scene, who, each)]
    return [each for each in ready if not each.power.with_action]


def powers_on(scene: Scene, who: str, target: str) -> list[Declaration]:
    """For a tap on a fighter. A tap on himself offers those that name nobody. The menu has the rest."""
    return [
        with_power(scene, who, entry, [target])
        for entry in _usable(scene, who)
        if target in (candidates(scene, who, entry.power) if entry.power.most_chosen else [who])
    ]


def powers_at(scene: Scene, who: str, spot: Spot) -> list[Declaration]:
    thrown = [entry for entry in _usable(scene, who) if entry.power.whom == "area" and entry.power.metres]
    return [with_power(scene, who, entry, [], spot) for entry in thrown]


def to_order(scene: Scene) -> list[Named]:
    """What one of the GM's fighters could declare now."""
    found = {
        entry.key: Named(entry.key, entry.name)
        for who in scene.ongoing.fighters
        if not scene.characters[who].is_seated
        for entry in known(scene, who, "declared")
        if can_act(scene, who) and not power_obstacle(scene, who, entry)
    }
    return list(found.values())

"""The powers that a character has, whether he can use one now, and what it costs him."""

from dataclasses import replace

from combat.rules.bruxos.abilities import Ability, WeaponEffect
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.sheet import change_score
from combat.rules.bruxos.state import Scene, fighter_of
from combat.rules.bruxos.vocabulary import CIRCUMSTANCES, VOCABULARY
from combat.rules.catalogue import Catalogue
from combat.rules.powers import uses
from combat.rules.powers.power import Powered
from combat.rules.powers.vocabulary import ON_HITTING, Carrier
from combat.rules.words import Phrase, say

POWERS = replace(
    VOCABULARY,
    carriers={
        "power": Carrier(Ability, "powers"),
        "terms": Carrier(Terms, "spells"),
        "weapon_effect": Carrier(WeaponEffect, whens=ON_HITTING),
    },
)


def is_spell(entry: Powered) -> bool:
    """Terms that go with a weapon's blow are a manoeuvre."""
    return isinstance(entry, Terms) and bool(entry.power.effects) and not entry.power.with_action


def spells_in(catalogue: Catalogue) -> list[Terms]:
    """Those that a character could learn."""
    return [each for each in catalogue.all(Terms) if is_spell(each)]


def known(scene: Scene, who: str, when: str = "") -> list[Powered]:
    sheet = scene.characters[who].sheet
    if not (sheet.powers or sheet.spells):
        return []
    entries = scene.catalogue.pick(Powered, dict.fromkeys([*sheet.powers, *sheet.spells]))
    return [each for each in entries if each.power.when == when] if when else entries


def on_hitting(scene: Scene, who: str, weapon: Weapon | None) -> list[Powered]:
    """His weapon's effects, and then his own powers."""
    his = known(scene, who, "hitting")
    if weapon and weapon.effects:
        return [*scene.catalogue.pick(WeaponEffect, weapon.effects), *his]
    return his


def declarable(scene: Scene, who: str, key: str) -> Powered | None:
    return next((each for each in known(scene, who, "declared") if each.key == key), None)


def holds(scene: Scene, who: str, circumstance: str) -> bool:
    if circumstance == "melee":
        return scene.fight is not None and bool(scene.fight.melees.of(who))
    character = scene.characters[who]
    return not circumstance or character.condition.blood * 2 <= character.sheet.blood


def holds_for_a_blow(scene: Scene, who: str, circumstance: str, weapon: Weapon | None) -> bool:
    """Whether he deals it or takes it, he is in melee if the blow's weapon is a melee one."""
    if circumstance == "melee":
        return weapon is not None and weapon.kind == "melee"
    return holds(scene, who, circumstance)


def uses_left(scene: Scene, who: str, entry: Powered) -> int | None:
    return uses.uses_left(entry, *_spent(scene, who))


def _spent(scene: Scene, who: str) -> tuple[uses.FightUses, uses.DayUses]:
    fighter = fighter_of(scene, who)
    in_fight = fighter.uses if fighter else {}
    return in_fight, scene.characters[who].condition.uses


def _round(scene: Scene) -> int:
    return scene.fight.round if scene.fight else 0


def power_obstacle(scene: Scene, who: str, entry: Powered) -> Phrase | None:
    only = entry.power.only
    if not holds(scene, who, only):
        return say("%(power)s works only in this case: %(case)s.", power=entry.name, case=CIRCUMSTANCES[only])
    return cost_obstacle(scene, who, entry)


def cost_obstacle(scene: Scene, who: str, entry: Powered) -> Phrase | None:
    power = entry.power
    if power.cost and power.cost > _to_spare(scene, who, power.cost_score):
        return say("%(name)s cannot pay for %(power)s.", name=scene.name(who), power=entry.name)
    return uses.use_obstacle(entry, *_spent(scene, who), _round(scene))


def _to_spare(scene: Scene, who: str, score: str) -> int:
    """Nobody pays with his last point of Blood."""
    now: int = getattr(scene.characters[who].condition, score)
    return max(0, now - (score == "blood"))


def pay(scene: Scene, who: str, entry: Powered) -> int:
    """Returns what it took of his score. Terms that the GM attaches may cost more than he has."""
    character, power = scene.characters[who], entry.power
    uses.spend(entry, *_spent(scene, who), _round(scene))
    if not power.cost:
        return 0
    return -change_score(character, power.cost_score, -min(power.cost, _to_spare(scene, who, power.cost_score)))

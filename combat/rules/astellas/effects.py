"""Weapon effects and techniques land on their targets."""

from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.gear import BARE_HANDS, Weapon
from combat.rules.astellas.landing import LANDINGS
from combat.rules.astellas.legality import holding_for
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Effect, Technique
from combat.rules.astellas.using import Using, use_obstacle
from combat.rules.astellas.vocabulary import TURNS, rides_on_a_blow, takes_the_action
from combat.rules.catalogue import Catalogue
from combat.rules.dice import RandomDice
from combat.rules.play import Play
from combat.rules.prompts import NOTHING, Option, Pick


def effects_of(scene: Scene, weapon: Weapon) -> list[Effect]:
    """The best first."""
    return list(scene.catalogue.derive(_effects_of, weapon))


def _effects_of(weapon: Weapon, catalogue: Catalogue) -> list[Effect]:
    offered = [effect for effect in catalogue.all(Effect) if weapon.proficiency in effect.proficiencies]
    return sorted(offered, key=lambda effect: -effect.unlocked_by)


def effect_option(effect: str, foe: str) -> str:
    return f"{effect}@{foe}"


def effect_pick(scene: Scene, exchange: Exchange, deed: Deed) -> Pick | None:
    if not (deed.pool and deed.strikes and (dice := deed.pool.live())):
        return None
    faces: dict[str, list[int]] = {}
    for die in dice:
        faces.setdefault(die.target, []).append(die.face)
    struck = [(exchange.deeds[foe], faces[foe]) for foe in deed.foes if foe in faces]
    options = [
        Option(effect_option(effect.key, foe.who), effect.name, detail=foe.name, hint=effect.description)
        for effect in effects_of(scene, scene.catalogue.get(Weapon, deed.weapon) or BARE_HANDS)
        for foe, on_him in struck
        if _is_unlocked(effect, on_him, foe) and not _is_idle(effect, on_him) and _is_ready(scene, deed, effect)
    ]
    return Pick("effect", [*options, Option(NOTHING, term="no_effect")], options[0].value) if options else None


def apply_effect(scene: Scene, exchange: Exchange, deed: Deed, option: str, play: Play | None = None) -> None:
    key, _, foe = option.partition("@")
    if effect := scene.catalogue.get(Effect, key):
        deed.notes.append(Note("effect", exchange.deeds[foe].name, effect.name))
        Using(scene, play or Play(RandomDice()), exchange.deeds, deed, effect).fire([foe])


def apply_techniques(scene: Scene, exchange: Exchange, deed: Deed, play: Play | None = None) -> None:
    """One that replaces the attack lands by its test alone. One that goes with an attack needs a die on the target."""
    for technique in scene.catalogue.pick(Technique, deed.techniques):
        power = technique.power
        if LANDINGS.keys().isdisjoint(effect.does for effect in power.effects):
            continue  # it did all its work before the roll
        using = Using(scene, play or Play(RandomDice()), exchange.deeds, deed, technique)
        if not rides_on_a_blow(power):
            using.land(declared_targets(using))
        elif deed.strikes:
            if deed.dice_on(deed.target):
                using.land(using.targets([deed.target]))
        elif power.with_action or (power.only == "defending" and deed.foes):
            using.land([])  # a defence has no target, so only what needs none can land


def declared_targets(using: Using) -> list[str]:
    deed, power = using.user, using.entry.power
    if takes_the_action(power):
        declaration = using.scene.ongoing.declarations[deed.who]
        return using.targets(declaration.chosen, declaration.spot)
    if rides_on_a_blow(power):
        return [deed.target] if deed.strikes else []
    return using.targets()


def is_unlocked(effect: Effect, deed: Deed, foe: Deed) -> bool:
    return _is_unlocked(effect, [die.face for die in deed.dice_on(foe.who)], foe)


def _is_unlocked(effect: Effect, faces: list[int], foe: Deed) -> bool:
    is_earned = max(faces, default=0) >= effect.unlocked_by
    return is_earned and (foe.has_shield or all(each.does != "loosen_shield" for each in effect.power.effects))


def _is_ready(scene: Scene, deed: Deed, effect: Effect) -> bool:
    character = scene.characters[deed.who]
    if effect.secret and (character.is_seated or not character.is_npc):
        return False
    if effect.power.only and effect.power.only not in holding_for(scene, deed):
        return False
    return not use_obstacle(scene, deed.who, effect)


def _is_idle(effect: Effect, faces: list[int]) -> bool:
    """All that it does is turn dice, and there are none to turn."""
    return all(each.does in TURNS and TURNS[each.does] not in faces for each in effect.power.effects)

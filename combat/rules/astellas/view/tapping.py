"""Astellas face to face, with no map: who is in melee, and what a tap on a portrait offers."""

from combat.rules.astellas import legality
from combat.rules.astellas.sheet import weapon_in_use, weapons_of
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.vocabulary import takes_the_action
from combat.rules.battlefield import Offer
from combat.rules.prompts import DECLARE
from combat.rules.words import Text

ON_HIS_OWN = ("defend", "catch_breath")


def melees(scene: Scene) -> list[tuple[str, str]]:
    """A melee lasts one exchange, so these are the attacks last revealed, between those who still stand."""
    standing = {who: fighter for who, fighter in scene.ongoing.fighters.items() if fighter.is_standing}
    return [
        (who, last.target)
        for who, fighter in standing.items()
        if (last := fighter.last) and last.action == "attack" and last.target in standing
    ]


def offers_to(scene: Scene, who: str, target: str) -> list[Offer]:
    """Those that are allowed come first."""
    if scene.ongoing.step.kind != DECLARE:
        return []
    offers = [*_actions(scene, who, target), *_techniques(scene, who, target)]
    return sorted(offers, key=lambda offer: offer.obstacle is not None)


def _actions(scene: Scene, who: str, target: str) -> list[Offer]:
    fight = scene.ongoing
    other = fight.fighters[target]
    if target == who:
        own = legality.FALLEN_ACTIONS if other.down else ON_HIS_OWN
        return [_offer(scene, who, Declaration(action)) for action in own]
    if other.side == fight.fighters[who].side:
        offers = _aimed(scene, who, target, legality.AT_FALLEN_ALLIES if other.down else ("guard",))
    elif other.down:
        offers = _aimed(scene, who, target, legality.AT_FALLEN_FOES)
    else:
        offers = _strikes(scene, who, target)
    closing = Declaration("close_in", target)
    return offers if legality.obstacle(scene, who, closing) else [*offers, _offer(scene, who, closing)]


def _aimed(scene: Scene, who: str, target: str, actions: tuple[str, ...]) -> list[Offer]:
    return [_offer(scene, who, Declaration(action, target)) for action in actions]


def _strikes(scene: Scene, who: str, target: str) -> list[Offer]:
    character = scene.characters[who]
    in_hand = weapon_in_use(character, scene.catalogue).key
    return [
        _offer(scene, who, Declaration("shoot" if weapon.ranged else "attack", target, weapon.key), weapon.name)
        for weapon in sorted(weapons_of(character, scene.catalogue), key=lambda weapon: weapon.key != in_hand)
    ]


def _techniques(scene: Scene, who: str, target: str) -> list[Offer]:
    return [
        _offer(scene, who, Declaration("technique", target, technique=technique.key), technique.name)
        for technique in scene.catalogue.pick(Technique, scene.characters[who].sheet.techniques)
        if takes_the_action(technique.power) and target in legality.technique_targets(scene, who, technique)
    ]


def _offer(scene: Scene, who: str, wish: Declaration, detail: Text = "") -> Offer:
    values = {"action": wish.action, "target": wish.target, "weapon": wish.weapon, "technique": wish.technique}
    return Offer(wish.action, detail, "declare", values, legality.obstacle(scene, who, wish))

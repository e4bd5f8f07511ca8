"""Bruxos & Bárbaros with no map: who is in melee, and what a tap on a portrait offers."""

from dataclasses import replace

from combat.rules.battlefield import Offer
from combat.rules.bruxos.arms import at_hand, carried
from combat.rules.bruxos.changing import change_obstacle
from combat.rules.bruxos.closing import warning
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.legality import obstacle
from combat.rules.bruxos.state import Declaration, Scene, is_up
from combat.rules.bruxos.terms import TERMS
from combat.rules.bruxos.view.powers import powers_on
from combat.rules.prompts import DECLARE
from combat.rules.words import Phrase, Text, say

AS_A_CHANGE = say("A change of action: it takes an Agility test.")
STANDING_BY = say("Only if the ally falls first.")


def melees(scene: Scene) -> list[tuple[str, str]]:
    return [(one, other) for one, other in scene.ongoing.melees.pairs if is_up(scene, one) and is_up(scene, other)]


def offers_to(scene: Scene, who: str, target: str) -> list[Offer]:
    """Those that are allowed come first."""
    if scene.ongoing.step.kind != DECLARE and change_obstacle(scene, who):
        return []
    powers = [_offer(scene, who, wish, wish.terms.name) for wish in powers_on(scene, who, target) if wish.terms]
    return sorted([*_offers(scene, who, target), *powers], key=lambda offer: offer.obstacle is not None)


def _offers(scene: Scene, who: str, target: str) -> list[Offer]:
    fighters = scene.ongoing.fighters
    is_ally = fighters[target].side == fighters[who].side
    if target == who:
        return [_offer(scene, who, Declaration("defend"))]
    if is_up(scene, target) and is_ally:
        return [_offer(scene, who, Declaration("aid", target), caution=STANDING_BY)]
    if is_up(scene, target):
        held = at_hand(scene, who)[0]
        weapons = sorted(carried(scene, who), key=lambda each: each is not held)
        return [_strike(scene, who, target, weapon) for weapon in weapons if weapon.kind != "area"]
    aid = _offer(scene, who, Declaration("aid", target))
    if scene.characters[target].condition.status != "dying":
        aid = replace(aid, obstacle=say("%(name)s is not dying.", name=scene.name(target)), warning=None)
    return [aid] if is_ally else [_offer(scene, who, Declaration("finish", target)), aid]


def _strike(scene: Scene, who: str, target: str, weapon: Weapon) -> Offer:
    """A shot is offered at short range, and says so. The menu has the other ranges."""
    detail: Text | Phrase = weapon.name
    if weapon.kind != "melee":
        detail = say("%(weapon)s, %(range)s", weapon=weapon.name, range=TERMS["short"])
    return _offer(scene, who, Declaration("attack", target, weapon.key), detail)


def _offer(
    scene: Scene, who: str, wish: Declaration, detail: Text | Phrase = "", caution: Phrase | None = None
) -> Offer:
    is_change = scene.ongoing.step.kind != DECLARE
    values = {"action": wish.action, "target": wish.target, "weapon": wish.weapon}
    if wish.power:
        values["power"] = wish.power
    offer = Offer(wish.action, detail, "change_action" if is_change else "declare", values, obstacle(scene, who, wish))
    if offer.obstacle:
        return offer
    return replace(offer, warning=AS_A_CHANGE if is_change else caution or warning(scene, who, wish))

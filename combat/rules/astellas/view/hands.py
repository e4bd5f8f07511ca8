"""The dice that a choice after the roll is about."""

from combat.rules.astellas.exchange import Deed, Exchange
from combat.rules.astellas.state import Scene
from combat.rules.views import Hand


def hands(scene: Scene, who: str) -> list[Hand]:
    """His own first. Only the dice that still count, so nobody's hand is empty."""
    fight = scene.ongoing
    if fight.exchange is None or who not in fight.exchange.deeds:
        return []
    deed = fight.exchange.deeds[who]
    found = _landed(fight.exchange, deed) if fight.step.kind == "effects" else _opposed(fight.exchange, deed)
    return [hand for hand in found if hand.dice]


def _opposed(exchange: Exchange, deed: Deed) -> list[Hand]:
    sides = [deed, *(exchange.deeds[foe] for foe in deed.foes)]
    return [Hand(each.name, [die.face for die in each.live()]) for each in sides]


def _landed(exchange: Exchange, deed: Deed) -> list[Hand]:
    return [
        Hand(deed.name, [die.face for die in deed.dice_on(foe)], target=exchange.deeds[foe].name) for foe in deed.foes
    ]

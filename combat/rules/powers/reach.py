"""Whom a power reaches. A map answers in metres. With none, every range carries, and the game says who is near whom."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import inf

from combat.rules.battlefield import Spot, sight_obstacle
from combat.rules.powers.power import Power
from combat.rules.scene import Scene
from combat.rules.words import Phrase, say

# With no map: those whom an area around this fighter takes in.
Near = Callable[[str], Collection[str]]


def eligible(scene: Scene, who: str, power: Power, pool: Iterable[str]) -> list[str]:
    """Those of the pool who are on the side that it is for. Only "friend or foe" takes in its user."""
    among = power.whom if power.whom in ("allies", "foes") else power.among
    if among == "anyone":
        return list(pool)
    fighters = scene.ongoing.fighters
    side, wants_ally = fighters[who].side, among == "allies"
    return [other for other in pool if other != who and (fighters[other].side == side) == wants_ally]


def range_obstacle(scene: Scene, who: str, power: Power, target: str) -> Phrase | None:
    """By what his player knows. A power with no range needs no line of sight."""
    if not (scene.ground and power.metres) or target == who:
        return None
    span = scene.ground.span(who, target)
    if span and span.metres > power.metres:
        return say("Out of reach: %(metres)s m away.", metres=round(span.metres, 1))
    return sight_obstacle(span, scene.name(target))


def choice_obstacle(
    scene: Scene, who: str, power: Power, chosen: Sequence[str], offered: Collection[str]
) -> Phrase | None:
    """Why he cannot declare it on those, out of the ones that the game offers him."""
    if not power.most_chosen:
        return None
    if not chosen or any(target not in offered for target in chosen):
        return say("Choose a target.")
    if len(chosen) > power.most_chosen:
        return say("Choose at most %(count)s targets.", count=power.most_chosen)
    return next(filter(None, (range_obstacle(scene, who, power, target) for target in chosen)), None)


def reached(
    scene: Scene,
    who: str,
    power: Power,
    pool: Iterable[str],
    chosen: Sequence[str] = (),
    near: Near | None = None,
    spot: Spot = "",
) -> list[str]:
    """Out of the `pool` that the game lets it touch, in the pool's order.

    `chosen` are those whom he named, or the other party to the blow that set it off. A trigger takes the nearest for
    any that it lacks. An area at a distance lies around the `spot`, or else around the first of them.
    """
    if power.whom == "self":
        return [who]
    fitting = eligible(scene, who, power, pool)
    if power.whom == "area":
        caught = _in_area(scene, who, power, _aimed_at(scene, who, power, fitting, chosen), near, spot)
        return [other for other in fitting if caught is None or other in caught if other != who or power.metres]
    if power.whom in ("one", "several"):
        aimed_at = _aimed_at(scene, who, power, fitting, chosen)
        return [other for other in fitting if other in aimed_at]
    return _in_range(scene, who, power, fitting)


def _in_range(scene: Scene, who: str, power: Power, others: Iterable[str]) -> list[str]:
    if not (scene.ground and power.metres):
        return list(others)
    around = scene.ground.around(who, power.metres)
    return [other for other in others if other in around]


def _aimed_at(scene: Scene, who: str, power: Power, fitting: list[str], chosen: Sequence[str]) -> list[str]:
    if chosen and (power.when == "declared" or power.whom != "several"):
        return _in_range(scene, who, power, chosen[: power.most_chosen])
    distances = scene.ground.around(who, inf) if scene.ground else {}
    others = sorted((other for other in fitting if other != who), key=lambda other: distances.get(other, inf))
    return _in_range(scene, who, power, dict.fromkeys([*chosen, *others]))[: power.most_chosen]


def _in_area(
    scene: Scene, who: str, power: Power, aimed_at: list[str], near: Near | None, spot: Spot
) -> Collection[str] | None:
    """None is everyone."""
    if scene.ground and spot and power.metres:
        return scene.ground.burst(spot, power.radius)
    if power.metres and not aimed_at:
        return ()
    centre = aimed_at[0] if power.metres else who
    if scene.ground:
        return scene.ground.around(centre, power.radius)
    return {centre, *near(centre)} if near else None

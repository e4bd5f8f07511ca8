"""The odds that a shot's missed dice, rolled again, strike a friend."""

from dataclasses import dataclass
from math import comb

from combat.rules.astellas.odds.stances import arrow_cover
from combat.rules.astellas.pools import cover_parts
from combat.rules.astellas.state import Scene

STRAYS_AS_A_HIT = 1 / 2 * 1 / 2  # it misses, and then shows 4 or more
STRAYS_AS_A_SIX = 1 / 2 * 1 / 6


@dataclass
class Strays:
    """For a friend who rolls no dice. One who is fighting may cancel some."""

    struck: float
    wound: float
    can_cancel: bool


def last_melee(scene: Scene, who: str) -> list[str]:
    """Those still standing who attacked him, or whom he attacked, as last revealed."""
    fighters = scene.ongoing.fighters
    attacks = {key: each.last.target for key, each in fighters.items() if each.last and each.last.action == "attack"}
    return [
        key
        for key, each in fighters.items()
        if each.is_standing and (attacks.get(key) == who or attacks.get(who) == key)
    ]


def strays(scene: Scene, who: str, target: str, pools: list[tuple[float, int]]) -> Strays | None:
    """`pools` are the numbers of dice that he may shoot with, and the chance of each."""
    fighters, melee = scene.ongoing.fighters, last_melee(scene, target)
    in_the_way = {*melee, fighters[who].in_line, *(scene.ground.in_line(who, target) if scene.ground else ())} - {who}
    allies = [key for key, each in fighters.items() if each.side == fighters[who].side and each.is_standing]
    if not (friends := [key for key in allies if key in in_the_way]):
        return None
    struck = sum(chance * (1 - (1 - STRAYS_AS_A_HIT) ** dice) for chance, dice in pools)
    wounds = sum(chance * _more_sixes_than(dice, _cover(scene, each)) for chance, dice in pools for each in friends)
    return Strays(struck, wounds / len(friends), any(each in melee for each in friends))


def _cover(scene: Scene, who: str) -> int:
    return max(0, sum(part.value for part in cover_parts(scene, who))) + arrow_cover(scene, who)


def _more_sixes_than(dice: int, cover: int) -> float:
    six = STRAYS_AS_A_SIX
    return sum(comb(dice, count) * six**count * (1 - six) ** (dice - count) for count in range(cover + 1, dice + 1))

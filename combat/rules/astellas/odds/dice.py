"""The exact arithmetic of opposed d6 pools."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations
from math import comb, factorial
from operator import mul

MOST_DICE = 40

Faces = tuple[int, int, int]  # how many 4s, 5s and 6s
Spread = dict[Faces, float]


@dataclass
class Suffering:
    fatigue: float  # the expected number of 4s
    injury: float  # the expected number of 5s
    wound: float  # the chance of at least one 6


def duel(dice: tuple[int, int], cover: tuple[int, int]) -> list[Suffering]:
    """What each of two duellists suffers, before weapon effects and Weight."""
    return [suffering(blows(dice[1 - index], dice[index], cover[index])) for index in (0, 1)]


def suffering(spread: Spread) -> Suffering:
    return Suffering(
        sum(fours * chance for (fours, _, _), chance in spread.items()),
        sum(fives * chance for (_, fives, _), chance in spread.items()),
        sum((chance for (_, _, sixes), chance in spread.items() if sixes), 0.0),
    )


@lru_cache(maxsize=256)
def blows(striking: int, opposing: int, cover: int) -> Spread:
    """The dice that land, after cancelling and Cover. Shared: never change it."""
    spread: Spread = defaultdict(float)
    for counts, chance in uncancelled(max(striking, opposing), min(striking, opposing))[striking < opposing].items():
        orders = set(permutations(counts))
        share = chance / len(orders)
        for fours, fives, sixes in orders:
            worn_sixes = min(sixes, cover)
            worn_fives = min(fives + worn_sixes, cover - worn_sixes)
            spread[fours + worn_fives, fives + worn_sixes - worn_fives, sixes - worn_sixes] += share
    return dict(spread)


@lru_cache(maxsize=256)
def uncancelled(first: int, second: int) -> tuple[Spread, Spread]:
    """What each pool keeps after cancelling, largest count first: until Cover, the three faces are alike.

    A roll is fixed by each face's lead (the first pool's count less the second's) and its cancelled pairs. The
    multinomial weight of the pairs is a product of one series for each face, and the other dice are 1s, 2s and 3s.
    """
    most = max(first, second)
    misses = [3**count / factorial(count) for count in range(most + 1)]
    scale = factorial(first) * factorial(second) / 6 ** (first + second)
    pairs = [
        [1 / (factorial(count) * factorial(count + lead)) for count in range(most + 1)] for lead in range(most + 1)
    ]

    @cache
    def two_faces(one: int, other: int) -> list[float]:
        return [sum(map(mul, pairs[one], pairs[other][count::-1])) for count in range(min(first, second) + 1)]

    @cache
    def last_face(lead: int, first_left: int, second_left: int) -> float:
        weight: float = sum(map(mul, pairs[lead], map(mul, misses[first_left::-1], misses[second_left::-1])))
        return weight

    kept: tuple[Spread, Spread] = defaultdict(float), defaultdict(float)
    for high in range(-(second // 3), first + 1):
        for middle in range(-(second // 2), high + 1):
            for low in range(-second, middle + 1):
                ours = (high if high > 0 else 0, middle if middle > 0 else 0, low if low > 0 else 0)
                theirs = (ours[2] - low, ours[1] - middle, ours[0] - high)
                first_left, second_left = first - sum(ours), second - sum(theirs)
                if first_left < 0:
                    break
                if second_left < 0:
                    continue
                series, lead = two_faces(abs(high), abs(middle)), abs(low)
                weight = 0.0
                for count in range(min(first_left, second_left) + 1):
                    weight += series[count] * last_face(lead, first_left - count, second_left - count)
                weight *= scale * (1 if high == low else 3 if middle in (high, low) else 6)
                kept[0][ours] += weight
                kept[1][theirs] += weight
    return dict(kept[0]), dict(kept[1])


def _hits(dice: int) -> list[float]:
    return [comb(dice, count) / 2**dice for count in range(dice + 1)]


@lru_cache(maxsize=1024)
def outscores(dice: int, opposing: int, by: int) -> float:
    """The chance of at least one hit, and of at least `by` more than the opposition."""
    own = _hits(dice)
    return sum(chance * sum(own[max(1, count + by) :]) for count, chance in enumerate(_hits(opposing)))

"""Who ends where, when everyone moves at once and some want the same spot."""

from collections.abc import Callable
from itertools import combinations

from combat.board.distance import gap
from combat.board.footprint import Footprint


def share_out(stops: dict[str, list[Footprint]], lead: Callable[[str, str], int]) -> dict[str, int]:
    """Takes where each could stop, from his start to his wish, and returns the index of where he does.

    A spot goes to whoever beats every rival for it. The others fall back along their paths to the first free place.
    """
    ends = {who: len(places) - 1 for who, places in stops.items()}
    movers = [who for who in stops if ends[who]]
    losers = set()
    for one, other in combinations(movers, 2):
        if gap(stops[one][-1], stops[other][-1]) == 0:
            margin = lead(one, other)
            if margin <= 0:
                losers.add(one)
            if margin >= 0:
                losers.add(other)
    taken = [stops[who][-1] for who in movers if who not in losers]
    for who in [who for who in movers if who in losers]:
        ends[who] -= 1
        while ends[who] and any(gap(stops[who][ends[who]], other) == 0 for other in taken):
            ends[who] -= 1
        taken.append(stops[who][ends[who]])
    return ends

"""Times 2,000 simulated fights of 4 against 4 in each game, on every core. The target is 5 s by the clock.

python tests/benchmarks/simulator.py [FIGHTS [CORES]]
"""

import os
import sys
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from combat.simulator.cores import running_totals, usable_cores
from combat.simulator.playing import spare_the_collector


def line_ups():
    """Django is loaded here, since each helper imports this file and needs none of it."""
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from tests.odds.line_ups import FOUR_A_SIDE, line_up

    return [(foes, *line_up(key, party, [foes] * 4)) for key, party, foes in FOUR_A_SIDE]


def main(fights=2000, cores=None):
    cores, fought = cores or usable_cores(), line_ups()
    spare_the_collector()
    print(f"{'game':9} {'foes':20} {'rounds':>6} {'party wins':>10} {'CPU s':>6} {f's on {cores}':>7}")
    for foes, game, start in fought:
        began, used = perf_counter(), sum(os.times()[:4])
        *_, tally = running_totals(game, start, fights, cores)
        seconds, used = perf_counter() - began, sum(os.times()[:4]) - used
        wins = tally.wins["party"] / fights
        print(f"{game.key:9} {'4 × ' + foes:20} {tally.mean_rounds:6.2f} {wins:10.1%} {used:6.2f} {seconds:7.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Shares a simulation's fights among the machine's cores. Helpers load only the rules, and so start quickly."""

import multiprocessing
import os
import random
import signal
import sys
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import ceil
from pathlib import Path
from threading import Thread
from time import monotonic

from combat.rules.game import AnyScene, Game
from combat.rules.games import GAMES
from combat.simulator.playing import endings, spare_the_collector
from combat.simulator.tally import Tally

MOST_CORES = 16
BATCH_SECONDS = 0.05
WORTH_SHARING_SECONDS = 1.0
TRIAL_SECONDS = 0.05  # played alone, to learn how long a fight takes
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """A container sees all its host's cores, whatever share of them it has."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
        with suppress(OSError, ValueError):
            quota, period = map(int, CPU_QUOTA.read_text().split())
            cores = min(cores, ceil(quota / period))
    return min(cores, MOST_CORES)


@dataclass
class Arena:
    game: Game
    start: AnyScene

    def __post_init__(self) -> None:
        self.endings: Iterator[AnyScene] = endings(self.game, self.start, random.Random())

    def play(self, fights: int) -> Tally:
        tally = Tally.of(self.start)
        for end in islice(self.endings, fights):
            tally.count(self.game, self.start, end)
        return tally


def running_totals(game: Game, start: AnyScene, fights: int, cores: int) -> Generator[Tally, None, None]:
    """One tally, again and again as it grows. Closing the generator dismisses the helpers."""
    arena, total, began = Arena(game, start), Tally.of(start), monotonic()
    while total.fights < fights:
        total.add(arena.play(1))
        yield total
        seconds = monotonic() - began
        each = seconds / total.fights
        if cores > 1 and seconds >= TRIAL_SECONDS and each * (fights - total.fights) >= WORTH_SHARING_SECONDS:
            yield from _with_helpers(arena, total, fights, cores - 1, ceil(BATCH_SECONDS / each))


def _with_helpers(arena: Arena, total: Tally, fights: int, helpers: int, batch: int) -> Iterator[Tally]:
    """This process plays too. Each helper has a second batch waiting, so that he never stands idle."""
    spawning = multiprocessing.get_context("spawn")  # the one way that every system has
    pool = ProcessPoolExecutor(helpers, spawning, _begin_helping, (arena.game.key, arena.start))
    unclaimed = fights - total.fights
    pending: set[Future[Tally]] = set()
    try:
        while unclaimed or pending:
            while unclaimed > batch and len(pending) < 2 * helpers:
                pending.add(pool.submit(_help, batch))
                unclaimed -= batch
            own = min(unclaimed, ceil(batch / 2))
            unclaimed -= own
            total.add(arena.play(own))
            done, pending = wait(pending, 0 if own else BATCH_SECONDS, FIRST_COMPLETED)
            for each in done:
                total.add(each.result())
            yield total
    finally:
        pool.shutdown(cancel_futures=True)


_helpers_arena: Arena


def _begin_helping(game: str, start: AnyScene) -> None:
    global _helpers_arena
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the worker, who then dismisses him
    Thread(target=_leave_with_the_worker, daemon=True).start()
    _helpers_arena = Arena(GAMES[game], start)
    spare_the_collector()


def _leave_with_the_worker() -> None:
    """A pool's processes would otherwise wait for ever for one who was killed."""
    if worker := multiprocessing.parent_process():
        worker.join()
        os._exit(0)


def _help(fights: int) -> Tally:
    return _helpers_arena.play(fights)

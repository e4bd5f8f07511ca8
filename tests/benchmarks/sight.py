"""Six players with their own sight walk a map of 100×100 cells, with 2,000 walls and 20 lights."""

import asyncio
import json
import re
from statistics import mean
from time import perf_counter

from tests.benchmarks.rows import new_server
from tests.benchmarks.timing import Timings
from tests.live.sitter import Sitter

TARGET_MS = 60
CASES = {"dark": ("dark", False), "dim": ("dim", False), "dark, all explored": ("dark", True)}
TILE = re.compile(r'href="(maps/caves/tiles/[^"]*)"')


async def walk(server, case):
    """Returns the timings, and for each walk how many tiles its player must fetch."""
    made = server.manage(json.dumps(case), program=("-m", "tests.live.caves"))
    assert made.returncode == 0, made.stderr
    table, timings, fetched = json.loads(made.stdout), Timings(), []
    sitters = [await Sitter(**seat).connect(server.address) for seat in table["seats"]]
    for number, to in table["walks"]:
        walker = sitters[number + 1]
        had, began = set(TILE.findall("".join(walker.unread))), perf_counter()
        assert "refusal" not in await walker.send("move", map="caves", who=walker.who, to=to)
        await asyncio.sleep(0.1)  # a seat that sees no change is sent nothing, so there is no last push to wait for
        arrivals = [each.arrivals[walker.version] for each in sitters if walker.version in each.arrivals]
        timings.by_kind["walk"].append(1000 * (max(arrivals) - began))
        fetched.append(len(set(TILE.findall("".join(walker.unread))) - had))
    await asyncio.gather(*(each.close() for each in sitters))
    return timings, fetched


async def sight(report):
    worst = 0
    for name, case in CASES.items():
        with new_server() as server:
            timings, fetched = await walk(server, case)
        median, p95 = timings.percentile(0.5), timings.percentile(0.95)
        print(
            f"sight, {name}: {len(fetched)} walks, median {median:.0f} ms, p95 {p95:.0f} ms, {mean(fetched):.1f} tiles"
        )
        worst = max(worst, p95)
    print(f"a 10 m walk, worst p95 {worst:.0f} ms  target {TARGET_MS} ms: {'met' if worst <= TARGET_MS else 'MISSED'}")
    report.figures["sight_ms"] = round(worst)

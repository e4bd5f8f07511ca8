"""One table works at every stated limit, while an ordinary one plays beside it and is timed."""

import asyncio
import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from time import monotonic

import httpx
import psutil

from tests.benchmarks.rows import new_server
from tests.benchmarks.timing import Timings
from tests.live.party import Party, found

TARGET_MS = 500
FOES = 60  # with the largest party, the largest fight
MOST_STEPS_A_ROUND = 40


class Dungeon(Party):
    """The crowded table. `deeds` has the name of each thing that it did, and when that began and ended."""

    def __init__(self, game, campaign, seats, scout, first_move):
        super().__init__(campaign, seats, foes=[])
        self.game, self.scout, self.first_move, self.deeds = game, scout, first_move, []

    async def timed(self, name, doing):
        """A command is answered only after every seat has been sent its part."""
        began = monotonic()
        await doing
        self.deeds.append((name, began, monotonic()))
        for each in self.players:  # nobody reads their screens
            each.unread.clear()

    async def do(self, name, command, refusal=None, **values):
        async def send():
            answer = await self.gm.send(command, map="dungeon", **values)
            assert answer.get("refusal") == refusal, (name, answer)

        await self.timed(name, send())

    async def open_page(self, address):
        async with httpx.AsyncClient(base_url=address, trust_env=False, timeout=120) as browser:
            cookie = {"cookie": f"astellas_session={self.gm.session}"}
            (await browser.get(f"/table/{self.gm.key}/", headers=cookie)).raise_for_status()

    async def at_peace(self, address):
        await self.timed("50 seats connect", self.connect(address))
        await self.timed("the GM's page", self.open_page(address))
        await self.do("undo 2,000 steps", "undo", entry=self.first_move)
        await self.do("redo them", "redo", entry=self.gm.version)
        await self.do("a move across the map", "move", who=self.scout, to="2,2")
        await self.do("a move with no way", "move", refusal="illegal", who=self.scout, to="140,140")
        await self.do("draw a wall", "draw", tool="wall", points="120,120 120,130")
        await self.do("erase it", "draw", tool="erase", points="120,120 120,130")
        await self.do("lift fog", "draw", tool="reveal", points="90,90 210,210", width=0)

    async def fight(self):
        await self.do("start a fight", "start_fight")
        await self.do("recruit", "recruit", who="bandit", count=FOES)
        await self.do("advance", "advance", step=self.step)
        await self.play_round("shut door")
        await self.do("open the door", "work_door", at="150,145.5", state="open")
        last_round = self.gm.version + 1
        await self.play_round("open door")
        await self.do("undo a round", "undo", entry=last_round)

    async def with_sight(self):
        await self.do("switch on own sight", "set_sight", mode="own")
        await self.do("show all, with sight", "draw", tool="reveal", points="0,0 300,300", width=0)
        await self.do("leave it to memory", "draw", tool="unpaint", points="0,0 300,300", width=0)
        await self.do("a wall, with sight", "draw", tool="wall", points="120,120 120,130")
        await self.do("a door, with sight", "work_door", at="150,145.5", state="closed")
        await self.play_round("with sight")
        await self.do("darkness", "set_ambient", ambient="dark")

    async def play_round(self, door):
        """The foes attack whether or not they can see anyone, and the party takes the defaults."""
        number = self.gm.round
        if self.game == "astellas":
            await self.do("a late tap", "close_in", refusal="stale", step="0-0")  # the room must then read anew
            await self.do(f"close in, {door}", "close_in", step=self.step)
            await self.do(f"advance, {door}", "advance", step=self.step)
            await self.do("accept proposals", "accept_proposals", step=self.step)
        else:
            await self.do("order an attack", "give_order", step=self.step, action="attack")
        for _ in range(MOST_STEPS_A_ROUND):
            await self.do(f"advance, {door}", "advance", step=self.step)
            if self.gm.round > number:
                return
        raise AssertionError("the round did not end")


def work(address, game, table):
    """In a process of its own, or reading its megabytes would delay the other table's clock."""

    async def play():
        dungeon = Dungeon(game, **table)
        await dungeon.at_peace(address)
        await dungeon.fight()
        await dungeon.with_sight()
        await dungeon.close()
        return dungeon.deeds

    return asyncio.run(play())


async def beside(report, game):
    """Returns the crowded table's deeds, and the other's commands, each with when it began and its milliseconds."""
    with new_server() as server, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        made = server.manage(game, program=("-m", "tests.live.dungeon"))
        assert made.returncode == 0, made.stderr
        [party], timings, commands = found(server), Timings(), []
        process, peak = psutil.Process(server.process.pid), 0
        async with party.at(server):
            while party.gm.round < 2:  # so that nothing is timed on its first use
                await party.act()
            working = asyncio.wrap_future(pool.submit(work, server.address, game, json.loads(made.stdout)))
            while not working.done():
                commands.append((monotonic(), await timings.play(party)))
                peak = max(peak, process.memory_info().rss / 1e6)
                await asyncio.sleep(0.05)  # keeps a seat within its rate
        report.count_lost(server, [party], timings)
    print(f"{game} at every limit: {len(commands)} commands at the other table, {peak:.0f} MB at most")
    return working.result(), commands


def longest(deeds, commands):
    """For each name, the milliseconds of the longest such deed, and of the longest command that overlapped one."""
    rows = {}
    for name, began, ended in deeds:
        waits = [took for sent, took in commands if sent < ended and sent + took / 1000 > began]
        own, other = rows.get(name, (0, 0))
        rows[name] = max(own, 1000 * (ended - began)), max([other, *waits])
    return rows


async def limits(report):
    waits, deeds = [], []
    for game in ("astellas", "bruxos"):
        for name, (own, other) in longest(*await beside(report, game)).items():
            print(f"  {name:32}{own:9.0f} ms  the other table, at worst{other:7.0f} ms")
            waits.append(other)
            deeds.append(own)
    verdict = "met" if max(waits) < TARGET_MS else "MISSED"
    print(f"beside a table at every limit, worst {max(waits):.0f} ms  target {TARGET_MS} ms: {verdict}")
    report.figures |= {"limits_other_ms": round(max(waits)), "limits_own_ms": round(max(deeds))}

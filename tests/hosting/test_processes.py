"""Two servers on one PostgreSQL and one Redis, with the seats of one table shared between them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from redis import Redis as Client

from tests import prebuilt
from tests.hosting.services import Postgres, Redis
from tests.live.party import found, journal
from tests.server import Server, database_for


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def redis():
    with Redis() as redis:
        yield redis


@pytest.fixture(scope="module")
def servers(postgres, redis, tmp_path_factory):
    """Started at the same moment, on an empty database."""
    data = tmp_path_factory.mktemp("data")
    urls = {"DATABASE_URL": database_for(data, postgres.url), "REDIS_URL": redis.url}
    prebuilt.fill(data, with_database=False)  # or both would copy it at once
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: Server(data, env=urls), range(2))
    with first, second:
        yield first, second


def health(server):
    answer = httpx.get(f"{server.address}/health/", trust_env=False, timeout=60)
    return answer.status_code, answer.json()["status"]


async def play_a_round(party):
    while party.next_action()[0] != "reveal":
        await party.act()
    await party.act()
    await party.in_step()
    assert len({each.region("stage") for each in party.sitters}) == 1


def test_both_share_one_key(servers):
    assert len({server.link.removeprefix(server.address) for server in servers}) == 1


def test_simultaneous_declarations_through_both_all_land(servers):
    async def play(party):
        async with party.at(*servers):
            declaring = [player.send("declare", **party.declaration(player)) for player in party.players]
            answers = await asyncio.gather(*declaring, party.gm.send("give_order", step=party.step, action="attack"))
            assert [each for each in answers if "refusal" in each] == []
            await party.in_step()

    for party in found(servers[0], {}, {}, {}):
        asyncio.run(play(party))
        assert [entry["command"] for entry in journal(servers[0], party)].count("advance") == 2


def test_presence_crosses_processes(servers):
    async def play():
        async with party.at(*servers):
            await party.gm.until(lambda: party.gm.region("roster").count("presence online") == 4)
            await party.players[0].close()
            await party.gm.until(lambda: party.gm.region("roster").count("presence online") == 3)

    [party] = found(servers[0])
    asyncio.run(play())


def test_a_fight_goes_on_through_a_restart_of_redis(servers, redis):
    def listeners():
        with Client.from_url(redis.url) as client:
            return client.pubsub_numsub(f"asgi__group__campaign.{party.campaign}")[0][1]

    async def play():
        async with party.at(*servers):
            await party.act()
            redis.stop()
            ana = party.players[0]
            await ana.close()
            await ana.connect(servers[1].address)
            await party.act()
            await party.in_step()
            assert health(servers[0]) == (200, "degraded")
            redis.start()
            async with asyncio.timeout(60):
                while listeners() < 2:
                    await asyncio.sleep(0.1)
            await play_a_round(party)

    [party] = found(servers[0])
    asyncio.run(play())
    assert [health(server) for server in servers] == [(200, "ok")] * 2
    assert servers[0].errors.read_text() == ""


def test_a_fight_goes_on_through_a_restart_of_postgresql(servers, postgres):
    async def play():
        async with party.at(servers[0]):
            postgres.stop()
            assert (await party.gm.send("advance", step=party.step))["refusal"] == "unsaved"
            assert health(servers[0]) == (503, "down")
            postgres.start()
            await play_a_round(party)

    [party] = found(servers[0])
    asyncio.run(play())

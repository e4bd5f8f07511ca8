"""The simulator's worker, with real servers."""

import re
import time

from tests.hosting.services import Postgres, Redis
from tests.hosting.visitor import Visitor
from tests.server import Server, database_for


def simulate(visitor, fights):
    address = f"{visitor.table}simulator/"
    form = dict(re.findall(r'name="([\w-]+)" value="(\w+)"', visitor.get(address).text))
    assert visitor.submit(address, **form, fights=fights).status_code == 200


def wait_for(visitor, states, seconds=120):
    for _ in range(2 * seconds):
        page = visitor.get(f"{visitor.table}simulator/results/").text
        found = re.findall(r'id="simulation-(\w+)" data-state="(\w+)"', page)
        if [state for _, state in found] == states:
            return [key for key, _ in found]
        time.sleep(0.5)
    raise AssertionError(found)


def test_a_job_started_through_one_server_is_watched_and_cancelled_through_the_other(tmp_path):
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": database_for(tmp_path, postgres.url), "REDIS_URL": redis.url}
        with Server(tmp_path, "--demo", env=urls) as first, Server(tmp_path, "--demo", env=urls) as second:
            with Visitor(first.address, first.link) as here, Visitor(second.address, second.link) as there:
                simulate(here, 10_000)
                simulate(there, 200)
                _, long_one = wait_for(there, ["queued", "running"])
                there.submit(f"{there.table}simulator/results/{long_one}/", cancel="")
                wait_for(here, ["done", "cancelled"])
            assert first.errors.read_text() == ""


def test_a_simulation_stops_with_its_server(tmp_path):
    with Server(tmp_path, "--demo") as server, Visitor(server.address, server.link) as gm:
        address = f"{gm.table}simulator/"
        form = dict(re.findall(r'name="([\w-]+)" value="(\w+)"', gm.get(address).text))
        gm.submit(address, **form | {"0-count": 20}, fights=10_000)
        wait_for(gm, ["running"])
        server.kill()
        server.start()
        wait_for(gm, ["failed"], seconds=30)  # sooner than its silence would show it

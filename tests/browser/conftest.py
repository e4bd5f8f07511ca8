import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.person import Person
from tests.browser.relay import Relay
from tests.server import Server

USUAL_WAIT_MS = 10_000
expect.set_options(timeout=USUAL_WAIT_MS)


@pytest.fixture(scope="module")  # a wider scope would leave an event loop running under the database tests
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*options, data=tmp_path):
        servers.append(Server(data, *options, loaded=True))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert server.errors.read_text() == ""


@pytest.fixture
def relay():
    relays = []

    def lay(*args, **options):
        relays.append(Relay(*args, **options))
        return relays[-1]

    yield lay
    for each in relays:
        each.close()


@pytest.fixture
def person(browser):
    people = []

    def arrive(*args, **options):
        people.append(Person(browser, *args, **options))
        return people[-1]

    yield arrive
    for number, each in enumerate(people):
        each.photograph(f"last-{number}")
        each.context.close()
    assert [problem for each in people for problem in each.problems] == []
    assert [url for each in people for url in each.requests if not url.startswith("http://127.0.0.1:")] == []

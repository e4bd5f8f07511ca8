"""A short fight on a map in the engines of Safari and Firefox, against a GM in Chromium."""

import pytest

from tests.browser.board import new_map
from tests.browser.engines import Visitor, firefox, webkit


def lay_out_a_map(gm, name):
    gms = new_map(gm, name=name, columns=12, rows=10)
    gm.press("Show it to the table")
    return gms


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_player_joins_moves_and_strikes(engine, serve, person):
    with engine() as browser:
        server, ana = serve(), Visitor(browser)
        gm = person().open(server.link).found("The salt road")
        browser.set_window_size(500, 860)  # as narrow as these browsers go
        browser.get(gm.invitation())
        ana.finds("[name=name]").send_keys("Ana")
        ana.press("", "main form button")
        ana.press("Nico", "main button")
        ana.is_connected()

        gms = lay_out_a_map(gm, "Yard")
        gm.press("Start a fight")
        gm.recruit("Bandit")
        gms.put("Nico", 1, 1)
        gms.put("Bandit", 5, 1)
        gm.press("Begin")

        ana.press("", "[data-tab-for=fight]")
        ana.press("", "[data-zoom=fit]")
        ana.finds(".band")
        ana.drag((1, 1), (3, 1), (4, 1))
        ana.finds("#map_bar", "3 m / 6 m")
        ana.look(f"{engine.__name__}-map")
        ana.press("Move here")
        gm.press("The rest stay")
        gms.finds("Nico", 4, 1)
        ana.finds('.token[data-name=Nico][data-at="4,1"]')

        ana.press("Attack", ".dock summary, .dock button:enabled")
        ana.press("Bandit", ".dock button:enabled")
        ana.finds(".sealed")
        server.will_roll([6, 4, 1, 1], [1] * 5)
        gm.press("Attack", "#orders")
        ana.finds("#stage .die.hit")
        ana.look(f"{engine.__name__}-reveal")

        # The page outlives a restart, and draws the next map without a reload.
        server.kill()
        ana.finds("#offline")
        server.start()
        ana.finds("body[data-connection=online]")
        browser.set_window_size(1366, 860)
        new_map(gm.is_connected(), name="Cellar", columns=9, rows=7)
        gm.press("Show it to the table")
        floor = ana.finds('.ground[data-columns="9"] .floor')
        assert ana.box_of(floor)["width"] > 300
        ana.look(f"{engine.__name__}-desk")


def test_no_socket_is_tried_until_the_server_answers(serve, person):
    """Firefox would hold each one back for longer than the last."""
    server, sockets = serve("--demo"), []
    gm = person().open(server.link).is_connected()
    gm.page.wait_for_load_state("networkidle")  # a page that lacks some of its scripts would reload
    gm.page.on("websocket", lambda socket: sockets.append(socket.url))
    server.kill()
    for _ in range(3):
        gm.page.wait_for_event("requestfailed")
    assert sockets == []
    server.start()
    gm.is_connected()
    assert len(sockets) == 1

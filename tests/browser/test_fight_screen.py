"""What shares the screen with a fight: the map under a long round, and the tests that are rolled meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.freshness import assert_fresh
from tests.browser.skirmish import Skirmish

ASKS = {"astellas": ("ask_for_test", {"trait": "strength"}), "bruxos": ("ask_for_roll", {"attribute": "save"})}


def test_the_map_keeps_its_half_while_a_long_countdown_scrolls(serve, person):
    fight = Skirmish(serve(), person, "bruxos", 16, on_a_map=True)
    gm = fight.gm
    while fight.now["round"] < 2:
        fight.takes_a_step()
        if fight.now["kind"] == "count":
            assert gm("#map-frame").bounding_box()["height"] >= 340
    assert gm("#map-frame").bounding_box()["height"] >= 340
    expect(gm("#stage .bout[data-beat]").first).to_be_in_viewport()
    gm.look("countdown-over-a-map")


@pytest.mark.parametrize("game", ASKS)
def test_tests_in_mid_fight_are_listed_until_the_next_reveal(serve, person, game):
    fight = Skirmish(serve(), person, game, 3)
    gm, ana = fight.gm, fight.ana
    command, values = ASKS[game]

    def all_read(count):
        for each in (gm, ana):
            expect(each("#tested .verdict")).to_have_count(count)

    def ana_rolls():
        assert "refusal" not in fight.sends(command, **values)
        ana.answers("Roll")

    ana_rolls()
    all_read(1)
    fight.plays_a_round()
    all_read(0)
    reveal = gm("#stage [data-entry]").get_attribute("data-entry")
    ana_rolls()
    all_read(1)
    expect(gm("#stage [data-entry]")).to_have_attribute("data-entry", reveal)
    fight.sends(command, **values, secrecy="secret")
    expect(gm("#tested .verdict")).to_have_count(2)
    expect(gm("#tested").get_by_role("img", name="A secret test")).to_have_count(1)
    gm.look(f"tested-{game}-desk")
    ana.look(f"tested-{game}-phone")
    assert_fresh(ana)
    expect(ana("#tested .verdict")).to_have_count(1)
    gm.press("Undo", "#controls")
    all_read(1)
    ana("#tested").get_by_role("button", name="Close").click()
    expect(ana("#tested")).to_be_empty()

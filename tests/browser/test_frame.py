"""The scene is the centre of the table, and what is around it gives way."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands
from tests.browser.person import DESK, PHONE, WIDE
from tests.browser.skirmish import Skirmish

COVERED_BY_A_TOAST = """() => {
    const toast = document.querySelector(".toast").getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
        left < toast.right && right > toast.left && top < toast.bottom && bottom > toast.top;
    const controls = document.querySelectorAll(".topbar :is(button, a, summary, input)");
    return [...controls, document.querySelector("main")]
        .filter((each) => each.checkVisibility() && isUnder(each.getBoundingClientRect()))
        .map((each) => each.outerHTML.slice(0, 80));
}"""
IS_UNCOVERED = """(token) => {
    const { x, y, width, height } = token.querySelector(".body").getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.id === "viewport";
}"""


def share_of_the_scene(someone):
    return someone(".scene").bounding_box()["width"] / someone.page.viewport_size["width"]


def is_in_view(hands, name):
    hands.page.wait_for_function(IS_UNCOVERED, arg=hands.token(name).element_handle())


def test_the_scene_has_most_of_the_gms_screen_and_can_have_all(serve, person):
    gm = Skirmish(serve(), person, "astellas", 16, on_a_map=True).gm
    for screen in ({"width": 1280, "height": 720}, WIDE["viewport"], DESK["viewport"]):
        gm.page.set_viewport_size(screen)
        assert share_of_the_scene(gm) >= 0.6
    for part in (gm(".fighter").first, gm(".fighter").last, gm(".npc-orders")):
        expect(part).to_be_in_viewport(ratio=0.99)

    gm.key("q")
    gm.page.get_by_label("Show or fold the drawer").click()
    assert share_of_the_scene(gm) == 1
    gm.page.reload()
    assert share_of_the_scene(gm.is_connected()) == 1

    # A name opens the drawer at its sheet, and the drawer shows one thing at a time.
    gm.key("q")
    gm.press("Torsten", "#roster")
    expect(gm("#sheet-head h2")).to_be_visible()
    for pane in ("log", "prep", "tools", "sheet"):
        gm.tab(pane)
        expect(gm(".aside > section:visible")).to_have_attribute("data-pane", pane)
    assert share_of_the_scene(gm) >= 0.6


def test_the_map_follows_the_play_and_the_results_give_way_to_it(serve, person):
    fight = Skirmish(serve(), person, "astellas", 3, on_a_map=True)
    gm, ana = fight.gm, fight.ana
    anas, gms = Hands(ana), Hands(gm)
    for _ in range(2):
        for _ in range(3):  # she looks at a far corner
            anas.touch("touchStart", {"x": 340, "y": 170})
            anas.touch("touchMove", {"x": 20, "y": 170})
            anas.touch("touchEnd")
        expect(anas.token("Nico")).not_to_be_in_viewport()
        expect(ana(".boards")).to_be_hidden()
        fight.plays_a_round()
        ana.sees("Your move", "#status")
        expect(ana("#stage")).to_be_visible()
        is_in_view(anas, "Nico")
        is_in_view(gms, "Nico")

    gm.key("v")
    expect(gm("#stage")).to_be_hidden()
    gm.page.reload()
    expect(gm.is_connected()("#stage")).to_be_hidden()
    gm.press("Results")
    expect(gm("#stage")).to_be_visible()
    fight.takes_a_step()  # the tokens walk, and last round's dice are old news
    expect(gm("#stage")).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_a_toast_covers_no_control(serve, person, language):
    fight = Skirmish(serve(), person, "astellas", 3, on_a_map=True, languages=(language, language))
    for someone in (fight.gm, fight.ana):
        for screen in (DESK, PHONE):
            someone.page.set_viewport_size(screen["viewport"])
            slip = {"command": "set_score", "who": "nico", "score": "vigor", "value": "many"}
            someone.page.evaluate("(detail) => document.dispatchEvent(new CustomEvent('table:send', { detail }))", slip)
            expect(someone(".toast.refusal")).to_be_visible()
            assert someone.page.evaluate(COVERED_BY_A_TOAST) == []

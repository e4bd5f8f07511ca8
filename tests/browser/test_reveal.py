"""The reveal of Astellas: how it fits, whose part comes first, what it tells the scene, and how it sounds."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import WIDE
from tests.browser.skirmish import Skirmish

LISTEN = """() => {
    Object.assign(window, { heard: [], sounds: 0, flown: [] });
    for (const name of ["start", "beat", "over"]) {
        document.addEventListener(`reveal:${name}`, ({ detail }) => heard.push(detail.beat ?? name));
    }
    const [start, animate] = [OscillatorNode.prototype.start, Element.prototype.animate];
    OscillatorNode.prototype.start = function (at) { window.sounds++; return start.call(this, at); };
    Element.prototype.animate = function (...how) {
        if (this.matches(".die")) flown.push(this.matches(".hit") ? "hit" : "cancelled");
        return animate.apply(this, how);
    };
}"""
MAP_WIDTH = "Math.round(document.querySelector('.ground').getBoundingClientRect().width)"
BOUTS_FROM_THE_TOP = """(bouts) => bouts
    .sort((one, other) => one.getBoundingClientRect().top - other.getBoundingClientRect().top)
    .map((bout) => bout.hasAttribute("data-own"))"""


@pytest.mark.parametrize("fighters", [3, 16])
def test_a_round_fits_the_theatre_and_a_phone_has_its_own_bout_first(serve, person, fighters):
    fight = Skirmish(serve(), person, "astellas", fighters, languages=("pt-BR", "pt-BR"))
    gm, ana = fight.gm, fight.ana
    fight.plays_a_round()
    for name, someone in (("gm", gm), ("phone", ana)):
        expect(someone("#stage .sentences .change").first).to_be_attached()
        someone.look(f"reveal-{fighters}-{name}")
        assert [fault for fault in someone.illegible() if "#bout-" in fault] == []
    assert gm(".boards").evaluate("(boards) => boards.scrollHeight - boards.clientHeight") <= 1
    expect(gm("#stage [data-own]")).to_have_count(0)
    owned = ana("#stage .bout").evaluate_all(BOUTS_FROM_THE_TOP)
    assert owned[0]
    assert owned == sorted(owned, reverse=True)
    ana("#stage [data-own] > summary").first.click()
    ana.sees("Parada de dados", "#stage .bout[open]")
    gm.page.set_viewport_size(WIDE["viewport"])
    gm.look(f"reveal-{fighters}-wide")


def wants_sound(someone):
    someone.tab("tools")
    someone.press("Dice and hit sounds")
    someone.page.wait_for_function("() => sounds > 0")
    someone.page.evaluate("sounds = 0")


def test_dice_fly_and_sound_until_the_reveal_is_skipped(serve, person):
    server = serve("--demo")
    gm = person(reduced_motion="no-preference").open(server.link).is_connected()
    gm.page.evaluate(LISTEN)
    wants_sound(gm)
    server.will_roll([5, 4, 1, 1], [1, 1, 1], [5, 1, 1, 1, 1])
    gm.press("Attack", "#orders")
    gm.page.wait_for_function("() => heard.includes('over')")
    assert gm.page.evaluate("heard") == ["start", "land", "fade", "cancel", "cover", "damage", "over"]
    assert gm.page.evaluate("flown") == ["cancelled", "cancelled", "hit"]
    assert gm.page.evaluate("sounds") > 0
    expect(gm("#announcer")).to_contain_text("Nico tires Torsten: −1 Vigor · loosens the shield")

    gm.press("Replay")
    gm.press("Skip")
    gm.page.evaluate("sounds = 0")
    gm.page.wait_for_timeout(3200)
    assert gm.page.evaluate("[sounds, heard.at(-1)]") == [0, "over"]


def test_a_calm_reveal_sounds_once_but_only_when_asked_and_in_front(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    gm.page.evaluate(LISTEN)
    server.will_roll([1] * 12)
    gm.press("Attack", "#orders")
    gm.sees("Round 1", "#stage")
    assert gm.page.evaluate("sounds") == 0
    assert not [address for address in gm.requests if "synth" in address]
    wants_sound(gm)
    gm.press("Replay")
    assert gm.page.evaluate("sounds") > 0

    gm.page.evaluate("sounds = 0; Object.defineProperty(document, 'hidden', { value: true })")
    gm("[data-replay]").dispatch_event("click")
    assert gm.page.evaluate("sounds") == 0
    gm.page.reload()
    expect(gm.is_connected()("[data-device=dice]")).to_have_attribute("aria-pressed", "true")


def test_a_tv_sounds_when_its_link_asks(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    gm.menu("TV or stream")
    tv = person(WIDE).open(gm("input[readonly]").input_value() + "#sound").is_connected()
    tv.page.evaluate(LISTEN)
    tv.key("Enter")
    gm(".brand").click()
    server.will_roll([1] * 12)
    gm.is_connected().press("Attack", "#orders")
    tv.page.wait_for_function("() => sounds > 0")
    tv.look("reveal-tv")


def test_the_fallen_look_it_once_the_reveal_has_played(serve, person):
    fight = Skirmish(serve(), person, "astellas", 3, reduced_motion="no-preference")
    bandit = fight.now["foes"][0]
    fight.sends("set_score", who=bandit, score="health", value=0)
    fight.plays_a_round()
    expect(fight.gm(f"#bust-{bandit}.down img")).to_have_css("filter", "grayscale(1)")


def test_the_map_is_as_close_as_before_once_the_results_are_folded(serve, person):
    fight = Skirmish(serve(), person, "astellas", 16, on_a_map=True)
    gm = fight.gm
    gm("[data-zoom='1.4']").click()
    before = gm.page.evaluate(MAP_WIDTH)
    fight.plays_a_round()
    gm.page.wait_for_function(f"() => {MAP_WIDTH} < {before}")
    gm.key("v")
    gm.page.wait_for_function(f"() => {MAP_WIDTH} === {before}")


def test_a_handout_gives_way_to_the_next_reveal(serve, person):
    fight = Skirmish(serve(), person, "astellas", 3)
    fight.gm.menu("TV or stream")
    tv = person(WIDE).open(fight.gm("input[readonly]").input_value()).is_connected()
    fight.gm(".brand").click()
    fight.gm.is_connected()
    fight.sends("write_handout", name="Letter", text="Come alone. " * 200, is_shown=True)
    for someone in (fight.ana, tv):
        expect(someone(".paper")).to_be_visible()
    fight.plays_a_round()
    for someone in (fight.gm, fight.ana, tv):
        expect(someone(".paper")).to_be_hidden()
        expect(someone("#stage .sentences b").first).to_be_in_viewport()

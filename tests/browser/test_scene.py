"""The sides face to face, a tap on a portrait, and what a round draws on the portraits and on the map."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import new_map
from tests.browser.freshness import assert_fresh
from tests.browser.person import PHONE
from tests.browser.skirmish import Skirmish
from tests.browser.test_tv import switch_on

MOVING = {"reduced_motion": "no-preference"}
RESIZE = "(box, [width, height]) => Object.assign(box.style, { width: `${width}px`, height: `${height}px` })"
# Portraits that are out of the box or on top of another, and badges on top of a name or another badge.
FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)], box = (each) => each.getBoundingClientRect();
    const meet = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const [ranks] = all(".ranks"), parts = all(".plate > b, .losses > rect");
    const scrolls = ranks.scrollHeight > ranks.clientHeight + 1 || ranks.scrollWidth > ranks.clientWidth + 1;
    const clashes = parts.filter((one) => parts.some((other) => one !== other && meet(box(one), box(other))));
    return [...(scrolls ? ["scrolls"] : []), ...clashes.map((each) => each.parentElement.textContent.trim())];
}"""
# Where each of a token's animations takes it, in cells. They are stepped through, since a busy machine drops frames.
FOLLOW = """(token) => {
    window.journeys = [];
    token.animate = (...how) => {
        const animation = Element.prototype.animate.apply(token, how);
        journeys.push(Array.from({ length: 101 }, (_, percent) => {
            animation.currentTime = animation.effect.getTiming().duration * percent / 100;
            const { e, f } = new DOMMatrix(getComputedStyle(token).transform);
            return [e / 100, f / 100];
        }));
        return animation;
    };
}"""


def portrait(someone, name):
    return someone(".bust > *").filter(has=someone(".plate > b").get_by_text(name, exact=True))


def tap(someone, name):
    portrait(someone, name).click()
    someone.settle()


def fits(someone, name):
    someone.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    someone.look(name)
    assert someone.page.evaluate(FAULTS) == []


def test_a_round_is_fought_by_tapping_portraits_and_leaves_its_marks(serve, person):
    server = serve("--demo")
    gm = person(**MOVING).open(server.link).is_connected()
    ana = person(PHONE, "pt-BR").join(gm.invitation(), "Ana", "Nico")
    fits(ana, "faces-3-phone")

    tap(ana, "Torsten")
    expect(ana("#faceoff-offers .primary .odds")).to_contain_text("%")
    ana.look("faces-offers")
    ana("#faceoff-offers .primary").click()
    expect(ana("#faceoff-offers > *")).to_have_count(0)
    expect(ana(".sealed-aim")).to_have_count(1)
    expect(gm(".sealed-aim")).to_have_count(0)
    tap(ana, "Nico")
    expect(ana("#faceoff-offers .card")).to_be_visible()

    portrait(gm, "Torsten").focus()
    gm.key("Enter")
    tap(gm, "Nico")
    expect(portrait(gm, "Torsten")).to_have_attribute("data-picked", "ticked")
    expect(portrait(gm, "Nico")).to_have_attribute("data-picked", "target")
    fits(gm, "faces-3-ordering")
    server.will_roll([6, 4, 1, 1], [1] * 8)
    gm.key("a")
    expect(gm(".sealed-aim")).to_have_count(1)
    tap(gm, "Vick")
    gm.key("d")
    expect(gm(".losses.playing").first).to_be_attached()
    expect(ana("#faceoff-offers > *")).to_have_count(0)
    for someone in (gm, ana):
        expect(someone(".stroke.lands")).to_have_count(1)
        expect(someone(".stroke.misses")).to_have_count(1)
        expect(someone(".melee-line")).to_have_count(1)
        expect(someone(".losses").first).to_contain_text("−")
    expect(gm("[data-picked=ticked]")).to_have_count(0)
    gm.page.wait_for_timeout(1_000)
    fits(gm, "faces-3-round")
    fits(ana, "faces-3-round-phone")
    assert_fresh(gm)

    gm("[data-replay]").click()
    expect(gm(".losses")).to_have_count(0)
    gm.page.wait_for_timeout(500)
    gm("[data-skip]").dispatch_event("click")
    expect(gm(".losses").first).to_be_visible()
    gm("#undo").click()
    expect(ana(".stroke, .losses, .melee-line")).to_have_count(0)


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
def test_sixteen_fit_on_a_phone_a_desk_and_a_tv(serve, person, game):
    fight = Skirmish(serve(), person, game, 16, languages=("en", "pt-BR"))
    gm, ana, tv = fight.gm, fight.ana, switch_on(fight.gm, person, language="pt-BR")
    ana(".bust > *").nth(2).click()
    ana("#faceoff-offers .primary").click()
    expect(ana(".sealed-aim")).to_have_count(1)
    for name, someone in (("desk", gm), ("tv", tv), ("phone", ana)):
        expect(someone(".bust")).to_have_count(16)
        fits(someone, f"faces-{game}-16-{name}")
        assert someone.illegible() == []
    for someone, width, height in ((gm, 820, 240), (ana, 360, 330)):
        someone("#faceoff").evaluate(RESIZE, [width, height])
        fits(someone, f"faces-{game}-16-{height}")


def test_a_token_walks_round_a_wall_and_is_put_back_without_a_walk(serve, person):
    gm = person(**MOVING).open(serve("--demo").link).is_connected()
    gms = new_map(gm, name="Yard", columns=16, rows=12)
    gms.take_up("wall")
    gms.drag((8.0, 0.0), (8.0, 3.0))
    gms.take_up("move")
    gm.press("Show it to the table")
    gms.tap(*gms.place("Torsten"))
    gms.tap(7, 1)
    gms.press("Put here")
    gms.finds("Torsten", 7, 1)
    gms.token("Torsten").evaluate(FOLLOW)
    gms.tap(8, 1)
    gms.press("Move here")
    gm("#advance").click()
    gms.finds("Torsten", 8, 1)
    (walk,) = gm.page.evaluate("journeys.splice(0)")
    assert (walk[0], walk[-1]) == ([7, 1], [8, 1])
    assert min(y for x, y in walk if 7 < x < 8) >= 2

    gm("#undo").click()
    gms.finds("Torsten", 7, 1)
    (way_back,) = gm.page.evaluate("journeys")
    assert {tuple(step) for step in way_back} == {(7, 1)}

"""What a player is asked fits on his phone, and the GM's preparation is at hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE

BOXES = "rows => rows.map((row) => row.getBoundingClientRect().toJSON())"


@pytest.mark.parametrize(("game", "hero"), [("Astellas", "Nico"), ("Bruxos", "Kara"), ("Bruxos", "Maruk")])
def test_five_targets_fit_on_a_phone_and_stay_put_when_their_odds_arrive(serve, person, game, hero):
    gm = person().open(serve().link).found("The salt road", game)
    ana = person(PHONE, "pt-BR").join(gm.invitation(), "Ana", hero)
    gm.press("Start a fight")
    gm.recruit("Bandit", 5)
    gm.press("Begin")
    ana.sees("Atacar", ".dock")
    ana.look(f"{hero}-menu")
    held = []
    ana.page.route("**/odds/", lambda route: held.append(route))
    with ana.page.expect_request("**/odds/"):
        ana.answers("Atacar")
    targets = ana(".dock :is(.weapon, .armed)[open] .with-odds > button")
    expect(targets).to_have_count(5)
    for target in targets.all():
        expect(target).to_be_in_viewport(ratio=1)
    before = targets.evaluate_all(BOXES)
    assert all(box["height"] >= 44 for box in before)

    for route in held:
        route.continue_()
    ana.page.unroute("**/odds/")
    expect(targets.locator(".odds")).to_contain_text(["%"] * 5)
    expect(targets.locator("img")).to_have_count(5)
    assert targets.evaluate_all(BOXES) == before
    ana.look(f"{hero}-targets")
    assert ana.illegible() == []

    more = ana(".dock").get_by_label("Todas as chances: Bandido 2").filter(visible=True)
    assert min(more.bounding_box()["width"], more.bounding_box()["height"]) >= 44
    more.tap()
    expect(ana(".dock .with-odds [open] .chance").first).to_be_in_viewport()
    expect(ana(".dock .sealed")).to_have_count(0)
    ana.look(f"{hero}-all-the-odds")


def test_a_long_choice_keeps_its_dice_and_confirm_in_view(serve, person):
    server = serve()
    gm = person().open(server.link).found("The salt road")
    ana = person(PHONE, "pt-BR").join(gm.invitation(), "Ana", "Nico")
    gm.press("Start a fight")
    gm.recruit("Bandit", 6)
    gm.press("Begin")
    ana.answers("Atacar", "Bandido 1")
    server.will_roll([6, 5, 4, 4], [6, 5, 4] * 12)
    gm.press("Attack", "#orders")
    expect(ana(".dock .hands li")).to_have_count(7)
    expect(ana(".dock .hands")).to_be_in_viewport(ratio=1)
    expect(ana(".dock .confirm")).to_be_in_viewport(ratio=1)
    ana.look("long-choice")
    gm.answers("Choose for Nico")
    gm.look("desk-choice")


def test_on_a_map_one_tap_stays_and_attacks_again_though_the_phone_is_put_away(serve, person):
    server = serve()
    gm = person().open(server.link).found("The salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gms = new_map(gm, name="Yard", columns=10, rows=8)
    gm.press("Show it to the table")
    Hands(ana).open().put("Nico", 2, 4)
    gm.press("Start a fight")
    gm.recruit("Torsten")
    gms.put("Torsten", 3, 4)
    gm.press("Begin")
    ana.answers("Done moving")
    gm.press("The rest stay")
    ana.answers("Attack", "Torsten")
    server.will_roll([1] * 40)
    gm.press("Defend", "#orders")
    ana.sees("Stay and again: Attack → Torsten", ".dock")
    ana.look("stay-and-again")

    ana.answers("Stay and again")
    ana.sees("Nico stays, and then: Attack → Torsten", ".dock")
    ana.look("staying")
    table = ana.page.url
    ana.open("about:blank")
    gm.press("The rest stay")
    ana.open(table).is_connected().sees("Attack → Torsten", ".dock .declaration .sealed")
    gm.press("Defend", "#orders")
    gm.sees("Round 3", "#status")


def test_the_gm_writes_finds_and_shows_a_handout_without_leaving_the_table(serve, person):
    gm = person().open(serve().link).found("The salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    new_map(gm, name="The drowned crypt beneath the old salt road, second floor", columns=10, rows=8)
    gm.press("Close", ".draft")
    gm.tab("prep")
    gm.press("Write one here")
    gm("#quick-handout-name").fill("Inscrição")
    gm("#quick-handout-text").fill("Speak, friend")
    for number in range(12):
        note = {"command": "write_handout", "name": f"Note {number}", "text": "Nothing"}
        gm.page.evaluate("detail => document.dispatchEvent(new CustomEvent('table:send', { detail }))", note)
        gm.sees(note["name"], "#prep")
    expect(gm("#quick-handout-text")).to_have_value("Speak, friend")
    gm.press("Save", "#prep")
    gm.look("prep")

    gm("#prep-filter").fill("inscricao")
    rows = gm("#prep li:visible")
    expect(rows).to_have_count(1)
    assert not any("Inscri" in frame for frame in ana.frames)
    gm.press("Inscrição", "#prep")
    gm.sees("Speak, friend", "#prep")
    gm.press("Show", "#prep li:visible")
    ana.sees("Speak, friend", "#handout")
    expect(rows).to_have_count(1)
    gm.look("prep-filtered")
    gm.press("Put away", "#prep")

    ana.tab("tools")
    ana.press("Inscrição", "#given")
    ana.sees("Speak, friend", "#given")
    ana.look("given")
    gm("#prep-filter").fill("crypt")
    gm.press("Show", "#prep li:visible")
    expect(ana("body[data-map]")).to_be_attached()
    gm.press("Play on without a map", "#prep")
    expect(ana("body[data-map]")).to_have_count(0)

"""Contests, advantages, the fallen and typed scores, played from phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.test_ambush import order

IPHONE = {**PHONE, "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile"}


@pytest.fixture
def table(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    invitation = gm.invitation()
    ana = person(IPHONE).join(invitation, "Ana", "Nico")
    bia = person(PHONE).join(invitation, "Bia", "Vick")
    gm.press("End the fight")
    gm.press("Start a fight")
    gm.press("Torsten", "#muster")
    gm.press("Begin")
    return server, gm, ana, bia


def test_a_contest_an_advantage_aim_in_melee_protection_and_a_flight_from_the_ground(table):
    server, gm, ana, bia = table

    # Round 1: Torsten races Nico, who gives up his attack for it.
    ana.answers("Attack", "Torsten")
    bia.answers("Defend")
    order(gm, "Torsten", "More", "Contest")
    gm("#sheet").get_by_label("What is at stake").fill("The lever")
    gm.press("Nico", "#sheet details[id$=-contest]")
    ana.sees("Take up the contest?", "#prompts")
    ana.sees("The lever", "#stage")
    ana.look("phone-challenge")
    server.will_roll([1, 1, 1], [6, 1])
    ana.answers("Confirm")
    bia.sees("Nico takes up Torsten's contest instead.", "#stage")
    bia.sees("Nico wins", "#stage")

    # Round 2: Torsten has the stairs, and fells Nico, whom the GM has ordered to defend.
    gm.press("Rulings", "#sheet")
    gm("#sheet").get_by_label("An advantage or a condition").fill("Stairs")
    gm("#sheet").get_by_label("What it does").select_option(label="Adds dice")
    gm("#sheet").get_by_label("For how long").select_option(label="Until I end it")
    gm.press("Add", "#rulings form")
    expect(bia.row("Torsten")).to_contain_text("Stairs: +1d6")
    gm.look("advantage")
    ana.answers("Again")
    gm.row("Nico").get_by_label("Select Nico").check()
    gm.press("Defend", "#orders-form")
    ana.sees("The GM gave this order.", "#prompts")
    ana.look("phone-overruled")
    bia.answers("Defend")
    server.will_roll([1, 1, 1, 1], [6, 6, 6, 1, 1, 1])
    order(gm, "Torsten", "Attack")
    gm.press("Nico", "#sheet details[id$=-attack]")
    ana.sees("Nico falls from the wound", "#stage")
    gm.press("End “Stairs", "#rulings")
    expect(bia.row("Torsten")).not_to_contain_text("Stairs")
    ana.look("phone-down")

    # Round 3: Vick's aimed thrust keeps Torsten from the final blow, and Nico drags himself away.
    ana.answers("Flee")
    bia.answers("Attack", "Aim")
    bia.look("phone-aim")
    bia.answers("Torsten")
    server.will_roll([6, 1, 1], [1, 1], [5, 1, 1], [1, 1, 1, 1, 1, 1])
    order(gm, "Torsten", "More", "Final blow")
    gm.press("Nico", "#sheet details[id$=-finish]")
    bia.sees("Choose the outcome", "#prompts")
    bia.answers("Run through", "Confirm")
    bia.sees("fails: Vick's attack protects Nico.", "#stage")
    bia.sees("−2 Health", "#stage")
    bia.sees("gets away.", "#stage")
    bia.look("phone-protected")


def test_a_score_field_tells_a_correction_from_harm_and_healing(table):
    _, gm, ana, _ = table
    ana.tab("sheet")
    health, shown = ana("#sheet").get_by_label("Nico: Health"), ana("#mine .health b")

    def enter(field, text, person=ana):
        field.fill(text)
        person.key("Enter")

    health.tap()
    expect(health).to_have_attribute("inputmode", "text")  # its keypad has no minus sign
    enter(health, "")
    ana.sees("Type a number for Health, or a change such as -2 or +3.", "#toasts")
    for typed, result in (("-2", "4"), ("+1", "5"), ("3", "3")):
        enter(health, typed)
        expect(shown).to_have_text(result)
        expect(health).to_have_value(result)

    # The GM's slip is corrected, and Nico is none the worse.
    vigor = gm.row("Nico").get_by_label("Nico: Vigor")
    enter(vigor, "0", gm)
    gm.look("score-question")
    gm.press("It is a correction", "#score-question")
    expect(gm.row("Nico")).to_contain_text("Down, exhausted")
    enter(vigor, "8", gm)
    gm.press("It is a correction", "#score-question")
    expect(gm.row("Nico")).not_to_contain_text("Down")

    enter(health, "0")
    ana.press("Cancel", "#score-question")
    expect(health).to_have_value("3")
    enter(health, "0")
    ana.look("phone-score-question")
    ana.press("It is harm", "#score-question")
    expect(gm.row("Nico")).to_contain_text("Down, wounded")
    expect(ana("#mine .morale b")).to_have_text("2")
    expect(health).to_have_value("0")
    gm.sees("has no Health left, so the Injury becomes a wound.", "#log")

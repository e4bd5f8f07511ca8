"""Moves, flight and spells in Bruxos & Bárbaros, played from a phone."""

from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE
from tests.browser.test_bruxos_reach import open_table


def test_choosing_a_move_again_and_running_out_of_reach(serve, person):
    server, gm, ana = open_table(serve, person, "Maruk", "Cultist")

    # A manoeuvre with the bow has a range, and a spell starts out aimed at a foe.
    ana.answers("Manoeuvre")
    ana(".offer[open] [name=range]").select_option("medium")
    ana.look("bruxos-phone-manoeuvre")
    ana.answers("Cast a spell")
    expect(ana(".offer[open] [name=target] option:checked")).to_have_text("Cultist 1")

    # He means to walk and defend, and the cultists get to him first.
    ana.press("Move", ".dock .moves")
    ana.press("Defend", ".dock .actions")
    server.will_roll([1], [9], [9], [2], [2])
    gm.press("Attack", "#orders")
    gm.press("Let it run")
    ana.sees("Engaged before moving", ".dock")
    ana.look("bruxos-phone-engaged")
    ana.answers("Withdraw with care", "Confirm")
    ana.sees("chooses to withdraw", "#stage")
    ana.sees("5 m from the fight", "#roster")

    # After the reveal he changes his move with no test, and the GM names another die for him.
    ana.press("Defend", ".dock .actions")
    server.will_roll([1], [5], [5], [9])
    gm.press("Attack", "#orders")
    ana.answers("Change the move")
    ana.press("Move", "[id^=new-move] .segments")
    ana.look("bruxos-phone-new-move")
    ana.answers("Confirm")
    gm.press("Maruk", ".ladder")
    gm.press("d12", "#sheet")
    gm.look("bruxos-another-die")
    gm.press("Let it run")
    ana.sees("Maruk is 5 m away, out of reach.", "#stage")

    # A spell with no target is pointed out to both, and the GM names one.
    ana.answers("Cast a spell")
    ana(".offer[open] [name=words]").fill("Burn")
    ana(".offer[open] [name=target]").select_option(label="Nobody")
    ana.answers("Declare")
    ana.sees("It has no target", ".dock")
    server.will_roll([8], [1], [1], [1, 1, 1], [2], [1])
    gm.press("Defend", "#orders")
    gm.sees("No target was named", "#asks")
    gm("#asks [name=target]").select_option(label="Cultist 2")
    gm.look("bruxos-no-target")
    gm.press("Withering word", "#asks")
    gm.press("Let it run")
    ana.sees("wounds Cultist 2: −2 HP", "#stage")

    # He flees, and only one of them goes after him.
    ana.answers("More", "Flee")
    server.will_roll([9], [1], [1], [45])
    gm.press("Defend", "#orders")
    gm.press("Let it run")
    gm.press("Pursue: Party")
    gm.press("Cultist 2", "#fled-1")
    gm.look("bruxos-pursuers")
    gm.press("Roll for pursuit", "#orders")
    ana.sees("Leaving the fight to pursue: Cultist 2.", "#stage")
    expect(ana(".dock")).not_to_contain_text("You are not in this fight")
    ana.look("bruxos-phone-chased")
    gm.press("End the fight")
    ana.sees("Victory: Foes", "#stage")
    expect(ana(".chase")).to_have_count(0)


def test_the_map_warns_of_an_attack_that_cannot_arrive(serve, person):
    server = serve()
    gm = person().open(server.link).found("The ash road", "Bruxos & Bárbaros")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Kara")
    desk = new_map(gm, name="Yard", columns=30, rows=20)
    gm.press("Show it")
    gm.press("Start a fight")
    gm.recruit("Cultist")
    desk.open().put("Cultist", 27, 10)
    gm.press("Begin")

    fingers = Hands(ana).open()
    fingers.tap(*fingers.place("Kara"))
    fingers.tap(27, 10)
    fingers.reads("Cultist is out of reach. As things stand, the action will be lost.")
    expect(ana("#map_bar button").filter(has_text="Long sword").locator(".odds")).to_have_text("0%")
    ana.look("bruxos-phone-out-of-reach")

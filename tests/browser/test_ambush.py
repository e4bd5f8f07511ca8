from playwright.sync_api import expect

from tests.browser.person import PHONE


def order(gm, name, *presses):
    gm.press(name, "#roster")
    gm.sees(name, "#sheet h2 >> nth=0")
    for words in presses:
        gm.press(words, "#sheet")


def test_an_ambush_with_an_archer_a_fall_a_command_a_capture_and_two_nights(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    invitation = gm.invitation()
    ana = person(PHONE).join(invitation, "Ana", "Nico")
    bia = person(PHONE).join(invitation, "Bia", "Vick")
    gm.press("End the fight")
    gm.press("Start a fight")
    gm.press("Torsten", "#muster")
    gm.press("Parley")
    gm.press("Surprised: Foes")
    gm.press("Begin")

    # Round 1: Torsten can only defend. One of Vick's stray dice strikes Nico.
    order(gm, "Torsten")
    expect(gm("#sheet button:disabled").first).to_contain_text("Torsten is surprised, and can only defend.")
    ana.answers("Attack", "Torsten")
    bia.answers("Shoot")
    bia.look("phone-shoot")
    server.will_roll([4, 4, 1, 1], [4, 1, 1], [1, 1, 1, 1, 1], [5, 1])
    bia.answers("Torsten")
    ana.sees("Stray shot → Nico", "#stage")
    gm.sees("Round 2", "#status")

    # Round 2: Nico falls.
    ana.answers("Again")
    bia.answers("Defend")
    server.will_roll([1, 1, 1, 1], [6, 6, 6, 1, 1])
    order(gm, "Torsten", "Attack", "Nico")
    ana.sees("Nico falls from the wound", "#stage")
    expect(ana("#prompts button:disabled").first).to_contain_text("A rally is only for someone at 0 Vigor.")
    ana.look("phone-fallen")

    # Round 3: Vick has more dice than he, so her command is the one test, and it gets him up.
    ana.answers("Resist pain")
    bia.answers("Command", "Nico")
    server.will_roll([6, 5, 1], [4, 1, 1, 1, 1])
    order(gm, "Torsten", "Defend")
    bia.sees("Vick has at least as many dice, and makes the test for Nico.", "#stage")
    bia.sees("Nico gets up.", "#stage")
    gm.look("command")

    # Round 4: Nico fells Torsten. Round 5: Vick takes him captive.
    ana.answers("Attack", "Torsten")
    bia.answers("Defend")
    server.will_roll([6, 6, 6], [1, 1, 1, 1, 1])
    gm.key("d")
    bia.sees("Down, wounded", "#roster")
    ana.answers("Catch breath")
    bia.answers("More", "Capture", "Torsten")
    order(gm, "Torsten", "Wait")
    ana.sees("Vick captures Torsten.", "#stage")
    gm.press("End the fight")

    # Each daily test is offered once. The first night, under care, gives 3 Health.
    ana.sees("Camp, day 1")
    ana.tab("sheet")
    ana("#sheet").get_by_label("Nico: Health").fill("1")
    ana.key("Enter")
    ana.tab("fight")
    server.will_roll([1], [4, 1, 1, 1, 1])
    ana.press("A wound to test: Nico", "#camp")
    ana.press("Test Constitution")
    ana.sees("Nico has already tested Constitution today.", "#camp")
    server.will_roll([5], [1, 1, 1, 1, 1])
    bia.press("A wound to treat: Nico", "#camp")
    bia.press("Vick treats it")
    ana.sees("Wound 4", "#camp")
    ana.look("phone-camp")
    gm.press("Camp, day 1", "#camp")
    gm.press("Medical care tonight")
    gm.press("Nico", "#care")
    gm("#care-healer").select_option(label="Vick")
    server.will_roll([6], [1, 1])
    gm.press("Pass the night")
    expect(ana("#mine .health b")).to_have_text("4")
    ana.sees("In the care of Vick.", "#stage")
    expect(gm("#care :checked[type=checkbox]")).to_have_count(0)
    gm.look("camp")

    server.will_roll([6], [1, 1, 1, 1])
    ana.press("Test Constitution")
    ana.sees("The wound is healed.", "#stage")
    gm.press("Pass the night")
    ana.sees("Camp, day 3")
    expect(ana("#mine .health b")).to_have_text("5")
    expect(ana("#mine .vigor b")).to_have_text("8")

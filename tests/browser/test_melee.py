from playwright.sync_api import expect

from tests.browser.person import PHONE


def test_a_gm_and_two_players_fight_to_the_end(serve, person):
    server = serve()
    gm = person().open(server.link).found("The salt road")
    gm.look("empty-table")
    invitation = gm.invitation()
    ana = person(PHONE).join(invitation, "Ana", "Nico")
    bia = person(language="pt-BR").join(invitation, "Bia", "Vick")

    gm.press("Start a fight")
    gm.recruit("Bandit", 2)
    gm.look("muster")
    gm.press("Begin")
    ana.sees("Fresh", "#roster")

    # Ana declares in words that would be recognised anywhere, and then thinks better of it.
    ana.answers("More")
    ana.look("phone-more")
    ana.answers("Something else")
    ana("[id$=other-words]").fill("I kick the lantern")
    gm.press("Bandit 1", "#roster")
    gm.row("Nico").get_by_label("Nico: Morale").fill("2")
    gm.key("Enter")
    expect(ana("#mine .morale b")).to_have_text("2")
    expect(ana("[id$=other-words]")).to_have_value("I kick the lantern")
    ana.answers("Declare")
    ana.sees("I kick the lantern", ".sealed")
    ana.answers("Change", "Attack", "Bandit 1")
    expect(bia.row("Nico").locator(".readiness")).to_have_attribute("aria-label", "Pronto")
    for other in (gm, bia):
        assert other.frames
        assert not any("lantern" in frame or "→ Bandit 1" in frame or "→ Bandido 1" in frame for frame in other.frames)
    assert any("→ Bandit 1" in frame for frame in ana.frames)

    # The server dies in mid-round, and Bia declares while it is down.
    server.kill()
    expect(ana("#offline")).to_be_visible()
    ana.look("phone-offline")
    bia("#prompts button").filter(has_text="Defender").first.click()
    server.start()
    for each in (gm, ana, bia):
        each.is_connected()
    ana.sees("Bandit 1", ".sealed")
    bia.sees("Defender", ".sealed")

    # Both bandits show a 5, and Nico has one to cancel with.
    server.will_roll([6, 5, 1, 1], [5, 1], [5, 2])
    gm("#orders-target").select_option(label="Nico")
    gm.press("Attack", "#orders")
    ana.sees("Whose die cancels?", "#prompts")
    for each in (gm, ana, bia):
        expect(each("#stage .die")).to_have_count(8)
    ana.answers("Bandit 2", "Confirm")
    ana.sees("Who takes each die?", "#prompts")

    # The GM undoes what followed that choice. The dice stay, and Ana chooses the other way.
    gm.key("u")
    ana.sees("Whose die cancels?", "#prompts")
    expect(ana("#stage .die")).to_have_count(8)
    ana.look("phone-choice")
    ana.answers("Change it?", "Bandit 1", "Confirm")
    gm("#advance").click()
    ana.sees("Who takes each die?", "#prompts")
    ana.answers("Confirm")
    gm.sees("Round 2", "#status")
    bia.sees("cai pelo Ferimento", "#stage")
    expect(ana("#mine .vigor b")).to_have_text("5")
    ana.press("Nico", "#stage")
    ana.sees("+3 Proficiency", "#stage .bout[open]")
    ana.look("phone-arithmetic")
    bia.look("player-desk")

    ana.page.reload()
    ana.is_connected().press("Attack", "#prompts")
    ana.answers("Bandit 2")
    bia.answers("De novo")
    server.will_roll([6, 1, 1, 1], [1, 1])
    gm.key("r")
    gm.sees("The fight seems decided")
    gm.press("End the fight")
    ana.sees("Victory: Party", "#stage")
    bia.sees("Vitória: Grupo", "#stage")
    ana.look("phone-summary")
    gm.tab("log")
    gm.press("Dice and arithmetic")
    gm.sees("Hits dealt", "#log")
    gm.look("summary")

from playwright.sync_api import expect

from tests.browser.person import PHONE


def test_a_newcomer_plays_the_demo_from_both_sides_and_starts_a_campaign(serve, person):
    server = serve()
    gm = person().open(server.link)
    gm.press("Astellas", "#demos")
    gm.is_connected().look("demo-bar")
    server.will_roll([1] * 200)  # nobody falls
    gm.press("Play a round for me")
    expect(gm("#stage .die").first).to_be_visible()
    gm.sees("Round 2", "#status")

    gm.press("See it as a player")
    gm.sees("No phone can reach this computer yet", "#leaf")
    gm.look("demo-ways")
    gm.press("Play Nico", "#leaf")
    phone = gm.page.frame_locator("#demo-phone")
    expect(phone.locator("body")).to_have_attribute("data-connection", "online")
    gm.press("Play a round for me")
    gm.sees("Waiting for a player", "#demo")
    phone.locator(".dock").get_by_text("Defend").first.click()
    for stage in (gm("#stage"), phone.locator("#stage")):
        expect(stage).to_contain_text("Round 2")
        expect(stage.locator(".die").first).to_be_visible()
    gm.look("demo-side-by-side")
    gm.press("Stop playing")
    gm.sees("Play Nico", "#leaf")
    on_a_phone = person(PHONE, "pt-BR").open(server.link)
    on_a_phone.press("Astellas", "#demos")
    on_a_phone.is_connected().sees("Rodada 3", "#status")
    on_a_phone.look("demo-bar-phone")

    gm.press("End the fight")
    gm.sees("That was the demo", "#demo")
    gm.press("Play Nico", "#leaf")
    gm.sees("Trial player", "#roster")
    gm.look("demo-over")
    gm.press("Remove the trial player")
    expect(gm("#roster")).not_to_contain_text("Trial player")
    gm.press("Try a ready adventure")
    expect(gm("#new-campaign")).to_be_visible()


def test_the_first_steps_tick_themselves_and_can_be_put_away(serve, person):
    gm = person().open(serve().link).found("The salt road")
    gm.sees("0/5", "#checklist")
    gm.look("first-steps")
    person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gm.sees("2/5", "#checklist")
    gm.press("Run a fight")
    expect(gm("#checklist")).to_be_empty()
    gm.menu("First steps")
    expect(gm("#leaf .checklist")).to_be_visible()
    gm.look("first-steps-in-a-fight")
    gm.press("End the fight")
    gm.sees("3/5", "#checklist")
    gm.look("first-steps-ticked")
    gm.press("Undo")
    expect(gm("#checklist")).to_be_empty()
    gm.press("End the fight")
    gm.press("Dismiss for good")
    expect(gm("#checklist")).to_be_empty()
    gm.page.reload()
    expect(gm.is_connected()("#checklist")).to_be_empty()
    gm.menu("First steps")
    gm.sees("3/5", "#checklist")

"""The GM keeps a brute's war cry from a player, and then reveals it at the table."""

from playwright.sync_api import expect

from tests.browser.person import PHONE


def test_a_secret_is_made_in_the_armoury_and_revealed_in_one_click(serve, person):
    gm = person().open(serve().link).found("Salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gm.menu("Armoury")
    gm.press("Techniques", "main")
    cry = gm("article").filter(has_text="War cry")
    cry.locator("summary").click()
    cry.get_by_role("button", name="Make it secret").click()
    expect(cry.locator(".tag").last).to_have_text("Secret")
    cry.locator("summary").click()
    gm.look("armoury")

    ana.menu("Armoury")
    ana.press("Techniques", "main")
    ana.sees("Feint", "main")
    expect(ana("main")).not_to_contain_text("War cry")
    for each in (ana, gm):
        each(".brand").click()
        each.is_connected()

    gm.press("Start a fight")
    gm.recruit("Brute")
    ana.sees("Brute", "#roster")
    assert "War cry" not in ana.page.content()
    gm.press("War cry", "#secrets")
    gm.sees("Reveal to the players", "#leaf")
    gm.look("in-play")
    gm.press("Reveal", "#secrets")
    expect(gm("#secrets")).to_be_empty()

    ana.tab("log")
    ana.sees("The GM reveals a secret: War cry", "#log")
    ana.press("War cry", "#log")
    ana.sees("Morale", "#leaf")
    ana.look("revealed")

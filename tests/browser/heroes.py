"""A player makes a character in steps."""

from playwright.sync_api import expect


def next_step(player, title):
    player("#next").click()
    expect(player("h1")).to_have_text(title)


def choose(player, name):
    option = player.page.get_by_role("button", name=name, exact=True)
    option.click()
    expect(option).to_have_attribute("aria-pressed", "true")


def begin_hero(player, invitation, player_name):
    player.open(invitation)
    player("[name=name]").fill(player_name)
    player("main form button").click()
    player.press("Create a character", "main")


def make_hero(player, invitation, player_name, name, archetype):
    """From the invitation to the table. The archetype is such as "Guard" in Astellas, or "Warrior" in Bruxos."""
    begin_hero(player, invitation, player_name)
    player("#hero-name").fill(name)
    next_step(player, "Archetype")
    choose(player, archetype)
    next_step(player, "Attributes")
    if player("[value=roll]").count():
        player("[value=roll]").click()
        expect(player("#attributes-strength .die")).to_have_count(3)
    for title in ("Gear", "Powers", "Review"):
        next_step(player, title)
    player("[value=finish]").click()
    return player.is_connected()

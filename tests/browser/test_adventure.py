"""A village and a dungeon of five rooms are prepared and played, and the GM's page never leaves the table."""

from playwright.sync_api import expect

from tests.browser import notes
from tests.browser.board import Hands
from tests.browser.person import PHONE
from tests.browser.test_chat import say
from tests.browser.test_dungeon import Party, opens, places, starts_at, walks, was_ever_sent
from tests.browser.test_rooms import create

ROOMS = (((0, 3), (5, 8)), ((5, 3), (11, 8)), ((5, 8), (11, 12)), ((11, 3), (16, 8)), ((16, 3), (21, 8)))
DOORS = (((5, 5), (5, 6)), ((7, 8), (8, 8)), ((11, 5), (11, 6)), ((16, 5), (16, 6)))
ENCOUNTERS = (("The kennel", "Wolf", 1, 9, 10), ("The watch", "Bandit", 2, 14, 4), ("The robber", "Torsten", 1, 19, 5))
KEY = {
    ("Gate", 2, 3): "> [!read]\n> Cold air sighs from the hill.\n\n[[Perception 2]] finds boot prints.",
    ("Hall", 6, 3): "A pit lies before the east door.",
    ("Kennel", 6, 11): "[[The kennel]]",
    ("Guardroom", 12, 7): "They dice by a brazier. [[The watch]]",
    ("Tomb", 17, 7): "[[The robber]] counts his loot.",
}
VILLAGE = """[[Old Zé]] keeps the inn, under [[The barrow]].

> [!gm]
> He sold the bell himself."""
SECRETS = ("sold the bell", "The kennel", "Wolf", "Guardroom", "boot prints")


def prepares_the_village(gm):
    gm.leaf("Villagers")
    gm("#new-villager-name").fill("Old Zé")
    gm.press("Add", "#leaf")
    notes.new_page(gm, "Saltmarsh", VILLAGE)
    notes.share(gm, "Everyone reads it")


def draws_the_dungeon(gm):
    create(gm, "maps", "The barrow")
    for field, value in {"columns": "22", "rows": "13"}.items():
        gm(f"#leaf [name={field}]").fill(value)
    gm.press("Create", "#new-map")
    expect(gm(".draft")).to_be_visible()
    hands = Hands(gm).open()
    for tool, strokes in (("room", ROOMS), ("door", DOORS)):
        hands.take_up(tool)
        for start, end in strokes:
            hands.drag(tuple(map(float, start)), tuple(map(float, end)))
    starts_at(hands, 2, 5)
    return hands


def pins(hands, name, x, y, kind):
    hands.take_up("pin")
    hands.tap(x, y)
    hands.person("#pin-name").fill(name)
    hands.person.press(kind, "#new-pin")


def stocks_the_dungeon(gm, hands):
    for name, template, count, x, y in ENCOUNTERS:
        create(gm, "encounters", name)
        gm.press("Save", "#leaf")
        expect(gm("#room-npcs")).to_be_attached()
        places(hands, template, count, x, y)
        gm.sees(f"{count} × {template}", "#room-npcs")
    for (name, x, y), text in KEY.items():
        pins(hands, name, x, y, "New page")
        notes.write(gm, text)
    pins(hands, "Pit", 9, 4, "New trap")
    for field, value in {"test": "Dexterity 3", "harm": "1d2", "rows": "3"}.items():
        gm(f"#trap-{field}").fill(value)
    gm.press("Set the trap", "#leaf")
    pins(hands, "Iron chest", 20, 7, "New container")
    for amount, thing in (("30", "gold"), ("1", "Chapel bell")):
        gm("#fill-amount").fill(amount)
        gm("#fill-text").fill(thing)
        gm.key("Enter")
        expect(gm("#fill-text")).to_have_value("")
    hands.take_up("move")


def fights(party, foes):
    """Everyone defends for a round, and the GM then has the foes fall."""
    gm = party.gm
    for each in (gm, party.ana, party.bia):
        expect(each(".fighter")).to_have_count(2 + len(foes))
    while int(gm(".status").get_attribute("data-round")) < 2:
        step = gm("#advance").get_attribute("hx-vals")
        gm.key("n")
        expect(gm("#advance")).not_to_have_attribute("hx-vals", step)
    for foe in foes:
        score = gm.row(foe).locator("[data-live]").nth(1)
        score.fill("-20")
        gm.key("Enter")
    gm.press("End the fight")
    for each in (gm, party.ana, party.bia):
        expect(each(".status")).to_have_count(0)


def test_an_adventure_is_prepared_played_and_remembered(serve, person):
    party = Party(server := serve(), person)
    gm, ana, bia = party.gm, party.ana, party.bia
    gm.page.evaluate("window.hasStayed = true")
    prepares_the_village(gm)
    gms = draws_the_dungeon(gm)
    stocks_the_dungeon(gm, gms)
    gm.leaf("Pins")
    gm.look("adventure-prepared")

    gm.leaf("Evenings")
    gm.press("Open the evening")
    notes.open_page(gm, "Saltmarsh")
    gm.press("Old Zé", "#leaf")
    gm.press("Speak as", "#leaf")
    say(gm, "Robbers took our bell to the barrow.")
    ana.sees("Robbers took our bell", "#log")
    notes.open_page(bia, "Saltmarsh")
    bia.sees("Old Zé keeps the inn", "#leaf")

    notes.open_page(gm, "Saltmarsh")
    gm.press("Show", "#leaf")
    anas = Hands(ana).open()
    Hands(bia).open()
    gms.open().tap(2, 3)
    gm.press("Read to the table", "#leaf")
    bia.sees("Cold air sighs from the hill.", "#recital")
    gm.press("Perception 2", "#leaf")
    gm.press("Roll in secret", "#leaf")
    party.look("adventure-gate")
    gm.press("Put away", "#recital")

    walks(anas, "Nico", 4, 5)
    opens(anas, 5, 5.5)
    walks(anas, "Nico", 10, 5, stops_at=(9, 5))
    gm.look("adventure-trap")
    gm.press("Spring it", "#sprung")
    for each in (ana, bia):
        each.sees("A trap springs on Nico: Pit", "#log")

    walks(anas, "Nico", 10, 5)
    opens(anas, 11, 5.5)
    gm.press("The watch", "#sighted")
    party.look("adventure-watch")
    fights(party, ["Bandit 1", "Bandit 2"])

    walks(anas, "Nico", 15, 6)
    opens(anas, 16, 5.5)
    gms.tap(17, 7)
    gm.press("Start", "#leaf")
    fights(party, ["Torsten"])
    expect(gms.token("Torsten")).to_have_count(1)

    assert not was_ever_sent(bia, "Chapel bell")
    gms.tap(20, 7)
    gm.press("Open it to the party", "#leaf")
    bia("#opened form").filter(has_text="Chapel bell").get_by_text("Take").click()
    party.look("adventure-chest")
    ana.press("Split the coins", "#opened")
    ana.press("Split evenly", "#opened")
    bia.tab("sheet")
    bia.sees("15 gold in all", "#belongings")

    gm.leaf("Evenings")
    gm.press("Close the evening")
    gm.press("Close and draft the recap")
    gm.press("Share with the players", "#leaf")
    gm.look("adventure-recap")
    assert gm.page.evaluate("window.hasStayed")
    assert [secret for secret in SECRETS for each in (ana, bia) if was_ever_sent(each, secret)] == []

    cookies = bia.context.storage_state()
    server.kill()
    server.start()
    next_week = person(PHONE, storage_state=cookies).open(bia.page.url).is_connected()
    next_week.leaf("Evenings")
    for fact in ("The barrow", "The watch", "The robber", "Pit", "Chapel bell"):
        next_week.sees(fact, ".recap")
    next_week.look("adventure-next-week")

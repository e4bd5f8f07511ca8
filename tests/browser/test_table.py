import gzip

from playwright.sync_api import expect

from tests.browser.demo import demo
from tests.browser.person import PHONE


def test_the_reveal_plays_its_beats_in_order_and_can_be_replayed_and_skipped(serve, person):
    server = serve("--demo")
    gm = person(reduced_motion="no-preference").open(server.link).is_connected()
    gm.page.evaluate("""() => {
        window.beats = [];
        new MutationObserver(() => beats.push(document.body.dataset.before?.split(" ")[0] ?? "over"))
            .observe(document.body, {attributeFilter: ["data-before"]});
    }""")
    server.will_roll([1] * 12)
    gm.press("Attack", "#orders")
    expect(gm("#announcer")).to_contain_text("Nico: Attack → Torsten (1 1 1 1)")
    expect(gm("[data-replay]")).to_be_visible()
    assert gm.page.evaluate("beats") == ["land", "fade", "cancel", "cover", "damage", "over"]
    gm.press("Replay")
    gm.press("Skip")
    assert gm("body").get_attribute("data-before") is None


def test_tests_and_contests_from_the_sheet_and_from_the_gm(serve, person):
    server, gm, ana = demo(serve, person)
    ana.tab("sheet")
    server.will_roll([5, 1])
    ana.press("Strength")
    ana.sees("Strength: 5 1 Success", "#toasts")
    ana.look("phone-sheet")

    gm.tab("tools")
    gm("#ask-trait").select_option(label="Perception")
    gm.press("Nico", "#ask-test")
    gm.press("Ask", "#ask-test")
    gm.look("tools")
    ana.tab("fight")
    server.will_roll([4, 1], [6, 6])
    ana.press("Roll", "#calls")
    gm.sees("Perception: 4 1 × 6 6 Failure", "#log")

    gm.press("Contest", "#tools")
    gm.press("Open the contest")
    server.will_roll([1, 1], [6, 1, 1])
    ana.press("Roll", "#calls")
    ana.sees("Torsten wins", "#log")
    server.rolls_freely()  # for ties
    gm.press("Show initiative")
    ana.sees("Nico 3", "#log")


def test_real_dice_are_typed_and_a_slip_keeps_the_typing(serve, person):
    _, gm, ana = demo(serve, person)
    gm.tab("tools")
    gm.press("Allow real dice")
    ana.tab("tools")
    ana.press("I roll real dice")
    ana.tab("sheet")
    ana.press("Dexterity")
    ana.tab("fight")
    ana("#typing input").fill("6 4")
    ana.press("Confirm")
    ana.sees("This roll is 3d6, and you typed 2 faces.", "#toasts")
    ana.look("phone-real-dice")
    ana("#typing input").press_sequentially(" 1")
    ana.press("Confirm")
    gm.sees("Real dice for Nico", "#log")


def test_one_seat_on_two_devices_until_the_gm_removes_it(serve, person):
    _, gm, phone = demo(serve, person)
    phone.menu("My personal link")
    laptop = person().open(phone("input[readonly]").input_value()).is_connected()
    phone.page.go_back()
    phone.is_connected().tab("sheet")
    phone.press("Edit")
    phone("[name=vigor]").fill("12")
    phone.press("Save")
    laptop.sees("/12", "#mine")

    gm.menu("People and invitations")
    gm.press("Ana", "main")
    gm.press("See the table as Ana")
    gm.is_connected().sees("What does Nico do?")
    gm.look("preview")
    gm.press("Back to my seat")
    gm.is_connected().menu("People and invitations")
    gm.press("Ana", "main")
    gm.press("Remove")
    laptop.sees("This door is closed")


def test_a_failed_save_keeps_the_form(serve, person):
    server, _, ana = demo(serve, person)
    ana.tab("sheet")
    ana.press("Edit")
    ana("[name=concept]").fill("A long story")
    server.kill()
    ana.press("Save")
    ana.sees("That could not be saved.")
    server.start()
    ana.press("Save")
    ana.is_connected().sees("A long story", "#sheet")


def test_every_page_fits_a_phone_in_portuguese(serve, person):
    server = serve("--demo")
    for size, gm in (("phone", person(PHONE)), ("desk", person())):
        gm.open(server.link).is_connected().menu("Português")
        table = gm.page.url
        gm.sees("Rodada 1")
        if size == "desk":
            gm.menu("Claro ou escuro")
        pages = [
            "",
            "people/",
            "settings/",
            "characters/",
            "characters/torsten/",
            "bestiary/",
            "armoury/",
            "armoury/technique/",
            "armoury/technique/aim/",
        ]
        addresses = [table + page for page in pages] + [
            server.address + page for page in ("/", "/account/", "/sign-in/", "/rules/astellas/", "/nowhere/")
        ]
        for number, address in enumerate(addresses):
            gm.open(address).look(f"page-{size}-{number}")


def test_the_tables_scripts_and_styles_stay_under_100_kb(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    assets = [gm.page.request.get(url).body() for url in set(gm.requests) if url.endswith((".js", ".css"))]
    assert 20_000 < sum(len(gzip.compress(asset)) for asset in assets) <= 100_000

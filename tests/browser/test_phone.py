import re
import time

from playwright.sync_api import expect

from tests.browser.person import PHONE

# A headless browser has no screen to light, motor to run or speaker, so these note what the page asks of them.
SENSES = """
    Object.assign(window, { locks: [], buzzes: 0, notes: 0 });
    navigator.wakeLock.request = async () => {
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    navigator.vibrate = () => ++buzzes;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""
PLAIN_HTTP = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.wakeLock; delete globalThis.caches;"
KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) kept[request.url] = await (await cache.match(request))?.text();
    }
    return kept;
}"""


def seated(serve, person, script="", **options):
    server = serve("--demo")
    gm, ana = person().open(server.link).is_connected(), person(PHONE, **options)
    ana.page.add_init_script(script)
    return server, gm, ana.join(gm.invitation(), "Ana", "Nico")


def eventually(someone, expression, holds=bool):
    for _ in range(150):
        if holds(value := someone.page.evaluate(expression)):
            return value
        time.sleep(0.1)
    raise AssertionError(f"{expression} is still {str(value)[:300]}")


def keeps(someone, words):
    eventually(someone, "navigator.serviceWorker.controller !== null")
    return eventually(someone, KEPT, lambda kept: words in kept.get(someone.page.url, ""))


def test_it_installs_and_opens_at_the_seat_with_no_secret(serve, person):
    server, _, ana = seated(serve, person)
    devtools = ana.context.new_cdp_session(ana.page)
    manifest = devtools.send("Page.getAppManifest")
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert (manifest["errors"], [each for each in faults if each["errorId"] != "in-incognito"]) == ([], [])
    start = manifest["manifest"]["startUrl"]
    assert start == ana.page.url
    ana.menu("My personal link")
    assert ana("input[readonly]").input_value().split("/")[-2] not in manifest["data"]
    person(PHONE).open(start).sees("This door is closed")
    assert server.address in start


def test_the_last_seen_sheet_is_readable_offline(serve, person):
    server, _, ana = seated(serve, person, language="pt-BR")
    ana.tab("sheet")
    ana(".add-item [name=text]").fill("Chave de latão")
    ana.key("Enter")
    kept = keeps(ana, "Chave de latão")
    assert [address for address in kept if address.endswith(".js")] == []
    table = ana.page.url
    server.kill()
    for address in (server.address, table + "armoury/", table):
        ana.open(address).sees("Esta é a sua ficha como você a viu por último")
    ana.sees("Chave de latão")
    expect(ana("button:enabled, input:enabled")).to_have_count(0)
    expect(ana(".sheet .scores")).to_have_css("display", "flex")
    ana.look("phone-offline")
    server.start()
    ana.press("Tentar de novo")
    ana.is_connected()


def test_a_kept_page_never_stands_in_for_a_server_that_answers(serve, person):
    _, _, ana = seated(serve, person)
    keeps(ana, "Nico")
    ana.page.evaluate("""async () => {
        const cache = await caches.open(location.pathname);
        await cache.put("/static/css/older.0123456789ab.css", new Response(""));
        await cache.put(location.pathname, new Response("An older version"));
    }""")
    ana.page.reload()
    keeps(ana.is_connected(), "Nico")
    eventually(ana, KEPT, lambda kept: not any("older" in address for address in kept))


def test_a_removed_player_keeps_nothing(serve, person):
    server, gm, ana = seated(serve, person)
    bia = person(PHONE).join(gm.invitation(), "Bia", "Vick")
    keeps(ana, "Nico")
    keeps(bia, "Vick")
    bia.open("about:blank")
    bia.requests.clear()
    gm.menu("People and invitations")
    for name in ("Ana", "Bia"):
        gm.press(name, "main")
        gm.press("Remove")
    ana.sees("This door is closed")
    for each in (ana, bia.open(server.address)):
        eventually(each, KEPT, lambda kept: kept == {})


def test_a_gm_keeps_no_secret_and_nothing_after_signing_out(serve, person):
    server = serve("--demo")
    gm = person(PHONE).open(server.link).is_connected()
    gm.tab("roster")
    gm.press("Torsten", "#roster")
    gm.sees("Torsten", "#sheet")
    assert "Torsten" not in str(keeps(gm, "Check your connection"))
    gm.menu("My tables")
    gm.press("Sign out")
    gm.sees("Sign in as GM")
    eventually(gm, KEPT, lambda kept: kept == {})


def test_the_screen_stays_lit_only_in_a_fight_and_if_wanted(serve, person):
    _, gm, ana = seated(serve, person, SENSES)

    def holds(count):
        eventually(ana, "locks.filter((lock) => !lock.released).length", lambda held: held == count)

    holds(1)
    ana.page.evaluate("locks.at(-1).release(), document.dispatchEvent(new Event('visibilitychange'))")
    holds(1)
    ana.tab("tools")
    for count in (0, 1):
        ana.press("Keep the screen on")
        holds(count)
    gm.press("End the fight")
    holds(0)


def test_my_move_is_in_the_title_and_rings_once_for_those_who_ask(serve, person):
    server, gm, ana = seated(serve, person, SENSES)
    calm = ana.page.title().removeprefix("● Your move · ")

    def play_a_round():
        expect(ana.page).to_have_title(f"● Your move · {calm}")
        ana.tab("fight")
        ana.answers("Defend")
        expect(ana.page).to_have_title(calm)
        server.will_roll([1] * 4)
        gm.press("Defend", "#orders")
        expect(ana.page).to_have_title(f"● Your move · {calm}")
        (server.data / "faces").write_text("")
        return ana.page.evaluate("[notes, buzzes]")

    assert play_a_round() == [0, 0]
    ana.tab("tools")
    ana.press("Chime")
    ana.press("Vibrate")
    assert ana.page.evaluate("[notes, buzzes]") == [2, 1]
    ana.look("phone-device")
    ana.page.reload()
    ana.is_connected()
    assert play_a_round() == [2, 1]


def test_the_rest_works_without_what_needs_https(serve, person):
    _, gm, ana = seated(serve, person, PLAIN_HTTP)
    expect(ana.page).to_have_title(re.compile("^● Your move"))
    ana.answers("Defend")
    expect(gm.row("Nico").get_by_label("Ready")).to_be_visible()
    ana.tab("tools")
    switches = ["Chime when it is my move", "Dice and hit sounds", "Vibrate when it is my move"]
    expect(ana("#device > button:visible")).to_have_text(switches)


def test_only_the_first_socket_says_what_the_page_came_with(serve, person):
    server, _, ana = seated(serve, person)
    assert "What does Nico do?" not in ana.frames[0]
    keeps(ana, "Nico")
    ana.frames.clear()
    server.kill()
    expect(ana("#offline")).to_be_visible()
    server.start()
    ana.is_connected()
    assert any("What does Nico do?" in frame for frame in ana.frames)


def test_code_lost_to_a_dropped_link_is_fetched_once_it_is_back(serve, person):
    server = serve("--demo")
    invitation, ana = person().open(server.link).is_connected().invitation(), person(PHONE)
    ana.page.route("**/phone/turn.*", lambda route: route.abort(), times=1)
    with ana.page.expect_event("requestfailed", lambda request: "/turn." in request.url):
        ana.join(invitation, "Ana", "Nico")
    server.kill()
    server.start()
    expect(ana.page).to_have_title(re.compile("^● Your move"), timeout=20_000)

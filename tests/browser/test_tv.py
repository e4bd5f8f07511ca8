from PIL import Image
from playwright.sync_api import expect

from tests.browser.board import new_map
from tests.browser.person import PHONE
from tests.transfer.samples import encoded

TV = {"viewport": {"width": 1920, "height": 1080}}


def switch_on(gm, person, **options):
    gm.menu("TV or stream")
    tv = person(TV, **options).open(gm("input[readonly]").input_value()).is_connected()
    gm.look("tv-link")
    gm(".brand").click()
    gm.is_connected()
    return tv


def shows_it_all(tv, name):
    tv.look(name)
    expect(tv(":is(.button, button, input, select, textarea):visible")).to_have_count(0)
    too_long = (
        "(panes) => panes.filter((pane) => pane.scrollHeight > pane.clientHeight + 1).map((pane) => pane.className)"
    )
    assert tv("html, [data-fits]").evaluate_all(too_long) == []


def say(someone, words):
    someone.tab("log")
    someone("#chat-text").fill(words)
    someone.key("Enter")


def test_a_tv_follows_the_fight_the_map_and_a_handout_until_its_link_is_revoked(serve, person):
    server = serve("--demo")
    gm = person().open(server.link).is_connected()
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    tv = switch_on(gm, person)
    assert "/seat/" not in tv.page.url
    tv.sees("Waiting for", "#status")
    say(ana, "/w gm I pocket the ring")
    say(ana, "For the salt road!")
    tv.sees("For the salt road!", "#log")
    ana.tab("fight")
    ana.answers("Attack", "Torsten")
    server.will_roll([6, 4, 1, 1], [1] * 8)
    gm.press("Attack", "#orders")
    expect(tv("#stage .die").first).to_be_visible()
    shows_it_all(tv, "tv-reveal")
    assert tv(".plate > b").get_by_text("Nico").bounding_box()["height"] >= 25
    expect(tv(".stroke.lands")).to_have_count(1)

    gms = new_map(gm, name="Gatehouse", columns=16, rows=12)
    gms.take_up("room")
    gms.drag((11.0, 1.0), (15.0, 5.0))
    gms.take_up("move")
    gms.tap(13, 3)
    gm("#ambush-who").select_option(label="Bandit archer")
    gms.press("Hide them here")
    expect(tv(".ground")).to_have_count(0)
    gm.press("Show it to the table")
    expect(tv(".ground")).to_be_in_viewport(ratio=0.99)
    expect(tv('.token[data-name="Nico"]')).to_be_in_viewport()
    shows_it_all(tv, "tv-map")

    gm.menu("Handouts")
    gm.press("New handout")
    gm("[name=name]").fill("The priest's letter")
    gm("[name=text]").fill("Come at moonrise.\n\nBring the key, and nobody else.")
    picture = encoded(Image.radial_gradient("L").resize((1200, 800)))
    gm("[name=picture]").set_input_files({"name": "letter.png", "mimeType": "image/png", "buffer": picture})
    gm.press("Save")
    gm.sees("Only the GM can read it")
    assert not any(secret in frame for frame in tv.frames for secret in ("pocket", "archer", "moonrise"))
    gm.press("Show", "main")
    expect(tv(".handout img")).to_have_js_property("naturalHeight", 800)
    expect(tv(".handout .markdown")).to_be_in_viewport(ratio=0.99)
    shows_it_all(tv, "tv-handout")

    gm.menu("TV or stream")
    tv.is_connected()
    gm.press("Stop sharing")
    tv.sees("This door is closed")
    gm.sees("No screen is watching this table.")


def test_a_crowd_in_portuguese_turns_its_own_pages(serve, person):
    gm = person().open(serve().link).found("A estrada de cinzas", "Bruxos & Bárbaros")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Ilo")
    tv = switch_on(gm, person, language="pt-BR")
    tv.sees("aparecem aqui quando o Mestre")
    shows_it_all(tv, "tv-waiting")
    gm.press("Start a fight")
    gm.recruit("Bandit", 12)
    gm.press("Begin")
    ana.answers("Attack", "Bandit 1")
    gm.press("Attack", "#orders")
    expect(tv(".act:visible")).to_have_count(13)
    tv.look("tv-crowd")
    gm.recruit("Bandit", 20)
    expect(tv(".bust")).to_have_count(33)
    expect(tv(".bust").last).to_be_in_viewport(timeout=30_000)

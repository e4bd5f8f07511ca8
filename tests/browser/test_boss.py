"""The GM makes a boss on one page, simulates him and plays him."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.bestiary import add_power, write_boss, write_power
from tests.browser.board import new_map
from tests.browser.person import PHONE


def test_on_a_phone_a_refusal_keeps_everything(serve, person):
    gm = person(PHONE).open(serve().link).found("Salt road", "Bruxos")
    gm.menu("Bestiary")
    gm.press("Quick thug")
    gm("[name=name]").fill("Cutpurse")
    gm.look("thug")
    gm.press("Save and add more")
    gm.press("Portrait")
    gm.page.get_by_label("Search the faces").fill("LOBO")
    gm(".face-choice label").filter(visible=True).first.click()
    expect(gm("[data-likeness] img")).to_have_attribute("src", re.compile("wolf"))
    gm.look("npc-faces")
    Image.new("RGB", (40, 40), "teal").save(picture := io.BytesIO(), "PNG")
    gm("[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()})
    power = add_power(gm, {"Name of the power": "Sand", "On whom": "An area", "Effect": "A push"})
    gm.press("Add an effect")
    expect(power.locator("[data-effect]")).to_have_count(2)
    write_power(gm, {"Effect": "A named condition", "Condition": "Blind"})
    power.get_by_label("Remove this effect").first.click()
    gm.press("Save")
    gm.sees("An area needs its radius.", ".flaw.error")
    expect(gm(".flaw.error")).to_be_in_viewport()
    write_power(gm, {"Radius (m)": "2"})
    gm.sees("When declared: every foe within 2 m is Blind for 1 round.")
    gm.look("npc-phone")
    gm.press("Save")
    expect(gm("article").filter(has_text="Cutpurse").locator("img")).to_have_attribute("src", re.compile("portraits/"))
    assert not gm.problems


def knows_nothing(player, *secrets):
    heard = " ".join(map(str, player.frames)) + player.page.content()
    for word in ("howl", "call"):
        heard += player.context.request.get(f"{player.page.url}armoury/?q={word}").text()
    return not [secret for secret in secrets if secret in heard]


@pytest.mark.parametrize(
    ("game", "hero", "far", "wolf", "life"),
    [("Astellas", "Nico", "Vick", "Wolf", "Health"), ("Bruxos", "Kara", "Ilo", "Grey wolf", "Blood")],
)
def test_a_boss_who_howls_and_calls_two_wolves_when_he_falls(serve, person, game, hero, far, wolf, life):
    gm = person().open(serve().link).found("Salt road", game)
    ana = person(PHONE).join(gm.invitation(), "Ana", hero)
    bia = person(PHONE).join(gm.invitation(), "Bia", far)
    gm.clicks = 0
    write_boss(gm, wolf)
    gm.look(f"npc-{game}")
    gm.press("How dangerous is this?")
    assert gm.clicks <= 11
    gm.press("Simulate")
    expect(gm('.simulation[data-state="done"]')).to_contain_text("Grimfang", timeout=120_000)
    gm.sees(f"2 × {wolf}", ".simulation .arrivals")
    gm(".brand").click()
    assert knows_nothing(ana, "Grimfang", "Dread howl", "Last call", "Shaken")

    hands = new_map(gm.is_connected(), columns=24, rows=14)
    gm.press("Show it to the table")
    gm.press("Start a fight")
    gm.recruit("Grimfang")
    for name, x in ((hero, 4), (far, 17), ("Grimfang", 10)):  # 6 m and 7 m from him
        hands.put(name, x, 2)
    gm.press("Begin")
    ana.sees("Grimfang")
    if game == "Astellas":
        gm.key("n")  # nobody moves
    ana.sees("Defend", ".dock")
    gm.sees("Defend", "#orders")
    if not gm("#orders").get_by_text("Dread howl").first.is_visible():
        gm.press("More", "#orders")
    gm.look(f"boss-orders-{game}")
    gm.press("Dread howl", "#orders")
    assert knows_nothing(ana, "Dread howl", "Last call", "Shaken")
    ana.answers("Defend")
    bia.answers("Defend")
    if game == "Bruxos":
        gm.press("Let it run")
    ana.sees("Dread howl", "#stage")
    expect(gm.row(hero)).to_contain_text("Shaken")
    expect(gm.row(far)).not_to_contain_text("Shaken")
    assert knows_nothing(ana, "Last call", "within 6 m", "once a fight")

    gm.page.get_by_label(re.compile(f"Grimfang.*: {life}")).first.fill("0")
    gm.key("Enter")
    gm.press("It is harm", "#score-question")
    gm.sees(f"{wolf} 2", "#roster")
    ana.sees(f"{wolf} 2")
    gm.look(f"boss-fallen-{game}")

    gm.press(hero, "#roster")
    gm.press("Rulings", "#sheet")
    gm("#sheet").get_by_label("A lasting condition").fill("Wolf-bitten")
    gm.press("Put it on", "#sheet")
    ana.sees("Wolf-bitten")
    gm.look(f"conditions-{game}")
    gm.press("End “Shaken", "#sheet")
    gm.press("End “Wolf-bitten”", "#sheet")
    expect(gm.row(hero)).not_to_contain_text(re.compile("Shaken|Wolf-bitten"))
    assert not gm.problems + ana.problems

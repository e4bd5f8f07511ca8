"""The GM makes a boss on one page, simulates him and plays him."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.bestiary import add_power, write_boss, write_power
from tests.browser.person import PHONE


def test_on_a_phone_a_refusal_keeps_everything(serve, person):
    gm = person(PHONE).open(serve().link).found("Salt road", "Bruxos")
    gm.menu("Bestiary")
    gm.press("Quick thug")
    gm("[name=name]").fill("Cutpurse")
    gm.look("thug")
    gm.press("Save and add more")
    gm.press("Portrait")
    Image.new("RGB", (40, 40), "teal").save(picture := io.BytesIO(), "PNG")
    gm("[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()})
    power = add_power(gm, {"Name of the power": "Sand", "On whom": "An area", "Effect": "A push"})
    gm.press("Add an effect")
    expect(power.locator("[data-effect]")).to_have_count(2)
    write_power(gm, {"Effect": "A named condition", "Condition": "Blind"})
    power.get_by_label("Remove this effect").first.click()
    gm.press("Save")
    gm.sees("An area needs its radius.", ".flaw.error")
    write_power(gm, {"Radius (m)": "2"})
    gm.sees("When declared: every foe within 2 m is Blind for 1 round.")
    gm.look("npc-phone")
    gm.press("Save")
    expect(gm("article").filter(has_text="Cutpurse").locator("img")).to_have_attribute("src", re.compile("portraits/"))
    assert not gm.problems


@pytest.mark.parametrize(("game", "wolf"), [("Astellas", "Wolf"), ("Bruxos", "Grey wolf")])
def test_boss(serve, person, game, wolf):
    gm = person().open(serve().link).found("Salt road", game)
    write_boss(gm, wolf)
    gm.look(f"npc-{game}")
    gm.press("Save")
    gm("article").filter(has_text="Grimfang").get_by_text("Edit").click()
    gm.press("Portrait")
    gm.look(f"npc-again-{game}")
    assert not gm.problems

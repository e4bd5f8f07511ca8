"""The GM at an NPC's page."""

import re

from playwright.sync_api import expect


def write_power(gm, typed):
    """Fills in the last power on the page, by its labels."""
    power = gm(".power").last
    for label, value in typed.items():
        control = power.get_by_label(label, exact=True).last
        if control.evaluate("control => control.matches('select')"):
            control.select_option(label=value)
            gm.clicks += 1
        else:
            control.fill(value)
        expect(power).not_to_have_attribute("aria-busy", "true")
    return power


def add_power(gm, typed):
    count = gm(".power").count()
    gm.press("Add a power")
    expect(gm(".power")).to_have_count(count + 1)
    return write_power(gm, typed)


def write_boss(gm, wolf):
    """Leaves the page unsaved."""
    gm.menu("Bestiary")
    gm.press("New NPC")
    gm("[name=name]").fill("Grimfang")
    howl = {"Name of the power": "Dread howl", "On whom": "An area", "Radius (m)": "6", "Uses": "1"}
    power = add_power(gm, howl | {"Effect": "A named condition", "Condition": "Shaken", "Rounds": "2"})
    expect(power.locator(".reads")).to_contain_text(
        "When declared, once a fight: every foe within 6 m is Shaken for 2 rounds."
    )
    gm.look("bare-condition")
    gm.press("Make it hinder")
    expect(power.locator(".reads")).to_contain_text(re.compile("and (rolls −1d6|has To hit −2) for 2 rounds."))
    pack = {"Name of the power": "Last call", "When it works": "On falling", "Effect": "Call NPCs"}
    power = add_power(gm, pack | {"How many": "2", "Who comes": wolf})
    expect(power.locator(".reads")).to_contain_text(f"On falling, once a fight: the user calls 2 × {wolf}.")

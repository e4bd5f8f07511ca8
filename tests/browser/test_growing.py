"""A player makes a character on a phone, and gains a level under the GM's approval."""

import pytest
from playwright.sync_api import expect

from tests.browser.heroes import make_hero
from tests.browser.person import PHONE


@pytest.mark.parametrize(
    ("game", "archetype", "questions", "gain"),
    [
        ("Astellas", "Guard", ["Raise a proficiency", "Raise a skill", "Learn a technique"], "Vigor"),
        ("Bruxos", "Warrior", ["Raise an attribute"], "Resistance"),
    ],
    ids=["astellas", "bruxos"],
)
def test_a_new_hero_gains_a_level_under_the_gms_approval(serve, person, game, archetype, questions, gain):
    gm = person().open(serve().link).found("Salt road", game)
    invitation = gm.invitation()
    gm.leaf("Levels")
    gm.press("With approval", "#leaf")
    gm.sees("Edits, levels and new characters wait", "#leaf")

    ana = make_hero(person(PHONE), invitation, "Ana", "Zefa", archetype)
    expect(ana("#requests")).to_be_visible()
    ana.sees("Waits for the GM", "#requests")
    ana.look(f"{game}-waiting")
    gm.sees("Strength", "#requests")
    gm.look(f"{game}-newcomer")
    gm.press("Approve", "#requests")
    ana.sees("Approved", "#requests")
    ana.press("Got it", "#requests")

    gm("#award-amount").fill("120")
    gm("#award-reason").fill("The salt road")
    gm.press("Award experience", "#leaf")
    ana.sees("Zefa has enough experience for a level.", "#requests")
    ana.look(f"{game}-enough")
    ana.press("Gain a level", "#requests")
    for step, question in enumerate(questions):
        ana.sees(question, "#leaf")
        ana.look(f"{game}-choice-{step}")
        ana(".picks-of-level button").first.click()
    ana.sees("This level brings", "#leaf")
    ana.page.reload()
    ana.is_connected().tab("notes")
    ana.sees("This level brings", "#leaf")
    ana.look(f"{game}-review")
    ana.press("Send to the GM", "#leaf")
    ana.sees("Waits for the GM", "#leaf")
    ana.sees("Level 1 · 120 of 100 experience", "#leaf")

    gm.sees("Level: 1 → 2", "#requests")
    gm.look(f"{game}-asked")
    gm.press("Approve", "#requests")
    ana.sees("Level 2 · 120 of 300 experience", "#leaf")
    expect(ana(".milestones h3")).to_have_text(["Level 2", "+120 experience", "Joined the party"])
    ana.sees(gain, ".milestones > :first-child")
    ana.look(f"{game}-history")
    ana.tab("sheet")
    ana.sees("Level 2", "#career")
    ana.look(f"{game}-sheet")
    gm.sees("Zefa reaches level 2.", "#log")
    gm.press("House rules for levels", "#leaf")
    gm("#advancement-level-3").fill("110")
    gm.look(f"{game}-rules")
    gm.press("Save", "#leaf")
    ana.sees("Gain a level", "#career")

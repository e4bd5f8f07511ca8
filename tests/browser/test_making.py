"""A player makes a character on a phone."""

from playwright.sync_api import expect

from tests.browser.heroes import begin_hero, choose, next_step
from tests.browser.person import PHONE


def at_the_first_step(serve, person, game):
    gm = person().open(serve().link).found("Salt road", game)
    ana = person(PHONE)
    begin_hero(ana, gm.invitation(), "Ana")
    return gm, ana


def test_astellas_shows_what_each_choice_gives_and_keeps_the_draft(serve, person):
    gm, ana = at_the_first_step(serve, person, "Astellas")
    with ana.page.expect_response(lambda answer: "Zefa" in (answer.request.post_data or "")):
        ana.page.get_by_role("radio").nth(1).check()
        ana("#hero-name").fill("Zefa")
    ana.page.reload()
    expect(ana("#hero-name")).to_have_value("Zefa")
    ana.look("astellas-name")
    next_step(ana, "Archetype")
    choose(ana, "Guard")
    ana.look("astellas-archetype")
    next_step(ana, "Attributes")
    expect(ana.page.get_by_label("Raise Strength")).to_be_disabled()
    ana.page.get_by_label("Lower Constitution").dblclick()
    ana.sees("Points left: 2", "#group-attributes")
    ana.page.get_by_label("Raise Strength").click()
    expect(ana("#attributes-strength output")).to_have_text("4")
    ana.look("astellas-attributes")
    next_step(ana, "Gear")
    ana.look("astellas-gear")
    ana.press("See all", "#group-weapons")
    choose(ana, "Great axe")
    expect(ana("#weapons-great_axe dd")).to_have_text(["6", "7", "6", "3"])
    ana.look("astellas-weapons")
    ana.page.reload()
    ana.sees("Long axes", "#group-proficiencies")
    next_step(ana, "Powers")
    ana.press("See all", "#group-techniques")
    choose(ana, "Feint")
    ana.look("astellas-powers")
    next_step(ana, "Review")
    ana.sees("Attribute points: 1 left")
    ana.look("astellas-review")
    ana.press("Join the table")
    ana.is_connected()
    expect(gm.row("Zefa").locator("img.portrait")).to_be_visible()


def test_bruxos_rolls_once_on_the_record_until_the_gm_allows_another(serve, person):
    gm, ana = at_the_first_step(serve, person, "Bruxos")
    ana("#hero-name").fill("Zefa")
    ana("#hero-name").press("Enter")
    choose(ana, "Sorcerer")
    next_step(ana, "Attributes")
    ana.look("bruxos-unrolled")
    ana.press("Roll the attributes")
    expect(ana("#group-attributes .die")).to_have_count(12)
    gm.sees("Ana rolls a new character's attributes", "#log")
    ana.page.reload()
    expect(ana("[value=roll]")).to_have_count(0)
    ana.look("bruxos-attributes")
    gm.menu("Add a character")
    gm.look("choose")
    gm.press("Rules for new characters")
    gm.press("Let Ana roll again")
    gm.sees("May roll again")
    gm.look("house-rules")
    ana.page.reload()
    expect(ana("[value=roll]")).to_have_text("Roll again")
    for title in ("Gear", "Powers", "Review"):
        next_step(ana, title)
        ana.look(f"bruxos-{title.lower()}")
    ana.press("Join the table")
    ana.is_connected().sees("Zefa")

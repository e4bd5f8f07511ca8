"""What is pressed or typed outlasts a lost link, a reload and a change of language."""

import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.demo import demo
from tests.browser.person import PHONE
from tests.browser.test_phone import keeps


@pytest.fixture
def table(serve, person, relay):
    """Nico faces Torsten and two bandits, and Ana's link is cut."""
    server = serve("--demo")
    gm, link = person().open(server.link).is_connected(), relay(server)
    ana = person(PHONE).join(link.to(gm.invitation()), "Ana", "Nico")
    gm.recruit("Bandit", 2)
    ana.sees("Bandit 2", "#roster")
    keeps(ana, "Nico")
    link.cut()
    expect(ana("#offline")).to_be_visible()
    return gm, ana, link


def taps(someone, *presses):
    for words in presses:
        someone(".dock").locator("button, summary").filter(visible=True, has_text=words).first.click()


def waiting(someone):
    return expect(someone("#waiting li"))


def test_the_last_of_several_targets_is_the_one_declared(table):
    _, ana, link = table
    taps(ana, "Attack", "Bandit 1", "Bandit 2")
    waiting(ana).to_have_text(["Attack → Bandit 2 4d6"])
    taps(ana, "Bandit 1")
    waiting(ana).to_have_text(["Attack → Bandit 1 4d6"])
    ana.look("phone-waiting")
    link.mend()
    ana.sees("Bandit 1", ".sealed")
    expect(ana("#waiting")).to_be_hidden()


def test_the_last_one_awaited_rolls_with_his_last_answer_though_he_reloads(table):
    gm, ana, link = table
    gm.press("Defend", "#orders")
    gm.sees("Waiting for Nico", "#status")
    taps(ana, "Catch breath", "Defend")
    keeps(ana, "Waiting to be sent")
    ana.page.reload()
    waiting(ana).to_have_text(["Defend"])
    ana.look("phone-waiting-after-a-reload")
    link.mend()
    # The page tries again by itself.
    expect(gm("#announcer")).to_contain_text("Nico, Vick, Torsten, Bandit 1 and Bandit 2 only defend.", timeout=30_000)


def test_what_waits_can_be_taken_back(table):
    gm, ana, link = table
    taps(ana, "Defend")
    ana.tab("log")
    ana("#chat-text").fill("Are you there?")
    ana.page.keyboard.press("Enter")
    waiting(ana).to_have_text(["Defend", "Are you there?"])
    ana("#waiting button").first.click()
    link.mend()
    gm.sees("Are you there?", "#log")
    expect(gm.row("Nico")).to_contain_class("awaited")


def test_a_reload_keeps_a_whisper_a_whisper(serve, person):
    _, _, ana = demo(serve, person)
    ana.tab("log")
    ana("#chat-to").select_option(label="To the GM")
    ana("#chat-who").select_option(label="As Nico")
    ana("#chat-text").fill("I pocket the key")
    ana.page.reload()
    ana.is_connected()
    expect(ana("#addressing option:checked")).to_have_text(["As Nico", "To the GM"])
    expect(ana("#chat-text")).to_have_value("I pocket the key")


def test_changing_language_keeps_what_a_form_holds(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    gm.open(gm.page.url + "characters/new/")
    gm("[name=name]").fill("Zefa")
    gm("[name=vigor]").fill("11")
    gm("[name=armour]").select_option(index=2)
    gm("[name=weapons]").last.set_checked(True, force=True)
    typed = "form => [...new FormData(form)].filter(([name]) => name !== 'csrfmiddlewaretoken')"
    before = gm("main form[method=post]").first.evaluate(typed)
    gm.menu("Português")
    gm.sees("Salvar")
    assert gm("main form[method=post]").first.evaluate(typed) == before


def test_what_waits_is_sent_from_a_new_tab(table):
    gm, ana, link = table
    taps(ana, "Defend")
    waiting(ana).to_have_text(["Defend"])
    address, closed = ana.page.url, ana.page
    ana.page = ana.context.new_page()
    closed.close()
    link.mend()
    ana.open(address).sees("Defend", ".sealed")
    expect(gm.row("Nico")).not_to_contain_class("awaited")


def test_a_roll_or_a_loss_that_is_meant_twice_is_sent_twice(table):
    gm, ana, link = table
    ana.tab("log")
    ana("#tray-switch").click()
    ana("[data-sides='20']").click()
    for _ in range(2):
        ana("#tray-roll").click()
    ana.tab("sheet")
    vigor = ana("#sheet").get_by_label("Nico: Vigor")
    for _ in range(2):
        vigor.fill("-2")
        vigor.press("Enter")
        expect(vigor).to_have_value("8")
    waiting(ana).to_have_count(4)
    link.mend()
    expect(vigor).to_have_value("4")
    expect(gm("#log .entry").filter(has_text="1d20")).to_have_count(2)


def test_the_round_rolls_with_the_gms_last_order(serve, person, relay):
    link = relay(server := serve("--demo"))
    gm = person().open(link.link).is_connected()
    invitation = server.address + urlsplit(gm.invitation()).path
    person(PHONE).join(invitation, "Ana", "Nico").answers("Defend")
    link.cut()
    expect(gm("#offline")).to_be_visible()
    for words in ("Attack", "Defend"):
        gm("#orders button").filter(has_text=words).first.click()
    waiting(gm).to_have_text(["Defend"])
    link.mend()
    expect(gm("#announcer")).to_contain_text("Nico, Vick and Torsten only defend.")


def test_changing_language_keeps_a_form_that_came_back_from_the_server(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    table = gm.page.url
    gm.open(table + "handouts/new/")("[name=name]").fill("A letter")
    gm.press("Save")
    expect(gm("main .error").first).to_be_visible()
    gm.menu("Português")
    gm.sees("Salvar")
    expect(gm("[name=name]")).to_have_value("A letter")


def test_an_answer_that_came_too_late_is_named(table):
    gm, ana, link = table
    taps(ana, "Catch breath")
    gm.press("Roll now")
    ana.page.clock.set_fixed_time(time.time() + 60)
    link.mend()
    ana.sees("Catch breath: Too late", "#toasts")

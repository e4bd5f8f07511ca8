"""A double tap is one press. The evenings double every press of theirs too."""

import time

from playwright.sync_api import expect

from tests.browser.person import DOUBLE_PRESS_MS, PHONE


def test_a_double_click_or_key_acts_once_and_a_deliberate_second_one_acts_again(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    gm.press("End the fight")
    night = gm("#camp [form=night]")
    night.dblclick()
    gm.sees("Camp, day 2")
    gm.press("Pass the night")
    gm.sees("Camp, day 3")
    for _ in range(2):
        gm.page.keyboard.press("u")
    gm.sees("Camp, day 2")
    gm.key("y")
    gm.sees("Camp, day 3")
    expect(gm("#log .entry:not(.undone)").filter(has_text="night")).to_have_count(2)


def test_taking_a_seat_and_saving_make_one_of_each(serve, person, relay):
    link = relay(serve("--demo"), round_trip=0.3).link
    gm = person().taps_twice().open(link).is_connected()
    ana = person(PHONE).taps_twice().join(gm.invitation(), "Ana", "Nico")
    ana.sees("What does Nico do?")
    table = gm.page.url
    for form, name in (("armoury/weapon/new/", "Boat hook"), ("characters/new/", "Zefa")):
        gm.open(table + form)("[name=name]").fill(name)
        gm.press("Save")
        expect(gm.page).not_to_have_url(table + form)
        gm.open(table).is_connected()
        expect(gm("#log .entry").filter(has_text=name)).to_have_count(1)
    gm.open(table + "people/")
    expect(gm("main summary").filter(has_text="Ana")).to_have_count(1)


def test_a_form_that_is_sent_again_before_its_answer_comes_is_carried_out_once(serve, person, relay):
    gm = person().open(relay(serve(), round_trip=0.3).link)
    gm("[name=name]").fill("Salt road")
    gm("main form").first.evaluate("""async (form) => {
        form.addEventListener("submit", (event) => event.preventDefault(), { once: true });
        form.requestSubmit();
        await fetch(form.action, { method: "post", body: new URLSearchParams(new FormData(form)) });
    }""")
    gm.press("Create the campaign")
    gm.is_connected().menu("My tables")
    expect(gm("main").get_by_text("Salt road")).to_have_count(1)


def test_enter_on_a_focused_button_acts_once_however_it_is_struck_or_held(serve, person):
    gm = person().open(serve("--demo").link).is_connected()
    gm.press("End the fight")
    keyboard = gm.page.keyboard
    gm("#camp [form=night]").focus()
    keyboard.down("Enter")
    gm.sees("Camp, day 2")
    gm.page.wait_for_timeout(DOUBLE_PRESS_MS)
    for _ in range(5):
        keyboard.down("Enter")  # repeats
    keyboard.up("Enter")
    gm.settle()
    gm.sees("Camp, day 2")

    gm.page.clock.set_fixed_time(time.time() + 1)  # so that a busy machine cannot part the two strikes
    for _ in range(2):
        keyboard.press("Enter")
        gm.settle()
    gm.sees("Camp, day 3")


def test_an_item_is_added_once_from_a_characters_own_page_and_a_lost_link_is_told(serve, person, relay):
    server = serve("--demo")
    gm, link = person().open(server.link).is_connected(), relay(server, round_trip=1)
    ana = person(PHONE).join(link.to(gm.invitation()), "Ana", "Nico")
    ana.tab("sheet")
    ana.press("Portrait and notes")
    ana("#inventory [name=text]").fill("Gold coin")
    ana.page.wait_for_load_state()
    ana(".add-item").evaluate("(form) => { form.requestSubmit(); form.requestSubmit(); }")
    ana.sees("Gold coin", "#inventory")
    ana("#inventory [name=text]").fill("Torch")
    ana(".add-item button").click()
    ana.sees("Torch", "#inventory")
    gm.sees("Torch", "#log")
    expect(gm("#log .entry").filter(has_text="Gold coin")).to_have_count(1)

    link.cut()
    ana("#inventory [name=text]").fill("Rope")
    ana(".add-item button").click()
    ana.sees("The table did not answer", "#inventory")

"""Two taps in quick succession, on the map or on its bar, act once."""

from time import time

from playwright.sync_api import expect

from tests.browser.board import UNCOVERED, Hands, new_map
from tests.browser.person import PHONE


def middle(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def button(person, words):
    return person("#map_bar button").filter(has_text=words)


def test_a_double_tap_on_the_map_acts_once(serve, person):
    gm = person().open(serve().link).found("The salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gms = new_map(gm, name="Tower", columns=8, rows=16)
    gms.take_up("door")
    gms.drag((3.0, 8.0), (3.0, 9.0))
    gms.take_up("move")
    gm.press("Show it to the table")
    anas = Hands(ana).open()
    anas.finds("Nico", 2, 8)

    # A token stays picked, and a ping's second tap does nothing with the next tool.
    gms.take_up("select")
    gms.double_tap(gms.pixel(2, 8))
    gms.reads("Nico")
    gms.take_up("ping")
    gms.double_tap(gms.pixel(5, 5))
    expect(ana(".pointer")).to_have_count(1)
    expect(button(gm, "Move here")).to_have_count(0)

    anas.double_tap(anas.pixel(3.0, 8.5))
    anas.double_tap(middle(button(ana, "Open the door")))
    expect(gm(".door")).to_contain_class("open")
    expect(button(ana, "Move here")).to_have_count(0)

    # The first tap makes the bar grow, and brings its Cancel up under the finger.
    ana("#viewport").press("+")  # so that the map lies under all of the bar
    anas.tap(2, 6)
    anas.reads("Move here")
    ana.photograph("bar")
    spot = middle(ana("#map_bar [data-dismiss]"))
    spot["x"] -= 12
    ana("#map_bar [data-dismiss]").click()
    expect(button(ana, "Move here")).to_have_count(0)
    ana.page.evaluate(UNCOVERED, spot)
    now = time()
    anas.tap_at_time(spot, now)
    expect(button(ana, "Move here")).to_be_visible()
    anas.tap_at_time(spot, now + 0.25)
    anas.reads("Move here")
    anas.finds("Nico", 2, 8)

    gm.press("Start a fight")
    gm.recruit("Bandit")
    gm.press("Begin")
    anas.tap(2, 6)
    anas.double_tap(middle(button(ana, "Move here")))
    expect(anas.token("Nico")).to_have_attribute("data-planned", "2,6")
    anas.reads("2 m planned")

    # Zooming is meant for quick taps.
    before = gm(".ground").bounding_box()["width"]
    gms.double_tap(middle(gm("[data-zoom='1.4']")))
    assert round(gm(".ground").bounding_box()["width"] / before, 2) == 1.96

"""A door that is longer than one cell answers along all of its length."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Hands, new_map
from tests.browser.person import PHONE


@pytest.mark.parametrize("sight", ["none", "party"])
def test_a_long_door_is_worked_from_either_end_and_a_long_secret_one_stays_a_wall(serve, person, sight):
    gm = person().open(serve().link).found("The salt road")
    ana = person(PHONE).join(gm.invitation(), "Ana", "Nico")
    gms = new_map(gm, sight=sight, name="Gate", columns=8, rows=16)
    for tool, start, end in (
        ("wall", (3.0, 0.0), (3.0, 16.0)),
        ("door", (3.0, 8.0), (3.0, 12.0)),
        ("secret", (3.0, 5.0), (3.0, 7.0)),
        ("door", (5.0, 1.0), (8.0, 4.0)),
    ):
        gms.take_up(tool)
        gms.drag(start, end)
    gms.take_up("move")
    gm.press("Show it to the table")
    anas, gate = Hands(ana).open(), '.door[data-door="3,10"]'
    gms.open().put("Nico", 2, 9)
    anas.finds("Nico", 2, 9)

    anas.tap(3.0, 11.8)
    anas.press("Open the door")
    expect(gm(gate)).to_contain_class("open")
    for key in (".", "Shift+ArrowRight"):
        ana("#viewport").press(key)
    anas.press("Close the door")
    expect(gm(gate)).not_to_contain_class("open")

    anas.tap(2.9, 6.7)
    anas.reads("Move here")
    expect(ana(".door.secret, [data-door='3,6']")).to_have_count(0)
    gms.tap(2.9, 6.7)
    gms.reads("Reveal it as a door")

    # A slanting door runs through the middles of cells, which can still be chosen.
    gms.tap(6.0, 2.0)
    gms.reads("Open the door")
    gms.tap(5, 1)
    gms.reads("Nico")  # as his destination

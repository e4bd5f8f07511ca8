"""Darkness, the GM's lights, the lights that people carry, and seeing without any."""

from math import dist

import pytest

from combat.rules.lamps import lamp_named
from combat.store.table import Table
from tests.web.explored import GUARD_DOOR, Explored
from tests.web.mapped import refusal

pytestmark = pytest.mark.usefixtures("db")


def farthest(cast, name):
    return max(dist(cell, cast.place(name)) for cell in cast.in_view(name))


def light(cast, seat, name, lamp=""):
    return cast.send(seat, "carry_light", who=cast.key(name), lamp=lamp)


def test_in_the_dark_he_sees_what_he_can_touch_until_he_lights_a_torch_from_his_pack():
    cast = Explored("own", ambient="dark")
    assert farthest(cast, "Nico") < 1.5
    assert "Light: Torch" not in cast.preview(cast.ana, "Nico")
    assert refusal(light, cast, cast.ana, "Nico", "torch") == "Nico no longer has that."
    cast.send(cast.ana, "add_item", who=cast.key("Nico"), text="Tochas", quantity=2)
    assert "Light: Torch" in cast.preview(cast.ana, "Nico")
    light(cast, cast.ana, "Nico", "torch")
    assert farthest(cast, "Nico") == 6
    assert "Nico" in cast.tokens_on(cast.bia)
    light(cast, cast.ana, "Nico")
    assert farthest(cast, "Nico") < 1.5
    assert cast.tokens_on(cast.bia) == ["Vick"]
    assert (2, 4) in cast.known("Nico")


def test_a_torch_that_is_given_away_or_used_up_goes_out():
    cast = Explored("own", ambient="dark")
    light(cast, cast.gm, "Nico", "torch")
    cast.send(cast.ana, "give_item", who=cast.key("Nico"), to=cast.key("Vick"), text="Torch")
    assert max(farthest(cast, "Nico"), farthest(cast, "Vick")) < 1.5
    cast.undo()
    assert farthest(cast, "Nico") == 6


@pytest.mark.parametrize(
    ("words", "lamp"),
    [
        ("TOCHA", "torch"),
        ("3 torches", "torch"),
        ("Lampião a óleo", "lantern"),
        ("Velas de sebo", "candle"),
        ("Óleo de lampião", ""),
        ("Lantern oil", ""),
        ("Fivela", ""),
        ("Clamp", ""),
    ],
)
def test_a_light_is_known_by_its_name(words, lamp):
    assert lamp_named(words) == lamp


def test_a_light_is_seen_from_afar_and_stops_at_walls():
    cast = Explored(ambient="dark")
    cast.do("add_light", at="15.5,4.5", metres=3)
    assert (15, 4) not in cast.in_view("Nico")
    cast.door(cast.ana, GUARD_DOOR)
    assert (15, 4) in cast.in_view("Nico")
    assert (11, 4) not in cast.in_view("Nico")
    cast.put("Vick", (22, 4))
    assert (17, 4) not in cast.in_view("Vick")
    cast.press_on_thing("15.5,4.5", "Put the light out")
    assert (15, 4) not in cast.in_view("Nico")


def test_dim_light_hides_nothing():
    assert len(Explored(ambient="dim").in_view("Nico")) == 64


def test_a_creature_sees_in_the_dark_as_far_as_his_sheet_says():
    cast = Explored("own", ambient="dark")
    row = Table.load(cast.gm.campaign_id).rows[cast.key("Nico")]
    row.sheet["dark_sight"] = 4
    row.save()
    assert farthest(cast, "Nico") == 4


def test_a_hidden_npcs_torch_shows_nothing():
    cast = Explored(ambient="dark")
    cast.do("lay_ambush", who="bandit", at="2,2")
    light(cast, cast.gm, "Bandit", "torch")
    assert (2, 2) not in cast.in_view("Nico")


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"metres": 0}, "A light's range is above 0 and at most 60 m."),
        ({"metres": 61}, "A light's range is above 0 and at most 60 m."),
        ({"colour": "red"}, "“red” is not a colour."),
        ({"at": "99,2"}, "That is off the map."),
    ],
)
def test_a_light_that_cannot_be(values, cause):
    assert refusal(Explored().do, "add_light", **{"at": "2,2", **values}) == cause

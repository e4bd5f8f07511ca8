"""The scene without a map, and what a tap on a portrait offers."""

import json
import re
from html import unescape

import pytest

from tests.web.cast import Cast
from tests.web.mapped import Mapped
from tests.web.secrets import seen_after, watching

pytestmark = pytest.mark.usefixtures("stopped_clock")


@pytest.fixture
def bruxos(db):
    cast = Cast("bruxos", ("ilo", "kara"))
    cast.fight("bandit", 2)
    return cast


def scene(cast, seat, **options):
    return re.search(r'hx-target="#faceoff"[^>]*>(.*?)</hx-partial>', cast.screen(seat, **options), re.S)[1]


def bust(cast, seat, name, **options):
    return re.search(rf'<li id="bust-{cast.key(name)}".*?</li>', scene(cast, seat, **options), re.S)[0]


def tap(cast, seat, name, **query):
    response = cast.client(seat).get(f"/table/{seat.key}/offers/", {"target": cast.key(name), **query})
    assert response.status_code == 200
    return unescape(response.content.decode())


def commands(html):
    return [json.loads(values) for values in re.findall(r"hx-vals=['\"](\{.*?\})['\"]", html)]


def press(cast, seat, values):
    cast.send(seat, values.pop("command"), **values)


def play_a_round(cast):
    for _ in range(20):
        if cast.table.fight.round > 1:
            return
        cast.send(cast.gm, "advance")


def test_the_party_gathers_and_an_empty_side_says_what_to_do(cast):
    assert " own" in bust(cast, cast.ana, "Nico")
    assert " own" not in bust(cast, cast.ana, "Vick")
    assert "No foes" not in scene(cast, cast.gm)
    cast.send(cast.gm, "start_fight")
    assert 'data-opens="roster"' in scene(cast, cast.gm)
    assert "The GM is bringing the fighters in." in scene(cast, cast.ana)


def test_a_third_side_stands_between_the_other_two(cast):
    cast.fight(count=2)
    cast.send(cast.gm, "set_side", who=cast.key("Torsten 1"), side="Wolves")
    assert re.findall(r'data-side="(\w+)"', scene(cast, cast.ana)) == ["foes", "Wolves", "party"]


def test_a_map_takes_the_place_of_the_portraits_and_their_offers(db):
    cast = Mapped()
    assert scene(cast, cast.ana) == ""
    assert tap(cast, cast.ana, "Vick").strip() == ""


def test_an_npcs_scores_are_a_word_and_a_spectator_has_no_buttons(cast):
    cast.fight()
    assert "score" not in bust(cast, cast.ana, "Torsten")
    assert "score" in bust(cast, cast.gm, "Torsten")
    assert "<button" not in scene(cast, cast.seat("Caio", "spectator"))


def test_a_sealed_target_is_drawn_for_its_owner_alone_and_a_melee_for_all(cast):
    cast.fight()
    cast.declare(cast.ana, "Nico", "attack", "Torsten")
    assert f'data-aim="{cast.key("Torsten")}"' in bust(cast, cast.ana, "Nico")
    for others in (scene(cast, cast.bia), scene(cast, cast.gm), scene(cast, cast.gm, previewed=cast.ana.key)):
        assert "data-aim" not in others
        assert "data-melee" not in others
    cast.will_roll([1] * 60)
    play_a_round(cast)
    assert f'data-melee="{cast.key("Torsten")}"' in bust(cast, cast.bia, "Nico")
    assert "In melee: Nico" in bust(cast, cast.bia, "Torsten")
    assert "data-aim" not in scene(cast, cast.ana)
    cast.send(cast.gm, "set_score", who=cast.key("Torsten"), score="vigor", value=0)
    assert "data-melee" not in scene(cast, cast.bia)


def test_a_sealed_target_changes_nothing_that_another_is_sent_in_bruxos(bruxos):
    def at(name):
        def declare():
            bruxos.declare(bruxos.ana, "Ilo", "attack", name)
            fetched.append(re.sub(r"\s+", " ", tap(bruxos, bruxos.bia, "Ilo")))

        return seen_after(bruxos, bruxos.bia, declare)

    fetched = []
    assert at("Bandit 1") == at("Bandit 2")
    assert fetched[0] == fetched[1]


def test_a_declaration_sends_one_portrait(cast):
    cast.fight(count=5)
    [push] = watching(cast, cast.bia, lambda: cast.declare(cast.ana, "Nico", "defend")).pushes
    assert re.findall(r'hx-target="#((?:bust|faceoff)[^"]*)"', push) == [f"bust-{cast.key('Nico')}"]


def test_a_foe_is_attacked_and_one_out_of_reach_is_closed_in_on(cast):
    cast.fight()
    torsten = cast.key("Torsten")
    press(cast, cast.ana, commands(tap(cast, cast.ana, "Torsten"))[0])
    declared = cast.table.fight.declarations[cast.key("Nico")]
    assert (declared.action, declared.target) == ("attack", torsten)
    cast.send(cast.gm, "set_fighter", who=torsten, flag="distant", on=True)
    offered = tap(cast, cast.ana, "Torsten")
    assert "out of reach: close in first" in offered
    assert "close_in" in [each["action"] for each in commands(offered)]


def test_an_ally_is_offered_help_once_he_is_down(cast):
    cast.fight()
    assert "Vick is still standing." in tap(cast, cast.ana, "Vick")
    cast.send(cast.gm, "set_score", who=cast.key("Vick"), score="vigor", value=0)
    assert "guard" in [each["action"] for each in commands(tap(cast, cast.ana, "Vick"))]


@pytest.mark.parametrize("name", ["Bandit 1", "Ilo", "Kara"])
def test_whatever_bruxos_offers_can_be_declared(bruxos, name):
    offered = commands(tap(bruxos, bruxos.ana, name))
    assert offered
    for values in offered:
        press(bruxos, bruxos.ana, values)


def test_a_tap_tells_nothing_of_someone_who_is_not_on_the_scene(cast):
    cast.fight()
    assert commands(tap(cast, cast.seat("Caio", "spectator"), "Torsten")) == []
    torsten = cast.key("Torsten")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    for target in (torsten, "torsten", "", "nobody"):
        response = cast.client(cast.ana).get(f"/table/{cast.ana.key}/offers/", {"target": target})
        assert response.content.strip() == b""
    assert commands(tap(cast, cast.ana, "Vick")) == []

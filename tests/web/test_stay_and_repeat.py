"""On a map, standing still and repeating an order is one command."""

import pytest

from combat.rules.prompts import DECLARE, MOVE
from tests.web.mapped import Mapped, refusal
from tests.web.secrets import seen_after

pytestmark = pytest.mark.usefixtures("db")
PLACES = {"Nico": (5, 5), "Vick": (2, 9), "Torsten": (6, 5)}


def others_stay(cast):
    cast.send(cast.bia, "choose", who=cast.key("Vick"))
    cast.send(cast.gm, "choose_defaults")


def others_defend(cast):
    cast.will_roll([1] * 40)
    cast.declare(cast.bia, "Vick", "defend")
    cast.declare(cast.gm, "Torsten", "defend")


def stay(cast, seat=None):
    return cast.send(seat or cast.ana, "stay_and_repeat", who=cast.key("Nico"))


def order_of(cast):
    return cast.table.fight.declarations.get(cast.key("Nico"))


@pytest.fixture
def cast():
    """At the moves of the second round. Nico attacked Torsten in the first."""
    cast = Mapped().muster("torsten", PLACES)
    assert "Stay and again" not in cast.told(cast.ana)
    assert refusal(stay, cast) == "Nico has no order to repeat."
    cast.send(cast.gm, "advance")
    cast.declare(cast.ana, "Nico", "attack", "Torsten")
    others_defend(cast)
    assert (cast.table.fight.round, cast.step.kind) == (2, MOVE)
    return cast


def test_it_ends_the_move_and_declares_round_after_round(cast):
    for number in (3, 4):
        assert "Stay and again" in cast.told(cast.ana)
        stay(cast)
        assert "Nico stays, and then:" in cast.told(cast.ana)
        others_stay(cast)
        assert (order_of(cast).action, order_of(cast).target) == ("attack", cast.key("Torsten"))
        others_defend(cast)
        assert (cast.table.fight.round, cast.step.kind) == (number, MOVE)


def test_it_gives_up_a_planned_move_and_a_later_move_gives_it_up(cast):
    cast.move(cast.ana, "Nico", (5, 6), is_final=False)
    stay(cast)
    assert cast.token("Nico").plan is None
    cast.move(cast.ana, "Nico", (5, 4))
    others_stay(cast)
    assert (cast.place("Nico"), order_of(cast)) == ((5, 4), None)


def test_he_can_change_it_at_either_step(cast):
    stay(cast)
    cast.do("cancel_move", cast.ana, who=cast.key("Nico"))
    assert "Where does Nico go?" in cast.told(cast.ana)
    stay(cast)
    others_stay(cast)
    assert refusal(stay, cast) == "This round's moves have been made."
    cast.declare(cast.ana, "Nico", "defend")
    assert order_of(cast).action == "defend"


def test_he_alone_is_told_why_when_the_moves_rule_it_out(cast):
    stay(cast)
    cast.move(cast.gm, "Torsten", (10, 5))
    others_stay(cast)
    assert cast.step.kind == DECLARE and cast.step.prompts[cast.key("Nico")].is_open
    told = cast.told(cast.ana)
    assert "What does Nico do?" in told
    assert "Out of reach" in told.partition("Cannot be repeated:")[2].partition("</p>")[0]
    assert "Cannot be repeated" not in cast.screen(cast.gm, focus=cast.key("Nico")) + cast.screen(cast.bia)


def test_an_order_that_is_ruled_out_already_is_not_offered(cast):
    cast.put("Torsten", (12, 5))
    assert "Stay and again" not in cast.told(cast.ana)
    assert refusal(stay, cast).startswith("Out of reach")


def test_the_others_cannot_tell_it_from_ending_the_move(cast):
    nico = cast.key("Nico")
    for seat, options in ((cast.bia, {}), (cast.gm, {"focus": nico}), (cast.gm, {"previewed": cast.ana.key})):
        repeating = seen_after(cast, seat, lambda: stay(cast), **options)
        assert repeating == seen_after(cast, seat, lambda: cast.send(cast.ana, "choose", who=nico), **options)


def test_undo_takes_back_the_declaration_and_then_the_wish(cast):
    wished = stay(cast)
    others_stay(cast)
    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert cast.step.kind == MOVE and order_of(cast) is None
    assert "Nico stays, and then:" in cast.told(cast.ana)
    cast.send(cast.gm, "undo", entry=wished)
    assert "Where does Nico go?" in cast.told(cast.ana)


def test_the_player_is_told_when_it_was_the_gm(cast):
    stay(cast, cast.gm)
    others_stay(cast)
    assert "The GM gave this order." in cast.told(cast.ana)


def test_the_rest_staying_leaves_an_npcs_wish_standing(cast):
    cast.send(cast.gm, "stay_and_repeat", who=cast.key("Torsten"))
    others_stay(cast)
    stay(cast)
    assert cast.table.fight.declarations[cast.key("Torsten")].action == "defend"


def test_with_the_map_gone_he_is_asked_as_usual(cast):
    stay(cast)
    cast.send(cast.gm, "show_map")
    assert order_of(cast) is None
    assert "Again:" in cast.told(cast.ana)


def test_bruxos_needs_no_step_for_it():
    cast = Mapped("bruxos", ("kara", "maruk")).muster("cultist", {"Kara": (5, 5), "Maruk": (2, 9), "Cultist": (6, 5)})
    kara = cast.key("Kara")
    cast.declare(cast.ana, "Kara", "defend")
    while cast.table.fight.round == 1:
        cast.send(cast.gm, "advance")
    assert "Again:" in cast.told(cast.ana)
    cast.send(cast.ana, "repeat", who=kara)
    assert not cast.step.prompts[kara].is_open


def test_a_round_in_which_everyone_repeats_is_the_one_that_a_rewind_takes_back(cast):
    cast.will_roll([1] * 40)
    stay(cast)
    cast.send(cast.bia, "stay_and_repeat", who=cast.key("Vick"))
    cast.send(cast.gm, "stay_and_repeat", who=cast.key("Torsten"))
    assert cast.table.fight.round == 3
    cast.send(cast.gm, "undo", entry=cast.table.landmarks.reveal)
    assert (cast.table.fight.round, cast.step.kind) == (2, MOVE)

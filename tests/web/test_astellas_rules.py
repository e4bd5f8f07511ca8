"""Astellas' rules, as the table asks for them and tells them."""

import re

import pytest

from combat import shapes
from combat.rules.astellas.state import Fight
from tests.web.mapped import Mapped, refusal

pytestmark = pytest.mark.usefixtures("db")


def words(cast, seat, language="en"):
    return " ".join(re.sub(r"<[^>]+>", " ", cast.screen(seat, language)).split())


def challenge(cast):
    cast.fight()
    cast.send(cast.gm, "declare", who=cast.key("Torsten"), action="contest", target=cast.key("Nico"), trait="running")
    cast.declare(cast.bia, "Vick", "defend")
    cast.declare(cast.ana, "Nico", "attack", "Torsten")


def test_a_challenge_is_shown_to_all_asked_of_one_and_explained_in_both_languages(cast):
    challenge(cast)
    assert "Take up the contest?" in words(cast, cast.ana)
    assert "Take up the contest?" not in words(cast, cast.bia)
    assert "Round 1: Torsten challenges Nico to a contest." in words(cast, cast.bia)
    assert "Contest (Running) → Nico" in words(cast, cast.bia)
    cast.send(cast.ana, "choose", who=cast.key("Nico"), picks=["take_up"])
    assert "Nico takes up Torsten's contest instead." in words(cast, cast.bia).replace("&#39;", "'")
    assert "aceita a disputa com Torsten" in words(cast, cast.bia, "pt-br")
    assert (cast.step.kind, cast.condition("Nico").vigor) == ("declare", 8)


def test_a_fight_can_end_while_a_challenge_waits(cast):
    challenge(cast)
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    assert (cast.table.fight, cast.condition("Nico").vigor) == (None, 8)


def test_a_round_stored_without_the_newer_fields_plays_on_and_is_told(cast):
    cast.fight()
    cast.declare(cast.ana, "Nico", "attack", "Torsten")
    cast.declare(cast.bia, "Vick", "attack", "Torsten")
    cast.will_roll([1] * 4, [1] * 3, [4, 1, 1, 1, 1])
    cast.declare(cast.gm, "Torsten", "attack", "Nico")
    newer = {"landings", "protected", "is_shield_up", "is_unopposed", "attribute", "skill", "is_by_gm"}

    def older(data):
        if isinstance(data, dict):
            return {key: older(value) for key, value in data.items() if key not in newer}
        return [older(each) for each in data] if isinstance(data, list) else data

    row = cast.table.campaign.fight
    row.state = older(row.state)
    row.save()
    for entry in cast.table.campaign.journal.all():
        entry.events = older(entry.events)
        entry.save()
    assert shapes.load(Fight, row.state).step.kind == "assign"
    assert "Who takes each die?" in words(cast, cast.gm)
    cast.send(cast.gm, "advance")
    assert cast.condition("Nico").vigor == 6


def test_an_advantage_is_told_with_its_figure_and_its_end(cast):
    cast.fight()
    cast.send(cast.gm, "add_mark", who=cast.key("Nico"), name="Stairs", does="gain_dice", amount=2, rounds=0)
    assert "Nico, Stairs: +2d6 , until the GM ends it." in words(cast, cast.bia)
    [mark] = cast.table.fight.fighters[cast.key("Nico")].marks
    cast.send(cast.gm, "clear_marks", who=cast.key("Nico"), mark=mark.id)
    assert "Ends for Nico: Stairs: +2d6" in words(cast, cast.bia)


def test_a_failed_test_is_marked_as_failed_while_others_still_roll(cast):
    cast.send(cast.gm, "ask_for_test", trait="strength")
    [call] = cast.table.scene.world.calls
    cast.will_roll([1, 1])
    cast.send(cast.ana, "answer_call", call=call.id, who=cast.key("Nico"))
    card = cast.screen(cast.bia).partition(f'id="call-{call.id}"')[2].partition("Vick")[0]
    assert "Failure" in card
    assert "#i-check" not in card


def test_a_night_names_the_healer_and_who_wakes(cast):
    cast.send(cast.gm, "set_condition", who=cast.key("Nico"), flag="unconscious", on=True)
    cast.send(cast.gm, "night", day=1, healer=cast.key("Vick"), patients=[cast.key("Nico")])
    told = words(cast, cast.ana)
    assert "Nico : In the care of Vick. Medical care" in told
    assert "Wakes up." in told


def test_an_empty_score_says_what_to_type(cast):
    cause = refusal(cast.send, cast.ana, "set_score", who=cast.key("Nico"), score="health", value=" ")
    assert cause == "Type a number for Health, or a change such as -2 or +3."


def test_on_a_map_the_fallen_crawl_two_metres_and_the_gms_stay_where_they_lie():
    cast = Mapped().muster("bandit", {"Nico": (2, 5), "Vick": (2, 9), "Bandit 1": (10, 5), "Bandit 2": (10, 9)})
    for name in ("Nico", "Bandit 1"):
        cast.send(cast.gm, "set_fighter", who=cast.key(name), flag="down", on=True)
    assert refusal(cast.move, cast.ana, "Nico", (5, 5)) == "3 m, the limit is 2 m."
    cast.send(cast.gm, "close_in")
    cast.send(cast.bia, "choose", who=cast.key("Vick"))
    cast.move(cast.ana, "Nico", (4, 5))
    assert (cast.place("Nico"), cast.place("Bandit 1"), cast.step.kind) == ((4, 5), (10, 5), "declare")
    assert "Down, and only crawling: Nico." in words(cast, cast.bia)


def test_a_doorway_holds_one_foe_and_the_others_are_not_proposed_a_blow():
    cast = Mapped()
    cast.draw("wall", (10, 0), (10, 5))
    cast.draw("wall", (10, 6), (10, 20))
    foes = {"Wolf 1": (10, 4), "Wolf 2": (10, 5), "Wolf 3": (10, 6)}
    cast.muster("wolf", {"Nico": (9, 5), "Vick": (2, 19), **foes})
    cast.send(cast.gm, "advance")
    assert "A jamb" in refusal(cast.declare, cast.gm, "Wolf 1", "attack", "Nico")
    cast.send(cast.gm, "accept_proposals")
    assert [cast.table.fight.declarations[cast.key(name)].action for name in foes] == ["defend", "attack", "defend"]


def contest_bandit(cast, seat, name):
    cast.send(seat, "declare", who=cast.key(name), action="contest", target=cast.key("Bandit 1"), trait="strength")


def last_deeds(cast):
    return cast.table.landmarks.stage["events"][0]["facts"]["exchange"]["deeds"]


def test_a_fall_while_a_challenge_is_answered_stops_no_revealed_attack(cast):
    cast.fight("bandit", 2)
    cast.declare(cast.ana, "Nico", "attack", "Bandit 2")
    contest_bandit(cast, cast.bia, "Vick")
    cast.send(cast.gm, "give_order", action="attack", target=cast.key("Nico"))
    cast.send(cast.gm, "set_score", who=cast.key("Nico"), score="health", value="-9")
    cast.send(cast.gm, "advance")
    assert [last_deeds(cast)[cast.key(name)]["action"] for name in ("Nico", "Bandit 2")] == ["attack", "attack"]


def test_each_contest_that_a_rival_takes_up_is_told(cast):
    cast.fight("bandit", 2)
    contest_bandit(cast, cast.ana, "Nico")
    contest_bandit(cast, cast.bia, "Vick")
    cast.send(cast.gm, "give_order", action="attack", target=cast.key("Nico"))
    cast.send(cast.gm, "advance")
    assert [cast.screen(cast.ana).count(f"Bandit 1 takes up {name}") > 0 for name in ("Nico", "Vick")] == [True, True]


def test_those_who_join_a_surprised_side_are_surprised_for_that_round(cast):
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "recruit", who="torsten")
    cast.send(cast.gm, "surprise_side", side="foes", on=True)
    cast.send(cast.gm, "recruit", who="bandit")
    assert cast.table.fight.fighters[cast.key("Bandit")].surprised
    for _ in range(2):
        cast.send(cast.gm, "advance")
    cast.send(cast.gm, "recruit", who="guard")
    assert [each for each in cast.table.fight.fighters.values() if each.surprised] == []

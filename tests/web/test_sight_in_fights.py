"""A fight on a map with sight: who can be seen, named and struck, and how NPCs find the heroes."""

import json

import pytest

from tests.web.explored import GAMES, GUARD_DOOR, VAULT, Explored
from tests.web.mapped import refusal

pytestmark = pytest.mark.usefixtures("db")


def fight(sight="party", game="astellas", place=(13, 4), template="bandit", **options):
    cast = Explored(sight, game, **options)
    cast.npc(place, template)
    cast.door(cast.ana, GUARD_DOOR)
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "advance")
    return cast


def play_a_round(cast):
    number = cast.table.fight.round
    while cast.table.fight.round == number:
        if "accept_proposals" in cast.screen(cast.gm):
            cast.send(cast.gm, "accept_proposals")
        if cast.table.fight.round == number:
            cast.send(cast.gm, "advance")


def to_declarations(cast):
    if cast.step.kind == "move":
        cast.send(cast.gm, "advance")


def odds(cast, seat, name, target):
    asked = {"command": "declare", "step": cast.step.id, "who": cast.key(name), "action": "attack", "target": target}
    answer = cast.client(seat).post(f"/table/{seat.key}/odds/", json.dumps([asked]), "application/json")
    return answer.json()[0]["full"]


@pytest.mark.parametrize("game", GAMES)
def test_an_unseen_fighter_is_only_a_name(game):
    cast = fight("own", game, place=(9, 4))
    cast.put(cast.friend, (4, 14))
    to_declarations(cast)
    bandit = cast.key("Bandit")
    face = cast.table.rows[bandit].portrait.removeprefix("face-")
    assert f"faces/{face}." in cast.screen(cast.ana)
    screen = cast.told(cast.bia)
    assert f'<li id="fighter-{bandit}" class="fighter unseen">' in screen
    assert f"faces/{face}." not in screen
    assert f"token-{bandit}" not in screen
    assert odds(cast, cast.ana, cast.hero, bandit)
    assert not odds(cast, cast.bia, cast.friend, bandit)
    assert refusal(cast.declare, cast.bia, cast.friend, "attack", "Bandit") == "Bandit is not in sight."
    assert "Bandit" not in screen.partition('hx-target="#prompts"')[2].partition("</hx-partial>")[0]
    afar = {"action": {"astellas": "contest", "bruxos": "spell"}[game], "target": bandit, "words": "Sleep"}
    assert refusal(cast.send, cast.bia, "declare", who=cast.key(cast.friend), **afar) == "Bandit is not in sight."


@pytest.mark.parametrize("game", GAMES)
def test_whoever_comes_into_sight_joins_the_fight(game):
    cast = fight(game=game)
    cast.npc(VAULT, "wolf")
    [wolf] = set(cast.keys_of_npcs()) - set(cast.table.fight.fighters)
    cast.put(cast.friend, (18, 2))
    assert wolf in cast.table.fight.fighters


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("state", "gets_through"), [("closed", True), ("locked", False)])
def test_an_npc_goes_after_the_hero_he_saw_and_opens_the_door_unless_it_is_locked(game, state, gets_through):
    cast = fight(game=game, place=(11, 4))
    cast.put(cast.hero, (6, 2))
    cast.door(cast.gm, GUARD_DOOR, state)
    play_a_round(cast)
    assert (cast.place("Bandit")[0] < 9) == gets_through
    assert (cast.doors_on(cast.gm)[GUARD_DOOR] == "open") == gets_through


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("place", [(9, 4), (12, 4)])
def test_an_npc_opens_the_door_that_a_hero_stands_right_behind(game, place):
    cast = fight(game=game, place=place)
    cast.door(cast.ana, GUARD_DOOR, "closed")
    play_a_round(cast)
    assert (cast.place("Bandit"), cast.doors_on(cast.ana)[GUARD_DOOR]) == ((9, 4), "open")
    assert "A door swings open." in cast.told(cast.ana)


@pytest.mark.parametrize("game", GAMES)
def test_an_npc_who_has_seen_nobody_stays_where_he_is(game):
    cast = Explored(game=game)
    cast.npc((11, 4))
    cast.send(cast.gm, "start_fight")
    cast.do("enrol_tokens", who=cast.keys_of_npcs())
    cast.send(cast.gm, "advance")
    play_a_round(cast)
    assert cast.place("Bandit") == (11, 4)


def test_in_the_dark_a_wolf_finds_the_hero_and_a_bandit_does_not():
    cast = Explored(ambient="dark")
    cast.npc((2, 2))
    cast.npc((2, 4), "wolf")
    cast.send(cast.gm, "start_fight")
    cast.do("enrol_tokens", who=cast.keys_of_npcs())
    cast.send(cast.gm, "advance")
    play_a_round(cast)
    assert cast.place("Bandit") == (2, 2)
    assert cast.place("Wolf") != (2, 4)


def test_a_plan_reveals_nothing_until_it_is_walked_and_stops_at_a_foe_whom_he_had_not_seen():
    cast = fight(ambient="dark", place=(9, 4))
    cast.draw("reveal_room", (3, 3))
    cast.draw("unpaint", (0, 0), (9, 9))
    cast.put("Bandit", (5, 4))
    known = cast.known("Nico")
    cast.move(cast.ana, "Nico", (3, 4))
    assert cast.known("Nico") == known
    cast.send(cast.gm, "choose_defaults")
    cast.send(cast.gm, "advance")
    assert cast.place("Nico") == (6, 4)
    assert "Bandit" in cast.tokens_on(cast.ana)


@pytest.mark.parametrize(("game", "ambient", "penalty"), [("astellas", "dark", "−2"), ("bruxos", "dim", "−2")])
def test_poor_light_hinders_only_where_the_gm_says_so(game, ambient, penalty):
    cast = fight(game=game, ambient=ambient, place=(9, 4))
    to_declarations(cast)
    bandit = cast.key("Bandit")
    plain = odds(cast, cast.ana, cast.hero, bandit)
    cast.do("switch_map_option", option="gloom_hinders", on=True)
    assert odds(cast, cast.ana, cast.hero, bandit) != plain
    cast.send(cast.gm, "carry_light", who=cast.key(cast.hero), lamp="torch")
    assert odds(cast, cast.ana, cast.hero, bandit) == plain
    cast.undo()
    cast.declare(cast.ana, cast.hero, "attack", "Bandit")
    play_a_round(cast)
    entries = cast.gm.campaign.journal.filter(is_staged=True).values_list("number", flat=True)
    pages = " ".join(cast.client(cast.gm).get(f"/table/{cast.gm.key}/log/{each}/").text for each in entries)
    before, _, after = pages.partition("Poor light (house rule)")
    assert after and penalty in before[-60:] + after[:60]

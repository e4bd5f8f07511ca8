"""Exploring: what each player sees and remembers, where a walk stops, and what the GM can do about it."""

import pytest

from combat.board.layout import Layout
from combat.board.setting import Options
from combat.commands import execution
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.people.seats import Reassign
from tests.web.explored import CELLAR, CELLAR_DOOR, DUNGEON, GAMES, GUARD_DOOR, GUARD_ROOM, HALL, VAULT, Explored
from tests.web.mapped import Mapped, refusal

pytestmark = pytest.mark.usefixtures("db")
THE_HALL = {(x, y) for x in range(1, 9) for y in range(1, 9)}


def test_a_door_shows_the_room_behind_it_to_the_whole_party():
    cast = Explored()
    assert cast.known("Nico") == THE_HALL
    assert refusal(cast.move, cast.ana, "Nico", GUARD_ROOM) == "The way there has not been revealed."
    cast.door(cast.ana, GUARD_DOOR)
    assert GUARD_ROOM in cast.known("Vick")
    cast.move(cast.bia, "Vick", GUARD_ROOM)
    assert cast.place("Vick") == GUARD_ROOM
    assert VAULT not in cast.known("Vick")


def test_with_their_own_sight_the_two_split_up_and_a_tv_shows_what_both_know():
    cast = Explored("own")
    tv = cast.seat("TV", "spectator")
    cast.door(cast.bia, CELLAR_DOOR)
    cast.move(cast.bia, "Vick", (4, 9))
    cast.door(cast.bia, CELLAR_DOOR, "closed")
    assert (cast.tokens_on(cast.ana), cast.tokens_on(cast.bia), cast.tokens_on(tv)) == (["Nico"], ["Vick"], [])
    assert CELLAR in cast.known("Vick") - cast.known("Nico")
    field = cast.field
    assert set(field.chart(field.watchers_for()).cells) == cast.known("Nico") & cast.known("Vick")


def test_what_was_seen_stays_as_it_was_and_without_creatures():
    cast = Explored("own")
    cast.npc(HALL)
    cast.do("let_be", who=cast.keys_of_npcs())
    assert "Bandit" in cast.tokens_on(cast.bia)
    cast.put("Vick", CELLAR)
    assert cast.tokens_on(cast.bia) == ["Vick"]
    assert HALL in cast.known("Vick")
    cast.door(cast.ana, GUARD_DOOR)
    cast.do("add_drawing", tool="prop", prop="chest", points="3.5,3.5")
    assert cast.doors_on(cast.bia)[GUARD_DOOR] == "closed"
    assert "props/chest" not in cast.screen(cast.bia)
    cast.put("Vick", (4, 4))
    assert cast.doors_on(cast.bia)[GUARD_DOOR] == "open"
    assert "props/chest" in cast.screen(cast.bia)
    cast.put("Vick", CELLAR)
    cast.do("rub_out", points="3.5,3.5")
    assert "props/chest" in cast.screen(cast.bia)
    assert "props/chest" not in cast.screen(cast.ana)


def test_a_walk_stops_at_a_door_that_he_remembered_open():
    cast = Explored("own")
    cast.door(cast.ana, GUARD_DOOR)
    cast.put("Nico", (1, 1))
    cast.door(cast.gm, CELLAR_DOOR)
    cast.put("Nico", (8, 14))
    cast.door(cast.gm, GUARD_DOOR, "closed")
    cast.put("Vick", (1, 8))
    cast.move(cast.ana, "Nico", GUARD_ROOM)
    assert cast.place("Nico")[0] == 8
    assert "Nico stops: the way is shut." in cast.told(cast.ana)
    assert cast.doors_on(cast.ana)[GUARD_DOOR] == "closed"


def test_a_walk_reveals_along_its_path_and_the_gms_hand_and_a_preview_do_not():
    def known_after(walks):
        cast.put("Nico", (8, 1))
        cast.do("forget_explored")
        before = cast.known("Nico")
        cast.preview(cast.ana, "Nico", to="8,8")
        assert cast.known("Nico") == before
        cast.move(cast.ana if walks else cast.gm, "Nico", (8, 8))
        return cast.known("Nico")

    cast = Explored("own")
    cast.door(cast.gm, GUARD_DOOR)
    assert GUARD_ROOM in known_after(walks=True)
    assert GUARD_ROOM not in known_after(walks=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_foe_who_comes_into_view_stops_the_walk_and_the_gm_is_asked(game):
    cast = Explored(game=game)
    cast.put(cast.hero, (8, 1))
    cast.npc((15, 4), count=2)
    cast.npc(VAULT)
    cast.door(cast.gm, GUARD_DOOR)
    assert "Bandit" not in cast.screen(cast.ana)
    cast.move(cast.ana, cast.hero, (8, 7))
    assert cast.place(cast.hero) == (8, 4)
    assert "stops: someone is there." in cast.told(cast.ana)
    assert "Does a fight begin?" in cast.told(cast.gm)
    assert "Does a fight begin?" not in cast.told(cast.ana)
    cast.move(cast.ana, cast.hero, (8, 1))
    assert "Does a fight begin?" not in cast.told(cast.gm)
    cast.move(cast.ana, cast.hero, (8, 4))
    cast.send(cast.gm, "start_fight")
    fighters = {*map(cast.key, (cast.hero, cast.friend, "Bandit 1", "Bandit 2"))}
    assert set(cast.table.fight.fighters) == fighters
    assert "Does a fight begin?" not in cast.told(cast.gm)


def test_someone_whom_the_gm_lets_be_stops_nobody_again():
    cast = Explored()
    cast.npc((15, 4))
    cast.door(cast.ana, GUARD_DOOR)
    cast.do("let_be", who=cast.keys_of_npcs())
    cast.move(cast.ana, "Nico", (8, 1))
    cast.move(cast.ana, "Nico", (8, 7))
    assert cast.place("Nico") == (8, 7)
    assert "Does a fight begin?" not in cast.told(cast.gm)


def test_the_gm_paints_reveals_a_room_and_has_the_party_forget():
    cast = Explored()
    cast.npc(VAULT)
    cast.draw("reveal_room", VAULT)
    assert cast.known("Nico") - THE_HALL == {(x, y) for x in range(17, 25) for y in range(1, 9)}
    assert "Bandit" in cast.tokens_on(cast.ana)
    cast.draw("unpaint", (17, 1), (24, 8))
    assert VAULT in cast.known("Nico") - cast.in_view("Nico")
    cast.draw("cover", (1, 1), (3, 3))
    assert HALL not in cast.known("Nico")
    cast.draw("unpaint", (1, 1), (3, 3))
    cast.do("forget_explored")
    assert cast.known("Nico") == THE_HALL


def test_the_gm_looks_through_any_tokens_eyes_and_a_player_cannot():
    cast = Explored()
    cast.npc(VAULT)
    blind = cast.preview(cast.gm, "Bandit", eyes="true")
    assert "M0 1h17v1h-17zM25 1h5v1h-5z" in blind
    assert "blind" not in cast.preview(cast.ana, "Nico", eyes="true")


def test_changing_how_a_map_is_seen_keeps_what_was_known():
    cast = Explored("fog")
    cast.draw("reveal", (17, 1), (24, 8))
    for mode in ("own", "party", "fog", "party"):
        cast.do("set_sight", mode=mode)
        known = cast.field.setting.revealed if mode == "fog" else cast.known("Vick")
        assert {VAULT, HALL} <= set(known)
        assert GUARD_ROOM not in known


def test_a_new_map_takes_up_the_partys_sight_with_its_first_wall_unless_the_gm_has_chosen():
    cast = Mapped(layout=Layout(9, 9), options=Options(awaits_walls=True))
    cast.draw("rough", (1, 1))
    assert not cast.table.maps.shown.setting.sight
    cast.draw("room", (1, 1), (8, 8))
    assert cast.table.maps.shown.setting.sight == "party"
    cast.do("set_sight", mode="none")
    cast.draw("wall", (2, 2), (3, 3))
    assert not cast.table.maps.shown.setting.sight


def test_undo_takes_back_what_one_hero_saw_and_leaves_the_others():
    cast = Explored("own")
    cast.door(cast.ana, GUARD_DOOR)
    cast.door(cast.bia, CELLAR_DOOR)
    before = cast.known("Nico")
    walk = cast.move(cast.ana, "Nico", GUARD_ROOM)
    cast.move(cast.bia, "Vick", CELLAR)
    undo = cast.send(cast.gm, "undo", entry=walk)
    assert (cast.known("Nico"), cast.place("Vick")) == (before, CELLAR)
    cast.send(cast.gm, "redo", entry=undo)
    assert (9, 8) in cast.known("Nico") - before


def test_a_window_passes_sight_and_a_curtain_passes_people_and_shots():
    cast = Explored()
    cast.draw("window", (17, 4), (17, 5))
    cast.put("Nico", (16, 4))
    assert (21, 4) in cast.in_view("Nico")
    assert refusal(cast.move, cast.ana, "Nico", (18, 4)) == "A window or a grate is in the way."
    cast.draw("curtain", (17, 4), (17, 5))
    assert (21, 4) not in cast.in_view("Nico")
    cast.put("Vick", (20, 4))
    assert not cast.field.span(cast.key("Nico"), cast.key("Vick")).is_blocked
    cast.move(cast.ana, "Nico", (18, 4))
    assert cast.place("Nico") == (18, 4)


def test_a_hero_steps_through_a_curtain_into_what_he_has_never_seen():
    cast = Explored()
    cast.draw("curtain", (9, 4), (9, 5))
    assert (9, 4) not in cast.in_view("Nico")
    cast.move(cast.ana, "Nico", (9, 4))
    assert GUARD_ROOM in cast.in_view("Nico")


def test_a_secret_door_opens_only_once_the_gm_has_revealed_it():
    cast = Explored()
    cast.draw("secret", (17, 4), (17, 5))
    cast.put("Nico", (16, 4))
    assert cast.doors_on(cast.gm)["17,4.5"] == "secret"
    assert refusal(cast.door, cast.ana, "17,4.5") == "There is no door there."
    cast.press_on_thing("17,4.5", "Reveal it as a door", by="door")
    assert "A secret door is found!" in cast.told(cast.ana)
    cast.door(cast.ana, "17,4.5")
    assert (21, 4) in cast.in_view("Nico")


def test_heroes_see_nothing_of_a_new_map_until_they_are_placed_and_a_latecomer_joins_them():
    cast = Mapped(layout=DUNGEON, sight="party")
    field = cast.table.maps.shown
    known = field.chart(field.watchers_for([cast.key("Nico")])).cells
    assert set(known) == {cast.place("Nico"), cast.place("Vick")}
    assert "They all start here" in cast.told(cast.gm)
    cast.put("Nico", HALL)
    cast.do("mark_start", side="party", at="3,3")
    assert "They all start here" not in cast.told(cast.gm)
    cast.put("Nico", CELLAR)
    cast.put("Vick", CELLAR)
    execution.execute(cast.seat("Caio"), TakeCharacter("iara"))
    assert cast.place("Iara")[1] > 9


def test_fog_that_covered_everything_leaves_nothing_to_remember():
    cast = Explored()
    cast.put("Vick", VAULT)
    cast.put("Vick", HALL)
    cast.do("switch_fog", on=True, afresh=True)
    assert refusal(cast.draw, "unpaint", VAULT) == "This map has no sight to leave it to. Choose one under Map."
    cast.do("set_sight", mode="party")
    assert cast.known("Vick") == THE_HALL


def test_undoing_an_old_change_does_not_show_in_a_remembered_room():
    cast = Explored()
    cast.do("add_drawing", tool="text", text="Gold", points="21.5,5.5")
    rubbed = cast.do("rub_out", points="21.5,5.5")
    cast.put("Nico", VAULT)
    cast.put("Nico", HALL)
    cast.send(cast.gm, "undo", entry=rubbed)
    assert "Gold" in cast.screen(cast.gm)
    assert "Gold" not in cast.screen(cast.ana)


def test_a_number_tells_nothing_of_those_whom_only_another_has_seen():
    cast = Explored("own")
    cast.npc(VAULT, count=3)
    cast.put("Vick", (18, 2))
    cast.npc(GUARD_ROOM)
    cast.door(cast.ana, GUARD_DOOR)
    assert cast.tokens_on(cast.ana) == ["Bandit", "Nico"]


def test_one_players_two_heroes_remember_alike():
    cast = Explored("own")
    execution.execute(cast.gm, Reassign(cast.key("Vick"), cast.ana.key))
    cast.put("Vick", CELLAR)
    cast.door(cast.ana, GUARD_DOOR)
    cast.put("Nico", VAULT)
    assert cast.doors_on(cast.ana)[GUARD_DOOR] == "open"


def test_a_walk_has_a_limit():
    cast = Explored(layout=Layout(300, 20))
    assert refusal(cast.move, cast.ana, "Nico", (200, 4)) == "That is too far for one walk: the limit is 150 cells."

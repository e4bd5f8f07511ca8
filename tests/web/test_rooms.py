"""Encounters that are placed on a map, in both games."""

import pytest

from combat.board.layout import Layout
from combat.board.regridding import Regridding
from combat.commands import execution
from combat.commands.chat.drafts import voices
from combat.commands.maps.edits import AlignPicture
from combat.commands.maps.shelf import CreateMap
from combat.simulator import queue, staging
from combat.store import pages
from combat.store.fight_names import fight_names
from combat.templating import sends
from tests.web.cast import image_of
from tests.web.mapped import refusal
from tests.web.secrets import watching
from tests.web.test_sight_secrets import pictured

pytestmark = pytest.mark.usefixtures("db")


def test_it_starts_with_exactly_its_own_tokens_where_they_stand(dungeon):
    guards, tomb = dungeon.prepare("Guardroom"), dungeon.prepare("Tomb")
    dungeon.post(f"{tomb}/groups/", **{"template.0": "bandit", "count.0": 3})
    dungeon.station(guards, "bandit", (15, 5), count=2)
    [boss] = dungeon.station(tomb, "bandit", (25, 5), how="lay_ambush")
    dungeon.do("put_tokens", who=[boss], to="27,7")
    assert "Not placed: stays out" in dungeon.leaf(tomb)
    before = image_of(dungeon.table)
    started = dungeon.start(tomb)
    assert dungeon.foes() == {"Bandit": (27, 7)}
    assert not dungeon.table.maps.shown.tokens[boss].is_hidden
    assert dungeon.gm.campaign.characters.filter(role="npc").count() == 3
    dungeon.do("undo", entry=started)
    assert image_of(dungeon.table) == before
    assert "Played" not in dungeon.leaf(tomb)


def test_other_rooms_stay_out_even_in_plain_view(open_ground):
    guards, tomb, ambush = map(open_ground.prepare, ("Guardroom", "Tomb", "Ambush"))
    open_ground.station(guards, "bandit", (15, 5))
    open_ground.station(tomb, "wolf", (25, 5))
    open_ground.post(f"{ambush}/groups/", **{"template.0": "torsten"})
    open_ground.start(tomb)
    assert list(open_ground.foes()) == ["Wolf"]
    open_ground.end()
    open_ground.start(ambush)
    assert list(open_ground.foes()) == ["Torsten"]


def test_the_gm_is_offered_the_encounter_that_comes_into_sight(dungeon):
    dungeon.station(dungeon.prepare("Guardroom"), "bandit", (15, 5))
    dungeon.station(dungeon.prepare("Tomb"), "bandit", (25, 5))
    seen = watching(dungeon, dungeon.gm, lambda: dungeon.put(dungeon.hero, (12, 5)))
    assert "Start: Guardroom" in "".join(seen.pushes)
    assert "Start: Tomb" not in seen
    assert "Guardroom" not in dungeon.told(dungeon.ana)


def test_one_that_is_drawn_into_a_fight_is_played_too(dungeon):
    guards = dungeon.prepare("Guardroom")
    [guard] = dungeon.station(guards, "bandit", (15, 5))
    dungeon.do("start_fight")
    dungeon.put(dungeon.hero, (12, 5))
    dungeon.do("put_tokens", who=[guard], to="13,5")
    dungeon.end()
    assert "Played" in dungeon.leaf(guards)
    assert list(fight_names(dungeon.gm.campaign).values()) == ["Guardroom"]
    dungeon.do("reset_encounter", encounter=guards)
    assert dungeon.at(guard) == (15, 5)


def test_selected_tokens_become_an_encounter_and_leave_their_last(dungeon):
    first = dungeon.prepare("Guardroom")
    pair = dungeon.station(first, "bandit", (15, 5), count=2)
    hero = dungeon.key(dungeon.hero)
    assert "Move to another encounter" in dungeon.get(f"maps/{dungeon.map}/look/?who={pair[0]}").text
    assert "Select some first" in dungeon.post("gather/", map=dungeon.map, name="Us", who=[hero]).text
    assert "Give it a name" in dungeon.post("gather/", map=dungeon.map, name=" ", who=pair).text
    made = dungeon.post("gather/", map=dungeon.map, name="Sentry", who=[pair[0], hero])
    second = made["Astellas-Opens"].split("/")[1]
    assert (dungeon.posted(first), dungeon.posted(second)) == ([pair[1]], [pair[0]])


def test_a_placed_reserve_waits_where_it_is_and_goes_with_its_token(dungeon):
    tomb = dungeon.prepare("Tomb")
    dungeon.station(tomb, "bandit", (25, 5))
    late = [*dungeon.station(tomb, "bandit", (22, 1)), *dungeon.station(tomb, "bandit", (28, 8))]
    dungeon.do("hold_back", encounter=tomb, who=late, on=True)
    dungeon.start(tomb)
    assert dungeon.foes() == {"Bandit": (25, 5)}
    seen = watching(dungeon, dungeon.gm, lambda: dungeon.do("remove_tokens", who=[late[0]]))
    assert "1 ×" in "".join(seen.pushes)
    dungeon.do("bring_in", fight=dungeon.table.fight.id, reserve=0)
    assert dungeon.foes() == {"Bandit": (25, 5), "Bandit 2": (28, 8)}


@pytest.mark.parametrize("is_put_away", [False, True])
def test_a_reset_makes_them_whole_at_their_places(dungeon, is_put_away):
    tomb = dungeon.prepare("Tomb")
    slain, cleared, unwanted = dungeon.station(tomb, "bandit", (25, 5), count=3)
    dungeon.do("remove_tokens", who=[unwanted])

    def state():
        rows = dungeon.gm.campaign.characters.filter(key__in=[slain, cleared])
        tokens = dungeon.table.maps.shown.tokens
        return list(rows.values("name", "sheet", "condition", "pack", "is_lootable")), dict(tokens)

    before = state()
    dungeon.start(tomb)
    assert "End its fight first" in refusal(dungeon.do, "reset_encounter", encounter=tomb)
    dungeon.do("put_tokens", who=[slain], to="21,1")
    for who in (slain, cleared):
        dungeon.fell(who)
    dungeon.end()
    dungeon.do("offer_loot", on=True, who=[slain])
    dungeon.do("loot", dungeon.ana, who=dungeon.key(dungeon.hero), source=slain)
    dungeon.do("remove_tokens", who=[cleared])
    assert "Reset it first" in refusal(dungeon.start, tomb)
    assert all(words in dungeon.leaf(tomb) for words in ("Played", "2 out", "Reset"))
    played = state()
    if is_put_away:
        dungeon.send(dungeon.gm, "show_map")
    reset = dungeon.do("reset_encounter", encounter=tomb)
    if not is_put_away:
        dungeon.do("undo", entry=reset)
        assert state() == played
        dungeon.do("reset_encounter", encounter=tomb)
    dungeon.do("show_map")
    assert state() == before
    dungeon.start(tomb)
    assert list(dungeon.foes()) == ["Bandit 1", "Bandit 2"]


@pytest.mark.parametrize(
    ("cell", "post", "pit", "pages"),
    [(0.5, (51, 11), (8, 8, 4, 6), [(17, 17), (19, 17)]), (2, (12, 2), (2, 2, 1, 2), [(4, 4), (3, 4)])],
)
def test_places_pins_and_traps_follow_a_picture_that_is_aligned_again(open_ground, cell, post, pit, pages):
    cast, tomb = open_ground, open_ground.prepare("Tomb")
    [boss] = cast.station(tomb, "bandit", (25, 5))
    cast.do("save_trap", at="4,4", name="Pit", columns=2, rows=3)
    for at in ("8,8", "9,8"):
        cast.do("place_pin", at=at, kind="encounter", target=tomb)
    cast.start(tomb)
    cast.end()
    before, grid = image_of(cast.table), Regridding(int(30 / cell), int(10 / cell), (0, 0), (cell, cell))
    execution.execute(cast.gm, AlignPicture(cast.map, "", pictured()["picture"], 16, grid))
    aligned = cast.table.campaign.version
    cast.do("reset_encounter", encounter=tomb)
    trap, *others = sorted(cast.table.maps.shown.setting.pins.values(), key=lambda pin: pin.number)
    assert (cast.at(boss), (*trap.place, trap.trap.columns, trap.trap.rows)) == (post, pit)
    assert [pin.place for pin in others] == pages
    cast.do("undo", entry=aligned)
    assert image_of(cast.table) == before
    cast.do("reset_encounter", encounter=tomb)
    assert cast.at(boss) == (25, 5)


def test_resetting_one_that_is_not_placed_clears_away_its_npcs(open_ground):
    ambush = open_ground.prepare("Ambush")
    open_ground.post(f"{ambush}/groups/", **{"template.0": "bandit", "count.0": 2})
    open_ground.start(ambush)
    open_ground.end()
    open_ground.do("reset_encounter", encounter=ambush)
    assert len(open_ground.table.maps.shown.tokens) == 2
    assert "Played" not in open_ground.leaf(ambush)


def test_links_follow_a_renamed_encounter(open_ground):
    page = pages.create(open_ground.gm.campaign, open_ground.gm, "Key", "", "See [[Tomb]].", "gm")
    tomb = open_ground.prepare("Tomb")
    open_ground.post(f"{tomb}/edit/", name="Crypt", map=open_ground.map)
    assert f"rooms/{tomb}/" in open_ground.get(f"notes/{page.key}/").text


def test_the_simulator_takes_exactly_those_who_are_placed(dungeon, monkeypatch):
    monkeypatch.setattr(queue, "keep_going", lambda: None)
    tomb = dungeon.prepare("Tomb")
    dungeon.post(f"{tomb}/groups/", **{"template.0": "wolf", "count.0": 9})
    dungeon.station(dungeon.prepare("Guardroom"), "wolf", (15, 5))
    kept, removed = dungeon.station(tomb, "bandit", (25, 5), count=2)
    dungeon.do("remove_tokens", who=[removed])
    table = dungeon.table
    [band] = staging.bands_in_encounter(table, table.campaign.encounters.get(key=tomb))
    stage = staging.Stage(table.game, table.scene, is_new_fight=True)
    stage.field(band, staging.Variation(band.count))
    assert list(stage.ready().fight.fighters)[2:] == [kept]
    assert dungeon.post(f"{tomb}/danger/").status_code == 204
    assert "Waiting for its turn" in dungeon.leaf(tomb)


def test_an_encounter_does_not_offer_those_who_were_spared_in_another(open_ground):
    guards, tomb = open_ground.prepare("Guardroom"), open_ground.prepare("Tomb")
    [spared] = open_ground.station(guards, "bandit", (5, 5))
    open_ground.start(guards)
    open_ground.end()
    open_ground.station(tomb, "wolf", (7, 5))
    offer = sends("enrol_tokens", map=open_ground.map, who=[spared])
    open_ground.start(tomb)
    assert offer not in open_ground.screen(open_ground.gm)
    open_ground.end()
    open_ground.do("remove_tokens", who=open_ground.posted(tomb))
    open_ground.do("start_fight")
    assert offer in open_ground.screen(open_ground.gm)


def test_past_fights_leave_the_menus(dungeon):
    guards, tomb = dungeon.prepare("Guardroom"), dungeon.prepare("Tomb")
    slain, spared = dungeon.station(guards, "bandit", (15, 5), count=2)
    [wolf] = dungeon.station(tomb, "wolf", (25, 5))

    def offered():
        dungeon.do("start_fight")
        screen = dungeon.screen(dungeon.gm)
        return [who for who in (slain, spared, wolf) if sends("join", who=who) in screen]

    dungeon.start(guards)
    dungeon.fell(slain)
    dungeon.end()
    assert {slain, spared} & set(voices(dungeon.table, dungeon.gm)) == {spared}
    assert slain not in dungeon.get("people/").text
    assert offered() == [spared]
    dungeon.end()
    assert spared not in voices(dungeon.table, dungeon.gm)
    assert offered() == []


def test_it_keeps_to_its_map_and_starts_on_a_retired_one(open_ground):
    tomb = open_ground.prepare("Tomb")
    placed = open_ground.station(tomb, "bandit", (25, 5))
    execution.execute(open_ground.gm, CreateMap("other", "Cellar", Layout(5, 5)))
    assert "stand on Yard" in open_ground.post(f"{tomb}/edit/", name="Tomb", map="other").text
    open_ground.send(open_ground.gm, "show_map", map="other")
    open_ground.gm.campaign.maps.filter(key=open_ground.map).update(is_retired=True)
    assert "Its map is retired" in open_ground.leaf(tomb)
    open_ground.do("undo", entry=open_ground.start(tomb))
    open_ground.do("remove_posts", encounter=tomb, who=placed)
    assert open_ground.post(f"{tomb}/edit/", name="Tomb", map="other").status_code == 204


def test_a_copy_has_its_npcs_as_groups_to_place(open_ground):
    tomb = open_ground.prepare("Tomb")
    open_ground.station(tomb, "bandit", (25, 5), count=2, alias="Monk")
    open_ground.client(open_ground.gm).post(
        f"/table/{open_ground.gm.key}/encounters/", {"key": tomb, "do": "duplicate"}
    )
    [group] = open_ground.gm.campaign.encounters.last().groups
    assert (group["template"], group["count"], group["alias"]) == ("bandit", 2, "Monk")
    assert "2 × Bandit <small>Tomb (copy)" in open_ground.get(f"maps/{open_ground.map}/look/?to=3,8").text


@pytest.mark.parametrize(
    ("address", "values", "cause"),
    [
        ("new/", {"name": " "}, "Name: This field is required"),
        ("new/", {"name": "x", "notes": "a\0"}, "Null characters"),
        ("maps/new/", {"columns": "0", "rows": "5", "metres_per_cell": "1", "diagonals": "true"}, "Columns"),
        ("{}/groups/", {"more": "1"}, "NPC template"),
        ("{}/groups/", {"template.0": "wolf", "count.0": "121"}, "How many"),
        ("{}/groups/", {"remove": "0 wolf"}, "Too late"),
        ("{}/danger/", {}, "at least two sides"),
        ("gather/", {"map": "none", "name": "x"}, "no longer on the table"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(open_ground, address, values, cause):
    response = open_ground.post(address.format(open_ground.prepare("Tomb")), **values)
    assert (response.status_code, cause in response.text) == (422, True), response.text

"""Drawing and editing a map, stairs, aligning a picture again, and carrying all of it in a file."""

import pytest

from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.maps.shelf import CreateMap, RetireMap
from combat.rules.props import PROPS
from combat.store.maps import SETTING_SHAPES
from tests.server import ROOT
from tests.web.archives import arrive, export
from tests.web.explored import CELLAR, DUNGEON, GUARD_DOOR, GUARD_ROOM, Explored
from tests.web.mapped import refusal
from tests.web.test_sight_secrets import pictured, tiles

pytestmark = pytest.mark.usefixtures("db")


def test_every_prop_has_a_file_and_a_credit():
    credits = (ROOT / "static/vendor/props.LICENSE.txt").read_text("utf-8")
    assert {each.stem for each in (ROOT / "static/props").iterdir()} == set(PROPS)
    assert all(key in credits for key in PROPS)


@pytest.mark.parametrize("sight", ["none", "party"])
def test_the_gms_layer_is_his_alone_and_text_stays_text(sight):
    cast = Explored(sight)
    cast.do("add_drawing", tool="text", text="<b>Beware</b>", points="3,3")
    cast.do("add_drawing", tool="text", text="Pit trap", points="4,4", is_secret=True)
    assert "&lt;b&gt;Beware&lt;/b&gt;" in cast.screen(cast.ana)
    assert "Pit trap" in cast.screen(cast.gm)
    assert "Pit trap" not in cast.screen(cast.ana)
    cast.undo()
    assert "Pit trap" not in cast.screen(cast.gm)


def test_painted_fog_covers_drawings():
    cast = Explored("fog")
    cast.do("add_drawing", tool="text", text="Gold", points="3.5,3.5")
    assert "Gold" not in cast.screen(cast.ana)
    cast.draw("reveal_room", (3, 3))
    assert "Gold" in cast.screen(cast.ana)


def test_players_sketch_once_allowed_and_rub_out_only_their_own():
    def draws(seat, tool="burst", points="4,4 7,4"):
        return cast.do("add_drawing", seat, tool=tool, points=points, is_secret=True)

    cast = Explored()
    assert refusal(draws, cast.ana) == "The GM has not allowed drawing on this map."
    cast.do("switch_map_option", option="players_draw", on=True)
    draws(cast.ana)
    draws(cast.bia, "cone")
    assert cast.screen(cast.bia).count(">3 m</text>") == 2
    assert refusal(draws, cast.ana, "prop") == "The GM has not allowed drawing on this map."
    cast.do("rub_out", cast.ana, points="7,1 7,8")
    assert [each.by for each in cast.field.setting.sketches] == ["Bia"]
    for _ in range(29):
        draws(cast.bia, "pen")
    assert refusal(draws, cast.bia) == "You have drawn as much as one person can here. Rub some out first."
    cast.do("rub_out")
    assert not cast.field.setting.sketches


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"tool": "text", "points": "2,2"}, "Type the text first, and then tap its place."),
        ({"tool": "prop", "points": "2,2", "prop": "../x"}, "There is no prop called “../x”."),
        ({"tool": "ring", "points": "2,2 2,2"}, "Drag to draw."),
        ({"tool": "pen", "points": "1,1 1,1.5 " * 501}, "That stroke is too long: the limit is 1000 points."),
    ],
)
def test_a_drawing_that_cannot_be(values, cause):
    assert refusal(Explored().do, "add_drawing", **values) == cause


def test_a_line_changes_its_kind_and_a_second_press_changes_nothing_else():
    cast = Explored()
    cast.door(cast.gm, GUARD_DOOR, "locked")
    pressed = cast.press_on_thing(GUARD_DOOR, "Window or grate")
    assert (cast.field.drawn.windows, cast.field.setting.locked) == (((9, 4, 9, 5),), [])
    assert GUARD_ROOM in cast.in_view("Nico")
    assert refusal(cast.send, cast.gm, pressed.pop("command"), **pressed) == "That is no longer there."
    cast.press_on_thing(GUARD_DOOR, "Remove")
    assert not cast.field.drawn.windows


def test_a_wall_moves_whole_or_by_a_corner_that_takes_its_neighbours_along():
    cast = Explored()
    cast.do("move_thing", at="17.1,5.2", to="19.2,5.3")
    assert (19, 1, 19, 9) in cast.field.drawn.walls
    cast.do("move_thing", at="25.1,9.1", to="27.2,10.9")
    assert {(25, 1, 27, 11), (5, 9, 27, 11)} <= set(cast.field.drawn.walls)
    cast.do("move_thing", at="1,6", to="0,6")
    assert {(0, 1, 25, 1), (0, 1, 0, 17), (0, 17, 9, 17)} <= set(cast.field.drawn.walls)
    cast.undo()
    assert refusal(cast.do, "move_thing", at="19,5", to="19,0") == "That is off the map."
    assert refusal(cast.do, "move_thing", at="3,3", to="4,4").startswith("Start the drag on a wall")
    cast.undo()
    cast.undo()
    assert cast.field.drawn == DUNGEON


def test_a_door_stays_locked_when_the_wall_beside_it_is_stretched():
    cast = Explored()
    cast.door(cast.gm, GUARD_DOOR, "locked")
    cast.do("move_thing", at="9,3.9", to="9,3")
    assert cast.doors_on(cast.gm)["9,4"] == "locked"


def test_a_secret_door_always_has_a_wall_behind_it():
    cast = Explored()
    cast.draw("secret", (17, 4), (17, 5))
    cast.draw("erase", (17, 7), (17, 8))
    assert (17, 4, 17, 5) in cast.field.drawn.walls


@pytest.fixture
def two_floors():
    cast = Explored()
    execution.execute(cast.gm, CreateMap("crypt", "Crypt", Layout(12, 12, walls=((0, 3, 12, 3),)), sight="party"))
    cast.do("add_stairs", at="7,5", leads_to="crypt")
    return cast


def test_stairs_carry_the_party_there_and_back(two_floors):
    cast, upstairs = two_floors, two_floors.map
    assert "Crypt" not in cast.screen(cast.ana) + cast.preview(cast.ana, "Nico")
    assert refusal(cast.do, "take_stairs", cast.bia, at="7,5") == "Stand next to the stairs first."
    cast.put("Vick", CELLAR)
    assert refusal(cast.do, "take_stairs", cast.ana, at="7,5") == "Gather the party at the stairs first."
    cast.put("Vick", (6, 5))
    cast.do("take_stairs", cast.ana, at="7,5")
    assert cast.table.campaign.fight.shown_map == "crypt"
    assert cast.place("Nico") == (3, 6)
    assert min(y for _, y in cast.known("Nico")) == 3
    cast.map = "crypt"
    cast.do("take_stairs", cast.bia, at="3,6")
    assert (cast.table.campaign.fight.shown_map, cast.place("Nico")) == (upstairs, (7, 5))
    assert CELLAR in cast.known("Nico")
    cast.undo()
    assert cast.table.campaign.fight.shown_map == "crypt"


def test_stairs_are_not_taken_through_a_grate(two_floors):
    two_floors.draw("window", (8, 1), (8, 9))
    assert refusal(two_floors.do, "take_stairs", two_floors.ana, at="7,5") == "Stand next to the stairs first."


def test_stairs_to_a_retired_map_lead_nowhere(two_floors):
    execution.execute(two_floors.gm, RetireMap("crypt", on=True))
    assert refusal(two_floors.do, "take_stairs", at="7,5") == "These stairs lead to a map that has been retired."


def test_a_picture_is_aligned_again_with_everything_on_it_and_that_can_be_undone():
    cast = Explored(**pictured())
    cast.door(cast.ana, GUARD_DOOR)
    before, address = tiles(cast, cast.ana), f"/table/{cast.gm.key}/maps/{cast.map}/align/"
    client, posted = cast.client(cast.gm), {"picture": cast.table.maps.rows[cast.map].picture, "alignment": "size"}
    assert "A cell must be at least one pixel wide" in client.post(address, {**posted, "cell_pixels": 9000}).text
    assert client.post(address, {**posted, "cell_pixels": 16}).status_code == 302
    drawn = cast.field.drawn
    assert (drawn.columns, drawn.rows, drawn.walls[0]) == (60, 40, (2, 2, 50, 2))
    assert (cast.place("Nico"), cast.doors_on(cast.ana)["18,9"]) == ((17, 9), "open")
    assert "Too late" in client.post(address, {**posted, "cell_pixels": 16}).text
    aligned = cast.table.campaign.version
    cast.do("mark_start", side="foes", at="55,35")
    cast.send(cast.gm, "undo", entry=aligned)
    assert not cast.field.setting.starts
    assert (cast.field.drawn, tiles(cast, cast.ana)) == (DUNGEON, before)


def test_a_campaigns_file_carries_sight_memory_and_drawings_and_their_undo():
    cast = Explored("own", ambient="dark", **pictured())
    execution.execute(cast.gm, CreateMap("crypt", "Crypt", Layout(12, 12)))
    cast.do("add_stairs", at="7,5", leads_to="crypt")
    posted = {"picture": cast.table.maps.rows[cast.map].picture, "alignment": "size", "cell_pixels": 32}
    cast.client(cast.gm).post(f"/table/{cast.gm.key}/maps/{cast.map}/align/", posted)
    cast.send(cast.gm, "carry_light", who=cast.key("Nico"), lamp="lantern")
    cast.draw("secret", (17, 4), (17, 5))
    cast.draw("curtain", (12, 1), (12, 3))
    cast.do("add_light", at="15,5", colour="#3366FF")
    cast.do("add_drawing", tool="cone", points="3,3 6,3")
    cast.door(cast.ana, GUARD_DOOR)
    cast.put("Nico", CELLAR)
    cast.door(cast.gm, GUARD_DOOR, "closed")
    cast.do("add_drawing", tool="text", text="Ação", points="3,3")
    original = cast.field
    assert original.setting.memories[cast.key("Nico")].gone

    cast.gm = arrive(export(cast))
    copy = cast.field
    assert copy.drawn == original.drawn
    assert [getattr(copy.setting, name) for name in SETTING_SHAPES] == [
        getattr(original.setting, name) for name in SETTING_SHAPES
    ]
    for _ in range(4):
        cast.undo()
    assert CELLAR not in cast.known("Nico")
    assert (14, 4) not in cast.known("Nico")
    assert (2, 4) in cast.in_view("Nico")

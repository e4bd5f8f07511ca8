"""Tables that differ only in what a seat has never seen send it the same bytes: pushes, previews and tiles."""

import re

import pytest
from django.db import transaction
from PIL import Image, ImageDraw

from combat.rules.refusals import Refusal
from combat.transfer.alignment import ByCells
from combat.transfer.picture import fit_picture
from combat.wording import show
from tests.transfer.samples import decoded, encoded
from tests.web.explored import CELLAR, CELLAR_DOOR, GUARD_DOOR, GUARD_ROOM, VAULT, Explored
from tests.web.secrets import watching

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def tiles(cast, seat):
    addresses = re.findall(r'href="(maps/[^"]*/tiles/[^"]*)"', cast.screen(seat))
    client = cast.client(seat)
    asked = [f"maps/{cast.map}/tiles/{across}/0/whole/" for across in range(2)]
    return [client.get(f"/table/{seat.key}/{address}").content for address in addresses + asked]


def outcome(act, *arguments):
    try:
        with transaction.atomic():
            act(*arguments)
            transaction.set_rollback(True)
    except Refusal as refused:
        return show(refused.cause)
    return "done"


def all_that_ana_gets(cast, change, then):
    with transaction.atomic():
        sent = watching(cast, cast.ana, lambda: (change(), then()))
        places = ("9,4", "14,4", "21,5", "4,14", "2,2", "0,0")
        previews = [cast.preview(cast.ana, cast.hero, to=to) for to in places]
        previews += [cast.preview(cast.ana, cast.hero, target=who) for who in ["nobody", *cast.keys_of_npcs()]][-1:]
        previews += [cast.preview(cast.ana, cast.hero, door=at) for at in ("17,4.5", "9,6.5", CELLAR_DOOR)]
        refusals = [outcome(cast.door, cast.ana, at) for at in ("17,4.5", "9,6.5")]
        refusals += [outcome(cast.move, cast.ana, cast.hero, to) for to in (GUARD_ROOM, VAULT, CELLAR)]
        pictures = tiles(cast, cast.ana) if cast.table.maps.rows[cast.map].picture else []
        transaction.set_rollback(True)
    return {**sent._asdict(), "previews": previews, "refusals": refusals, "tiles": pictures}


def told_apart(cast, *changes, then=lambda: None):
    """The numbers of the changes that Ana can tell from the first, each with the kind of thing that differs."""
    first, *others = (all_that_ana_gets(cast, change, then) for change in changes)
    return [(number, kind) for number, each in enumerate(others, 1) for kind in first if each[kind] != first[kind]]


def pictured(vault_colour="#806040"):
    image = Image.new("RGB", (30 * 32, 20 * 32), "#806040")
    ImageDraw.Draw(image).rectangle((9 * 32, 0, 30 * 32, 20 * 32), vault_colour)
    picture = fit_picture(encoded(image, "PNG"), ByCells(30, 20))
    return {"picture": picture.data, "media_type": "image/jpeg", "pixels_per_cell": picture.pixels_per_cell}


@pytest.mark.parametrize("sight", ["party", "own"])
@pytest.mark.parametrize(("ambient", "has_picture"), [("lit", False), ("dark", True)])
def test_what_lies_beyond_the_walls(sight, ambient, has_picture):
    cast = Explored(sight, ambient=ambient, **(pictured() if has_picture else {}))
    cast.send(cast.gm, "carry_light", who=cast.key("Nico"), lamp="torch")
    assert not told_apart(
        cast,
        lambda: cast.npc((9, 4)),
        lambda: cast.npc(VAULT, "wolf", count=3),
        lambda: cast.draw("wall", (9, 6), (14, 6)),
        lambda: cast.draw("wall", (9.3, 1), (9.3, 9)),
        lambda: cast.draw("wall", (9, 6.5), (14, 2)),
        lambda: cast.draw("door", (17, 4), (17, 5)),
        lambda: cast.draw("window", (17, 4), (17, 5)),
        lambda: cast.draw("curtain", (10, 1), (10, 9)),
        lambda: cast.draw("erase", (25, 4), (25, 5)),
        lambda: cast.draw("rough", (9, 1), (12, 8)),
        lambda: cast.door(cast.gm, CELLAR_DOOR, "locked"),
        lambda: cast.do("add_light", at="9.5,4.5", metres=20),
        lambda: cast.do("add_drawing", tool="text", text="Gold", points="9.5,4.5"),
        lambda: cast.do("add_drawing", tool="prop", prop="chest", points="3,3", is_secret=True),
        lambda: cast.do("add_drawing", tool="burst", points="3,3 5,5", is_secret=True),
        lambda: cast.do("add_drawing", tool="ring", points="14,4 16,4"),
        then=lambda: cast.move(cast.ana, "Nico", (6, 6)),
    )
    assert told_apart(cast, lambda: cast.npc((9, 4)), lambda: cast.npc((7, 4)))


@pytest.mark.parametrize("sight", ["none", "fog", "party", "own"])
def test_a_secret_door_is_a_wall(sight):
    cast = Explored(sight)
    cast.draw("reveal", (0, 0), (12, 12))
    assert not told_apart(
        cast, lambda: cast.draw("secret", (9, 6), (9, 7)), lambda: cast.do("mark_start", side="foes", at="2,2")
    )


def test_a_door_that_is_made_secret_leaves_no_seam():
    cast = Explored("none")
    cast.press_on_thing(GUARD_DOOR, "Secret door")
    assert "M9 1L9 17" in cast.screen(cast.ana)


def test_how_far_a_wall_or_a_line_goes_on_out_of_sight():
    cast = Explored()
    assert not told_apart(cast, *(lambda x=x: cast.draw("wall", (6, 7), (x, 7)) for x in (9, 12, 29)))
    assert not told_apart(
        cast, *(lambda x=x: cast.do("add_drawing", tool="line", points=f"6,7.5 {x},7.5") for x in (12, 29))
    )


def test_what_changes_in_a_room_that_he_has_left():
    cast = Explored("own")
    cast.door(cast.ana, GUARD_DOOR)
    cast.put("Nico", GUARD_ROOM)
    cast.put("Vick", (8, 4))
    cast.put("Nico", (1, 16))
    assert not told_apart(
        cast,
        lambda: cast.do("mark_start", side="foes", at="2,2"),
        lambda: cast.door(cast.bia, GUARD_DOOR, "closed"),
        lambda: cast.move(cast.bia, "Vick", GUARD_ROOM),
        lambda: cast.npc((15, 5)),
        lambda: cast.draw("wall", (12, 1), (12, 9)),
        lambda: cast.draw("door", (17, 4), (17, 5)),
        lambda: cast.draw("erase", (17, 4), (17, 5)),
        lambda: cast.draw("rough", (9, 1), (12, 8)),
        lambda: cast.do("add_light", at="12.5,4.5"),
        lambda: cast.do("add_drawing", tool="box", points="10,2 13,6"),
    )


def test_the_pixels_of_unseen_cells_never_leave_the_server():
    cast = Explored(**pictured())
    row = cast.table.maps.rows[cast.map]
    plain = tiles(cast, cast.ana)
    assert decoded(plain[0]).getpixel((3 * 32, 3 * 32))[0] > 100
    row.picture = cast.gm.campaign.pictures.create(media_type="image/jpeg", data=pictured("#ff00ff")["picture"]).key
    row.save()
    assert tiles(cast, cast.ana) == plain
    cast.door(cast.ana, GUARD_DOOR)
    assert decoded(tiles(cast, cast.ana)[0]).getpixel((14 * 32, 4 * 32 + 16))[2] > 200


def test_a_step_sends_only_the_tiles_and_walls_that_changed():
    cast = Explored(**pictured())
    cast.door(cast.ana, GUARD_DOOR)
    cast.put("Nico", GUARD_ROOM)
    [push] = watching(cast, cast.ana, lambda: cast.put("Nico", VAULT)).pushes
    assert re.findall(r'hx-target="#((?:tile|walls|map_ground)[^"]*)"', push) == [f"tile-{cast.map}-1-0", "walls-16-0"]

"""The GM's tools, and what is left when he uses them a second time."""

import pytest

from combat.board.layout import Diagonals
from combat.commands import execution
from combat.commands.maps.shelf import EditMap
from combat.rules.games import GAMES
from combat.transfer.universal_vtt import read_universal_vtt
from tests.transfer.samples import points, universal_vtt
from tests.web.mapped import Mapped, refusal

pytestmark = pytest.mark.usefixtures("db")


def fogged(cast):
    ground = cast.table.maps.shown
    return len(ground.painted_fog) if ground.setting.has_fog else 0


def test_covering_the_map_covers_all_of_it_and_the_old_fog_can_come_back():
    cast = Mapped()
    cast.draw("cover", (0, 0), (1, 1))
    cast.do("switch_fog", on=False)
    cast.do("set_sight", mode="fog")
    assert fogged(cast) == 4
    cast.do("set_sight", mode="none")
    cast.do("switch_fog", on=True)
    assert fogged(cast) == 4
    cast.do("switch_fog", on=True, afresh=True)
    assert fogged(cast) == 600

    cast.draw("reveal", (0, 0), (29, 19))
    cast.do("switch_fog", on=False)
    cast.do("switch_fog", on=True)
    assert fogged(cast) == 600


@pytest.mark.parametrize("state", ["open", "locked"])
@pytest.mark.parametrize("is_erased", [True, False])
def test_a_door_drawn_again_is_closed(state, is_erased):
    cast = Mapped()
    for x in (3, 8):
        cast.draw("door", (x, 3), (x, 4))
        cast.do("work_door", at=f"{x},3.5", state=state)
    if is_erased:
        cast.draw("erase", (2, 3.5), (4, 3.5))
    cast.draw("door", (3, 3), (3, 4))
    ground = cast.table.maps.shown
    assert [ground.door_state(door, is_gm=True) for door in ground.layout.doors] == [state, "closed"]


def test_the_gms_ruler_reaches_no_player_and_his_ping_does():
    cast = Mapped()
    cast.do("point_at", at="4,4")
    before = cast.screen(cast.ana)
    assert 'class="pointer"' in before
    cast.do("point_at", at="0,0", to="3,4")
    assert cast.screen(cast.ana) == before
    assert "5 m · " in cast.told(cast.gm)


def test_undo_restores_a_maps_name():
    cast = Mapped()
    renamed = execution.execute(cast.gm, EditMap(cast.map, "Lair", 1, Diagonals.TRUE))
    undone = cast.send(cast.gm, "undo", entry=renamed)
    assert cast.gm.campaign.maps.get().name == "Yard"
    cast.send(cast.gm, "redo", entry=undone)
    assert cast.gm.campaign.maps.get().name == "Lair"


def test_nobody_walks_through_a_files_window_until_it_is_erased():
    file = universal_vtt(portals=[{"bounds": points((2, 0), (2, 3)), "closed": False}])
    cast = Mapped(layout=read_universal_vtt(file).layout)
    cast.put("Vick", (3, 2))
    cast.put("Nico", (1, 1))
    assert refusal(cast.move, cast.ana, "Nico", (2, 1)) == "A window or a grate is in the way."
    assert "shots only" in cast.preview(cast.ana, "Nico", target=cast.key("Vick"))
    assert '<path id="window-lines" d="M2 0L2 3"/>' in cast.screen(cast.ana)
    cast.draw("erase", (1, 1), (3, 1))
    cast.move(cast.ana, "Nico", (2, 1))
    assert cast.place("Nico") == (2, 1)


def test_a_window_drawn_between_two_foes_parts_their_melee():
    cast = Mapped("bruxos", ("kara", "ilo")).muster("cultist", {"Kara": (2, 5), "Ilo": (2, 9), "Cultist": (3, 5)})
    assert cast.table.fight.melees.pairs
    cast.draw("window", (3, 5), (3, 6))
    assert not cast.table.fight.melees.pairs


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "doorway"), [("en", "past a jamb"), ("pt-br", "rente a um batente")])
def test_the_reference_has_the_rules_of_the_map(client, game, language, doorway):
    page = client.get(f"/rules/{game}/", headers={"accept-language": language}).content.decode()
    own, shared = (page.split(f'id="{key}"')[1].split("</section>")[0] for key in ("map", "terrain"))
    assert {"astellas": "6 m", "bruxos": "10 m"}[game] in own
    assert doorway in shared
    assert shared.count("<p>") == shared.count("source house")

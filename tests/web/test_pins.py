import pytest

from combat.commands import execution
from combat.commands.pins.placing import PinNew
from combat.store import pages
from tests.web.explored import GUARD_DOOR, GUARD_ROOM, HALL, Explored
from tests.web.mapped import Mapped, refusal, spot
from tests.web.secrets import seen_after, watching

pytestmark = pytest.mark.usefixtures("db")


def pin_page(cast, name, place, sharing="gm", is_shown=False):
    page = pages.create(cast.gm.campaign, "GM", name, text=f"All about {name}", sharing=sharing)
    cast.do("place_pin", at=spot(place), kind="page", target=page.key)
    key = list(pins(cast))[-1]
    if is_shown:
        cast.do("show_pin", pin=key, on=True)
    return key


def pins(cast):
    return cast.table.maps.fields[cast.map].setting.pins


def leaf(cast, seat, address):
    return cast.client(seat).get(f"/table/{seat.key}/pins/{address}", follow=True)


def test_pins_are_numbered_moved_renumbered_removed_and_undone():
    cast = Mapped()
    hall, crypt = pin_page(cast, "Hall", (1, 1)), pin_page(cast, "Crypt", (2, 2))
    assert "pin there already" in refusal(cast.do, "move_pin", pin=hall, to="2,2")
    assert "off the map" in refusal(cast.do, "move_pin", pin=hall, to="99,2")
    cast.do("move_pin", pin=hall, to="5,6")
    cast.do("number_pin", pin=hall, number=2)
    assert [(pin.number, pin.place) for pin in pins(cast).values()] == [(2, (5, 6)), (1, (2, 2))]
    cast.do("remove_pin", pin=crypt)
    assert "gone" in refusal(cast.do, "show_pin", pin=crypt, on=True)
    cast.send(cast.gm, "undo", entry=cast.table.campaign.version)
    assert list(pins(cast)) == [hall, crypt]


@pytest.mark.parametrize(("kind", "relation"), [("page", "pages"), ("container", "containers")])
def test_a_page_or_a_container_is_made_on_the_spot_on_a_private_map(kind, relation):
    cast = Mapped()
    cast.send(cast.gm, "show_map")
    cast.do("draft_map")
    address, rows = f"/table/{cast.gm.key}/pins/maps/{cast.map}/new/?at=3,3", getattr(cast.gm.campaign, relation)
    assert cast.client(cast.gm).post(address, {"kind": kind, "name": " "}).status_code == 422
    made = cast.client(cast.gm).post(address, {"kind": kind, "name": "Crypt"})
    assert rows.get(name="Crypt").key in made["Astellas-Opens"]
    assert cast.client(cast.gm).post(address, {"kind": kind, "name": "Again"}).text == "There is a pin there already."
    assert not rows.filter(name="Again") and "Crypt" in leaf(cast, cast.gm, "").text


def test_what_can_be_pinned_is_found_without_accents():
    cast = Mapped()
    for name in ("Salão", "Cripta"):
        pages.create(cast.gm.campaign, "GM", name)
    found = leaf(cast, cast.gm, f"maps/{cast.map}/choices/?at=1,1&name=salao").text
    assert "Salão" in found and "Cripta" not in found


def test_a_pin_outlives_its_page():
    cast = Mapped()
    key = pin_page(cast, "Hall", (1, 1), "everyone", is_shown=True)
    cast.gm.campaign.pages.update(is_retired=True)
    assert "No longer there" in leaf(cast, cast.gm, f"maps/{cast.map}/{key}/").text
    assert "Hall" not in leaf(cast, cast.ana, f"maps/{cast.map}/at/1/1/").text


@pytest.mark.usefixtures("stopped_clock")
def test_hidden_pins_leave_no_gap_or_trace():
    cast = Mapped()

    def seen(is_hidden_one_first):
        def change():
            order = [("Vault", (9, 9), "gm", False), ("Inn", (1, 1), "gm", True)]
            for each in order if is_hidden_one_first else reversed(order):
                pin_page(cast, *each)

        return seen_after(cast, cast.ana, change)

    assert seen(True).first_paint == seen(False).first_paint and 'data-at="1,1"' in seen(True)
    assert "at/9/9" not in seen(True)


def test_a_shown_pin_gives_a_player_only_what_he_may_read():
    cast = Mapped()
    pin_page(cast, "Vault", (1, 1), is_shown=True)
    pin_page(cast, "Inn", (2, 2), "everyone", is_shown=True)
    pin_page(cast, "Mill", (3, 3), "everyone")
    listed, tapped = leaf(cast, cast.ana, "").text, f"maps/{cast.map}/at/%s/"
    assert "Inn" in listed and "Vault" not in listed and "Mill" not in listed
    assert "Vault" not in leaf(cast, cast.ana, tapped % "1/1").text
    assert "All about Inn" in leaf(cast, cast.ana, tapped % "2/2").text
    assert leaf(cast, cast.ana, tapped % "3/3").status_code == 404


def test_a_shown_containers_pin_opens_it_only_once_the_gm_has():
    cast = Mapped()
    execution.execute(cast.gm, PinNew(cast.map, "1,1", "container", "chest", "Mimic"))
    cast.do("show_pin", pin=next(iter(pins(cast))), on=True)
    assert "Mimic" not in leaf(cast, cast.ana, f"maps/{cast.map}/at/1/1/").text + leaf(cast, cast.ana, "").text
    cast.send(cast.gm, "open_container", container="chest", on=True)
    assert "Mimic" in leaf(cast, cast.ana, f"maps/{cast.map}/at/1/1/").text


def test_a_shown_pin_waits_for_its_place_to_be_seen():
    cast = Explored()
    pin_page(cast, "Hall", HALL, is_shown=True)
    pin_page(cast, "Guard room", GUARD_ROOM, is_shown=True)
    assert "at/3/3/" in cast.told(cast.ana) and "at/14/4/" not in cast.told(cast.ana)
    assert leaf(cast, cast.ana, f"maps/{cast.map}/at/14/4/").status_code == 404
    opening = watching(cast, cast.ana, lambda: cast.do("work_door", at=GUARD_DOOR, state="open"))
    assert "at/14/4/" in opening.pushes[-1]


def test_a_shown_pin_stays_under_painted_fog():
    cast = Mapped(has_fog=True)
    pin_page(cast, "Hall", (3, 3), is_shown=True)
    assert "at/3/3/" not in cast.told(cast.ana)
    assert "at/3/3/" in watching(cast, cast.ana, lambda: cast.draw("reveal", (1, 1), (5, 5))).pushes[-1]

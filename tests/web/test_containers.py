import re

import pytest

from combat.commands import execution
from combat.commands.treasure.containers import MakeContainer
from combat.commands.treasure.roll_tables import WriteRollTable
from combat.rules.inventory import MOST_ITEMS, name_of
from combat.store import containers
from combat.store.inventories import inventory_of
from combat.store.landmarks import undoable
from combat.store.table import Table
from combat.transfer.character_file import read_character, write_character
from combat.wording import show
from tests.web.archives import arrive, export
from tests.web.cast import Cast
from tests.web.secrets import seen_after, watching
from tests.web.test_inventory import refusal


def chest(cast, text, name="Iron chest", is_open=True):
    execution.execute(cast.gm, MakeContainer("chest", name, text))
    if is_open:
        cast.send(cast.gm, "open_container", container="chest")


def inside(cast, key="chest"):
    items = containers.seen_by(cast.gm, key).contents.items
    return {show(name_of(item, cast.table.scene.catalogue)): item.quantity for item in items}


def packed(cast, who):
    pack = inventory_of(Table.load(cast.gm.campaign_id, [who]), who).pack
    return {item.coin or item.entry or item.text: item.quantity for item in pack}


def undo(cast):
    cast.send(cast.gm, "undo", entry=undoable(cast.table.campaign).order_by("-number").first().number)


def leaf(cast, seat, address):
    return cast.client(seat).get(f"/table/{seat.key}/treasure/{address}")


@pytest.fixture(autouse=True)
def in_english(settings):
    settings.LANGUAGE_CODE = "en"


@pytest.fixture
def nico(cast):
    return cast.key("Nico")


@pytest.fixture
def vick(cast):
    return cast.key("Vick")


@pytest.mark.parametrize("game, heroes", [("astellas", ("nico", "vick")), ("bruxos", ("kara", "ilo"))])
def test_a_chest_is_made_in_a_leaf_rolled_as_it_opens_and_taken_from(db, game, heroes):
    cast = Cast(game, heroes)
    hero = cast.table.held_by(cast.ana)[0]
    made = cast.client(cast.gm).post(
        f"/table/{cast.gm.key}/treasure/containers/new/", {"name": "Iron chest", "text": "3d7 gold\r\nA ruby"}
    )
    address = made.headers["Astellas-Opens"].removeprefix("treasure/")
    key = address.split("/")[1]
    assert "3d7" in leaf(cast, cast.gm, address).text
    assert leaf(cast, cast.ana, address).status_code == 404
    cast.will_roll([1, 2, 3])
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "open_container", container=key))
    assert any("A ruby" in push for push in seen.pushes) and "3d7" not in seen
    for seat in (cast.gm, cast.ana):
        assert "A ruby" in leaf(cast, seat, address).text and "Iron chest" in leaf(cast, seat, "").text
        assert "Put in" in leaf(cast, seat, address + "put/").text
    cast.send(cast.ana, "take_from_container", who=hero, container=key)
    assert packed(cast, hero).items() >= {"gold": 6, "A ruby": 1}.items()
    assert f"opened-{key}" not in cast.screen(cast.bia)


def test_a_list_is_read_as_people_write_it(cast):
    cast.will_roll([1, 1], [2, 5])
    chest(cast, "- 2 spears\n\n2d6x5 PO\n1.000 pp, 3cp\nTorch x2\ntorch (3)\n10 foot pole\nGold ring\n2 × Pão\x00")
    assert inside(cast) == {
        **{"Spear": 2, "Gold coin": 35, "Silver coin": 1000, "Copper coin": 3},
        **{"Torch": 5, "10 foot pole": 1, "Gold ring": 1, "Pão": 2},
    }
    assert "no amount" in refusal(cast, cast.gm, "fill_container", container="chest", amount="many", text="gold")
    assert "from 1 to" in refusal(cast, cast.gm, "fill_container", container="chest", text="0 gold")


@pytest.mark.parametrize(
    ("line", "things"),
    [
        ("50 moedas de ouro e 3 rubis", {"Gold coin": 50, "rubis": 3}),
        ("10 penas, 2 velas, and 1 mapa", {"penas": 10, "velas": 2, "mapa": 1}),
        ("10 gold,5 silver + 1,000 cp", {"Gold coin": 10, "Silver coin": 5, "Copper coin": 1000}),
        ("1 500 po\nOuro: 50", {"Gold coin": 1550}),
        ("1. Vela\n2) 2 Vela\n- [ ] Vela", {"Vela": 4}),
        ("2 pães e queijo\nSenha: 1234", {"pães e queijo": 2, "Senha: 1234": 1}),
        ("2 bolsas (3 po, 2 pp)", {"bolsas (3 po, 2 pp)": 2}),
    ],
)
def test_a_line_is_several_things_only_if_each_is_counted(cast, line, things):
    chest(cast, line)
    assert inside(cast) == things


def test_a_secret_container_changes_nothing_that_a_player_is_sent(cast, nico):
    def prepare(name, text):
        chest(cast, text, name, is_open=False)
        cast.send(cast.gm, "fill_container", container="chest", text=text)
        cast.send(cast.gm, "edit_container", container="chest", name=name + "!")
        leaves.append(leaf(cast, cast.ana, "").text)

    leaves = [leaf(cast, cast.ana, "").text]
    one = seen_after(cast, cast.ana, lambda: prepare("Urn", "Ash"))
    assert one == seen_after(cast, cast.ana, lambda: prepare("Hoard", "9d6 gold\nCrown"))
    assert len(set(leaves)) == 1
    chest(cast, "Crown", is_open=False)
    asked = [refusal(cast, cast.ana, "take_from_container", who=nico, container=key) for key in ("chest", "none")]
    assert asked[0] == asked[1]


def test_the_last_thing_goes_to_the_first_who_takes_it_and_undo_puts_it_back(cast, nico, vick):
    chest(cast, "Ruby\n5 gold")
    cast.send(cast.ana, "take_from_container", who=nico, container="chest", text="Ruby")
    taking = {"who": vick, "container": "chest"}
    assert "no longer there" in refusal(cast, cast.bia, "take_from_container", **taking, text="Ruby")
    assert "only 5" in refusal(cast, cast.bia, "take_from_container", **taking, coin="gold", quantity=6)
    assert "not yours" in refusal(cast, cast.ana, "take_from_container", **taking)
    undo(cast)
    assert (inside(cast), packed(cast, nico)) == ({"Ruby": 1, "Gold coin": 5}, {})


def test_a_full_pack_loses_nothing_and_still_takes_coins_even_into_its_file(cast, nico):
    pebbles = [{"text": f"Pebble {number}"} for number in range(MOST_ITEMS)]
    cast.gm.campaign.characters.filter(key=nico).update(pack=pebbles)
    chest(cast, "5 gold\nRuby")
    assert "no room" in refusal(cast, cast.ana, "take_from_container", who=nico, container="chest")
    cast.send(cast.ana, "take_from_container", who=nico, container="chest", coin="gold", quantity=5)
    assert inside(cast) == {"Ruby": 1}
    coins = read_character(write_character(cast.table.rows[nico])).pack[-1]
    assert (coins.coin, coins.quantity) == ("gold", 5)
    assert "5 gold in all" in cast.client(cast.ana).get(f"/table/{cast.ana.key}/characters/{nico}/print/").text


def test_closing_keeps_what_is_left_and_a_reset_restores_what_was_prepared(cast, nico):
    chest(cast, "Ruby\nRope")
    cast.send(cast.ana, "take_from_container", who=nico, container="chest", text="Ruby")
    cast.send(cast.gm, "open_container", container="chest", on=False)
    assert "no longer open" in refusal(cast, cast.ana, "take_from_container", who=nico, container="chest")
    cast.send(cast.gm, "open_container", container="chest")
    assert inside(cast) == {"Rope": 1}
    cast.send(cast.gm, "reset_container", container="chest")
    cast.send(cast.gm, "remove_from_container", container="chest", text="Rope")
    cast.send(cast.gm, "open_container", container="chest")
    assert inside(cast) == {"Ruby": 1}
    cast.send(cast.gm, "edit_container", container="chest", is_retired=True)
    assert "opened-chest" not in cast.screen(cast.ana)
    assert "Bring back" in leaf(cast, cast.gm, "").text


def test_every_player_uses_the_stash(cast, nico, vick):
    chest(cast, "2 Rope")
    cast.send(cast.bia, "stash_everything", container="chest")
    cast.send(cast.ana, "change_purse", who=nico, coin="silver", quantity=9)
    cast.send(cast.ana, "put_in_container", who=nico, coin="silver", quantity=4)
    cast.send(cast.bia, "take_from_container", who=vick, container="stash", text="rope")
    assert (inside(cast, "stash"), packed(cast, vick)) == ({"Rope": 1, "Silver coin": 4}, {"Rope": 1})
    assert "no longer has" in refusal(cast, cast.ana, "put_in_container", who=nico, text="Rope")


def test_a_split_is_even_and_its_remainder_goes_to_the_stash(cast, nico, vick):
    chest(cast, "5 gold\n3 copper\nRuby")
    assert "Choose the heroes" in refusal(cast, cast.ana, "split_coins", container="chest", among=[nico, "bandit"])
    cast.send(cast.ana, "split_coins", container="chest", among=[nico, vick, vick])
    assert packed(cast, nico) == packed(cast, vick) == {"gold": 2, "silver": 5, "copper": 1}
    assert (inside(cast), inside(cast, "stash")) == ({"Ruby": 1}, {"Copper coin": 1})
    assert "no coins left" in refusal(cast, cast.bia, "split_coins", container="chest", among=[vick])
    undo(cast)
    assert (packed(cast, nico), inside(cast, "stash"), inside(cast)["Gold coin"]) == ({}, {}, 5)


def test_a_dead_hero_is_offered_no_share(cast, nico, vick):
    def offered(html):
        return set(re.findall(r'name="among" value="([^"]+)"', html))

    chest(cast, "5 gold")
    assert {nico, vick} <= offered(cast.screen(cast.ana))
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "set_condition", who=vick, flag="dead", on=True))
    for html in ("".join(seen.pushes), leaf(cast, cast.ana, "containers/chest/").text):
        assert offered(html) & {nico, vick} == {nico}


def test_the_coins_of_all_the_fallen_are_split_at_once(cast, nico, vick):
    cast.send(cast.gm, "change_purse", who="bandit", coin="silver", quantity=4)
    cast.fight("bandit", 3)
    bandits = cast.table.npcs()
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    offer = cast.send(cast.gm, "offer_loot", on=True, who=bandits)
    assert "1.2 gold in all" in cast.screen(cast.ana)
    cast.send(cast.ana, "loot", who=nico, source=bandits[0], coin="silver", quantity=2)
    cast.send(cast.bia, "split_spoils", among=[nico, vick])
    assert (packed(cast, nico), packed(cast, vick)) == ({"silver": 7}, {"silver": 5})
    cast.send(cast.gm, "undo", entry=offer)
    assert packed(cast, vick) == {}


def test_a_purse_pays_with_change_and_is_handed_over(cast, nico, vick):
    cast.send(cast.ana, "change_purse", who=nico, coin="gold", quantity=2)
    cast.send(cast.ana, "change_purse", who=nico, coin="copper", quantity=15, is_spent=True)
    cast.send(cast.ana, "give_item", who=nico, to=vick, coin="silver", quantity=3)
    assert (packed(cast, nico), packed(cast, vick)) == ({"gold": 1, "silver": 5, "copper": 5}, {"silver": 3})
    assert "only 1.55 gold" in refusal(cast, cast.ana, "change_purse", who=nico, coin="gold", quantity=2, is_spent=True)


def test_coins_in_free_text_stay_so_until_their_owner_moves_them(cast, nico):
    cast.send(cast.ana, "add_item", who=nico, text="50 moedas de ouro", quantity=2)
    assert packed(cast, nico) == {"50 moedas de ouro": 2}
    assert "Move into the purse" in cast.screen(cast.ana)
    cast.send(cast.ana, "count_as_coins", who=nico, text="50 moedas de ouro")
    assert packed(cast, nico) == {"gold": 100}


def test_a_purse_works_on_the_characters_own_page(cast, nico):
    page = f"/table/{cast.ana.key}/characters/{nico}/belongings/"
    answer = cast.client(cast.ana).post(page, {"command": "change_purse", "coin": "silver", "quantity": 25})
    assert "2.5 gold in all" in answer.text


def test_treasure_travels_in_the_campaigns_file_and_is_undone_there(cast, nico, vick):
    execution.execute(cast.gm, WriteRollTable("foes", "Foes", "2d6 wolves"))
    cast.send(cast.gm, "tell_result", entry=cast.send(cast.gm, "roll_on_table", table="foes"))
    chest(cast, "5 copper\nd4 Spear")
    cast.send(cast.ana, "split_coins", container="chest", among=[nico, vick])
    cast.gm = arrive(export(cast))
    assert (packed(cast, nico), inside(cast, "stash")) == ({"copper": 2}, {"Copper coin": 1})
    assert "wolves" in cast.screen(cast.gm) and "wolves" in leaf(cast, cast.gm, "tables/").text
    undo(cast)
    assert inside(cast)["Copper coin"] == 5


def test_an_open_container_makes_way_for_a_fight_unless_it_is_opened_in_it(cast):
    chest(cast, "Ruby")
    execution.execute(cast.gm, MakeContainer("sack", "Sack", "Rope"))
    cast.fight()
    assert "opened-chest" not in cast.screen(cast.ana)
    assert "Iron chest" in leaf(cast, cast.ana, "").text
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "open_container", container="sack"))
    assert "opened-sack" in seen and "opened-chest" not in cast.screen(cast.ana)
    seen = watching(cast, cast.ana, lambda: cast.send(cast.gm, "end_fight", fight=cast.table.fight.id))
    assert any("opened-chest" in push for push in seen.pushes)
    cast.fight()
    assert "opened-" not in cast.screen(cast.ana)

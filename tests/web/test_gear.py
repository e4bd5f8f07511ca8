"""Gear is neither made nor destroyed by the editor, by a stale form or by looting."""

import re

import pytest

from combat.commands import execution
from combat.commands.campaigns.edits import EditCharacter, TakeCharacter
from combat.rules.refusals import Forbidden
from combat.store.table import Table
from tests.web.cast import Cast
from tests.web.test_editing import edit_nico, filled
from tests.web.test_encounters import start
from tests.web.test_inventory import owned, refusal, sheet


@pytest.fixture
def nico(cast):
    return cast.key("Nico")


@pytest.fixture
def bruxos(db):
    return Cast("bruxos", ("kara", "ilo"))


def edit(cast, seat, who, changes):
    character = Table.load(seat.campaign_id, [who]).scene.characters[who]
    posted = filled(cast, character.sheet, changes, name=character.name)
    return cast.client(seat).post(f"/table/{seat.key}/characters/{who}/", posted)


def add(cast, who, key):
    cast.send(cast.gm, "add_item", who=who, text=cast.table.scene.catalogue.entries[key].name["en"])


def test_armour_chosen_in_the_editor_swaps_places_with_the_one_in_the_pack(cast, nico):
    add(cast, nico, "full_plate")
    before = owned(cast, nico)
    edit_nico(cast, cast.ana, {"armour": "full_plate", "weapons": []})
    assert (sheet(cast, nico).armour, sheet(cast, nico).weapons, owned(cast, nico)) == ("full_plate", [], before)


def test_gear_that_he_did_not_have_is_added_on_the_record(cast, nico):
    before = owned(cast, nico)
    edit_nico(cast, cast.ana, {"armour": "full_plate"})
    assert owned(cast, nico) == {**before, "full_plate": 1}
    assert re.search(r"Nico, [^:]+: 0 → <b>1</b>", cast.screen(cast.gm))


def test_a_template_does_not_collect_the_armour_that_was_tried_on_it(cast):
    before = owned(cast, "bandit")
    add(cast, "bandit", "full_plate")
    edit(cast, cast.gm, "bandit", {"armour": "full_plate"})
    assert (owned(cast, "bandit")["full_plate"], len(owned(cast, "bandit"))) == (1, len(before))


def test_in_a_fight_the_editor_changes_gear_only_for_the_gm(cast, nico):
    cast.fight()
    worn = sheet(cast, nico).armour
    response = edit_nico(cast, cast.ana, {"armour": "full_plate", "concept": "Ironclad"})
    assert "only the GM can change what is equipped" in response.text and "Ironclad" in response.text
    assert sheet(cast, nico).armour == worn
    assert edit_nico(cast, cast.ana, {"concept": "Ironclad"}).status_code == 302
    edit_nico(cast, cast.gm, {"armour": "full_plate"})
    assert sheet(cast, nico).armour == "full_plate"


def test_a_stale_editor_neither_erases_a_gift_nor_brings_back_what_was_given_away(cast, nico):
    opened_on = sheet(cast, nico)
    add(cast, nico, "spear")
    cast.send(cast.ana, "equip", who=nico, entry="spear", on=True)
    cast.send(cast.ana, "give_item", who=nico, to=cast.key("Vick"), entry="axe")
    edit_nico(cast, cast.ana, {"weapons": [*opened_on.weapons, "sling"]}, opened_on)
    assert {"spear", "sling"} <= set(sheet(cast, nico).weapons)
    assert "axe" not in owned(cast, nico)


@pytest.mark.parametrize("total", [0, 4])
def test_a_stale_quantity_does_not_erase_a_gift(cast, nico, total):
    cast.send(cast.ana, "add_item", who=nico, text="Torch", quantity=5)
    page = cast.client(cast.ana).get(f"/table/{cast.ana.key}/characters/{nico}/belongings/").text
    assert page.count("&#34;was&#34;: 5") == 2
    cast.send(cast.gm, "add_item", who=nico, text="Torch", quantity=3)
    cause = refusal(cast, cast.ana, "count_item", who=nico, text="Torch", total=total, was=5)
    assert "Nico now has 8 × Torch" in cause and owned(cast, nico)["Torch"] == 8


def test_armour_does_not_replace_a_hide(bruxos):
    execution.execute(bruxos.gm, EditCharacter("wolf", {"armour": "hide"}))
    add(bruxos, "wolf", "leather")
    assert "part of the body" in refusal(bruxos, bruxos.gm, "equip", who="wolf", entry="leather", on=True)


def test_a_second_weapon_is_chosen_in_the_inventory_and_stays_one(bruxos):
    kara = bruxos.key("Kara")
    add(bruxos, kara, "dagger")
    before = owned(bruxos, kara)
    assert "Second weapon" in bruxos.screen(bruxos.ana)
    bruxos.send(bruxos.ana, "equip", who=kara, entry="dagger", on=True)
    bruxos.send(bruxos.ana, "equip", who=kara, entry="dagger", on=True, slot="off_hand")
    assert (sheet(bruxos, kara).off_hand, "dagger" in sheet(bruxos, kara).weapons) == ("dagger", False)
    assert owned(bruxos, kara) == before
    assert "cannot be equipped" in refusal(bruxos, bruxos.ana, "equip", who=kara, entry="dagger", on=True, slot="luck")


@pytest.mark.parametrize("is_equipped", [False, True])
def test_the_editor_does_not_double_a_second_weapon(bruxos, is_equipped):
    kara = bruxos.key("Kara")
    add(bruxos, kara, "dagger")
    if is_equipped:
        bruxos.send(bruxos.ana, "equip", who=kara, entry="dagger", on=True)
    before = owned(bruxos, kara)
    edit(bruxos, bruxos.ana, kara, {"off_hand": "dagger"})
    assert (sheet(bruxos, kara).off_hand, owned(bruxos, kara)) == ("dagger", before)


def test_two_daggers_yield_two(bruxos):
    edit(bruxos, bruxos.gm, "bandit", {"weapons": ["dagger"], "off_hand": "dagger"})
    bruxos.fight("bandit")
    bandit, kara = bruxos.key("Bandit"), bruxos.key("Kara")
    bruxos.send(bruxos.gm, "end_fight", fight=bruxos.table.fight.id)
    bruxos.send(bruxos.gm, "offer_loot", who=bandit, on=True)
    bruxos.send(bruxos.ana, "loot", who=kara, source=bandit, entry="dagger")
    assert (owned(bruxos, kara)["dagger"], owned(bruxos, bandit)["dagger"]) == (1, 1)
    bruxos.send(bruxos.ana, "loot", who=kara, source=bandit)
    assert (owned(bruxos, kara)["dagger"], owned(bruxos, bandit)) == (2, {})


@pytest.mark.parametrize("where", ["spoils", "treasure/spoils"])
def test_spoils_suggests_those_left_behind_and_then_follows_the_ticks(cast, where):
    cast.fight("bandit", 3)
    one, two, runaway = cast.table.npcs()
    table = cast.table
    table.fight.fighters[runaway].gone = "fled"
    table.write(table.image_in_use())
    cast.send(cast.gm, "end_fight", fight=table.fight.id)
    client, address = cast.client(cast.gm), f"/table/{cast.gm.key}/{where}/"

    def ticked():
        return re.findall(r'name="who" value="([^"]+)" checked', client.get(address).text)

    assert ticked() == [one, two]
    for posted, left_open in (([one, two], [one, two]), ([two], [two]), ([], []), ([runaway], [runaway])):
        client.post(address, {"do": "offer", "who": posted})
        lootable = cast.gm.campaign.characters.filter(is_lootable=True)
        assert [row.key for row in lootable] == ticked() == left_open
    client.post(address, {"do": "close"})
    assert ticked() == []


def test_a_template_cannot_be_looted(cast):
    assert "not at this table" in refusal(cast, cast.gm, "offer_loot", who="bandit", on=True)


def test_changing_an_npc_who_lies_in_wait_tells_the_players_nothing(cast):
    start(cast, [("bandit", 1, "", False), ("torsten", 1, "", True)])
    torsten = cast.gm.campaign.characters.filter(role="npc").last().key
    execution.execute(cast.gm, EditCharacter(torsten, {"level": 9, "armour": ""}))
    cast.send(cast.gm, "set_score", who=torsten, score="vigor", value=1)
    assert "Torsten" not in cast.screen(cast.ana)
    execution.execute(cast.gm, EditCharacter(cast.key("Bandit"), {"level": 9}))
    edited = cast.gm.campaign.journal.order_by("-number").first().events[0]
    assert (edited["audience"], edited["facts"]["by"]) == ("all", cast.gm.name)


def test_a_player_cannot_take_a_character_that_the_gm_plays(cast):
    execution.execute(cast.gm, TakeCharacter("iara"))
    iara = cast.key("Iara")
    cast.fight()
    with pytest.raises(Forbidden):
        execution.execute(cast.ana, TakeCharacter(iara))
    assert cast.client(cast.ana).get(f"/table/{cast.ana.key}/characters/{iara}/belongings/").status_code == 403

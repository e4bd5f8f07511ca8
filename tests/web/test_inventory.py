import random
from collections import Counter

import pytest
from django.urls import reverse

from combat.commands.campaigns.foundation import content_of
from combat.commands.undo import undoable
from combat.rules.games import GAMES
from combat.rules.inventory import MOST_ITEMS
from combat.rules.refusals import Forbidden, Refusal
from combat.store.inventories import inventory_of
from combat.store.table import Table
from combat.wording import show
from tests.web.cast import Cast
from tests.web.secrets import seen_after


def owned(cast, who):
    inventory = inventory_of(Table.load(cast.gm.campaign_id, [who]), who)
    return {item.entry or item.text: item.quantity for item in inventory.items()}


def refusal(cast, seat, command, **values):
    with pytest.raises(Refusal) as refused:
        cast.send(seat, command, **values)
    return show(refused.value.cause)


def sheet(cast, who):
    return cast.table.scene.characters[who].sheet


def slain_bandit(cast):
    cast.send(cast.gm, "add_item", who="bandit", text="Silver", quantity=12)
    cast.fight("bandit")
    bandit = cast.key("Bandit")
    cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    return bandit


@pytest.fixture
def nico(cast):
    return cast.key("Nico")


@pytest.fixture
def vick(cast):
    return cast.key("Vick")


def test_like_things_stack_and_gear_is_known_by_its_name_in_either_language(cast, nico):
    for text, quantity in (("Torch", 2), (" torch ", 3), ("LANCA", 1), ("Spear", 1)):
        cast.send(cast.ana, "add_item", who=nico, text=text, quantity=quantity)
    assert owned(cast, nico).items() >= {"Torch": 5, "spear": 2}.items()
    cast.send(cast.ana, "count_item", who=nico, text="Torch", total=0)
    assert "Torch" not in owned(cast, nico)


def test_equipping_armour_puts_the_old_in_the_pack_and_undo_puts_both_back(cast, nico):
    old = sheet(cast, nico).armour
    cast.send(cast.ana, "add_item", who=nico, text=show(cast.table.scene.catalogue.entries["full_plate"].name))
    before = owned(cast, nico)
    cast.send(cast.ana, "equip", who=nico, entry="full_plate", on=True)
    assert (sheet(cast, nico).armour, owned(cast, nico)) == ("full_plate", before)
    cast.send(cast.gm, "undo", entry=undoable(cast.table.campaign).first().number)
    assert (sheet(cast, nico).armour, owned(cast, nico)) == (old, before)


def test_a_spare_is_handed_over_before_the_one_in_use(cast, nico, vick):
    cast.send(cast.ana, "count_item", who=nico, entry="axe", total=2)
    cast.send(cast.ana, "give_item", who=nico, to=vick, entry="axe")
    assert "axe" in sheet(cast, nico).weapons
    cast.send(cast.ana, "give_item", who=nico, to=vick, entry="axe")
    assert ("axe" in sheet(cast, nico).weapons, owned(cast, vick)["axe"]) == (False, 2)
    assert "Nico hands to Vick: Axe." in cast.screen(cast.bia)


def test_what_cannot_be_done_is_explained(cast, nico, vick):
    assert refusal(cast, cast.ana, "give_item", who=nico, to=vick, entry="axe", quantity=2) == "Nico has only 1 × Axe."
    assert refusal(cast, cast.ana, "equip", who=nico, entry="full_plate", on=True) == "Nico no longer has that."
    assert refusal(cast, cast.ana, "equip", who=nico, entry="axe", on=True) == "Already equipped: Axe."
    assert "in the party" in refusal(cast, cast.ana, "give_item", who=nico, to="bandit", entry="axe")
    assert "at least 1" in refusal(cast, cast.ana, "give_item", who=nico, to=vick, entry="axe", quantity=-1)
    assert "more than 999999" in refusal(cast, cast.ana, "add_item", who=nico, text="Axe", quantity=999_999)
    assert refusal(cast, cast.bia, "give_item", who=nico, to=vick, entry="axe") == "That character is not yours."


def test_handing_to_a_full_pack_loses_nothing(cast, nico, vick):
    cast.gm.campaign.characters.filter(key=vick).update(
        pack=[{"entry": "", "text": f"Pebble {number}", "quantity": 1} for number in range(MOST_ITEMS)]
    )
    assert "Vick has no room" in refusal(cast, cast.ana, "give_item", who=nico, to=vick, entry="axe")
    assert owned(cast, nico)["axe"] == 1


def test_in_a_fight_a_player_spends_things_but_only_the_gm_changes_gear(cast, nico):
    cast.send(cast.ana, "add_item", who=nico, text="Salve", quantity=2)
    cast.fight()
    cast.send(cast.ana, "count_item", who=nico, text="Salve", total=1)
    assert "only the GM" in refusal(cast, cast.ana, "equip", who=nico, entry="axe", on=False)
    cast.send(cast.gm, "equip", who=nico, entry="axe", on=False)
    assert ("axe" in sheet(cast, nico).weapons, owned(cast, nico)["Salve"]) == (False, 1)


def test_the_fallen_are_looted_once_the_gm_allows_it(cast, nico, vick):
    bandit = slain_bandit(cast)
    carried = owned(cast, bandit)
    assert refusal(cast, cast.ana, "loot", who=nico, source=bandit) == "There is nothing to loot there."
    assert "Silver" not in cast.screen(cast.ana)
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "offer_loot", who=bandit, on=True)

    client, address = cast.client(cast.gm), f"/table/{cast.gm.key}/spoils/"
    assert "Silver × 12" in client.get(address).text
    client.post(address, {"do": "offer", "who": bandit})
    assert "Silver" in cast.screen(cast.ana)
    cast.send(cast.ana, "loot", who=nico, source=bandit, text="Silver", quantity=8)
    assert "only 4 × Silver" in refusal(cast, cast.bia, "loot", who=vick, source=bandit, text="Silver", quantity=8)
    cast.send(cast.bia, "loot", who=vick, source=bandit)
    assert owned(cast, bandit) == {}
    assert owned(cast, vick).keys() >= carried.keys()
    assert (owned(cast, nico)["Silver"], owned(cast, vick)["Silver"], owned(cast, "bandit")["Silver"]) == (8, 4, 12)


@pytest.mark.parametrize("game", GAMES)
def test_a_wolfs_fangs_are_not_loot(db, game):
    cast = Cast(game, content_of(game)["demo"]["party"][:2])
    assert (content_of(game)["template"]["wolf"]["weapons"], owned(cast, "wolf")) == (["fangs"], {})


def test_what_an_npc_has_in_his_pack_is_secret(cast):
    cast.fight()

    def given(text):
        return lambda: cast.send(cast.gm, "add_item", who=cast.key("Torsten"), text=text)

    assert seen_after(cast, cast.ana, given("The key")) == seen_after(cast, cast.ana, given("Poison"))


def test_the_page_takes_inventory_commands_and_no_others(cast, nico):
    client, address = cast.client(cast.ana), f"/table/{cast.ana.key}/characters/{nico}/belongings/"
    assert "&lt;b&gt;Rope" in client.post(address, {"command": "add_item", "text": "<b>Rope"}).text
    assert "must be a whole number" in client.post(address, {"command": "add_item", "quantity": "a"}).text
    assert client.post(address, {"command": "start_fight"}).status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_made_or_lost_by_equipping_and_handing_over(db, game):
    cast, chance = Cast(game, content_of(game)["demo"]["party"][:2]), random.Random(6)
    party = [each.key for each in cast.table.scene.party()]

    def everything():
        return sum((Counter(owned(cast, who)) for who in party), Counter())

    at_first, done = everything(), Counter()
    for _ in range(120):
        who, to = chance.sample(party, 2)
        command, on = chance.choice([("give_item", ""), ("equip", True), ("equip", False)])
        try:
            cast.send(cast.gm, command, who=who, to=to, entry=chance.choice(list(at_first)), on=on)
            done[command, on] += 1
        except Refusal:
            pass
        assert everything() == at_first
    assert len(done) == 3


def test_the_same_press_on_a_characters_page_adds_once(cast):
    client, page = cast.client(cast.ana), reverse("character", args=[cast.ana.key, cast.key("Nico")])
    for drawing in ("first", "first", "second"):
        answer = client.post(page, {"command": "add_item", "text": "Gold coin", "quantity": 50, "drawing": drawing})
        assert answer.status_code == 200
    assert "× 100" in answer.text


@pytest.mark.parametrize("command", ["give_item", "put_in_container"])
def test_equipped_gear_cannot_be_handed_over_as_coins(cast, nico, vick, command):
    before, worn = owned(cast, nico), inventory_of(cast.table, nico).equipped()[0]
    assert refusal(cast, cast.ana, command, who=nico, to=vick, entry=worn, coin="gold")
    assert owned(cast, nico) == before

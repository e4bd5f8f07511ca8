import random

import pytest
from django.contrib.auth.models import User

from combat.commands import execution
from combat.commands.campaigns.foundation import demo_seat
from combat.commands.dice.real_dice import chance
from combat.commands.fights import proposals
from combat.commands.fights.encounters import StartEncounter
from combat.models import Campaign
from combat.rules.refusals import Forbidden, Refusal
from tests.web.secrets import seen_after
from tests.web.test_odds import rewrite

pytestmark = pytest.mark.usefixtures("stopped_clock")


def declared(cast):
    scene = cast.table.scene
    return {who: (said.action, said.target) for who, said in scene.fight.declarations.items()}


def test_accepting_keeps_the_orders_given_by_hand(cast):
    cast.fight("bandit", 3)
    first, second, third = (cast.key(f"Bandit {number}") for number in (1, 2, 3))
    cast.declare(cast.gm, "Bandit 1", "flee")
    cast.send(cast.gm, "accept_proposals")
    assert declared(cast) == {
        first: ("flee", ""),
        second: ("attack", cast.key("Vick")),
        third: ("attack", cast.key("Nico")),
    }
    with pytest.raises(Refusal, match="No NPC is waiting"):
        cast.send(cast.gm, "accept_proposals")


def test_a_temperament_goes_to_those_named_or_to_all_and_can_be_undone(cast):
    cast.fight("bandit", 2)

    def temperaments():
        return [
            cast.table.scene.characters[cast.key(name)].sheet.temperament for name in ("Nico", "Bandit 1", "Bandit 2")
        ]

    cast.send(cast.gm, "set_temperament", temperament="coward")
    entry = cast.send(cast.gm, "set_temperament", temperament="ruthless", who=cast.key("Bandit 2"))
    assert temperaments() == ["steady", "coward", "ruthless"]
    cast.send(cast.gm, "undo", entry=entry)
    assert temperaments() == ["steady", "coward", "coward"]


def test_only_the_gm_sees_or_gives_them(cast):
    cast.fight()
    for command in ("accept_proposals", "set_temperament"):
        with pytest.raises(Forbidden):
            cast.send(cast.ana, command, temperament="coward")
    screens = {
        seen_after(cast, cast.ana, lambda each=each: cast.send(cast.gm, "set_temperament", temperament=each))
        for each in ("coward", "ruthless")
    }
    assert len(screens) == 1
    assert "Accept the proposals" in cast.screen(cast.gm)
    assert "Accept the proposals" not in cast.screen(cast.ana)


def test_npcs_know_neither_sealed_declarations_nor_their_enemies_scores(cast):
    cast.fight("bandit", 3)
    before = proposals.proposals(cast.table)
    cast.declare(cast.ana, "Nico", "attack", "Bandit 2")
    rewrite(cast, "Vick", "condition", vigor=1, health=1)
    assert proposals.proposals(cast.table) == before != []


def test_when_the_table_plays_the_npcs_only_the_players_are_awaited(cast):
    cast.fight()
    cast.send(cast.gm, "switch_table", switch="plays_npcs", on=True)
    assert (cast.table.fight.round, declared(cast)) == (1, {})
    cast.declare(cast.ana, "Nico", "defend")
    cast.will_roll([1] * 20)
    entry = cast.declare(cast.bia, "Vick", "defend")
    last = cast.table.fight.fighters[cast.key("Torsten")].last
    assert (cast.table.fight.round, last.action, last.target) == (2, "attack", cast.key("Nico"))
    cast.send(cast.gm, "undo", entry=entry)
    assert cast.table.fight.round == 1


def test_an_encounters_group_has_its_own_temperament(cast):
    rows = {"template.0": "bandit", "count.0": 2, "temperament.0": "coward", "template.1": "wolf"}
    cast.client(cast.gm).post(f"/table/{cast.gm.key}/encounters/new/", {"name": "The ford", **rows}, follow=True)
    execution.execute(cast.gm, StartEncounter(cast.gm.campaign.encounters.get().key))
    table = cast.table
    assert [table.scene.characters[who].sheet.temperament for who in table.npcs()] == ["coward", "coward", "steady"]


@pytest.mark.parametrize("game", ["astellas", "bruxos"])
def test_the_table_plays_the_npcs_against_a_party_that_only_defends(cast, game):
    chance.source = random.Random(1)
    cast.gm = demo_seat(User.objects.create_user("alone"), game)
    Campaign.objects.update(is_demo=False)  # or the party would be played too
    cast.send(cast.gm, "switch_table", switch="plays_npcs", on=True)
    assert "What does" in cast.screen(cast.gm)
    while (table := cast.table).fight.round < 6 and not table.game.is_decided(table.scene):
        cast.send(cast.gm, "advance")
    assert sum(table.fight.fighters[who].tally.dealt for who in table.npcs()) > 0

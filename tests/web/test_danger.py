"""Whom "How dangerous is this?" counts in an encounter."""

import re
from html import unescape

import pytest

from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.execution import execute
from combat.rules.games import GAMES
from combat.rules.starter_set import content_of
from combat.transfer.adventures.ready.offering import bring_in
from combat.transfer.adventures.ready.shelf import ready_for
from tests.web.cast import Cast
from tests.web.test_simulator import latest, names, simulate, workers  # noqa: F401

BANDITS = {"template": "bandit", "count": 2}
WAITING_WOLF = {"template": "wolf", "count": 1, "is_waiting": True}


def words_of(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", response.text)).split())


def estimates(cast, key, **pressed):
    """Returns the encounter's leaf, as it is after the press."""
    client, leaf = cast.client(cast.gm), f"/table/{cast.gm.key}/rooms/{key}/"
    assert client.post(f"{leaf}danger/", pressed).status_code == 204
    return words_of(client.get(leaf))


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr("combat.views.rooms.encounters.USUAL_FIGHTS", 2)


@pytest.mark.parametrize("game", GAMES)
def test_with_three_heroes_each_ready_encounter_counts_those_who_would_start_it(db, game):
    heroes = list(content_of(game)["ready"])
    cast = Cast(game, heroes[:2])
    execute(cast.seat("Caio"), TakeCharacter(heroes[2]))
    bring_in(cast.gm, ready_for(game)[0], "ready")
    for encounter in cast.gm.campaign.encounters.all():
        leaf = estimates(cast, encounter.key)
        counted = names(latest())
        cast.send(cast.gm, "start_encounter", encounter=encounter.key)
        assert len(counted) == len(cast.table.fight.fighters)
        assert f"Counted: {', '.join(counted[:3])}, " in leaf
        cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)


def test_those_who_wait_are_named_and_one_press_counts_them_too(cast):
    cast.gm.campaign.encounters.create(key="ford", name="The ford", groups=[BANDITS, WAITING_WOLF])
    leaf = estimates(cast, "ford")
    assert "Counted: Nico, Vick, 2 × Bandit. Left waiting: 1 × Wolf. Count them too" in leaf
    assert names(latest()) == ["Nico", "Vick", "Bandit 1", "Bandit 2"]
    leaf = estimates(cast, "ford", reinforced="yes")
    assert "Counted: Nico, Vick, 2 × Bandit, 1 × Wolf." in leaf
    assert "Count them too" not in leaf
    assert len(names(latest())) == 5


def test_the_simulators_page_starts_those_who_wait_at_none(cast):
    cast.gm.campaign.encounters.create(key="ford", name="The ford", groups=[BANDITS, WAITING_WOLF])
    page = words_of(simulate(cast, "encounter/ford/"))
    assert all(words in page for words in ("Waiting: 1", "Left waiting: 1 × Wolf.", "Party Nico, Vick"))
    assert len(names(latest())) == 4
    assert "Left waiting" not in words_of(simulate(cast, "encounter/ford/", **{"1_count": 1})).split("The ford")[-2]
    assert len(names(latest())) == 5


def test_when_every_foe_waits_they_are_all_counted(cast):
    cast.gm.campaign.encounters.create(key="den", name="The den", groups=[WAITING_WOLF])
    assert "Counted: Nico, Vick, 1 × Wolf." in estimates(cast, "den")


def test_a_result_from_an_earlier_release_names_no_heroes(cast):
    cast.gm.campaign.encounters.create(key="ford", name="The ford", groups=[BANDITS])
    estimates(cast, "ford")
    job = cast.gm.campaign.simulations.get()
    del job.caption["heroes"], job.caption["waiting"]
    job.save()
    for address in ("rooms/ford/", "simulator/"):
        page = words_of(cast.client(cast.gm).get(f"/table/{cast.gm.key}/{address}"))
        assert ("2 × Bandit" in page, "Counted" in page) == (True, False)

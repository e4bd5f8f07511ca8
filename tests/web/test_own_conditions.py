"""The GM's own conditions, in a fight and out of one."""

import re

import pytest

from combat.rules.refusals import Forbidden, Refusal, Stale
from tests.web.cast import Cast


@pytest.fixture(params=[("astellas", ("nico", "vick")), ("bruxos", ("kara", "ilo"))], ids=lambda each: each[0])
def either(request, db):
    return Cast(*request.param)


def hero(cast):
    return cast.table.scene.party()[0]


def curse(cast, name="Cursed", days=0):
    cast.send(cast.gm, "give_condition", who=hero(cast).key, name=name, days=days)


def roster(cast):
    return re.search(rf'(?s)id="fighter-{hero(cast).key}".*?</li>', cast.screen(cast.bia))[0]


def sleep(cast):
    if cast.table.game.key == "astellas":
        cast.send(cast.gm, "night", day=cast.table.scene.world.day)
    else:
        cast.send(cast.gm, "rest", night=True)


def test_it_is_seen_logged_ended_and_undone(either):
    curse(either, "  Cursed\u200b ")
    assert "Cursed" in roster(either)
    assert "until the GM ends it" in either.client(either.bia).get(f"/table/{either.bia.key}/").text
    ending = {"who": hero(either).key, "condition": hero(either).condition.lasting[0].id}
    either.send(either.gm, "end_condition", **ending)
    assert "Cursed" not in roster(either)
    with pytest.raises(Stale):
        either.send(either.gm, "end_condition", **ending)
    either.send(either.gm, "undo", entry=either.gm.campaign.journal.latest("number").number)
    assert [each.name for each in hero(either).condition.lasting] == ["Cursed"]


def test_it_runs_out_by_the_nights_slept_and_given_again_starts_afresh(either):
    curse(either, "cursed", days=7)
    curse(either, days=2)
    assert (len(hero(either).condition.lasting), "Cursed, 2 days" in roster(either)) == (1, True)
    sleep(either)
    assert "Cursed, until morning" in roster(either)
    sleep(either)
    assert "Cursed" not in roster(either)


def test_only_the_gm_gives_one_and_it_needs_a_name(cast):
    with pytest.raises(Forbidden):
        cast.send(cast.ana, "give_condition", who=hero(cast).key, name="Blessed")
    with pytest.raises(Refusal, match="a name"):
        curse(cast, " ")


def test_in_bruxos_one_condition_of_a_fight_ends_alone(db):
    cast = Cast("bruxos", ("kara", "ilo"))
    cast.fight("wolf")
    who = hero(cast).key
    for mark in ({"name": "Shaken"}, {"does": "stun"}, {"name": "Soaked"}):
        cast.send(cast.gm, "add_mark", who=who, rounds=2, **mark)
    for mark in cast.table.fight.fighters[who].marks[:2]:
        cast.send(cast.gm, "clear_marks", who=who, mark=mark.key)
    assert [each.name for each in cast.table.fight.fighters[who].marks] == ["Soaked"]
    assert "Stunned" in cast.client(cast.bia).get(f"/table/{cast.bia.key}/").text

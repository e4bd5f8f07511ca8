import pytest

from combat.rules.astellas import muster
from combat.rules.astellas.state import Tally
from tests.rules.astellas.playing import (
    MISS,
    Fight,
    Muster,
    attack,
    do,
    foe,
    hero,
    refused,
    resist_pain,
)


def test_a_fight_may_open_with_a_parley_that_the_gm_closes():
    fight = Muster(ana=hero(), orc=foe())
    fight.run(muster.Parley(fight.step.id))
    assert (fight.step.kind, fight.step.is_ready()) == ("parley", False)
    fight.advance()
    assert (fight.step.kind, fight.scene.fight.round) == ("declare", 1)
    with refused("A parley comes before the first round."):
        fight.run(muster.Parley(fight.step.id))


def test_a_parley_can_end_it_with_no_winner():
    fight = Muster(ana=hero(), orc=foe())
    fight.run(muster.Parley(fight.step.id))
    muster.end_fight(fight.scene, fight.play)
    assert (fight.told("summary")["rounds"], fight.told("summary")["winner"]) == (0, "")


def test_a_fight_needs_two_sides():
    with refused("A fight needs at least two sides."):
        Fight(ana=hero(), bo=hero())


def test_a_side_has_one_leader():
    fighters = Muster(ana=hero(leader=True), bo=hero(leader=True), orc=foe(leader=True)).scene.fight.fighters
    assert [who for who, each in fighters.items() if each.leader] == ["ana", "orc"]


def test_nobody_joins_twice():
    with refused("ana is already in the fight."):
        Fight(ana=hero(), orc=foe()).join("ana", hero())


def test_with_nobody_on_him_a_fugitive_just_goes():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(orc=do("flee"))
    assert (fight.status("orc"), fight.awaited(), muster.is_decided(fight.scene)) == ("fled", ["ana"], True)


def test_a_tied_race_gets_away_with_the_parting_blow():
    fight = Fight(ana=hero(skills={"running": 2}), orc=foe())
    fight.roll(ana=attack("orc", 5, 1, 1, 4, 1), orc=do("flee", "", *MISS, 6))
    assert (fight.status("orc"), fight.scores("orc")) == ("fled", (8, 5, 3))


@pytest.mark.parametrize(("choice", "status"), [("pursue", "standing"), ("none", "fled")])
def test_any_foe_who_wins_the_race_may_pursue(choice, status):
    fight = Fight(ana=hero(), bo=hero(), orc=foe())
    fight.roll(ana=attack("orc", *MISS, 1), bo=attack("orc", *MISS, 6), orc=do("flee", "", *MISS, 6, 1))
    assert fight.awaited() == ["bo"]
    fight.choose("bo", choice)
    assert fight.status("orc") == status


def test_a_fugitive_who_is_felled_goes_nowhere():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(ana=attack("orc", 6, 1, 1, 1), orc=do("flee", "", *MISS, 6))
    assert fight.status("orc") == "wounded"


def test_one_who_surrenders_keeps_his_morale_stays_down_and_can_be_captured():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(orc=do("surrender"))
    fight.round()
    assert (fight.status("orc"), fight.scores("orc")) == ("surrendered", (8, 6, 3))
    fight.round(ana=do("capture", "orc"))
    assert fight.status("orc") == "captured"


def test_the_end_is_only_proposed_so_the_last_one_down_still_tests():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(ana=attack("orc", 6, 1, 1), orc=MISS)
    assert muster.is_decided(fight.scene)
    fight.round(orc=resist_pain(4, *MISS))
    assert not muster.is_decided(fight.scene)


def test_the_summary_names_the_winner_and_the_wounds_outlast_the_fight():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(ana=attack("orc", 6, 5, 1), orc=attack("ana", 4, 1, 1))
    muster.end_fight(fight.scene, fight.play)
    assert fight.told("summary") == {
        "rounds": 1,
        "winner": "party",
        "fighters": [
            {"who": "ana", "name": "ana", "side": "party", "status": "standing", "tally": Tally(2, 1, falls=0)},
            {"who": "orc", "name": "orc", "side": "foes", "status": "wounded", "tally": Tally(1, 2, falls=1)},
        ],
    }
    assert (fight.scene.fight, fight.scores("orc"), fight.wounds("orc")) == (None, (8, 5, 2), [3])

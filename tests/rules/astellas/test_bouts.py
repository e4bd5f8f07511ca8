"""A round is grouped by who fought whom."""

import pytest

from combat.rules.astellas.bouts import bouts_of
from tests.rules.astellas.playing import MISS, WAIT, Fight, attack, defend, do, foe, hero, shoot
from tests.rules.astellas.test_random_fights import play_out, random_fight


def grouped(fight):
    """Each bout as "left | right", and those to whom nothing happened."""
    bouts, idle = bouts_of(fight.told("exchange")["exchange"])
    corners = [
        [" ".join(deed.who for deed in corner) for corner in (each.left, each.right) if corner] for each in bouts
    ]
    return [" | ".join(each) for each in corners], [deed.who for deed in idle]


def test_each_duel_is_a_bout_with_the_party_on_the_left():
    fight = Fight(orc=foe(), ana=hero(), bia=hero(), rat=foe())
    fight.round(orc=attack("ana", *MISS), ana=attack("orc", *MISS), bia=defend(*MISS), rat=attack("bia", *MISS))
    assert grouped(fight) == (["ana | orc", "bia | rat"], [])


def test_two_on_one_share_a_corner():
    fight = Fight(ana=hero(), orc=foe(), rat=foe())
    fight.round(ana=attack("rat", *MISS), orc=attack("ana", *MISS), rat=attack("ana", *MISS))
    assert grouped(fight) == (["ana | orc rat"], [])


def test_a_short_chain_is_one_bout():
    fight = Fight(ana=hero(), bia=hero(), orc=foe())
    fight.round(ana=attack("orc", *MISS), orc=attack("bia", *MISS), bia=defend(*MISS))
    assert grouped(fight) == (["ana bia | orc"], [])


def test_a_ring_of_attackers_is_cut_into_pairs():
    ring = [f"{side}{number}" for number in range(4) for side in "hf"]
    fight = Fight(**{who: hero() if who[0] == "h" else foe() for who in ring})
    fight.round(**{who: attack(target, *MISS) for who, target in zip(ring, [*ring[1:], ring[0]], strict=True)})
    assert grouped(fight) == (["h0 | f0", "h1 | f1", "h2 | f2", "h3 | f3"], [])


def test_heroes_who_all_attack_one_foe_stay_with_their_own_attackers():
    fight = Fight(ana=hero(), bia=hero(), cid=hero(), orc=foe(), rat=foe(), imp=foe(), elk=foe())
    targets = {"ana": "orc", "bia": "orc", "cid": "orc", "orc": "ana", "rat": "bia", "imp": "cid", "elk": "bia"}
    fight.round(**{who: attack(target, *MISS) for who, target in targets.items()})
    assert grouped(fight) == (["ana | orc", "bia | rat elk", "cid | imp"], [])


def test_a_shooter_joins_the_melee_that_he_shoots_into():
    fight = Fight(ana=hero(), bia=hero(bow=3), orc=foe(), rat=foe())
    fight.round(
        ana=attack("orc", *MISS),
        orc=attack("ana", *MISS),
        rat=attack("ana", *MISS),
        bia=shoot("rat", 4, 4, 1, 5, weapon="bia.bow"),
    )
    assert grouped(fight) == (["ana bia | orc rat"], [])


def test_those_to_whom_nothing_happened_are_set_apart():
    fight = Fight(ana=hero(), bia=hero(), cid=hero(), orc=foe())
    fight.round(ana=defend(), bia=do("other", words="Sings"), cid=do("surrender"), orc=defend())
    assert grouped(fight) == (["bia", "cid"], ["ana", "orc"])


def test_rivals_in_a_contest_face_each_other():
    fight = Fight(ana=hero(), orc=foe())
    fight.round(ana=do("contest", "orc", 5, 1, trait="strength"), orc=defend(1, 1))
    assert grouped(fight) == (["ana | orc"], [])


def test_a_guard_stands_beside_the_fallen_and_across_from_his_captor():
    fight = Fight(ana=hero(), bia=hero(), orc=foe())
    fight.round(ana=defend(*MISS), bia=defend(), orc=attack("ana", 6, 1, 1))
    fight.round(ana=WAIT, bia=do("guard", "ana"), orc=do("capture", "ana"))
    assert grouped(fight) == (["ana bia | orc"], [])


@pytest.mark.parametrize("seed", range(20))
def test_everyone_is_shown_once_and_no_dice_face_nobody(seed):
    scene, play = random_fight(seed)
    for _ in play_out(scene, play, seed):
        for played in [event.facts["exchange"] for event in play.events if event.kind == "exchange"]:
            bouts, idle = bouts_of(played)
            shown = [deed.who for bout in bouts for deed in bout.deeds] + [deed.who for deed in idle]
            assert sorted(shown) == sorted(played.deeds)
            assert all(bout.right for bout in bouts if any(deed.pool for deed in bout.deeds))
            assert not any(deed.pool for deed in idle)
        play.events.clear()

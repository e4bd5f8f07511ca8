"""Typed scores, and a log that tells only what really changed."""

from dataclasses import replace

import pytest

from combat import shapes
from combat.rules.bruxos.game import BRUXOS
from combat.rules.play import Event
from combat.transfer.plain_log import tell
from tests.rules.bruxos.playing import Table, foe, hero, refused


def stored(table):
    return shapes.dump(table.fight), shapes.dump(table.scene.world), shapes.dump(table["kara"])


def last_told(table):
    return " ".join(" ".join(tell("bruxos", table.play.events[-1:])).split())


def fighting():
    table = Table(kara=hero("mace"), a=foe()).engage("kara", "a")
    return table.do("add_mark", who="kara", does="to_hit", amount=1, rounds=0).declare("kara", "attack", "a")


def type_blood(table, *values, command="rule_score"):
    for value in values:
        table.do(command, who="kara", score="blood", value=value)
    return table


@pytest.mark.parametrize("command", ["set_score", "rule_score"])
@pytest.mark.parametrize("is_revealed", [False, True])
def test_a_correction_to_0_and_back_leaves_no_trace(command, is_revealed):
    table = fighting().reveal(kara=[5]) if is_revealed else fighting()
    before = stored(table)
    assert type_blood(table, "0", command=command).status("kara") == "dying"
    assert stored(type_blood(table, "10", command=command)) == before


@pytest.mark.parametrize("status", ["dead", "dying"])
def test_nor_does_one_up_from_0_and_back(status):
    table = fighting().do("set_status", who="kara", status=status, turns=3)
    before = stored(table)
    assert (type_blood(table, 1).status("kara"), table["kara"].sequelae) == ("standing", [])
    assert stored(type_blood(table, 0)) == before


def test_a_player_can_take_a_correction_back_only_until_the_clock_moves():
    table = type_blood(fighting(), 0).round()
    with refused("only aid or the GM"):
        type_blood(table, 10, command="set_score")


@pytest.mark.parametrize("status", ["dead", "dying"])
def test_healing_from_death_or_its_door_brings_a_sequela(status):
    table = fighting().do("set_status", who="kara", status=status).will_roll(kara=[12, 1])
    assert (type_blood(table, "+1").status("kara"), len(table["kara"].sequelae)) == ("standing", 1)
    assert "kara is brought back to life, with a sequela." in last_told(table)


def test_healing_wakes_someone_who_was_knocked_out_with_none():
    table = fighting().will_roll(kara=[1]).do("deal_damage", who="kara", amount="20", non_lethal=True)
    assert (type_blood(table, "+2").status("kara"), table["kara"].sequelae) == ("standing", [])


def test_harm_to_resistance_spills_into_blood_and_fells_by_the_dice():
    table = fighting().do("set_score", who="kara", score="resistance", value="-12")
    assert table.scores("kara") == (0, 8)
    type_blood(table.will_roll(kara=[2]), "-30")
    assert (table.status("kara"), table.told("fell")[0]["turns"]) == ("dying", 2)
    assert "−8 Blood" in last_told(table) and table.fight.fighters["kara"].tally.taken == 20


def test_luck_takes_a_change_too():
    table = fighting().do("rule_score", who="kara", score="luck", value="-3")
    assert table.do("rule_score", who="kara", score="luck", value="+9")["kara"].luck == 10


def test_an_npc_is_told_to_take_what_he_had_to_lose():
    table = fighting().will_roll(a=[1]).do("deal_damage", who="a", amount="50")
    assert "a takes damage: −20 HP" in last_told(table)
    assert "has nothing left to lose" in last_told(table.do("deal_damage", who="a", amount="5"))


@pytest.mark.parametrize(
    ("harm", "words"),
    [("-2", "ilo recovers: +2 Blood"), ("-10", "at 0 Blood, only aid can help"), ("10", "gains nothing")],
)
def test_healing_tells_what_was_gained(harm, words):
    table = Table(kara=hero(), ilo=hero(), a=foe()).will_roll(ilo=[1] * (harm == "-10"))
    table.do("rule_score", who="ilo", score="blood", value=harm).declare("kara", "spell", "ilo", words="Mend")
    table.reveal(kara=[5]).do("attach_terms", who="kara", effect="heal", effect_amount="5").count_down()
    assert words in last_told(table) and "Healing 5" not in last_told(table)


def test_empty_hands_are_not_said_to_drop_a_weapon():
    table = Table(kara=hero("mace"), a=foe()).declare("kara", "manoeuvre", "a", words="At his wrist")
    table.reveal(kara=[5, 15]).do("attach_terms", who="kara", saved="disarm").count_down()
    assert "“Weapon dropped” changes nothing" in last_told(table)


@pytest.mark.parametrize(("luck", "now"), [(14, 13), (8, 7)])
def test_luck_follows_the_sheet_and_what_was_spent_stays_spent(luck, now):
    kara = fighting().do("spend_luck", who="kara").scene.characters["kara"]
    before, kara.sheet = kara.sheet, replace(kara.sheet, luck=luck)
    BRUXOS.follow_sheet(kara, before)
    assert kara.condition.luck == now


@pytest.mark.parametrize(
    ("hour", "hours", "blood"), [(8, 72, 3), (3, 72, 3), (8, 23, 0), (22, 10, 1), (0, 8, 1), (1, 8, 0), (22, 34, 2)]
)
def test_time_that_passes_gives_blood_for_each_night_in_it(hour, hours, blood):
    table = type_blood(fighting().end(), 1)
    table.scene.world.clock = hour * 3600
    assert table.do("pass_time", turns=hours * 6)["kara"].blood == 1 + blood


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"kind": "moved", "gait": "run", "metres": 40, "leaves": True}, "Run, up to 40 m, out of the melee."),
        ({"kind": "harmed", "damage": 7, "is_direct": False, "split": None}, "Kara takes damage: −7 HP"),
        ({"kind": "rescued"}, "1 Luck less"),
        ({"kind": "picked", "table": "criticals", "words": "", "outcome": None}, "No further effect."),
        ({"kind": "pursuit", "side": "party", "chance": 45, "face": 3, "follows": True}, "They give chase!"),
        ({"kind": "chase_ended", "names": ["Kara"], "caught": True}, "Caught: Kara."),
        ({"kind": "rested", "night": True, "gains": []}, "A good night's sleep."),
    ],
)
def test_lines_that_were_logged_with_fewer_facts_still_read(line, words):
    told = tell("bruxos", [Event("passage", {"lines": [{"name": "Kara", **line}]})])
    assert words in " ".join(" ".join(told).split())


def test_a_slip_on_the_last_one_awaited_does_not_roll_the_round_without_her():
    table = Table(kara=hero(), a=foe()).declare("a", "defend")
    assert not type_blood(table, 0).fight.step.is_ready()
    assert type_blood(table, 10).declare("kara", "defend").fight.step.is_ready()


def test_a_slip_that_is_corrected_after_the_reveal_gives_her_the_round_back():
    table = type_blood(fighting(), 0).reveal().will_roll(kara=[5, 15, 1])
    assert "kara is back in the round, at initiative 5" in last_told(type_blood(table, 10))
    assert table.count_down().scores("a") == (8, 10)

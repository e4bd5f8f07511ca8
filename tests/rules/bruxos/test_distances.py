"""Flight, withdrawals and following, with no map."""

import pytest

from combat import shapes
from combat.rules.bruxos.game import BRUXOS
from combat.rules.views import Viewer
from combat.transfer.plain_log import tell
from combat.wording import show
from tests.rules.bruxos.playing import Table, foe, hero, refused

KARA = Viewer(plays=frozenset({"kara"}), unsealed=frozenset({"kara"}))


def in_melee(*weapons, **a):
    return Table(kara=hero(*weapons), a=foe("mace", **a)).engage("kara", "a")


def attackers(table):
    return [(each["blow"].who, each["blow"].is_extra) for each in table.told("blow")]


def log(table):
    return " ".join(" ".join(tell("bruxos", table.play.events)).split())


def test_a_man_in_flight_can_be_shot_until_the_round_ends():
    table = Table(kara=hero("short_bow"), a=foe(armour="plate")).declare("a", "flee").declare("kara", "attack", "a")
    table.reveal(a=[9], kara=[3, 19, 4]).advance()
    assert table.status("a") == "standing"
    assert "Running away" in map(show, BRUXOS.card(table.scene, KARA, "a").tags)
    assert (table.count_down().scores("a"), table.status("a")) == ((6, 10), "fled")
    assert "can be shot or caught until the round ends" in log(table)


@pytest.mark.parametrize(("weapon", "penalties"), [("long_bow", ["medium"]), ("sling", ["long"])])
def test_his_run_lengthens_the_range(weapon, penalties):
    table = Table(kara=hero(weapon), a=foe()).declare("a", "flee").declare("kara", "attack", "a")
    assert [part.term for part in table.round(a=[9], kara=[3, 2]).blow.roll.total.parts[1:]] == penalties


def test_a_runner_who_follows_catches_him():
    table = Table(kara=hero("mace"), a=foe()).declare("a", "flee").declare("kara", "attack", "a", gait="run")
    table.round(a=[9], kara=[3, 2])
    assert (table.status("a"), table.fight.melees.of("a")) == ("standing", ["kara"])
    assert "Run, 40 m, towards a" in log(table) and "does not get away" in log(table)


def test_a_flight_with_nobody_left_to_act_still_ends_with_the_round():
    table = Table(kara=hero(), a=foe(), b=foe(leader=True), c=foe(), d=foe(), e=foe())
    table.declare("kara", "flee").reveal(kara=[9]).will_roll(b=[1]).do("deal_damage", who="b", amount="20").advance()
    assert table.do("choose", who="a", picks=["give_way", "0", "surrender"]).go_on().status("kara") == "fled"


@pytest.mark.parametrize("count", [9, 3])
def test_a_foe_who_cannot_follow_a_run_has_only_his_extra_attack(count):
    table = in_melee().declare("kara", "wait", gait="run").declare("a", "attack", "kara", weapon="fists")
    table.round(kara=[9], a=[count, 2])
    assert attackers(table) == [("a", True)]
    assert "kara is 30 m away, out of reach." in log(table)


@pytest.mark.parametrize(("movement", "blows"), [(5, 1), (4, 0)])
def test_the_metres_decide_whether_he_follows_a_withdrawal(movement, blows):
    table = in_melee(movement=movement).declare("kara", "wait", gait="withdraw").declare("a", "attack", "kara")
    assert len(attackers(table.round(kara=[9], a=[3, *[2] * blows]))) == blows


def test_a_foe_who_is_held_by_another_cannot_follow_and_is_offered_that_one():
    table = Table(kara=hero(), ilo=hero(), a=foe("mace")).engage("a", "kara", "ilo")
    table.declare("kara", "wait", gait="withdraw").declare("a", "attack", "kara").round(kara=[9], a=[3])
    assert [option.value for option in table.fight.step.prompts["a"].picks[0].options] == ["ilo", "none"]


def test_the_gms_word_on_the_range_beats_the_metres():
    table = in_melee().declare("kara", "wait", gait="run").declare("a", "attack", "kara")
    table.reveal(kara=[9], a=[3, 2, 2]).advance().do("amend_action", who="a", range="short").count_down()
    assert attackers(table) == [("a", True), ("a", False)]


def far_apart():
    return in_melee("mace").declare("kara", "wait", gait="run").round(kara=[9], a=[1, 2])


def test_the_distance_lasts_and_is_told_before_anyone_declares():
    table = far_apart()
    assert "40 m from the fight" in map(show, BRUXOS.card(table.scene, KARA, "kara").tags)
    panel = BRUXOS.declaration_panel(table.declare("kara", "attack", "a").scene, KARA, "kara")
    assert panel["weapons"][0].too_far == ["a"] and "the action will be lost" in show(panel["warning"])
    for gait, chance in (("", 0), ("run", 0.55)):
        wish = BRUXOS.commands["declare"](table.fight.step.id, "kara", "attack", "a", gait=gait)
        assert BRUXOS.odds(table.scene, KARA, wish).bars[0].chance == pytest.approx(chance)


def test_orders_and_tactics_run_after_someone_who_is_far():
    table = far_apart()
    assert BRUXOS.tactics.propose(table.scene, ["a"])[0].commands[0].gait == "run"
    assert table.do("give_order", action="attack").fight.declarations["a"].gait == "run"


def test_he_can_come_back_or_the_gm_can_put_him_back():
    walked = far_apart().declare("kara", "defend", gait="run", comes_back=True).round()
    for table in (walked, far_apart().engage("kara", "a")):
        assert len({fighter.offset for fighter in table.fight.fighters.values()}) == 1


def walker_engaged(**move):
    table = Table(kara=hero("short_bow"), a=foe("mace")).declare("kara", "attack", "a", gait="walk", **move)
    return table.declare("a", "attack", "kara").reveal(kara=[2], a=[8, 2]).count_down()


@pytest.mark.parametrize(
    ("choice", "dice", "blows"),
    [("withdraw", [2], ["a", "kara"]), ("retreat", [1, 1, 1, 2], ["a", "kara"])],
)
def test_someone_engaged_before_his_walk_chooses_again(choice, dice, blows):
    table = walker_engaged()
    assert table.step == "engaged"
    table.do("choose", who="kara", picks=[choice]).will_roll(kara=dice).go_on()
    assert [who for who, _ in attackers(table)] == blows and not table.fight.melees.pairs


def test_if_he_stays_he_is_offered_another_attack():
    table = walker_engaged().go_on()
    assert table.step == "change" and table.told("held")


def test_he_chooses_too_when_his_own_attack_has_engaged_him():
    table = Table(kara=hero("mace"), a=foe()).declare("kara", "attack", "a", gait="walk", moves_last=True)
    table.round(kara=[5, 2])
    table.scene.fight = shapes.load(BRUXOS.fight, shapes.dump(table.fight))
    table.do("choose", who="kara", picks=["withdraw"]).go_on()
    assert (len(attackers(table)), table.fight.melees.pairs, table.fight.round) == (1, [], 2)


@pytest.mark.parametrize("command", ["change_move", "change_action"])
def test_a_withdrawal_after_the_reveal_takes_no_test(command):
    table = in_melee().declare("kara", "defend").reveal(kara=[5])
    table.do(command, who="kara", gait="withdraw", action="defend").count_down()
    assert not table.fight.melees.pairs and not table.told("changed")


def test_it_saves_an_archers_shot_even_at_his_count():
    table = Table(kara=hero("short_bow"), a=foe("mace")).declare("kara", "attack", "a").declare("a", "attack", "kara")
    assert table.round(kara=[2, 15, 3], a=[8, 2]).step == "change"
    assert table.do("change_move", who="kara", gait="withdraw").fight.step.is_ready()
    assert table.go_on().scores("a") == (7, 10)


def test_a_run_after_the_reveal_is_a_change_of_action():
    table = in_melee().declare("kara", "defend").reveal(kara=[5, 8, 8, 8])
    with refused("A run is declared with the action"):
        table.do("change_move", who="kara", gait="run")
    assert table.do("change_action", who="kara", action="defend", gait="run").fight.declarations["kara"].gait == ""


def test_a_move_that_has_been_made_cannot_be_changed():
    table = in_melee().declare("kara", "defend").reveal(kara=[5]).advance()
    with refused("no move left"):
        table.do("change_move", who="kara", gait="withdraw")


def test_the_lot_covers_the_target_and_those_in_melee_with_him():
    table = Table(ilo=hero("sling"), kara=hero(), a=foe(), b=foe()).engage("kara", "a", "b")
    assert table.declare("ilo", "attack", "a").round(ilo=[5, 2]).blow.scrum == 2


@pytest.mark.parametrize(("temperament", "choice"), [("steady", "stay"), ("archer", "withdraw")])
def test_an_npc_who_is_engaged_before_his_walk_chooses_by_temperament(temperament, choice):
    table = Table(kara=hero("mace"), a=foe(temperament=temperament)).declare("a", "defend", gait="walk")
    table.declare("kara", "attack", "a").round(kara=[8, 2], a=[2])
    assert BRUXOS.tactics.propose(table.scene, ["a"])[0].commands[0].picks == [choice]


def test_an_archer_in_melee_is_offered_his_other_weapon_first():
    def first_offered(table):
        return BRUXOS.declaration_panel(table.scene, KARA, "kara")["weapons"][0].weapon.key

    table = Table(kara=hero("long_bow", "mace"), a=foe("mace"))
    assert first_offered(table) == "long_bow"
    assert first_offered(table.engage("kara", "a")) == "mace"

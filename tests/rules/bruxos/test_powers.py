"""Spells and powers, declared and triggered, with no map."""

import pytest

from combat import shapes
from combat.rules.bruxos.abilities import Ability
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.spellbook import spells_in
from combat.rules.catalogue import Catalogue
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.transfer.plain_log import tell
from combat.wording import show
from tests.rules.bruxos.playing import Table, foe, hero, refused, starter_entries

SHAKEN = PowerEffect("condition", text="Shaken", rounds=2)
HOWL = Power(whom="area", radius=6, uses=1, effects=[SHAKEN])
WOLVES = Power(when="falling", whom="self", effects=[PowerEffect("call", "2", text="Wolf", npc="wolf")])


def table_with(powers, **cast):
    table = Table(begin=False, **cast)
    table.scene.catalogue.entries |= {key: Ability(key=key, name=key, power=power) for key, power in powers.items()}
    return table.advance()


def marks(table, who):
    return [mark.name or mark.does for mark in table.fight.fighters[who].marks]


def log(table):
    return "\n".join(tell("bruxos", table.play.events))


def test_every_starter_power_can_work():
    assert [each.key for each in starter_entries() if isinstance(each, Powered) and each.flaw()] == []
    spells = {each.key for each in spells_in(Catalogue(starter_entries()))}
    assert {"withering", "dread"} <= spells and not {"leap", "trip"} & spells


def test_a_known_spell_needs_no_ruling():
    table = Table(sefa=hero(spells=["withering"]), guard=foe())
    table.declare("sefa", "power", "guard", power="withering").round(sefa=[10, 1, 1, 1, 5], guard=[1, 12])
    assert table.scores("guard") == (10, 5)
    assert "sefa casts Withering word on guard." in log(table)


def test_terms_that_were_stored_flat_are_cast_with_the_same_result():
    stored = {"damage": "1d6", "direct": True, "save": 13, "test": "intellect", "must_pass": True}
    table = Table(sefa=hero(spells=["old"]), guard=foe())
    table.scene.catalogue.entries["old"] = old = shapes.load(Terms, {"key": "old", "name": "Old", **stored})
    table.declare("sefa", "power", "guard", power="old").round(sefa=[10, 1, 1, 1, 5], guard=[1, 12])
    assert table.scores("guard") == (10, 5)
    assert shapes.load(Terms, shapes.dump(old)) == old
    assert shapes.load(Terms, shapes.dump(old.with_power(HOWL))).power == HOWL


def test_a_failed_test_brings_only_the_mishap():
    table = Table(sefa=hero(spells=["withering"]), guard=foe())
    table.declare("sefa", "power", "guard", power="withering").round(sefa=[10, 6, 6, 6, 3])
    assert (table.scores("sefa"), table.scores("guard")) == ((7, 10), (10, 10))


def test_what_cannot_be_declared_is_refused():
    table = Table(sefa=hero(spells=["embers", "knitting"]), a=foe(), b=foe(), c=foe(), d=foe())
    with refused("does not have that power"):
        table.declare("sefa", "power", "a", power="withering")
    with refused("Choose a target"):
        table.declare("sefa", "power", power="embers")
    with refused("at most 3 targets"):
        table.declare("sefa", "power", power="embers", caught=["a", "b", "c", "d"])
    with refused("not for a"):
        table.declare("sefa", "power", "a", power="knitting")
    with refused("not in this fight"):
        table.declare("sefa", "power", "nobody", power="embers")
    table["sefa"].resistance = 0
    with refused("cannot pay"):
        table.declare("sefa", "power", "a", power="embers")


def test_several_targets_take_an_attack_roll_each_and_one_payment():
    table = Table(sefa=hero(spells=["embers"]), a=foe(), b=foe(), c=foe())
    table.declare("sefa", "power", power="embers", caught=["a", "c"]).round(sefa=[10, 15, 3, 4])
    assert [table[who].resistance for who in ("sefa", "a", "b", "c")] == [9, 7, 10, 10]


def test_a_howl_shakes_the_foes_who_are_near_once_a_fight():
    table = table_with({"howl": HOWL}, kara=hero(), ilo=hero(), boss=foe(powers=["howl"]), wolf=foe())
    table.fight.fighters["ilo"].offset = 9
    table.do("give_order", action="power", power="howl")
    assert list(table.fight.declarations) == ["boss"]
    table.round(boss=[10])
    assert [marks(table, who) for who in ("kara", "ilo", "wolf")] == [["Shaken"], [], []]
    with refused("used up for this fight"):
        table.do("repeat_orders", who=["boss"])
    assert marks(table.round(), "kara") == ["Shaken"]
    assert marks(table.round(), "kara") == []


def test_the_gm_can_say_whom_a_power_reaches_or_give_other_terms():
    table = table_with({"howl": HOWL}, kara=hero(), ilo=hero(), boss=foe(powers=["howl"]))
    table.declare("boss", "power", power="howl").reveal(boss=[10])
    table.do("set_area", who="boss", metres=0, caught=["ilo"]).count_down()
    assert (marks(table, "kara"), marks(table, "ilo")) == ([], ["Shaken"])

    table = Table(sefa=hero(spells=["dread"]), guard=foe())
    table.declare("sefa", "power", "guard", power="dread").reveal(sefa=[10])
    table.do("attach_terms", who="sefa", damage="4").count_down()
    assert (table.scores("guard"), marks(table, "guard")) == ((6, 10), [])


def test_a_days_uses_come_back_after_a_night():
    table = Table(sefa=hero(spells=["knitting"]), guard=foe())
    table["sefa"].blood = 2
    for _ in range(2):
        table.declare("sefa", "power", "sefa", power="knitting").round(sefa=[10, 2])
    assert table["sefa"].blood == 8
    with refused("used up for today"):
        table.declare("sefa", "power", "sefa", power="knitting")
    assert table.end().do("rest")["sefa"].uses == {"knitting": 2}
    assert table.do("rest", night=True)["sefa"].uses == {}


def test_a_push_ends_a_melee_and_the_spell_recharges():
    table = Table(sefa=hero(spells=["tomb_wind"]), guard=foe()).engage("sefa", "guard")
    table.declare("sefa", "power", power="tomb_wind").round(sefa=[10], guard=[1, 2])
    assert (table.fight.melees.pairs, marks(table, "guard")) == ([], ["prone"])
    assert abs(table.fight.fighters["guard"].offset) == 3
    with refused("recharges until round 4"):
        table.declare("sefa", "power", power="tomb_wind")


def slow_flame():
    table = Table(sefa=hero(spells=["black_flame"]), kara=hero(), guard=foe("dagger"), other=foe())
    return table.engage("kara", "other").declare("sefa", "power", "other", power="black_flame").round(sefa=[10])


def test_a_slow_area_spell_takes_friend_and_foe_and_a_save_halves_it():
    table = slow_flame().round(sefa=[10, 3, 3, 3], kara=[1, 18], other=[1, 2])
    assert [table.scores(who) for who in ("sefa", "kara", "guard", "other")] == [(10, 8), (6, 10), (10, 10), (1, 10)]


def test_harm_interrupts_a_spell_that_says_so_and_it_costs_nothing():
    table = slow_flame().declare("guard", "attack", "sefa").round(guard=[10, 15, 1], sefa=[5])
    assert (table.scores("sefa"), table.scores("other")) == ((9, 10), (10, 10))
    assert "sefa is interrupted, and loses Black flame." in log(table)


def test_a_known_manoeuvre_goes_with_the_weapon():
    table = Table(kara=hero("dagger", spells=["trip"]), guard=foe())
    table.declare("kara", "power", "guard", power="trip").round(kara=[10, 15])
    assert (table.scores("guard"), marks(table, "guard")) == ((10, 10), ["prone"])


def test_a_power_on_others_can_go_with_an_attack():
    cry = Power(with_action=True, whom="foes", effects=[SHAKEN, PowerEffect("aim", "5")])
    table = table_with({"cry": cry}, kara=hero("dagger", powers=["cry"]), a=foe(), b=foe())
    table.declare("kara", "power", "a", power="cry").round(kara=[10, 5, 3])
    assert (table.scores("a"), table.scores("b")) == ((7, 10), (10, 10))
    assert marks(table, "a") == marks(table, "b") == ["Shaken"]


def test_a_hit_sets_off_the_weapons_effect_and_the_victims_answer():
    table = Table(kara=hero("fang"), ogre=foe(powers=["burning_blood", "stony_hide"]))
    table.scene.catalogue.entries["fang"] = Weapon(key="fang", name="Fang", effects=["venom"])
    table.declare("kara", "attack", "ogre").round(kara=[8, 15, 5, 2], ogre=[1, 3, 3])
    assert (table.scores("ogre"), table.scores("kara")) == ((7, 8), (7, 10))
    table.declare("kara", "attack", "ogre").round(kara=[8, 2])
    assert (table.scores("ogre"), table.scores("kara")) == ((7, 8), (7, 10))


def test_a_power_at_the_start_of_a_round_waits_for_its_circumstance():
    table = Table(kara=hero(), troll=foe(powers=["regrowth"])).round()
    table["troll"].blood = 4
    assert table.round(troll=[1, 3])["troll"].blood == 7


def test_healing_at_the_start_of_a_round_passes_over_the_unhurt():
    powers = {"daylight": Power(when="round_start", whom="allies", effects=[PowerEffect("heal", "2")])}
    table = table_with(powers, kara=hero(), lamp=foe(powers=["daylight"]), queen=foe(), shadow=foe())
    assert "daylight" not in log(table)
    table["queen"].resistance = 5
    assert table.round().scores("queen") == (7, 10)
    assert "lamp uses daylight on queen." in log(table)


def test_healing_oneself_at_the_start_of_a_round_waits_for_a_wound():
    powers = {"mending": Power(when="round_start", whom="self", effects=[PowerEffect("heal", "2")])}
    table = table_with(powers, kara=hero(), troll=foe(powers=["mending"]))
    assert "mending" not in log(table)
    table["troll"].blood = 5
    assert table.round().scores("troll") == (10, 7)


def test_a_fall_can_fell_all_his_allies():
    powers = {"seams": Power(when="falling", whom="allies", effects=[PowerEffect("slay")])}
    table = table_with(powers, kara=hero(), queen=foe(powers=["seams"]), lamp=foe())
    table.will_roll(queen=[1], lamp=[1]).do("deal_damage", who="queen", amount="20")
    assert [table.status(who) for who in ("kara", "queen", "lamp")] == ["standing", "dying", "dying"]


def test_an_aura_holds_while_its_bearer_stands():
    guard = PowerEffect("bonus", "2", "armour_class", rounds=0)
    powers = {"banner": Power(when="always", whom="allies", effects=[guard])}
    table = table_with(powers, kara=hero(), chief=foe(powers=["banner"]), a=foe(), b=foe())
    assert [table.round().armour_class(who) for who in ("kara", "chief", "a")] == [10, 10, 12]
    assert table.do("set_status", who="chief", status="dead").round().armour_class("a") == 10


@pytest.mark.parametrize(
    "fell",
    [
        lambda table: table.declare("kara", "attack", "boss").reveal(kara=[10, 15, 3], boss=[1, 4]).advance(),
        lambda table: table.will_roll(boss=[4]).do("deal_damage", who="boss", amount="9"),
        lambda table: table.will_roll(boss=[4]).do("rule_score", who="boss", score="blood", value="-1"),
        lambda table: table.do("set_status", who="boss", status="dead"),
    ],
)
def test_however_he_falls_he_calls_his_wolves_once(fell):
    table = table_with({"wolves": WOLVES}, kara=hero("dagger"), boss=foe(powers=["wolves"], resistance=0, blood=1))
    fell(table).do("set_status", who="boss", status="dead")
    assert [(each.side, each.npc, each.count) for each in table.play.called] == [("foes", "wolf", 2)]


def test_falls_that_set_each_other_off_come_to_an_end():
    burst = Power(when="falling", among="allies", effects=[PowerEffect("slay")])
    names = [f"spore{number}" for number in range(9)]
    table = table_with({"burst": burst}, kara=hero(), **{name: foe(powers=["burst"]) for name in names})
    table.will_roll(**{name: [1] for name in names}).do("deal_damage", who="spore0", amount="99")
    assert [table.status(name) for name in names] == ["dying"] * 6 + ["standing"] * 3


@pytest.mark.parametrize(
    ("power", "cause"),
    [
        (Power(when="falling", whom="self", effects=[PowerEffect("heal", "1d6")]), "someone who has fallen"),
        (Power(when="always", whom="self", effects=[PowerEffect("bonus", "1d4", "to_hit")]), "whole number"),
        (Power(effects=[PowerEffect("harm", "lots")]), "is not an amount"),
        (Power(effects=[PowerEffect("harmless")]), "has a weapon"),
        (Power(save="save", effects=[SHAKEN]), "needs a number"),
    ],
)
def test_what_cannot_work_says_why(power, cause):
    assert cause in show(Ability(power=power).flaw())

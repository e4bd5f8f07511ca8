import pytest

from combat import shapes
from combat.narration.text import as_line, as_text
from combat.rules.astellas import muster
from combat.rules.astellas.declaring import GiveOrder
from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.gear import Skill
from combat.rules.astellas.recovery import Night
from combat.rules.astellas.scoring import SetScore
from combat.rules.astellas.techniques import Clause, Effect, Technique
from combat.rules.astellas.words.exchanges import in_the_log
from combat.rules.catalogue import Catalogue
from combat.rules.powers.chain import MOST_LINKS
from combat.rules.powers.power import Power, PowerEffect
from combat.rules.powers.sentences import sentence_of
from combat.rules.powers.summons import Summons
from combat.wording import show
from tests.rules.astellas.playing import MISS, Fight, attack, do, foe, hero, refused, starter_entries

SHAKEN = PowerEffect("condition", text="Shaken", rounds=2)
WOLVES = PowerEffect("call", "2", text="Wolf", npc="wolf")


def harm(amount=1, score="vigor", **how):
    return PowerEffect("harm", str(amount), score, **how)


def power(*effects, key="trick", **how):
    return Technique(key=key, name=key.title(), power=Power(effects=list(effects), **how))


def use(target="", *dice, **details):
    return do("technique", target, *dice, technique="trick", **details)


def marks(fight, who):
    return [(mark.does, mark.name) for mark in fight.scene.ongoing.fighters[who].marks]


def log(fight):
    return [as_line(line) for line in in_the_log(fight.told("exchange")["exchange"])]


def test_with_no_map_an_area_takes_every_foe_who_is_not_out_of_reach():
    fight = Fight(ana=hero(), bia=hero(), cid=hero(), orc=foe(), boss=foe(knows=[power(SHAKEN, whom="area", radius=6)]))
    fight.scene.ongoing.fighters["cid"].distant = True
    fight.round(boss=use())
    assert [who for who in fight.sides if marks(fight, who)] == ["ana", "bia"]
    assert {"boss uses Trick on ana and bia.", "bia is Shaken until the end of round 3."} <= set(log(fight))
    fight.round()
    assert marks(fight, "ana") == [("condition", "Shaken")]
    fight.round()
    assert marks(fight, "ana") == []


def test_with_no_map_an_area_at_a_distance_takes_its_centre_and_those_in_melee_with_him():
    blast = power(harm(2), whom="area", among="anyone", radius=2, metres=20)
    fight = Fight(ana=hero(knows=[blast]), bia=hero(), orc=foe(), rat=foe())
    fight.round(ana=use("orc"), bia=attack("orc", *MISS), orc=MISS)
    assert [fight.scores(who)[0] for who in fight.sides] == [8, 6, 6, 8]


def test_several_targets_are_named_up_to_the_limit():
    fight = Fight(ana=hero(knows=[power(harm(), whom="several")]), orc=foe(), rat=foe(), imp=foe())
    with refused("Choose at most 2 targets."):
        fight.declare(ana=use(targets=["orc", "rat", "imp"]))
    for targets in ([], ["orc", "ana"]):
        with refused("Choose a target."):
            fight.declare(ana=use(targets=targets))
    fight.round(ana=use(targets=["imp", "orc", "imp"]))
    assert [fight.scores(who)[0] for who in ("orc", "rat", "imp")] == [7, 8, 7]
    assert any("Trick → imp, orc" in line for line in log(fight))


def test_an_order_spreads_a_power_and_leaves_those_who_lack_it():
    knows = [power(harm(), whom="several")]
    fight = Fight(ana=hero(), bia=hero(), cid=hero(), orc=foe(knows=knows), imp=foe(knows=knows), rat=foe())
    fight.run(GiveOrder(fight.step.id, "technique", technique="trick"))
    chosen = {who: said.chosen for who, said in fight.scene.ongoing.declarations.items()}
    assert chosen == {"orc": ["ana", "bia"], "imp": ["cid", "ana"]}


def test_allies_get_dice_for_the_next_round():
    fight = Fight(ana=hero(knows=[power(PowerEffect("gain_dice", "2"), whom="allies")]), bia=hero(), orc=foe())
    fight.round(ana=use())
    assert "ana uses Trick (+2d6) on bia." in log(fight)
    fight.round(bia=attack("orc", 1, 1, 1, 1, 1), orc=MISS)
    assert marks(fight, "bia") == marks(fight, "ana") == []


def test_each_target_saves_for_himself():
    blast = power(harm(5), SHAKEN, whom="foes", save="willpower", save_halves=True)
    fight = Fight(ana=hero(), bia=hero(), boss=foe(knows=[blast]))
    fight.declare(boss=use())
    fight.scene.world.verdicts |= {"ana": True, "bia": False}
    fight.round()
    assert [(fight.scores(who)[0], len(marks(fight, who))) for who in ("ana", "bia")] == [(6, 0), (3, 1)]
    assert "ana resists Trick." in log(fight)


def test_a_failed_test_spends_the_use_and_brings_its_mishap():
    risky = power(harm(3), harm(2, on_failure=True), test="strength", uses=1, cost=1, cost_score="morale")
    fight = Fight(ana=hero(knows=[risky]), orc=foe())
    fight.round(ana=use("orc", 1, 1))
    assert (fight.scores("ana"), fight.scores("orc")) == ((6, 6, 2), (8, 6, 3))
    with refused("Trick is used up for this fight."):
        fight.declare(ana=use("orc"))


def test_a_cost_in_health_must_be_there_to_pay():
    fight = Fight(ana=hero(health=2, knows=[power(harm(), cost=3, cost_score="health")]), orc=foe())
    with refused("Too little Health for Trick."):
        fight.declare(ana=use("orc"))


def test_a_power_recharges():
    fight = Fight(ana=hero(knows=[power(harm(), recharge=1)]), orc=foe())
    fight.round(ana=use("orc"))
    with refused("Trick recharges until round 3."):
        fight.declare(ana=use("orc"))
    fight.round()
    fight.round(ana=use("orc"))
    assert fight.scores("orc")[0] == 6


@pytest.mark.parametrize(("per", "nights", "is_back"), [("fight", 0, True), ("day", 0, False), ("day", 1, True)])
def test_uses_come_back_with_the_next_fight_or_day(per, nights, is_back):
    fight = Fight(ana=hero(knows=[power(harm(), uses=1, per=per)]), orc=foe())
    fight.round(ana=use("orc"))
    muster.end_fight(fight.scene, fight.play)
    if nights:
        fight.run(Night(1))
    muster.open_fight(fight.scene, fight.play)
    for who, side in fight.sides.items():
        muster.join(fight.scene, who, side, fight.play)
    fight.advance()
    if is_back:
        fight.declare(ana=use("orc"))
        assert "ana" in fight.scene.ongoing.declarations
    else:
        with refused("Trick is used up for today."):
            fight.declare(ana=use("orc"))


def test_hitting_and_being_hit_answer_a_die_and_not_each_other():
    venom, thorns = power(harm(1, "morale"), when="hitting"), power(harm(2), when="being_hit", key="thorns")
    fight = Fight(ana=hero(knows=[venom, thorns]), bia=hero(), orc=foe(knows=[venom, thorns]))
    fight.round(ana=attack("orc", *MISS), orc=MISS)
    assert fight.scores("ana") == fight.scores("orc") == (8, 6, 3)
    fight.round(ana=attack("orc", 4, 1, 1), bia=attack("orc", 4, 1, 1), orc=MISS)
    assert [fight.scores(who) for who in fight.sides] == [(6, 6, 3), (6, 6, 3), (6, 6, 2)]
    assert "orc tires bia: −2 Vigor · Thorns" in log(fight)


def test_a_limited_weapon_effect_is_no_longer_offered():
    once = Effect(key="once", name="Once", power=Power(when="hitting", uses=1, effects=[harm(2)]))
    fight = Fight(ana=hero(effects=[once]), orc=foe())
    for vigor in (5, 4):
        fight.round(ana=attack("orc", 4, 1, 1), orc=MISS)
        assert fight.scores("orc")[0] == vigor


def test_the_start_of_a_round_acts_on_that_round():
    dread = power(PowerEffect("lose_dice"), when="round_start", whom="foes")
    mending = power(PowerEffect("heal", "1", "vigor"), when="round_start", whom="self", key="mending")
    fight = Fight(ana=hero(), troll=foe(knows=[dread, mending], now={"vigor": 2}))
    assert fight.scores("troll")[0] == 3
    fight.round(ana=attack("troll", 1, 1), troll=MISS)
    assert (fight.scores("troll")[0], marks(fight, "ana")) == (4, [("lose_dice", "Trick")])


def test_a_fall_calls_for_help_the_first_time():
    fight = Fight(ana=hero(), boss=foe(vigor=1, knows=[power(WOLVES, when="falling", whom="self")]))
    fight.round(ana=attack("boss", 4, 1, 1), boss=MISS)
    assert fight.play.called == [Summons("boss", "foes", "wolf", "Wolf", 2)]
    assert "boss's fall sets off Trick." in log(fight)
    assert [event.kind for event in fight.play.events][-2:] == ["exchange", "power_used"]
    fight.run(SetScore("boss", "vigor", "1"))
    fight.round(ana=attack("boss", 4, 1, 1), boss=MISS)
    assert (fight.status("boss"), len(fight.play.called)) == ("exhausted", 1)


def test_a_chain_of_falls_comes_to_an_end():
    burst = power(harm(9), when="falling", among="allies")
    fight = Fight(ana=hero(), **{f"imp{number}": foe(knows=[burst]) for number in range(9)})
    fight.run(SetScore("imp0", "vigor", "-9"))
    assert sum(fighter.down for fighter in fight.scene.ongoing.fighters.values()) == 1 + MOST_LINKS


def test_an_entry_stored_as_clauses_is_the_starter_that_is_written_as_a_power():
    for entry in starter_entries():
        if isinstance(entry, Effect | Technique):
            stored = {name: value for name, value in shapes.dump(entry).items() if name != "power"}
            assert shapes.load(type(entry), stored) == entry


def test_a_new_power_replaces_old_clauses_and_survives_storing():
    howl = Power(whom="area", radius=6, uses=1, cost=40, cost_score="morale", effects=[SHAKEN])
    edited = Technique(clauses=[Clause("add_dice")]).with_power(howl)
    assert shapes.load(Technique, shapes.dump(edited)).power == howl


def test_a_power_brings_the_skill_of_its_save_along():
    swim = Skill(key="swim")
    assert Catalogue([swim]).needed_by(power(harm(), save="swim")) == [swim]


@pytest.mark.parametrize(
    ("entry", "sentence"),
    [
        (
            power(harm(1, "morale"), SHAKEN, whom="area", radius=6, uses=1, save="willpower", save_difficulty=2),
            "When declared, once a fight: every foe within 6 m loses 1 Morale and is Shaken for 2 rounds, "
            "unless he resists (Willpower against 2).",
        ),
        (power(WOLVES, when="falling", whom="self"), "On falling, once a fight: the user calls 2 × Wolf."),
        (power(harm(), when="being_hit"), "On being hit: the attacker loses 1 Vigor."),
        (
            Technique(when="wounded", clauses=[Clause("add_dice"), Clause("restore")]),
            "Carrying a wound: the user adds 1d6 to the pool and regains 1 Vigor if the attack hits.",
        ),
    ],
)
def test_a_power_reads_as_a_sentence(entry, sentence):
    assert entry.flaw() is None
    assert as_text(sentence_of(entry.power, ASTELLAS.powers, Catalogue())) == sentence


@pytest.mark.parametrize(
    ("entry", "flaw"),
    [
        (power(harm(), whom="area"), "An area needs its radius."),
        (power(harm("1d6")), "“Harm” needs a whole number from 1 to 20"),
        (power(harm(score="luck")), "“Harm” needs a score."),
        (power(PowerEffect("call")), "Choose the NPC who is called."),
        (power(PowerEffect("push"), whom="self"), "A push moves others away"),
        (power(PowerEffect("add_dice"), when="falling"), "“Add dice to own pool” cannot work at that moment"),
        (power(harm(), when="always", uses=1), "A power that always holds has no cost"),
        (power(harm(), when="always", whom="foes"), "A power that always holds helps"),
        (power(harm(), when="falling", only="attacking"), "At that moment nobody is attacking"),
        (power(harm(), whom="self", save="willpower"), "Nobody saves against"),
        (Effect(power=Power(when="falling", effects=[harm()])), "This kind of entry cannot work at that moment"),
    ],
)
def test_a_power_that_could_not_work_says_why(entry, flaw):
    assert show(entry.flaw()).startswith(flaw)


def test_a_power_that_lands_again_renews_what_it_left():
    howl = power(SHAKEN, PowerEffect("lose_dice", rounds=2))
    fight = Fight(ana=hero(), orc=foe(knows=[howl]), imp=foe(knows=[howl]))
    fight.round(orc=use("ana"), imp=use("ana"))
    assert sorted(marks(fight, "ana")) == [("condition", "Shaken"), ("lose_dice", "Trick"), ("lose_dice", "Trick")]
    fight.round(orc=use("ana"))
    left = fight.scene.ongoing.fighters["ana"].marks
    assert [(mark.does, mark.until) for mark in left] == [("condition", 4), ("lose_dice", 4)]

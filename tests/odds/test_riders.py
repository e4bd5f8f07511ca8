"""Weapon effects, powers and strays in the odds, against the engine run for every fall of the dice."""

import pickle

import pytest

from combat.rules.astellas.declaring import Declare
from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.odds.blows import trade
from combat.rules.astellas.state import Declaration
from combat.rules.astellas.techniques import Effect, Technique
from combat.rules.bruxos import declaring
from combat.rules.bruxos.abilities import Ability, WeaponEffect
from combat.rules.bruxos.game import BRUXOS
from combat.rules.bruxos.gear import Weapon
from combat.rules.play import Play
from combat.rules.powers.power import Power, PowerEffect
from combat.rules.secret_entries import as_known
from combat.rules.views import Viewer
from tests.odds.every_roll import every_pool, expected
from tests.rules.astellas.playing import Fight, foe, hero
from tests.rules.bruxos import playing as bruxos

GM = Viewer(is_gm=True)
ANA = Viewer(plays=frozenset({"ana"}), unsealed=frozenset({"ana"}))


def effect(key, unlocked_by, *effects, **power):
    return Effect(key=key, name=key, unlocked_by=unlocked_by, power=Power(when="hitting", effects=[*effects], **power))


def technique(key, *effects, **power):
    return Technique(key=key, name=key, power=Power(effects=[*effects], **power))


def harm(score, amount="1"):
    return PowerEffect("harm", amount, score)


def every_round(fight, figures_of):
    saved = pickle.dumps(fight.scene)

    def play_once(dice):
        scene, play = pickle.loads(saved), Play(dice)
        while scene.fight.round == 1:
            ASTELLAS.advance(scene, play)
        return figures_of(scene, play.events[-1].facts["exchange"].deeds)

    return expected(play_once, every_pool)


@pytest.mark.parametrize(
    ("ana", "orc", "added"),
    [
        (
            hero(effects=[effect("cut", 5, PowerEffect("turn_four")), effect("wind", 4, harm("vigor"))]),
            foe(dice=2, effects=[effect("fear", 5, harm("morale", "3"))], now={"health": 2, "vigor": 3}),
            "",
        ),
        (
            hero(dice=2, effects=[effect("venom", 4, harm("health", "3"), save="constitution", save_halves=True)]),
            foe(dice=1, constitution=1, now={"health": 3}),
            "",
        ),
        (
            hero(dice=2, strength=1, effects=[effect("rip", 5, PowerEffect("turn_five"), test="strength")]),
            foe(dice=2, cover=1, knows=[technique("bite", harm("health"), when="hitting")]),
            "",
        ),
        (
            hero(dice=2, strength=1, knows=[technique("smite", harm("vigor", "2"), with_action=True, test="strength")]),
            foe(dice=2, effects=[effect("pry", 4, PowerEffect("loosen_shield"), harm("vigor"))], now={"vigor": 3}),
            "smite",
        ),
    ],
)
def test_astellas_odds_count_what_rides_on_a_blow(ana, orc, added):
    fight = Fight(ana=ana, orc=orc)
    told = trade(fight.scene, GM, "ana", Declaration("attack", "orc", technique=added))
    fight.run(Declare(fight.step.id, "ana", "attack", "orc", technique=added))
    fight.run(Declare(fight.step.id, "orc", "attack", "ana"))

    def figures_of(scene, deeds):
        figures = {key: any(note.text == key for note in deeds["ana"].notes) for key in told.effects}
        for who, deed in deeds.items():
            for score in ("vigor", "health"):
                parts = deed.changes[score].parts if score in deed.changes else []
                figures[who, score] = -sum(part.value for part in parts if part.term != "minimum")
            figures[who, "fall"] = scene.fight.fighters[who].down
        return figures

    tolls = {"ana": told.taken, "orc": told.dealt}
    ours = {(who, name): getattr(tolls[who], name) for who in tolls for name in ("vigor", "health", "fall")}
    assert ours | told.effects == pytest.approx(every_round(fight, figures_of))


@pytest.mark.parametrize("is_fighting", [False, True])
def test_strays_are_exact_on_a_bystander_and_a_ceiling_for_a_friend_in_the_melee(is_fighting):
    fight = Fight(ana=hero(bow=3), bia=hero(dice=1, cover=1), orc=foe(dice=1))
    shot = Declare(fight.step.id, "ana", "shoot", "orc")
    assert trade(fight.scene, GM, "ana", Declaration("shoot", "orc")).strays is None
    if is_fighting:
        fight.scene.fight.fighters["bia"].last = Declaration("attack", "orc")
        fight.run(Declare(fight.step.id, "bia", "attack", "orc"))
    else:
        fight.scene.fight.fighters["ana"].in_line = "bia"
    told = trade(fight.scene, GM, "ana", Declaration("shoot", "orc")).strays
    assert ASTELLAS.odds(fight.scene, ANA, shot).bars[-1].is_ceiling == is_fighting
    fight.run(shot)

    def figures_of(scene, deeds):
        faces = [die.face for die in deeds["ana"].strays.live()] if deeds["ana"].strays else []
        return {"struck": bool(faces), "wound": 6 in faces}

    real = every_round(fight, figures_of)
    if is_fighting:
        assert (0 < real["struck"] < told.struck, 0 < real["wound"] < told.wound) == (True, True)
    else:
        assert real == pytest.approx({"struck": told.struck, "wound": told.wound})


def armed(*effects, powers=(), hide=0, save_bonus=0):
    soak = Power(when="always", whom="self", effects=[PowerEffect("bonus", str(hide), "soak", rounds=0)])
    table = bruxos.Table(
        ana=bruxos.hero("fang", powers=[each.key for each in powers], intellect=9),
        orc=bruxos.foe(resistance=40, powers=["hide"], save_bonus=save_bonus),
    )
    fang = Weapon(key="fang", name="Fang", damage="1d3", effects=[each.key for each in effects])
    entries = [fang, Ability(key="hide", power=soak), *effects, *powers]
    table.scene.catalogue.entries |= {each.key: each for each in entries}
    table.engage("ana", "orc")
    return table


def damage_dealt(table, wish):
    wish.run(table.scene, table.play)
    table.reveal(ana=[1])
    saved = pickle.dumps((table.scene.characters, table.fight))

    def play_once(dice):
        table.scene.characters, table.scene.fight = pickle.loads(saved)
        play = Play(dice)
        while table.fight.round == 1:
            BRUXOS.advance(table.scene, play)
        return {"damage": 50 - sum(table.scores("orc"))}

    return expected(play_once)["damage"]


def told_damage(table, wish, viewer=GM):
    return BRUXOS.odds(table.scene, viewer, wish).sentences[0].values["damage"]


def venom(**save):
    effects = [PowerEffect("harm", "1d2+2"), PowerEffect("wound", "1")]
    return WeaponEffect(key="sting", name="Sting", power=Power(when="hitting", effects=effects, **save))


@pytest.mark.parametrize("save", [{}, {"save": "save", "save_difficulty": 12, "save_halves": True}])
def test_bruxos_damage_counts_weapon_effects_saves_and_soaking(save, monkeypatch):
    monkeypatch.setattr("combat.rules.bruxos.attack.roll_natural", lambda *_: None)
    table = armed(venom(**save), hide=1, save_bonus=3)
    wish = declaring.Declare(table.fight.step.id, "ana", "attack", "orc")
    assert told_damage(table, wish) == pytest.approx(damage_dealt(table, wish))


def test_the_damage_of_a_spell_counts_its_test_and_its_save():
    power = Power(test="intellect", difficulty=1, save="save", save_difficulty=9, effects=[PowerEffect("harm", "2")])
    table = armed(powers=[Ability(key="bolt", name="Bolt", power=power)], hide=1, save_bonus=2)
    wish = declaring.Declare(table.fight.step.id, "ana", "power", "orc", power="bolt")
    assert told_damage(table, wish) == pytest.approx(damage_dealt(table, wish))


def test_a_players_odds_do_not_tell_an_npcs_saving_throw():
    tables = [armed(venom(save="save", save_difficulty=12), save_bonus=bonus) for bonus in (0, 9)]
    wish = declaring.Declare(tables[0].fight.step.id, "ana", "attack", "orc")
    assert len({told_damage(table, wish, ANA) for table in tables}) == 1
    assert len({told_damage(table, wish) for table in tables}) == 2


@pytest.mark.parametrize(("secret", "hits"), [(False, 0.35), (True, 0.55)])
def test_an_aura_is_in_a_players_odds_unless_it_is_secret(secret, hits):
    table = bruxos.Table(begin=False, ana=bruxos.hero("mace"), orc=bruxos.foe(powers=["gloom"]))
    gloom = Power(when="always", whom="foes", effects=[PowerEffect("bonus", "-4", "to_hit")])
    table.scene.catalogue.entries["gloom"] = Ability(key="gloom", secret=secret, power=gloom)
    wish = declaring.Declare(table.advance().fight.step.id, "ana", "attack", "orc")
    assert BRUXOS.odds(as_known(table.scene, ANA), ANA, wish).bars[0].chance == pytest.approx(hits)
    assert BRUXOS.odds(table.scene, GM, wish).bars[0].chance == pytest.approx(0.35)

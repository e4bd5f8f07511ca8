import pickle
import random
from dataclasses import replace
from itertools import islice

import pytest

from combat.commands.campaigns.foundation import content_of
from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.odds.blows import trade
from combat.rules.astellas.state import Declaration
from combat.rules.bruxos import odds
from combat.rules.bruxos.arms import weapon_named
from combat.rules.bruxos.game import BRUXOS
from combat.rules.bruxos.state import Declaration as BruxosDeclaration
from combat.rules.catalogue import Catalogue
from combat.rules.games import GAMES
from combat.rules.play import Play
from combat.rules.tactics import TEMPERAMENTS, carry_out
from combat.rules.views import Viewer
from combat.simulator import playing, snapshot
from combat.simulator.playing import MOST_ROUNDS, endings
from combat.simulator.tally import Tally
from tests.odds.line_ups import line_up
from tests.rules.astellas import playing as astellas
from tests.rules.bruxos import playing as bruxos


def simulate(game, start, fights, **options):
    tally = Tally.of(start)
    for end in islice(endings(game, start, random.Random(1), **options), fights):
        tally.count(game, start, end)
    return tally


def agrees(tally, count, exact):
    return abs(count / tally.fights - exact) <= tally.margin(count)


def test_one_round_astellas_duels_agree_with_the_exact_odds():
    scene = astellas.Fight(
        ana=astellas.hero(dice=4, cover=1, weight=2, temperament="aggressive", now={"vigor": 4}),
        orc=astellas.foe(dice=5, temperament="aggressive", now={"health": 1}),
    ).scene
    exact = trade(scene, Viewer(is_gm=True), "ana", Declaration("attack", "orc"))
    tally = simulate(ASTELLAS, scene, 4000, most_rounds=1)
    assert tally.rounds == {1: 4000}
    assert agrees(tally, tally.casualties["ana"].fell, exact.taken.fall)
    assert agrees(tally, tally.casualties["ana"].wounded, exact.taken.wound)
    assert agrees(tally, tally.casualties["orc"].fell, exact.dealt.fall)


def test_one_round_bruxos_duels_agree_with_the_exact_odds():
    table = bruxos.Table(ana=bruxos.hero("mace", attack_bonus=2), orc=bruxos.foe(armour="mail", resistance=0, blood=1))
    table.do("surprise_side", side="foes", on=True)
    exact = odds.attack(table.scene, "ana", weapon_named(table.scene, "mace"), BruxosDeclaration("attack", "orc"))
    tally = simulate(BRUXOS, table.scene, 4000, most_rounds=1)
    assert agrees(tally, tally.casualties["orc"].died, exact.hit)
    assert tally.wins == {"party": tally.casualties["orc"].died, "foes": 0}


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("key", GAMES)
def test_every_proposal_is_legal_for_every_starter_character_and_the_start_is_left_alone(key, temperament):
    content = content_of(key)
    game, start = line_up(key, content["ready"], content["template"], temperament=temperament)
    for character in start.party():
        character.sheet.temperament = temperament
    before = pickle.dumps(snapshot.dump(game, start))
    tally = simulate(replace(game, tactics=replace(game.tactics, obey=carry_out)), start, 25)
    assert sum(tally.wins.values()) + tally.all_down + tally.stalemates == 25
    assert snapshot.dump(game, start) == pickle.loads(before)


@pytest.mark.parametrize("key", GAMES)
def test_the_simulators_shortcuts_change_no_fight(key, monkeypatch):
    def fought(game):
        ends = islice(playing.endings(game, start, random.Random(1)), 15)
        return [(end.fight.round, end.fight.fighters, end.characters) for end in ends]

    game, start = line_up(key, content_of(key)["ready"], content_of(key)["template"])
    quickly = fought(game)
    monkeypatch.setattr(playing, "FixedCatalogue", Catalogue)
    monkeypatch.setattr(playing, "QuietPlay", Play)
    assert quickly == fought(replace(game, tactics=replace(game.tactics, obey=carry_out)))


def test_a_stalemate_is_capped():
    tally = simulate(ASTELLAS, astellas.Fight(ana=astellas.hero(dice=0), orc=astellas.foe(dice=0)).scene, 3)
    assert (tally.stalemates, tally.rounds) == (3, {MOST_ROUNDS: 3})


def test_margins_are_wilsons():
    tally = Tally(fights=100)
    assert (tally.margin(50), tally.margin(0)) == pytest.approx((0.0962, 0.0370), abs=1e-4)

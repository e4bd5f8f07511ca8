"""Whom the table plays uses his powers when they are worth it, in both games."""

import pytest

from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.techniques import Technique
from combat.rules.bruxos.abilities import Ability
from combat.rules.bruxos.game import BRUXOS
from combat.rules.powers.power import Power, PowerEffect
from tests.rules.astellas import playing as astellas
from tests.rules.bruxos import playing as bruxos

SHAKEN = PowerEffect("condition", text="Shaken", rounds=2)


class Duel:
    """Ana and Bia against an orc and an imp, who have the same power."""

    def __init__(self, key, **power):
        self.key, self.game = key, {"astellas": ASTELLAS, "bruxos": BRUXOS}[key]
        if key == "astellas":
            knows = [Technique(key="gift", name="Gift", power=Power(**power))]
            heroes = {"ana": astellas.hero(dice=0), "bia": astellas.hero(dice=0)}
            self.table = astellas.Fight(**heroes, orc=astellas.foe(knows=knows), imp=astellas.foe(knows=knows))
        else:
            foes = {who: bruxos.foe("mace", powers=["gift"]) for who in ("orc", "imp")}
            self.table = bruxos.Table(ana=bruxos.hero(), bia=bruxos.hero(), **foes)
            self.table.scene.catalogue.entries["gift"] = Ability(key="gift", name="Gift", power=Power(**power))
        self.scene = self.table.scene

    def uses(self, *who):
        """Whom each names for his power, or None if he does not use it. Carried out, so it is known to be legal."""
        named = []
        for proposal in self.game.tactics.propose(self.scene, who or ["orc"]):
            [said] = proposal.commands
            said.run(self.scene, self.table.play)
            assert self.game.tactics.order(self.scene, proposal)
            if self.key == "astellas":
                named.append((said.targets or [said.target]) if said.technique else None)
            else:
                named.append((said.caught or [said.target or said.who]) if said.power else None)
        return named

    def weaken(self, who):
        condition = self.scene.characters[who].condition
        vars(condition).update({"vigor": 2} if self.key == "astellas" else {"resistance": 0, "blood": 4})


def effect(does, amount):
    return PowerEffect(does, amount, "vigor")


pytestmark = pytest.mark.parametrize("key", ["astellas", "bruxos"])


def test_one_of_two_howls_and_the_other_keeps_his(key):
    assert Duel(key, whom="area", radius=6, uses=1, effects=[SHAKEN]).uses("orc", "imp") == [["orc"], None]


def test_a_power_with_no_limit_must_beat_his_attack(key):
    assert Duel(key, effects=[SHAKEN]).uses() == [None]
    assert Duel(key, whom="several", count=3, effects=[effect("harm", "4")]).uses() == [["ana", "bia"]]


def test_healing_waits_until_someone_needs_it_and_one_healer_is_enough(key):
    duel = Duel(key, among="allies", uses=2, effects=[effect("heal", "4")])
    assert duel.uses() == [None]
    duel.weaken("imp")
    assert duel.uses("orc", "imp") == [["imp"], None]


def test_nobody_blasts_as_many_friends_as_foes(key):
    assert Duel(key, whom="area", among="anyone", radius=6, uses=1, effects=[effect("harm", "6")]).uses() == [None]


def test_he_keeps_the_last_of_the_score_that_pays(key):
    cost = {"cost": 2, "cost_score": "vigor" if key == "astellas" else "blood"}
    duel = Duel(key, effects=[effect("harm", "9")], **cost)
    assert duel.uses() == [["ana"]]
    duel.weaken("orc")
    assert duel.uses() == [None]


def test_a_power_goes_with_his_attack(key):
    assert Duel(key, with_action=True, effects=[effect("harm", "2")]).uses() == [["ana"]]


def test_an_endless_caller_stops_once_his_side_is_the_larger(key):
    duel = Duel(key, whom="self", effects=[PowerEffect("call", "2", text="Wolf")])
    assert duel.uses() == [["orc"]]
    duel.game.leave(duel.scene, "bia", duel.table.play)
    assert duel.uses() == [None]


def test_a_mere_note_is_left_to_the_gm(key):
    assert Duel(key, uses=1, effects=[PowerEffect("note", text="He gloats.")]).uses() == [None]

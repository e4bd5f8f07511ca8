"""Any power that the editor accepts can be stored, worded, played and told."""

import random
from contextlib import suppress

import pytest

from combat import shapes
from combat.narration.text import as_line, as_text
from combat.rules.astellas.declaring import Declare, GiveOrder
from combat.rules.astellas.game import ASTELLAS
from combat.rules.astellas.reckoning import accounts
from combat.rules.astellas.techniques import Effect, Technique
from combat.rules.astellas.words.staging import staged
from combat.rules.dice import RandomDice
from combat.rules.powers.power import AMONG, WHENS, WHOMS, Power, PowerEffect
from combat.rules.powers.sentences import sentence_of
from combat.rules.refusals import Refusal
from combat.rules.views import Viewer
from tests.rules.astellas.playing import Muster, foe, hero

WORDS = ASTELLAS.powers


def some_entry(chance, shape, key):
    def seldom(*values):
        return chance.choice(values) if chance.random() < 0.2 else type(values[0])()

    def effect():
        does, score = chance.choice(list(WORDS.effects)), chance.choice(list(WORDS.costs))
        return PowerEffect(
            does, chance.choice("123"), score, "Odd", chance.randrange(3), "", seldom(True), seldom(True)
        )

    while True:
        power = Power(
            when=chance.choice(list(WHENS)),
            only=seldom(*WORDS.circumstances),
            with_action=seldom(True),
            whom=chance.choice(list(WHOMS)),
            among=chance.choice(list(AMONG)),
            metres=seldom(5),
            radius=3,
            cost=seldom(1, 2),
            cost_score=chance.choice(list(WORDS.costs)),
            uses=seldom(1, 2),
            recharge=seldom(1),
            test=seldom("strength", "running"),
            resisted_by=seldom("willpower"),
            save=seldom("dexterity", "medicine"),
            save_halves=seldom(True),
            effects=[effect() for _ in range(chance.randint(1, 3))],
        )
        if not (entry := shape(key=key, name=key, power=power)).flaw():
            assert shapes.load(shape, shapes.dump(entry)).power == power
            return entry


def declare_at_random(chance, fight, who):
    scene, step = fight.scene, fight.step.id
    ASTELLAS.declaration_panel(scene, Viewer(is_gm=True), who)
    for _ in range(12):
        technique = chance.choice(["", *scene.characters[who].sheet.techniques])
        action, target = chance.choice(["attack", "defend", "technique"]), chance.choice(list(fight.sides))
        own = Declare(step, who, action, target, technique=technique, targets=[chance.choice([*fight.sides, ""])])
        with suppress(Refusal):
            chance.choice([own, GiveOrder(step, "technique", [who], technique=technique)]).run(scene, fight.play)
            return


@pytest.mark.parametrize("seed", range(40))
def test_a_fight_with_random_powers_is_played_and_told(seed):
    chance, cast = random.Random(seed), {}
    for who, side in {"ana": hero, "bia": hero, "orc": foe, "imp": foe, "rat": foe}.items():
        knows = [some_entry(chance, Technique, f"{who}{number}") for number in range(4)]
        cast[who] = side(dice=4, knows=knows, effects=[some_entry(chance, Effect, f"{who}.edge")])
    fight = Muster(**cast)
    scene, fight.play.dice = fight.scene, RandomDice(chance)
    for entry in scene.catalogue.all(Technique):
        assert as_text(sentence_of(entry.power, WORDS, scene.catalogue)).endswith(".")
    fight.advance()
    for _ in range(5):
        for who in cast:
            declare_at_random(chance, fight, who)
        fight.play.events = []
        fight.advance()
        while fight.step.kind != "declare":
            fight.advance()
        for event in fight.play.events:
            told = ASTELLAS.wordings.tell(event.kind, shapes.dump(event)["facts"])
            assert all(map(as_line, told.paragraphs))
        played = fight.told("exchange")["exchange"]
        assert staged(played).question is None
        for who, account in accounts(played).items():
            for score, change in played.deeds[who].changes.items():
                shares = [hit.changes.get(score, 0) for hit in account.hits]
                assert sum(shares) + sum(each.amount for each in account.own if each.score == score) == change.total
        scene.fight = shapes.load(ASTELLAS.fight, shapes.dump(scene.fight))

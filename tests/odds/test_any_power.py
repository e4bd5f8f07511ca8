"""Whatever powers a GM writes, their owners' proposals are legal, their fights end, and their odds can be told."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from combat.rules.powers.flaws import flaw_of
from combat.rules.powers.power import AMONG, WHENS, WHOMS, Power, PowerEffect
from combat.rules.tactics import TEMPERAMENTS, carry_out
from combat.rules.views import Viewer
from combat.simulator.calls import model_key
from combat.simulator.playing import endings
from tests.odds.line_ups import FOUR_A_SIDE, line_up


def any_effect(source, words):
    does, kind = source.choice([*words.effects.items()])
    return PowerEffect(
        does,
        source.choice(["1", "2", "1d6", "-2"]),
        source.choice([*kind.scores] or [""]),
        "Wolf" if kind.text or kind.names_npc else "",
        source.randrange(3),
        on_user=source.random() < 0.1,
        on_failure=source.random() < 0.1,
    )


def any_power(source, words):
    def maybe(options):
        return source.choice([*options]) if source.random() < 0.25 else type(next(iter(options)))()

    while True:
        power = Power(
            when=maybe(WHENS) or "declared",
            only=maybe(words.circumstances),
            with_action=maybe([True]),
            whom=source.choice([*WHOMS]),
            among=maybe(AMONG) or "foes",
            metres=maybe([3, 20]),
            radius=6,
            cost=maybe([1, 3]),
            cost_score=source.choice([*words.costs]),
            uses=maybe([1, 2]),
            per=source.choice(["fight", "day"]),
            recharge=maybe([1]),
            test=maybe(words.tests),
            difficulty=2,
            save=maybe(words.saves),
            save_difficulty=source.choice([2, 12]),
            save_halves=maybe([True]),
            effects=[any_effect(source, words) for _ in range(source.randint(1, 3))],
        )
        if not flaw_of(power, words):
            return power


@pytest.mark.parametrize(("key", "party", "foes"), [FOUR_A_SIDE[0], FOUR_A_SIDE[2]])
def test_fights_between_owners_of_random_powers(key, party, foes):
    for seed in range(30):
        source, (game, start) = random.Random(seed), line_up(key, party, [foes] * 3)
        carrier = next(iter(game.powers.carriers.values()))
        wolf = [*start.characters.values()][-1]
        start.characters[model_key("", "Wolf")] = replace(wolf, key=model_key("", "Wolf"))
        for who in start.ongoing.fighters:
            entries = [carrier.shape(key=f"{who}.{n}", name=f"{who}.{n}") for n in range(2)]
            start.catalogue.entries |= {each.key: each.with_power(any_power(source, game.powers)) for each in entries}
            changes = {carrier.slot: [each.key for each in entries], "temperament": source.choice([*TEMPERAMENTS])}
            start.characters[who].sheet = replace(start.characters[who].sheet, **changes)

        def obey(scene, proposal, play, game=game):
            for command in proposal.commands:
                told = game.odds(scene, Viewer(is_gm=True), command)
                assert all(0 <= bar.chance <= 1 + 1e-9 for bar in (told.bars if told else ()))
            carry_out(scene, proposal, play)

        [end] = islice(endings(replace(game, tactics=replace(game.tactics, obey=obey)), start, source, 5), 1)
        assert game.is_decided(end) or end.ongoing.round > 5

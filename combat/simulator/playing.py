"""One fight after another, from the same starting point, with every character played by his temperament."""

import gc
import pickle
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from combat.rules.dice import RandomDice, Roll, Rolled
from combat.rules.game import AnyScene, Game
from combat.rules.play import Play, id_source
from combat.rules.prompts import DECLARE
from combat.simulator.calls import answer_calls

MOST_ROUNDS = 30


class QuickDice(RandomDice):
    def roll(self, rolls: Sequence[Roll]) -> list[Rolled]:
        chance = self.source.random
        return [Rolled([int(chance() * roll.sides) + 1 for _ in range(roll.count)]) for roll in rolls]


def spare_the_collector() -> None:
    """For a process that only simulates: a fight makes thousands of objects, and no cycles."""
    gc.freeze()
    gc.set_threshold(100_000)


def endings(game: Game, start: AnyScene, source: random.Random, most_rounds: int = MOST_ROUNDS) -> Iterator[AnyScene]:
    """Sheets and equipment are shared between the fights, since no fight changes them."""
    fighters = [start.characters[who] for who in start.ongoing.fighters]
    changing = pickle.dumps(([each.condition for each in fighters], start.world, start.fight))
    dice, last_round = QuickDice(source), max(1, start.ongoing.round) + most_rounds - 1
    while True:
        conditions, world, fight = pickle.loads(changing)
        characters = start.characters | {
            each.key: replace(each, condition=condition) for each, condition in zip(fighters, conditions, strict=True)
        }
        scene = replace(start, characters=characters, world=world, fight=fight)
        _play_out(game, scene, Play(dice, id_source("simulated-")), last_round)
        yield scene


def _play_out(game: Game, scene: AnyScene, play: Play, last_round: int) -> None:
    fight, propose = scene.ongoing, game.tactics.propose
    while fight.step.kind != DECLARE or not (fight.round > last_round or game.is_decided(scene)):
        if prompts := fight.step.prompts:
            for proposal in propose(scene, list(prompts)):
                for command in proposal.commands:
                    command.run(scene, play)
        game.advance(scene, play)
        if play.called:
            answer_calls(game, scene, play)
        play.events.clear()

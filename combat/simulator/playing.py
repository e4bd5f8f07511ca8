"""One fight after another, from the same starting point, with every character played by his temperament."""

import gc
import pickle
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import floor
from typing import Any

from combat.rules.catalogue import Catalogue, Derived, Described, E, Entry
from combat.rules.dice import RandomDice, Roll, Rolled
from combat.rules.facts import EventFacts
from combat.rules.game import AnyScene, Game
from combat.rules.play import Play, id_source
from combat.rules.prompts import DECLARE
from combat.simulator.calls import answer_calls

MOST_ROUNDS = 30


class QuickDice(RandomDice):
    def roll(self, rolls: Sequence[Roll]) -> list[Rolled]:
        chance, rolled = self.source.random, []
        for roll in rolls:
            faces, sides = [], roll.sides
            for _ in range(roll.count):
                faces.append(floor(chance() * sides) + 1)
            rolled.append(Rolled(faces))
        return rolled


class QuietPlay(Play):
    """Nobody reads a simulated fight's log."""

    is_simulated = True

    def tell(self, kind: EventFacts | str, /, **facts: Any) -> None:
        pass

    stage = confide = tell


class FixedCatalogue(Catalogue):
    """No entry or sheet changes in a simulation, so what follows from them is worked out once."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        super().__init__(entries)
        self._kinds: dict[type, list[Any]] = {}
        self._derived: dict[tuple[object, int], Any] = {}
        self._held: list[object] = []  # so that no other object comes to have one of those ids

    def all(self, kind: type[E]) -> list[E]:
        if kind not in self._kinds:
            self._kinds[kind] = super().all(kind)
        return self._kinds[kind]

    def derive(self, work_out: Callable[[Described, Catalogue], Derived], described: Described) -> Derived:
        try:
            derived: Derived = self._derived[work_out, id(described)]
        except KeyError:
            derived = self._derived[work_out, id(described)] = work_out(described, self)
            self._held.append(described)
        return derived


def spare_the_collector() -> None:
    """For a process that only simulates: a fight makes thousands of objects, and no cycles."""
    gc.freeze()
    gc.set_threshold(100_000)


def endings(game: Game, start: AnyScene, source: random.Random, most_rounds: int = MOST_ROUNDS) -> Iterator[AnyScene]:
    """Sheets and equipment are shared between the fights, since no fight changes them."""
    start = replace(start, catalogue=FixedCatalogue(start.catalogue.entries.values()))
    fighters = [start.characters[who] for who in start.ongoing.fighters]
    changing = pickle.dumps(([each.condition for each in fighters], start.world, start.fight))
    dice, last_round = QuickDice(source), max(1, start.ongoing.round) + most_rounds - 1
    while True:
        conditions, world, fight = pickle.loads(changing)
        characters = start.characters | {
            each.key: replace(each, condition=condition) for each, condition in zip(fighters, conditions, strict=True)
        }
        scene = replace(start, characters=characters, world=world, fight=fight)
        _play_out(game, scene, QuietPlay(dice, id_source("simulated-")), last_round)
        yield scene


def _play_out(game: Game, scene: AnyScene, play: Play, last_round: int) -> None:
    fight, propose, obey = scene.ongoing, game.tactics.propose, game.tactics.obey
    while fight.step.kind != DECLARE or not (fight.round > last_round or game.is_decided(scene)):
        if prompts := fight.step.prompts:
            for proposal in propose(scene, list(prompts)):
                obey(scene, proposal, play)
        game.advance(scene, play)
        if play.called:
            answer_calls(game, scene, play)
        play.events.clear()

"""What rides on the dice that land: the weapon's effect, and the techniques that go with a hit."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from combat.rules.astellas.effects import effects_of
from combat.rules.astellas.gear import Weapon
from combat.rules.astellas.legality import circumstances
from combat.rules.astellas.odds.dice import Faces, Spread
from combat.rules.astellas.odds.trials import chance_to_pass
from combat.rules.astellas.sheet import shield_of
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.using import difficulty_against, is_on_user, use_obstacle
from combat.rules.astellas.vocabulary import TURNS, holds_in, rides_on_a_blow
from combat.rules.powers.power import Powered, PowerEffect


class Hurt(NamedTuple):
    """The dice on one fighter, and what he loses besides."""

    fours: int
    fives: int
    sixes: int
    vigor: int = 0
    health: int = 0
    morale: int = 0


Hurts = dict[Hurt, float]


@dataclass
class Rider:
    entry: Powered
    works: float  # the chance that its user passes its test
    saved: float
    unlocked_by: int = 0

    def after(self, hurts: Hurts) -> Hurts:
        power, result = self.entry.power, defaultdict[Hurt, float](float)
        effects = [each for each in power.effects if not (each.on_failure or is_on_user(each))]
        halved = [each for each in effects if each.does == "harm" and power.save_halves]
        for hurt, chance in hurts.items():
            result[hurt] += chance * (1 - self.works)
            result[_landed(hurt, halved, 2)] += chance * self.works * self.saved
            result[_landed(hurt, effects, 1)] += chance * self.works * (1 - self.saved)
        return {hurt: chance for hurt, chance in result.items() if chance}

    def is_picked_for(self, faces: Faces) -> bool:
        """A die unlocks it, and it does more than turn dice that are not there."""
        is_idle = all(each.does in TURNS and not faces[TURNS[each.does] - 4] for each in self.entry.power.effects)
        return any(faces[self.unlocked_by - 4 :]) and not is_idle


def _landed(hurt: Hurt, effects: list[PowerEffect], divisor: int) -> Hurt:
    counts = list(hurt)
    for effect in effects:
        if effect.does == "harm":
            counts[Hurt._fields.index(effect.score)] += effect.number // divisor
        elif effect.does in TURNS:
            face = TURNS[effect.does] - 4
            turned = min(effect.number, counts[face])
            counts[face] -= turned
            counts[face + 1] += turned
    return Hurt(*counts)


@dataclass
class Riders:
    effects: list[Rider]  # the weapon's, of which the first that is unlocked is taken, as it is by default
    techniques: list[Rider]

    def picked(self, faces: Faces) -> Rider | None:
        return next((each for each in self.effects if each.is_picked_for(faces)), None)

    def upon(self, spread: Spread) -> Hurts:
        result: Hurts = defaultdict(float)
        for faces, chance in spread.items():
            hurts = {Hurt(*faces): chance}
            if any(faces):
                for rider in filter(None, (self.picked(faces), *self.techniques)):
                    hurts = rider.after(hurts)
            for hurt, share in hurts.items():
                result[hurt] += share
        return result


def riders(scene: Scene, who: str, action: str, weapon: Weapon, foe: str, in_force: list[Technique]) -> Riders:
    """Those `in_force` have passed any test before the roll."""
    holding = circumstances(scene, who, action)
    has_shield = shield_of(scene.characters[foe].sheet, scene.catalogue) is not None

    def is_ready(entry: Powered) -> bool:
        return holds_in(entry.power, holding) and not use_obstacle(scene, who, entry)

    def rider(entry: Powered, unlocked_by: int = 0) -> Rider:
        power = entry.power
        saved = chance_to_pass(scene, foe, power.save, power.save_difficulty) if power.save else 0.0
        if not power.test or power.when != "hitting":
            return Rider(entry, 1.0, saved, unlocked_by)
        difficulty = difficulty_against(scene, power, [foe])
        return Rider(entry, chance_to_pass(scene, who, power.test, difficulty), saved, unlocked_by)

    effects = [
        rider(effect, effect.unlocked_by)
        for effect in effects_of(scene, weapon)
        if is_ready(effect) and (has_shield or all(each.does != "loosen_shield" for each in effect.power.effects))
    ]
    known = scene.catalogue.pick(Technique, scene.characters[who].sheet.techniques)
    riding = [each for each in known if each in in_force and rides_on_a_blow(each.power)]
    triggered = [each for each in known if (each.power.when, each.power.whom) == ("hitting", "one") and is_ready(each)]
    return Riders(effects, [rider(each) for each in (*riding, *triggered)])

"""Tests and contests. The text gives no procedure for them, so all of this is a house rule."""

from combat.rules.astellas.exchange import LOWEST_HIT, Contest, Throw, Trial
from combat.rules.astellas.sheet import rating
from combat.rules.astellas.state import Scene
from combat.rules.dice import Roll, Rolled
from combat.rules.play import Play
from combat.rules.sums import Part, Sum, add_up
from combat.rules.words import Text

HITTING_FACES = range(LOWEST_HIT, 7)


def hits(faces: list[int]) -> int:
    return sum(map(faces.count, HITTING_FACES))


def trial_size(scene: Scene, who: str, trait: str) -> Sum:
    character = scene.character(who)
    wounds = Part("wounds", -len(character.condition.wounds))
    return add_up([rating(character.sheet, trait, scene.catalogue), wounds], least=1)


def _tested(size: Sum) -> Text:
    """A skill's name, or an attribute's term."""
    return size.parts[0].name or size.parts[0].term


def _throw(scene: Scene, who: str, size: Sum, rolled: Rolled) -> Throw:
    return Throw(scene.name(who), size, rolled.faces, hits(rolled.faces), rolled.typed)


def attempt(
    scene: Scene, play: Play, who: str, trait: str, difficulty: int, purpose: str = "test", about: Text = ""
) -> Trial:
    size = trial_size(scene, who, trait)
    if who in scene.world.verdicts:
        unrolled = _throw(scene, who, size, Rolled([]))
        return Trial(purpose, unrolled, difficulty, [], scene.world.verdicts.pop(who), ruled=True, about=about)
    subject = about or _tested(size)
    own, opposition = play.dice.roll(
        [Roll(who, size.total, 6, purpose, subject), Roll(who, difficulty, 6, "opposition", subject)]
    )
    throw = _throw(scene, who, size, own)
    needed = hits(opposition.faces) + (scene.world.ties == "opposition")
    return Trial(purpose, throw, difficulty, opposition.faces, throw.hits >= max(1, needed), about=about)


def contest(scene: Scene, play: Play, who: str, trait: str, rival: str, rival_trait: str) -> Contest:
    size, rival_size = trial_size(scene, who, trait), trial_size(scene, rival, rival_trait)
    verdicts = scene.world.verdicts
    if who in verdicts or rival in verdicts:
        worth = {True: 1, None: 0, False: -1}
        lead = worth[verdicts.pop(who, None)] - worth[verdicts.pop(rival, None)]
        first, second = _throw(scene, who, size, Rolled([])), _throw(scene, rival, rival_size, Rolled([]))
        return Contest(first, second, lead, ruled=True, rival=rival)
    own, other = play.dice.roll(
        [
            Roll(who, size.total, 6, "contest", _tested(size)),
            Roll(rival, rival_size.total, 6, "contest", _tested(rival_size)),
        ]
    )
    first, second = _throw(scene, who, size, own), _throw(scene, rival, rival_size, other)
    return Contest(first, second, first.hits - second.hits, rival=rival)

"""Attribute tests and saving throws."""

from dataclasses import dataclass

from combat.rules.bruxos.figures import changes, score
from combat.rules.bruxos.formula import Throw, throw
from combat.rules.bruxos.state import Scene, fighter_of
from combat.rules.play import Play
from combat.rules.sums import Part, Sum, add_up
from combat.rules.words import Text

TEST_DICE = 3
TEST_SIDES = {"easy": 4, "moderate": 6, "hard": 8, "very_hard": 10}
SURPRISED_SAVE = -2


@dataclass
class Trial:
    name: Text
    purpose: str
    attribute: str
    difficulty: str
    score: int | None  # an NPC's is left out
    throw: Throw | None  # none if the GM ruled instead
    success: bool


@dataclass
class Save:
    name: Text
    against: int
    face: int
    total: Sum | None  # none if the GM ruled instead
    success: bool


def attempt(scene: Scene, play: Play, who: str, attribute: str, difficulty: str, purpose: str = "test") -> Trial:
    character, most = scene.character(who), score(scene, who, attribute)
    shown = None if character.is_npc else most
    if who in scene.world.verdicts:
        return Trial(character.name, purpose, attribute, difficulty, shown, None, scene.world.verdicts.pop(who))
    thrown = throw(play, who, TEST_DICE, TEST_SIDES[difficulty], purpose, about=attribute)
    return Trial(character.name, purpose, attribute, difficulty, shown, thrown, thrown.total <= most)


def saving_throw(scene: Scene, play: Play, who: str, against: int, modifier: int = 0, about: Text = "") -> Save:
    """`about` names whoever it is made against, for someone who rolls real dice."""
    character, fighter = scene.character(who), fighter_of(scene, who)
    if who in scene.world.verdicts:
        return Save(character.name, against, 0, None, scene.world.verdicts.pop(who))
    face = throw(play, who, 1, 20, "save", about=about).total
    own = [Part("save", character.sheet.save_bonus), *changes(scene, who, "save")]
    total = add_up([Part("die", face), *own, Part("modifier", modifier)])
    total.add("surprised", SURPRISED_SAVE if fighter and fighter.surprised else 0)
    return Save(character.name, against, face, total, total.total >= against)

"""What a player keeps track of on his own sheet. Each change goes on the record."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from combat.rules.bruxos import events
from combat.rules.bruxos.arms import carried
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.scoring import enter_score, was_just_corrected
from combat.rules.bruxos.sheet import Condition, change_score, shots_left
from combat.rules.bruxos.state import Scene
from combat.rules.bruxos.terms import SCORES
from combat.rules.fields import between
from combat.rules.inventory import Inventory, Item
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.scores import Correction, TypedScore, read_score
from combat.rules.words import say

MOST_SHOTS = 999


def _weapon(scene: Scene, who: str, key: str) -> Weapon:
    name = scene.character(who).name
    for weapon in carried(scene, who):
        if weapon.key == key:
            return weapon
    raise Refusal(say("%(name)s does not have that weapon.", name=name))


def hand_over(giver: Inventory[Condition], taker: Inventory[Condition], item: Item) -> None:
    """The one in use is the last to go, and takes its shots and its state with it. A spare is as new."""
    if not (weapon := giver.catalogue.get(Weapon, item.entry)):
        return
    key, theirs, his = weapon.key, giver.owner.condition, taker.owner.condition
    was_in_use, had_one = not giver.count(item), taker.count(item) > item.quantity
    if weapon.ammunition and was_in_use:
        own = his.ammunition.get(key, weapon.ammunition) if had_one else 0
        his.ammunition[key] = min(MOST_SHOTS, own + theirs.ammunition.pop(key, weapon.ammunition))
    elif not had_one:
        his.ammunition.pop(key, None)
    for given, taken in ((theirs.broken, his.broken), (theirs.unloaded, his.unloaded)):
        # Given a choice of them, he uses the better.
        is_so = was_in_use and item.quantity == 1 and key in given and (key in taken or not had_one)
        taken[:] = [each for each in taken if each != key] + [key] * is_so
        if was_in_use:
            given[:] = [each for each in given if each != key]


@dataclass
class SpendLuck:
    gm_only: ClassVar[bool] = False
    who: str

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        if not change_score(character, "luck", -1):
            raise Refusal(say("%(name)s has no Luck left.", name=character.name))
        play.tell(events.LuckSpent(name=character.name))


@dataclass
class SetScore:
    """Raising Blood from 0 is the GM's to do, unless it takes back a correction. So is raising Luck: see `rulings`."""

    gm_only: ClassVar[bool] = False
    who: str
    score: Literal["resistance", "blood"]
    value: TypedScore = ""

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        if self.score == "blood" and character.condition.blood == 0:
            typed = read_score(self.value, SCORES["blood"], 0, character.sheet.blood)
            if not (isinstance(typed, Correction) and was_just_corrected(scene, self.who)):
                raise Refusal(say("At 0 Blood, only aid or the GM can help."))
        set_score(scene, play, self.who, self.score, self.value)


def set_score(scene: Scene, play: Play, who: str, score: str, value: TypedScore) -> None:
    enter_score(scene, play, who, score, value)


@dataclass
class SetAmmunition:
    gm_only: ClassVar[bool] = False
    who: str
    weapon: str
    value: Annotated[int, between(0, MOST_SHOTS)]

    def run(self, scene: Scene, play: Play) -> None:
        weapon, character = _weapon(scene, self.who, self.weapon), scene.character(self.who)
        before = shots_left(character, weapon)
        if before is None:
            raise Refusal(say("%(weapon)s: its ammunition is not counted.", weapon=weapon.name))
        character.condition.ammunition[weapon.key] = self.value
        scene.record(play, self.who, "ammunition", before, self.value, secret=True)


@dataclass
class TendWeapon:
    """Between fights a weapon can be loaded or mended at will; in one, loading is an action."""

    gm_only: ClassVar[bool] = False
    who: str
    weapon: str
    does: Literal["hold", "load", "mend"]

    def run(self, scene: Scene, play: Play) -> None:
        weapon, character = _weapon(scene, self.who, self.weapon), scene.character(self.who)
        condition = character.condition
        if self.does == "hold":
            condition.in_hand = weapon.key
        elif scene.fight and scene.fight.round:
            raise Refusal(say("Not during a fight."))
        else:
            wanting = condition.unloaded if self.does == "load" else condition.broken
            wanting[:] = [key for key in wanting if key != weapon.key]
        report = play.confide if weapon.secret else play.tell
        report(events.Tended(name=character.name, weapon=weapon.name, does=self.does))

"""Direct changes to a character or a fighter. Each goes on the record."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from annotated_types import MaxLen, MinLen

from combat.rules.astellas import events
from combat.rules.astellas.declaring import update_prompts
from combat.rules.astellas.exchange import UNTIL_CLEARED, Mark
from combat.rules.astellas.recovery import find_wound
from combat.rules.astellas.scoring import SetScore as SetScore
from combat.rules.astellas.sheet import MOST_WOUNDS as MOST_WOUNDS
from combat.rules.astellas.sheet import WORST_SEVERITY, Wound, check_room_for_a_wound, weapons_of
from combat.rules.astellas.state import Fighter, Scene
from combat.rules.events import Surprise
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.scene import Side
from combat.rules.words import say

ConditionFlag = Literal["captured", "unconscious", "dead", "disarmed"]
FighterFlag = Literal["leader", "surprised", "techniques_allowed", "distant", "down", "surrendered", "protected"]
MarkKind = Literal["condition", "gain_dice", "gain_cover", "lose_dice", "lose_cover", "loosen_shield"]


def _fighter(scene: Scene, who: str) -> Fighter | None:
    return scene.fight.fighters.get(who) if scene.fight else None


def _record(scene: Scene, play: Play, who: str, term: str, before: object, after: object, secret: bool = False) -> None:
    scene.record(play, who, term, before, after, secret)
    update_prompts(scene)


@dataclass
class SetWound:
    """With no wound named it adds one, which costs a die but does not fell. Severity 0 removes it."""

    gm_only: ClassVar[bool] = False
    who: str
    severity: Annotated[int, between(0, WORST_SEVERITY)]
    wound: str = ""

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        wounds = character.condition.wounds
        if not self.wound:
            check_room_for_a_wound(character)
            wounds.append(Wound(play.new_id(), 0))
        wound = find_wound(character, self.wound or wounds[-1].id)
        before, wound.severity = wound.severity, self.severity
        if self.severity == 0:
            wounds.remove(wound)
            if (fighter := _fighter(scene, self.who)) and wound.id in fighter.pain:
                fighter.pain.remove(wound.id)
        _record(scene, play, self.who, "wound", before, self.severity, secret=True)


@dataclass
class TakeInHand:
    gm_only: ClassVar[bool] = False
    who: str
    weapon: str

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        named = [weapon for weapon in weapons_of(character, scene.catalogue) if weapon.key == self.weapon]
        if not named:
            raise Refusal(say("%(name)s does not have that weapon.", name=character.name))
        character.condition.in_hand = self.weapon
        report = play.confide if named[0].secret else play.tell
        report(events.TakenInHand(name=character.name, weapon=named[0].name))


@dataclass
class SetCondition:
    gm_only: ClassVar[bool] = True
    who: str
    flag: ConditionFlag
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        condition = scene.character(self.who).condition
        before = getattr(condition, self.flag)
        setattr(condition, self.flag, self.on)
        condition.disarmed |= self.flag == "captured" and self.on
        if condition.is_helpless and (fighter := _fighter(scene, self.who)):
            fighter.down = True
        _record(scene, play, self.who, self.flag, before, self.on)


@dataclass
class SetFighter:
    gm_only: ClassVar[bool] = True
    who: str
    flag: FighterFlag
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        before = getattr(fighter, self.flag)
        if self.flag == "leader" and self.on:
            for other in scene.ongoing.fighters.values():
                other.leader &= other.side != fighter.side
        elif self.flag == "down" and not self.on:
            if scene.characters[self.who].condition.is_helpless:
                raise Refusal(say("%(name)s is out of the fight.", name=scene.name(self.who)))
            fighter.pain, fighter.surrendered, fighter.spurred, fighter.protected = [], False, True, False
        elif self.flag == "distant":
            fighter.closed_on_by = []
        setattr(fighter, self.flag, self.on)
        fighter.down |= fighter.surrendered
        _record(scene, play, self.who, self.flag, before, self.on)


@dataclass
class SurpriseSide:
    gm_only: ClassVar[bool] = True
    side: Side
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        fight = scene.ongoing
        for fighter in fight.fighters.values():
            if fighter.side == self.side:
                fighter.surprised = self.on
        fight.surprised_sides = [each for each in fight.surprised_sides if each != self.side] + [self.side] * self.on
        update_prompts(scene)
        play.tell(Surprise(side=self.side, on=self.on))


@dataclass
class SetSide:
    gm_only: ClassVar[bool] = True
    who: str
    side: Side

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        before, fighter.side = fighter.side, self.side
        fighter.leader &= before == self.side
        _record(scene, play, self.who, "side", before, self.side)


@dataclass
class SetLineOfFire:
    gm_only: ClassVar[bool] = True
    who: str
    ally: str = ""

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        if self.ally and (self.ally == self.who or scene.ongoing.fighter(self.ally).side != fighter.side):
            raise Refusal(say("%(name)s is not an ally.", name=scene.name(self.ally)))
        before, fighter.in_line = fighter.in_line, self.ally
        _record(scene, play, self.who, "in_line", scene.name(before), scene.name(self.ally))


@dataclass
class AddMark:
    """An advantage, a hindrance or a mere label. With 0 rounds it lasts until it is cleared."""

    gm_only: ClassVar[bool] = True
    who: str
    name: Annotated[str, MinLen(1), MaxLen(60)]
    does: MarkKind = "condition"
    amount: Annotated[int, between(1, 20)] = 1
    rounds: Annotated[int, between(0, 99)] = 1

    def run(self, scene: Scene, play: Play) -> None:
        fight = scene.ongoing
        first = max(1, fight.round + fight.is_rolled)  # the first round not yet rolled
        until = first + self.rounds - 1 if self.rounds else UNTIL_CLEARED
        fight.fighter(self.who).marks.append(mark := Mark(self.does, self.amount, self.name, until, play.new_id()))
        play.tell(events.Marked(name=scene.name(self.who), mark=mark))


@dataclass
class ClearMarks:
    """All of them, unless one is named."""

    gm_only: ClassVar[bool] = True
    who: str
    mark: str = ""

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        if not self.mark:
            had_any, fighter.marks = bool(fighter.marks), []
            _record(scene, play, self.who, "marks", had_any, False)
            return
        mark = next((each for each in fighter.marks if each.id == self.mark), None)
        if mark is None:
            raise Stale(say("That condition has already ended."))
        fighter.marks.remove(mark)
        play.tell(events.MarkCleared(name=scene.name(self.who), mark=mark))

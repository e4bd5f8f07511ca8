"""The GM's direct changes to a character or a fighter. Each goes on the record."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from annotated_types import MaxLen

from combat.rules.bruxos import events, lines
from combat.rules.bruxos.belongings import set_score
from combat.rules.bruxos.death import harm, roll_sequela, set_status
from combat.rules.bruxos.formula import throw_formula
from combat.rules.bruxos.initiative import roll_again
from combat.rules.bruxos.landing import add_mark
from combat.rules.bruxos.manoeuvre import Difficulty
from combat.rules.bruxos.melees import find_melees
from combat.rules.bruxos.runners import drop_out
from combat.rules.bruxos.sheet import Status
from combat.rules.bruxos.state import TURN, Scene, is_up, yet_to_act
from combat.rules.bruxos.tables import Bonus
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.triggers import after_fall, falling_powers, settle_falls
from combat.rules.bruxos.upkeep import update_step
from combat.rules.fields import between
from combat.rules.lasting import ConditionEnded
from combat.rules.play import Play
from combat.rules.powers.chain import Chain
from combat.rules.refusals import Refusal, Stale
from combat.rules.scene import Side
from combat.rules.scores import TypedScore
from combat.rules.words import say

Place = Literal["", "head", "chest", "guts", "left_arm", "right_arm", "left_leg", "right_leg"]
MarkKind = Literal["tale", "to_hit", "armour_class", "movement", "bleed", "stun", "prone", "hidden"]


@dataclass
class RuleScore:
    """Also how Luck is given back. Blood healed from 0 brings a sequela, and Blood corrected from 0 does not."""

    gm_only: ClassVar[bool] = True
    who: str
    score: Literal["resistance", "blood", "luck"]
    value: TypedScore = ""

    def run(self, scene: Scene, play: Play) -> None:
        set_score(scene, play, self.who, self.score, self.value)


@dataclass
class DealDamage:
    gm_only: ClassVar[bool] = True
    who: str
    amount: Annotated[str, MaxLen(12)]
    direct: bool = False
    non_lethal: bool = False

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        thrown = throw_formula(play, self.who, self.amount, "damage", "ruling")
        if not thrown.faces and thrown.total < 1:
            raise Refusal(say("Damage is at least 1."))
        does = "wound" if self.direct else "damage"
        show(play, lines.Affected(name=character.name, does=does, throw=thrown, rounds=0))
        harm(scene, play, self.who, max(1, thrown.total), self.direct)
        settle_falls(scene, play, {self.who: not self.non_lethal})
        update_step(scene)


@dataclass
class SetStatus:
    """Someone brought back from death, or from its door, rolls a sequela."""

    gm_only: ClassVar[bool] = True
    who: str
    status: Status
    turns: Annotated[int, between(1, 999)] = 1

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        condition, is_alive = character.condition, self.status in ("standing", "unconscious")
        play.tell(events.Ruled(name=character.name, term="status", value=self.status))
        if is_alive and condition.status in ("dying", "dead"):
            roll_sequela(scene, play, self.who)
        last_words = falling_powers(scene, self.who)
        condition.blood = max(1, condition.blood) if is_alive else 0
        set_status(scene, self.who, self.status, self.turns * TURN if self.status in ("dying", "unconscious") else 0)
        if self.status != "standing":
            drop_out(scene, play, self.who)
            after_fall(scene, play, self.who, last_words, Chain())
        update_step(scene)


@dataclass
class SetRescue:
    """How hard the Luck test of someone dying will be, and where his wound is, if that is evident."""

    gm_only: ClassVar[bool] = True
    who: str
    difficulty: Difficulty = "hard"
    place: Place = ""

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        if character.condition.status not in ("dying", "dead"):
            raise Refusal(say("%(name)s is not dying.", name=character.name))
        character.condition.rescue, character.condition.place = self.difficulty, self.place
        play.tell(events.Ruled(name=character.name, term="rescue", value=self.difficulty))
        if self.place:
            play.tell(events.Ruled(name=character.name, term="place", value=self.place))


@dataclass
class SetSequela:
    """With none named it rolls a new one. Otherwise it moves that one to a place, or with no place removes it."""

    gm_only: ClassVar[bool] = True
    who: str
    sequela: str = ""
    place: Place = ""

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        if not self.sequela:
            roll_sequela(scene, play, self.who)
            return
        found = next((each for each in character.condition.sequelae if each.id == self.sequela), None)
        if found is None:
            raise Stale(say("That sequela is gone."))
        if self.place:
            found.place = self.place
            play.tell(events.Ruled(name=character.name, term="place", value=self.place))
        else:
            character.condition.sequelae.remove(found)
            scene.record(play, self.who, "sequela", found.text, "")


@dataclass
class SetFighter:
    gm_only: ClassVar[bool] = True
    who: str
    flag: Literal["leader", "surprised", "routed", "surrendered"]
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        setattr(scene.ongoing.fighter(self.who), self.flag, self.on)
        if not is_up(scene, self.who):
            scene.ongoing.melees.leave(self.who)
        elif self.flag == "surrendered":
            find_melees(scene, [self.who])
        scene.record(play, self.who, self.flag, not self.on, self.on)
        update_step(scene)


@dataclass
class SetSide:
    gm_only: ClassVar[bool] = True
    who: str
    side: Side

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        scene.record(play, self.who, "side", fighter.side, self.side)
        fighter.side = self.side
        find_melees(scene, [self.who])


@dataclass
class SetMelee:
    gm_only: ClassVar[bool] = True
    who: str
    other: str
    on: bool

    def run(self, scene: Scene, play: Play) -> None:
        for each in (self.who, self.other):
            scene.ongoing.fighter(each)
            if not is_up(scene, each):
                raise Refusal(say("%(name)s is out of the fight.", name=scene.name(each)))
        if self.who == self.other:
            raise Refusal(say("Choose someone else as the target."))
        if self.on:
            scene.ongoing.fighters[self.who].offset = scene.ongoing.fighters[self.other].offset
        scene.ongoing.melees.put(self.who, self.other, self.on)
        play.tell(events.MeleeSet(name=scene.name(self.who), other=scene.name(self.other), on=self.on))


@dataclass
class SetInitiativeDie:
    """Someone who has yet to act rolls it at once, and anyone else next round. 0 is the die of his action."""

    gm_only: ClassVar[bool] = True
    who: str
    sides: Annotated[int, between(0, 20)]

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        if self.who in yet_to_act(scene) and self.who not in scene.ongoing.acting:
            roll_again(scene, play, self.who, self.sides)
            update_step(scene)
            return
        before, after = (f"d{sides}" if sides else "" for sides in (fighter.initiative_die, self.sides))
        fighter.initiative_die = self.sides
        scene.record(play, self.who, "initiative_die", before, after)


@dataclass
class SetMoveCost:
    """What getting up, a crawl, a jump or a climb takes from his move this round. None goes back to the usual."""

    gm_only: ClassVar[bool] = True
    who: str
    metres: Annotated[int, between(0, 999)] | None = None

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        before, after = ("" if each is None else f"{each} m" for each in (fighter.move_cost, self.metres))
        fighter.move_cost = self.metres
        scene.record(play, self.who, "move_cost", before, after)


@dataclass
class AddMark:
    gm_only: ClassVar[bool] = True
    who: str
    does: MarkKind = "tale"
    name: Annotated[str, MaxLen(60)] = ""
    amount: Bonus = 0
    rounds: Annotated[int, between(0, 99)] = 1

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        if self.does == "tale" and not self.name:
            raise Refusal(say("Give the effect a name."))
        add_mark(scene, self.who, self.does, self.amount, self.rounds, self.name)
        play.tell(events.Marked(name=scene.name(self.who), mark=fighter.marks[-1]))
        update_step(scene)


@dataclass
class ClearMarks:
    """One that is named, or else all of them, which also puts dropped weapons back in his hands."""

    gm_only: ClassVar[bool] = True
    who: str
    mark: str = ""

    def run(self, scene: Scene, play: Play) -> None:
        fighter = scene.ongoing.fighter(self.who)
        if self.mark:
            self._end_one(scene, play)
        else:
            fighter.marks, fighter.dropped, fighter.unfinished = [], [], None
            scene.record(play, self.who, "marks", True, False)
        update_step(scene)

    def _end_one(self, scene: Scene, play: Play) -> None:
        marks = scene.ongoing.fighter(self.who).marks
        mark = next((each for each in marks if each.key == self.mark), None)
        if mark is None:
            raise Stale(say("That condition has already ended."))
        marks.remove(mark)
        if mark.name:
            play.tell(ConditionEnded(name=scene.name(self.who), condition=mark.name))
        else:
            scene.record(play, self.who, mark.does, True, False)

"""Rolls outside the order of a round: tests, tests that the GM asks for, contests and initiative."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from combat.rules.astellas import events
from combat.rules.astellas.sheet import initiative, rating
from combat.rules.astellas.state import Call, Scene
from combat.rules.astellas.trials import attempt, contest
from combat.rules.calling import add_call, find_call, mark_as_answer
from combat.rules.events import DifficultyHidden, RolledInSecret
from combat.rules.facts import EventFacts
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.secrecy import Secrecy, behind_the_screen, tell_apart
from combat.rules.words import say

MOST_DIFFICULTY = 20
Difficulty = Annotated[int, between(0, MOST_DIFFICULTY)]


def _show(scene: Scene, play: Play, facts: EventFacts) -> None:
    """Once a fight has begun, the stage belongs to the round."""
    (play.tell if scene.fight and scene.fight.round else play.stage)(facts)


def _open(scene: Scene, call: Call) -> None:
    for who, trait in call.traits.items():
        rating(scene.character(who).sheet, trait, scene.catalogue)
    add_call(scene.world.calls, call)


@dataclass
class RollTest:
    gm_only: ClassVar[bool] = False
    who: str
    trait: str
    difficulty: Difficulty = 0

    def run(self, scene: Scene, play: Play) -> None:
        _show(scene, play, events.Tested(trial=attempt(scene, play, self.who, self.trait, self.difficulty)))


@dataclass
class AskForTest:
    """Of the whole party, if nobody is named."""

    gm_only: ClassVar[bool] = True
    trait: str
    who: list[str] = field(default_factory=list)
    difficulty: Difficulty = 0
    secrecy: Secrecy = "open"

    def run(self, scene: Scene, play: Play) -> None:
        asked = list(dict.fromkeys(self.who)) or [each.key for each in scene.party() if not each.condition.dead]
        if not asked:
            raise Refusal(say("Select someone first."))
        if self.secrecy == "secret":
            self._roll_for(scene, play, asked)
            return
        is_hidden = self.secrecy == "hidden"
        _open(scene, Call(play.new_id(), dict.fromkeys(asked, self.trait), asked, self.difficulty, is_hidden=is_hidden))
        trait = rating(scene.characters[asked[0]].sheet, self.trait, scene.catalogue)
        names = [scene.name(who) for who in asked]
        in_full = events.TestAsked(names=names, term=trait.term, name=trait.name, difficulty=self.difficulty)
        if is_hidden:
            tell_apart(play, in_full, events.TestAskedBlind(names=names, term=trait.term, name=trait.name))
            play.confide(DifficultyHidden())
        else:
            play.tell(in_full)

    def _roll_for(self, scene: Scene, play: Play, asked: list[str]) -> None:
        play.confide(RolledInSecret())
        for who in asked:
            play.confide(events.Tested(trial=attempt(scene, behind_the_screen(play), who, self.trait, self.difficulty)))


@dataclass
class OpenContest:
    gm_only: ClassVar[bool] = True
    who: str
    trait: str
    rival: str
    rival_trait: str = ""

    def run(self, scene: Scene, play: Play) -> None:
        if self.who == self.rival:
            raise Refusal(say("A contest takes two different characters."))
        traits = {self.who: self.trait, self.rival: self.rival_trait or self.trait}
        waiting = [who for who in traits if scene.character(who).is_seated]
        _open(scene, call := Call(play.new_id(), traits, waiting, is_contest=True))
        _settle(scene, play, call)


def _settle(scene: Scene, play: Play, call: Call) -> None:
    if call.waiting:
        return
    scene.world.calls.remove(call)
    if call.is_contest:
        scene.world.verdicts |= call.verdicts
        (who, trait), (rival, rival_trait) = call.traits.items()
        _show(scene, play, events.Contested(contest=contest(scene, play, who, trait, rival, rival_trait)))


@dataclass
class AnswerCall:
    gm_only: ClassVar[bool] = False
    call: str
    who: str

    def run(self, scene: Scene, play: Play) -> None:
        call = find_call(scene.world.calls, self.call, self.who)
        call.waiting.remove(self.who)
        if call.is_hidden:  # the number of the opposition's dice is the difficulty, so the server rolls those
            trial = attempt(scene, behind_the_screen(play, "test"), self.who, call.traits[self.who], call.difficulty)
            call.passed[self.who] = trial.success
            tell_apart(play, events.Tested(trial=trial), events.TestedBlind(throw=trial.throw))
        elif not call.is_contest:
            trial = attempt(scene, play, self.who, call.traits[self.who], call.difficulty)
            call.passed[self.who] = trial.success
            _show(scene, play, events.Tested(trial=trial))
            mark_as_answer(play, call)
        _settle(scene, play, call)


@dataclass
class RuleOnCall:
    gm_only: ClassVar[bool] = True
    call: str
    who: str
    success: bool

    def run(self, scene: Scene, play: Play) -> None:
        call = find_call(scene.world.calls, self.call)
        # A contest may still wait for the rival, and no other test must use up the ruling meanwhile.
        (call.verdicts if call.is_contest else scene.world.verdicts)[self.who] = self.success
        AnswerCall(self.call, self.who).run(scene, play)


@dataclass
class ShowInitiative:
    gm_only: ClassVar[bool] = True

    def run(self, scene: Scene, play: Play) -> None:
        present = scene.ongoing.present()
        left = list(present)
        by_lot = [left.pop(play.dice.draw([1] * len(left))) for _ in present]
        values = {who: initiative(scene.characters[who].sheet) for who in by_lot}
        order = sorted(by_lot, key=lambda who: -values[who].total)
        play.tell(events.InitiativeShown(order=[{"name": scene.name(who), "value": values[who]} for who in order]))

"""Rolls outside the order of a round: attribute tests and saving throws, made at will or asked for by the GM."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from combat.rules.bruxos import events, lines
from combat.rules.bruxos.manoeuvre import Attribute, Difficulty
from combat.rules.bruxos.state import Call, Scene
from combat.rules.bruxos.tables import Bonus
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import Save, Trial, attempt, saving_throw
from combat.rules.calling import add_call, find_call, mark_as_answer
from combat.rules.events import DifficultyHidden, RolledInSecret
from combat.rules.facts import EventFacts
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.secrecy import Secrecy, behind_the_screen, tell_apart
from combat.rules.words import say

MOST_AGAINST = 40
Against = Annotated[int, between(1, MOST_AGAINST)]


def _show(scene: Scene, play: Play, event: EventFacts, line: lines.LineFacts) -> None:
    """Once a fight has begun, the stage belongs to the round."""
    if scene.fight and scene.fight.round:
        play.tell(event)
    else:
        show(play, line)


def _roll(scene: Scene, play: Play, call: Call, who: str) -> Trial | Save:
    if call.attribute == "save":
        return saving_throw(scene, play, who, call.against, call.modifier)
    return attempt(scene, play, who, call.attribute, call.difficulty)


def _as_event(rolled: Trial | Save) -> EventFacts:
    return events.Saved(save=rolled) if isinstance(rolled, Save) else events.Tested(trial=rolled)


def roll_openly(scene: Scene, play: Play, call: Call, who: str) -> bool:
    rolled = _roll(scene, play, call, who)
    line = lines.Saved(save=rolled) if isinstance(rolled, Save) else lines.Tested(trial=rolled)
    _show(scene, play, _as_event(rolled), line)
    return rolled.success


def _roll_blind(scene: Scene, play: Play, call: Call, who: str) -> None:
    """The size of a test's dice is its difficulty, so the server rolls them unseen. A save's d20 is his own."""
    is_ruled = who in scene.world.verdicts
    rolled = _roll(scene, behind_the_screen(play, "save"), call, who)
    face = rolled.face if isinstance(rolled, Save) else 0
    blind = events.RolledBlind(name=rolled.name, attribute=call.attribute, face=face, is_ruled=is_ruled)
    tell_apart(play, _as_event(rolled), blind)


@dataclass
class RollTest:
    gm_only: ClassVar[bool] = False
    who: str
    attribute: Attribute
    difficulty: Difficulty = "moderate"

    def run(self, scene: Scene, play: Play) -> None:
        scene.character(self.who)
        trial = attempt(scene, play, self.who, self.attribute, self.difficulty)
        _show(scene, play, events.Tested(trial=trial), lines.Tested(trial=trial))


@dataclass
class RollSave:
    gm_only: ClassVar[bool] = False
    who: str
    against: Against
    modifier: Bonus = 0

    def run(self, scene: Scene, play: Play) -> None:
        save = saving_throw(scene, play, self.who, self.against, self.modifier)
        _show(scene, play, events.Saved(save=save), lines.Saved(save=save))


@dataclass
class AskForRoll:
    """Of all the party who are on their feet, if nobody is named."""

    gm_only: ClassVar[bool] = True
    attribute: Attribute | Literal["save"]
    who: list[str] = field(default_factory=list)
    difficulty: Difficulty = "moderate"
    against: Against = 12
    modifier: Bonus = 0
    secrecy: Secrecy = "open"

    def run(self, scene: Scene, play: Play) -> None:
        awake = [each.key for each in scene.party() if each.condition.status == "standing"]
        asked = list(dict.fromkeys(self.who)) or awake
        if not asked:
            raise Refusal(say("Select someone first."))
        names = [scene.character(who).name for who in asked]
        is_hidden = self.secrecy == "hidden"
        call = Call(play.new_id(), asked, self.attribute, self.difficulty, self.against, self.modifier, is_hidden)
        if self.secrecy == "secret":
            play.confide(RolledInSecret())
            for who in asked:
                play.confide(_as_event(_roll(scene, behind_the_screen(play), call, who)))
            return
        add_call(scene.world.calls, call)
        told = events.RollAsked(names=names, attribute=self.attribute, difficulty=self.difficulty, against=self.against)
        if is_hidden:
            tell_apart(play, told, events.RollAskedBlind(names=names, attribute=self.attribute))
            play.confide(DifficultyHidden())
        else:
            play.tell(told)


@dataclass
class AnswerCall:
    gm_only: ClassVar[bool] = False
    call: str
    who: str

    def run(self, scene: Scene, play: Play) -> None:
        call = find_call(scene.world.calls, self.call, self.who)
        if call.is_hidden:
            _roll_blind(scene, play, call, self.who)
        else:
            roll_openly(scene, play, call, self.who)
            mark_as_answer(play, call)
        call.waiting.remove(self.who)
        if not call.waiting:
            scene.world.calls.remove(call)

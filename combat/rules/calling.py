"""Rolls that the GM calls for, or decides beforehand, in any game."""

from dataclasses import dataclass
from typing import ClassVar, Protocol, TypeVar

from combat.rules.events import Verdict
from combat.rules.game import AnyScene
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say

MOST_CALLS = 10


class Call(Protocol):
    id: str
    waiting: list[str]


CallT = TypeVar("CallT", bound=Call)


def add_call(calls: list[CallT], call: CallT) -> None:
    if len(calls) >= MOST_CALLS:
        raise Refusal(say("%(count)s rolls are already waiting. Settle one first.", count=MOST_CALLS))
    calls.append(call)


def find_call(calls: list[CallT], call_id: str, waiting_for: str | None = None) -> CallT:
    for call in calls:
        if call.id == call_id and (waiting_for is None or waiting_for in call.waiting):
            return call
    raise Stale(say("That roll is no longer waiting."))


def mark_as_answer(play: Play, call: Call) -> None:
    """So that the stage shows this roll together with the others that the call asked for."""
    for event in play.events:
        if event.staged:
            event.facts["call"] = call.id


@dataclass
class DropCall:
    gm_only: ClassVar[bool] = True
    call: str

    def run(self, scene: AnyScene, play: Play) -> None:
        scene.world.calls.remove(find_call(scene.world.calls, self.call))


@dataclass
class SetVerdict:
    """The outcome of someone's next roll, entered instead of rolled. The log marks it when it is used."""

    gm_only: ClassVar[bool] = True
    who: str
    success: bool | None = None

    def run(self, scene: AnyScene, play: Play) -> None:
        name = scene.character(self.who).name
        scene.world.verdicts.pop(self.who, None)
        if self.success is not None:
            scene.world.verdicts[self.who] = self.success
        play.confide(Verdict(name=name, success=self.success))

"""The GM gives someone a lasting condition, or ends it."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from annotated_types import MaxLen

from combat.rules.fields import between
from combat.rules.game import AnyScene
from combat.rules.lasting import LONGEST_NAME, MOST_LASTING, ConditionEnded, ConditionGiven, Lasting
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.searching import fold
from combat.rules.typed_text import one_line
from combat.rules.words import say


@dataclass
class GiveCondition:
    """One that he already has starts afresh."""

    gm_only: ClassVar[bool] = True
    who: str
    name: Annotated[str, MaxLen(LONGEST_NAME)] = ""
    days: Annotated[int, between(0, 99)] = 0  # 1 is until morning, and 0 until it is ended

    def run(self, scene: AnyScene, play: Play) -> None:
        character, name, today = scene.character(self.who), one_line(self.name)[:LONGEST_NAME], scene.world.day
        if not name:
            raise Refusal(say("Give the condition a name."))
        others = [
            each for each in character.condition.lasting if each.holds_on(today) and fold(each.name) != fold(name)
        ]
        if len(others) >= MOST_LASTING:
            raise Refusal(say("Nobody can have more than %(count)s lasting conditions.", count=MOST_LASTING))
        last_day = today + self.days - 1 if self.days else 0
        character.condition.lasting = [*others, Lasting(play.new_id(), name, last_day)]
        report = play.tell if scene.is_in_view(self.who) else play.confide
        report(ConditionGiven(name=character.name, condition=name, days=self.days))


@dataclass
class EndCondition:
    gm_only: ClassVar[bool] = True
    who: str
    condition: str

    def run(self, scene: AnyScene, play: Play) -> None:
        character = scene.character(self.who)
        ended = next((each for each in character.condition.lasting if each.id == self.condition), None)
        if ended is None:
            raise Stale(say("That condition has already ended."))
        character.condition.lasting.remove(ended)
        report = play.tell if scene.is_in_view(self.who) else play.confide
        report(ConditionEnded(name=character.name, condition=ended.name))

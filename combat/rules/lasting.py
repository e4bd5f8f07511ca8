"""The GM's own conditions that outlast a fight, such as a curse. They are labels: he rules on what they do."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from combat.rules.facts import EventFacts
from combat.rules.words import Phrase, Text, say

LONGEST_NAME = 60
MOST_LASTING = 20


@dataclass
class Lasting:
    id: str
    name: Annotated[str, MaxLen(LONGEST_NAME)]
    last_day: int = 0  # of the campaign. With 0 it lasts until the GM ends it.

    def holds_on(self, day: int) -> bool:
        return not self.last_day or day <= self.last_day


class ConditionGiven(EventFacts, kind="condition_given"):
    name: Text
    condition: str
    days: int


class ConditionEnded(EventFacts, kind="condition_ended"):
    name: Text
    condition: Text


def lasting_tags(conditions: list[Lasting], day: int) -> list[Phrase | Text]:
    return [_tag(each, day) for each in still_holding(conditions, day)]


def still_holding(conditions: list[Lasting], day: int) -> list[Lasting]:
    return [each for each in conditions if each.holds_on(day)]


def _tag(condition: Lasting, day: int) -> Phrase | Text:
    if not condition.last_day:
        return condition.name
    if condition.last_day == day:
        return say("%(condition)s, until morning", condition=condition.name)
    return say("%(condition)s, %(count)s days", condition=condition.name, count=condition.last_day - day + 1)

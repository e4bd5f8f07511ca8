"""The words for the GM's own conditions."""

from combat.rules.lasting import ConditionEnded, ConditionGiven
from combat.rules.prose import Icon, Paragraph, Words, bold, labelled, listed, paragraph, spaced
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()


@WORDINGS.add
def _given(facts: ConditionGiven) -> Paragraph:
    return _ruling(labelled(facts.name, listed([bold(facts.condition), _how_long(facts.days)])))


@WORDINGS.add
def _ended(facts: ConditionEnded) -> Paragraph:
    return _ruling(spaced(say("Ends for %(name)s:", name=facts.name), bold(facts.condition)))


def _how_long(days: int) -> Words:
    if not days:
        return say("until the GM ends it")
    return say("until morning") if days == 1 else say("for %(count)s days", count=days)


def _ruling(words: Words) -> Paragraph:
    return paragraph(Icon("scale"), words, style="ruling", is_toast=True)

"""The card that ends a fight of Astellas."""

from combat.rules import summaries
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.events import Summary
from combat.rules.prose import say_count, spaced
from combat.rules.summaries import FightCard, Veteran, foremost, highlight
from combat.rules.words import say


def _falls(veteran: Veteran) -> int:
    return int(veteran.tally["falls"])


def fight_card(summary: Summary) -> FightCard:
    veterans, highlights = summaries.veterans_of(summary, GLOSSARY), []
    for each in filter(_falls, veterans):
        each.remark = spaced(say_count("%(count)s fall", "%(count)s falls", _falls(each)))
    if best := foremost(veterans, lambda each: each.tally["dealt"]):
        words = say("%(name)s landed the most hits: %(count)s.", name=best.name, count=best.tally["dealt"])
        highlights.append(highlight("sword", words))
    if risen := foremost([each for each in veterans if each.is_standing], _falls):
        highlights.append(highlight("chevrons-up", say("%(name)s fell, and got up again.", name=risen.name)))
    return summaries.fight_card(summary, veterans, say("Hits dealt and taken."), highlights)

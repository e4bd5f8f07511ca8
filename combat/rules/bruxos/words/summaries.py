"""The card that ends a fight of Bruxos & Bárbaros."""

from combat.rules import summaries
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.events import Summary
from combat.rules.prose import say_count, spaced
from combat.rules.summaries import FightCard, Veteran, foremost, highlight
from combat.rules.words import say


def _criticals(veteran: Veteran) -> int:
    return len(veteran.tally["criticals"])


def fight_card(summary: Summary) -> FightCard:
    veterans, highlights = summaries.veterans_of(summary, GLOSSARY), []
    for each in filter(_criticals, veterans):
        each.remark = spaced(say_count("%(count)s critical", "%(count)s criticals", _criticals(each)))
    if best := foremost(veterans, lambda each: each.tally["dealt"]):
        words = say("%(name)s dealt the most damage: %(count)s HP.", name=best.name, count=best.tally["dealt"])
        highlights.append(highlight("sword", words))
    if lucky := foremost(veterans, _criticals):
        landed = say_count(
            "%(name)s landed %(count)s critical.",
            "%(name)s landed %(count)s criticals.",
            _criticals(lucky),
            name=lucky.name,
        )
        highlights.append(highlight("zap", landed))
    return summaries.fight_card(summary, veterans, say("Damage dealt and taken, in HP."), highlights)

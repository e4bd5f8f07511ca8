"""The words for evenings."""

from combat.commands.evenings.events import EveningClosed, EveningOpened, RecapShown
from combat.narration.leaf_link import leaf_link
from combat.rules.prose import Icon, Paragraph, paragraph, spaced
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

WORDINGS = Wordings()


def _divider(words: Phrase) -> Paragraph:
    return Paragraph(spaced(Icon("moon"), words), "divider", is_toast=True, is_heading=True)


@WORDINGS.add
def _opened(facts: EveningOpened) -> Paragraph:
    return _divider(say("Start of the evening: %(name)s", name=facts.name))


@WORDINGS.add
def _closed(facts: EveningClosed) -> Paragraph:
    return _divider(say("End of the evening: %(name)s", name=facts.name))


@WORDINGS.add
def _recap_shown(facts: RecapShown) -> Paragraph:
    return paragraph(Icon("history"), say("Previously…"), leaf_link(facts.name, f"evenings/{facts.key}/"))

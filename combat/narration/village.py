"""The words for villagers and backdrops."""

from combat.commands.village.events import BackdropSet
from combat.rules.prose import Icon, Paragraph, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()


@WORDINGS.add
def _backdrop_set(facts: BackdropSet) -> Paragraph:
    words = say("The scene changes: %(place)s.", place=facts.place) if facts.place else say("The scene changes.")
    return paragraph(Icon("image"), words, is_toast=True)

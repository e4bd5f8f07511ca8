"""The words for encounters that are placed on maps."""

from combat.commands.rooms import events
from combat.rules.prose import Icon, Paragraph, listed, paragraph, say_count
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()

WORDINGS.sentence(events.EncounterNamed, say("Encounter: %(name)s."), "swords")
WORDINGS.sentence(events.EncounterReset, say("%(name)s is ready to be played again."), "rotate-ccw")


@WORDINGS.add
def _disguise_lifted(facts: events.DisguiseLifted) -> Paragraph:
    words = say_count(
        "%(aliases)s turns out to be %(names)s.",
        "%(aliases)s turn out to be %(names)s.",
        len(facts.names),
        aliases=listed(facts.aliases),
        names=listed(facts.names),
    )
    return paragraph(Icon("drama"), words, is_toast=True)

"""The words for making a character."""

from combat.commands.heroes import events
from combat.rules.prose import Faces, Icon, Paragraph, bold, listed, paragraph, spaced
from combat.rules.results import faces_in_brackets
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()

WORDINGS.sentence(events.RerollGranted, say("The GM lets %(name)s roll the attributes again."))
WORDINGS.sentence(events.CreationChanged, say("%(by)s changes the rules for new characters."))


@WORDINGS.add
def _attributes_rolled(facts: events.AttributesRolled) -> Paragraph:
    first = say("%(by)s rolls a new character's attributes:", by=facts.by)
    again = say("%(by)s rolls the attributes again:", by=facts.by)
    rolls = (
        spaced(bold(total), faces_in_brackets(Faces(faces, facts.sides)))
        for total, faces in zip(facts.totals, facts.rolls, strict=False)
    )
    return paragraph(Icon("dices"), again if facts.is_again else first, listed(rolls))

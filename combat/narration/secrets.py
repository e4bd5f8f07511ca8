"""The words for secret entries."""

from combat.commands.secrets import events
from combat.narration.leaf_link import leaf_link
from combat.rules.prose import Icon, Paragraph, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()


@WORDINGS.add
def _entry_revealed(facts: events.EntryRevealed) -> Paragraph:
    link = leaf_link(facts.name, f"secrets/{facts.key}/")
    words = say("The GM reveals a secret:")
    if facts.holder:
        words = say("Now that %(name)s has it, this is no longer a secret:", name=facts.holder)
    return paragraph(Icon("eye"), words, link, is_toast=True)

"""The words for secret entries."""

from combat.commands.secrets import events
from combat.rules.prose import Icon, Paragraph, Span, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()


@WORDINGS.add
def _entry_revealed(facts: events.EntryRevealed) -> Paragraph:
    opening = [("type", "button"), ("data-leaf", f"secrets/{facts.key}/")]
    link = Span([facts.name], tag="button", style="link", attributes=opening)
    words = say("The GM reveals a secret:")
    if facts.holder:
        words = say("Now that %(name)s has it, this is no longer a secret:", name=facts.holder)
    return paragraph(Icon("eye"), words, link, is_toast=True)

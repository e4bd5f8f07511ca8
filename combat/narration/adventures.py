"""The words for handouts in private, and for notes and adventures as files."""

from combat.commands.adventures import events
from combat.rules.prose import Icon, Paragraph, Span, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()
sentence = WORDINGS.sentence

sentence(events.HandoutGiven, say("Given in secret to %(holder)s: %(name)s."), "scroll")
sentence(events.HandoutTakenBack, say("Taken back from %(holder)s: %(name)s."), "eye-off")
sentence(events.NotesImported, say("Notes from %(name)s. New pages: %(added)s. Changed: %(changed)s."), "upload")
sentence(events.AdventureImported, say("Adventure imported: %(name)s."), "upload")


@WORDINGS.add
def _handout_received(facts: events.HandoutReceived) -> Paragraph:
    link = Span([facts.name], tag="a", attributes=[("href", f"handouts/{facts.key}/")])
    return paragraph(Icon("scroll"), say("The GM gives you, in secret:"), link, is_toast=True)

"""The words for the pages of notes."""

from combat.commands.notes import events
from combat.narration.leaf_link import leaf_link
from combat.rules.prose import Icon, Paragraph, Section, listed, paragraph
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()


@WORDINGS.add
def _page_shared(facts: events.PageShared) -> Paragraph:
    link = leaf_link(facts.name, f"notes/{facts.key}/")
    return paragraph(Icon("book-open"), say("The GM shared a page:"), link, is_toast=True)


@WORDINGS.add
def _sharing_changed(facts: events.SharingChanged) -> Paragraph:
    words = {
        "gm": say("%(name)s is the GM's alone.", name=facts.name),
        "chosen": say("%(name)s can be read by %(readers)s.", name=facts.name, readers=listed(facts.readers)),
        "everyone": say("%(name)s can be read by everyone.", name=facts.name),
        "party": say("%(name)s is the party's to write.", name=facts.name),
    }
    return paragraph(Icon("book-open"), words[facts.sharing])


@WORDINGS.add
def _page_binned(facts: events.PageBinned) -> Paragraph:
    if facts.on:
        return paragraph(say("%(name)s went into the bin.", name=facts.name))
    return paragraph(say("%(name)s came back from the bin.", name=facts.name))


@WORDINGS.add
def _read_aloud(facts: events.ReadAloud) -> Section:
    return Section([paragraph(line) for line in facts.lines], "narrated")

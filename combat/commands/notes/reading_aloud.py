"""A passage goes from a page to the table. Nobody can unread it, so it cannot be undone."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.notes import events
from combat.commands.notes.pages import page_for
from combat.models import Seat
from combat.notes.markdown import plain_lines, without_pictures
from combat.notes.passages import passages_of
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store.table import Table

LONGEST_READING = 4000


@dataclass
class ReadAloud(TableCommand):
    is_undoable: ClassVar[bool] = False
    page: str
    passage: str  # its key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        passages = passages_of(page_for(seat, self.page).text)
        text = next((each.text for each in passages if each.kind == "read" and each.key == self.passage), "")
        if not text:
            raise Stale(say("That passage has changed. Look at it again."))
        if not (text := without_pictures(text)):  # whose descriptions are often their files' names, and tell too much
            raise Refusal(say("Only words are read aloud. To show a picture, make a handout."))
        if len(text) > LONGEST_READING:
            raise Refusal(say("A passage to read aloud holds at most %(most)s characters.", most=LONGEST_READING))
        table.campaign.read_aloud = text
        play.tell(events.ReadAloud(lines=plain_lines(text)))


@dataclass
class EndReading(TableCommand):
    is_undoable: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.campaign.read_aloud = ""

"""An evening's recap, which is a page of the notes. Nothing here is undone, since nobody can unread one."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.evenings.events import RecapShown
from combat.models import Evening, Page, Seat
from combat.notes.passages import public_text
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store import evenings, pages
from combat.store.readers import OPEN_TO_ALL
from combat.store.table import Table


@dataclass
class DraftRecap(TableCommand):
    """Its words come from the view, which knows the GM's language."""

    is_undoable: ClassVar[bool] = False
    evening: str
    name: str
    folder: str
    text: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        evening = evenings.found(table.campaign, self.evening)
        if evenings.recap_of(evening):
            raise Stale(say("That evening already has its recap."))
        evening.recap = pages.create(table.campaign, seat.name, self.name, self.folder, self.text).key
        evening.is_on_table, evening.shown_text = False, ""
        evening.save()


def _shared_recap(evening: Evening) -> Page:
    if (page := evenings.recap_of(evening)) is None:
        raise Refusal(say("That evening has no recap."))
    if page.sharing not in OPEN_TO_ALL:
        page.sharing = Page.Sharing.EVERYONE
        page.save(update_fields=["sharing"])
    return page


@dataclass
class ShareRecap(TableCommand):
    is_undoable: ClassVar[bool] = False
    evening: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        _shared_recap(evenings.found(table.campaign, self.evening))


@dataclass
class PutRecapAway(TableCommand):
    is_undoable: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.campaign.evenings.filter(is_on_table=True).update(is_on_table=False, shown_text="")


@dataclass
class ShowRecap(TableCommand):
    """It is shared too, and takes the place of a handout that was left on the table."""

    is_undoable: ClassVar[bool] = False
    evening: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        evening = evenings.found(table.campaign, self.evening)
        text = public_text(_shared_recap(evening).text)
        PutRecapAway().apply(table, seat, play)
        table.campaign.handouts.filter(is_on_table=True).update(is_on_table=False)
        evening.is_on_table, evening.shown_text = True, text
        evening.save()
        play.tell(RecapShown(name=evening.name, key=evening.key))

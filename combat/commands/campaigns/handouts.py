"""Handouts. Nothing here can be undone, since nobody can unsee one."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from annotated_types import MaxLen

from combat.commands import events
from combat.commands.base import TableCommand
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import say
from combat.store import pictures
from combat.store.table import Table

MOST_HANDOUTS = 300
MOST_WRITTEN_AT_THE_TABLE = 4000


@dataclass
class EditHandout(TableCommand):
    """Creates it if its key is new."""

    is_undoable: ClassVar[bool] = False
    key: str
    changes: dict[str, Any] = field(default_factory=dict)  # by column
    picture: bytes | None = None  # None leaves it, and empty removes it

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign = table.campaign
        was_retired = campaign.handouts.filter(key=self.key, is_retired=True).exists()
        handout, is_new = campaign.handouts.update_or_create(key=self.key, defaults=self.changes)
        if is_new and campaign.handouts.count() > MOST_HANDOUTS:
            raise Refusal(say("A campaign holds at most %(count)s handouts.", count=MOST_HANDOUTS))
        former = handout.picture
        if self.picture is not None:
            handout.picture = pictures.keep(campaign, self.picture)
        if not handout.text and not handout.picture:
            raise Refusal(say("A handout needs a text or a picture."))
        if was_retired or handout.is_retired:  # it comes back as a secret, whatever was written in it meanwhile
            handout.is_on_table, handout.shown_at = False, 0
        handout.save()
        pictures.release(campaign, former)
        saved = events.Created if is_new else events.Edited
        play.confide(saved(name=handout.name, by=seat.name))


@dataclass
class MoveHandout(TableCommand):
    """One lies on the table at a time. Put away, it can still be read; hidden, it is the GM's alone again."""

    is_undoable: ClassVar[bool] = False
    handout: str
    does: Literal["show", "put_away", "hide"]

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        handouts = table.campaign.handouts
        handout = handouts.filter(key=self.handout, is_retired=False).first()
        if handout is None:
            raise Refusal(say("There is no such handout."))
        handout.is_on_table = self.does == "show"
        if self.does == "show":
            handouts.update(is_on_table=False)
            handout.shown_at = table.campaign.version + 1
            play.tell(events.HandoutShown(name=handout.name, key=handout.key))
        elif self.does == "hide":
            handout.shown_at = 0
            play.confide(events.HandoutHidden(name=handout.name))
        handout.save()


@dataclass
class WriteHandout(TableCommand):
    """A new text, written without leaving the table."""

    is_undoable: ClassVar[bool] = False
    name: Annotated[str, MaxLen(60)]
    text: Annotated[str, MaxLen(MOST_WRITTEN_AT_THE_TABLE)]
    is_shown: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if "\0" in self.name + self.text:  # PostgreSQL stores no NUL
            raise Malformed(say("“%(name)s” is not valid.", name="text"))
        key = new_key()
        EditHandout(key, {"name": self.name, "text": self.text}).apply(table, seat, play)
        if self.is_shown:
            MoveHandout(key, "show").apply(table, seat, play)

"""Handouts. Nothing here can be undone, since nobody can unsee one."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from annotated_types import MaxLen
from django.db.models import QuerySet

from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.evenings.recaps import PutRecapAway
from combat.models import Campaign, Grant, Handout, Seat
from combat.models.keys import new_key
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import say
from combat.store import pictures
from combat.store.links import keep_links_to
from combat.store.table import Table

MOST_HANDOUTS = 300
MOST_WRITTEN_AT_THE_TABLE = 4000


def find_handout(campaign: Campaign, key: str) -> Handout:
    handout = campaign.handouts.filter(key=key, is_retired=False).first()
    if handout is None:
        raise Refusal(say("There is no such handout."))
    return handout


def grants_of(handout: Handout) -> QuerySet[Grant]:
    return Grant.objects.filter(campaign=handout.campaign_id, kind=Grant.Kind.HANDOUT, thing=handout.key)


@dataclass
class EditHandout(TableCommand):
    """Creates it if its key is new."""

    is_undoable: ClassVar[bool] = False
    key: str
    changes: dict[str, Any] = field(default_factory=dict)  # by column
    picture: bytes | None = None  # None leaves it, and empty removes it

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign = table.campaign
        before = campaign.handouts.filter(key=self.key).first()
        was_retired = before is not None and before.is_retired
        if before and self.changes.get("name", before.name) != before.name:
            keep_links_to(campaign, before.name)
        handout, is_new = campaign.handouts.update_or_create(
            key=self.key, defaults=self.changes, create_defaults={"is_markdown": True, **self.changes}
        )
        if is_new and campaign.handouts.count() > MOST_HANDOUTS:
            raise Refusal(say("A campaign holds at most %(count)s handouts.", count=MOST_HANDOUTS))
        former = handout.picture
        if self.picture is not None:
            handout.picture = pictures.keep(campaign, self.picture)
        if not handout.text and not handout.picture:
            raise Refusal(say("A handout needs a text or a picture."))
        if was_retired or handout.is_retired:  # it comes back as a secret, whatever was written in it meanwhile
            handout.is_on_table, handout.shown_at = False, 0
            grants_of(handout).delete()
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
        handout = find_handout(table.campaign, self.handout)
        handout.is_on_table = self.does == "show"
        if self.does == "show":
            handouts.update(is_on_table=False)
            PutRecapAway().apply(table, seat, play)
            handout.shown_at = table.campaign.version + 1
            play.tell(events.HandoutShown(name=handout.name, key=handout.key))
        elif self.does == "hide":
            handout.shown_at = 0
            grants_of(handout).delete()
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

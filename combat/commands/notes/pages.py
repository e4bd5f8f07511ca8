"""Making, naming, sharing and binning pages. They stay out of the way of the Undo button in play."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from django.db.models import Q

from combat.commands import events as shared_events
from combat.commands.base import TableCommand
from combat.commands.notes import events
from combat.commands.people.seats import seat_by_key
from combat.models import Grant, Page, Seat
from combat.rules.play import Event, Play
from combat.rules.refusals import Forbidden, Refusal, Stale, Unconfirmed
from combat.rules.words import say
from combat.store import links, pages, readers
from combat.store.table import Table

NO_SUCH_PAGE = say("There is no such page.")


def page_for(seat: Seat, key: str) -> Page:
    """A secret page is refused in the same words as a missing one."""
    if (page := readers.readable(seat).filter(key=key).first()) is None:
        raise Stale(NO_SUCH_PAGE)
    return page


@dataclass
class CreatePage(TableCommand):
    """A player's page is the party's."""

    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    key: str
    name: str
    folder: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        sharing = Page.Sharing.GM if seat.is_gm else Page.Sharing.PARTY
        page = pages.create(table.campaign, seat.name, self.name, self.folder, sharing=sharing, key=self.key)
        if not seat.is_gm:
            play.tell(shared_events.Created(name=page.name, by=seat.name))


@dataclass
class RenamePage(TableCommand):
    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False
    page: str
    name: str = ""
    folder: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        page = page_for(seat, self.page)
        if not readers.can_write(seat, page):
            raise Forbidden(say("Only the GM can do that."))
        name, folder = pages.tidy_name(self.name), pages.tidy_folder(self.folder)
        links.keep_links_to(table.campaign, page.name)
        table.campaign.pages.filter(pk=page.pk).update(name=name, folder=folder)


@dataclass
class RenameFolder(TableCommand):
    """With the folders inside it. Given another folder's path, it joins that one."""

    is_undoable: ClassVar[bool] = False
    folder: str
    path: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        old, new = pages.tidy_folder(self.folder), pages.tidy_folder(self.path)
        near = table.campaign.pages.filter(Q(folder=old) | Q(folder__startswith=f"{old}/"))
        # SQLite's `startswith` ignores capitals.
        inside = [each for each in set(near.values_list("folder", flat=True)) if f"{each}/".startswith(f"{old}/")]
        if not (old and inside):
            raise Stale(say("There is no such folder."))
        moves = {each: list(near.filter(folder=each).values_list("pk", flat=True)) for each in inside}
        for folder, ids in moves.items():
            table.campaign.pages.filter(pk__in=ids).update(folder=pages.tidy_folder(new + folder.removeprefix(old)))


@dataclass
class SharePage(TableCommand):
    is_undoable: ClassVar[bool] = False
    page: str
    sharing: Literal["gm", "chosen", "everyone", "party"]
    seats: list[str] = field(default_factory=list)  # the chosen, by their keys

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        page = page_for(seat, self.page)
        chosen = [seat_by_key(table, key) for key in dict.fromkeys(self.seats) if self.sharing == "chosen"]
        if self.sharing == "chosen" and not chosen:
            raise Refusal(say("Tick at least one player."))
        grants = table.campaign.grants.filter(kind=Grant.Kind.PAGE, thing=page.key)
        earlier, was_open = set(grants.values_list("seat", flat=True)), page.sharing in readers.OPEN_TO_ALL
        grants.delete()
        for each in chosen:
            table.campaign.grants.create(kind=Grant.Kind.PAGE, thing=page.key, seat=each)
        table.campaign.pages.filter(pk=page.pk).update(sharing=self.sharing)
        play.confide(events.SharingChanged(name=page.name, sharing=self.sharing, readers=[one.name for one in chosen]))
        if was_open:
            return
        news = events.PageShared(name=page.name, key=page.key)
        if self.sharing in readers.OPEN_TO_ALL:
            play.events.append(Event.of(news, "players"))
        elif newcomers := {each.pk for each in chosen} - earlier:
            play.tell_only(newcomers, news)


@dataclass
class BinPage(TableCommand):
    is_undoable: ClassVar[bool] = False
    page: str
    on: bool = True

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if (page := table.campaign.pages.filter(key=self.page).first()) is None:
            raise Stale(NO_SUCH_PAGE)
        page.is_retired = self.on
        page.save(update_fields=["is_retired"])
        play.confide(events.PageBinned(name=page.name, on=self.on))


@dataclass
class EmptyBin(TableCommand):
    is_undoable: ClassVar[bool] = False
    is_confirmed: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if not self.is_confirmed:
            raise Unconfirmed(say("Erase the pages in the bin for good, with their versions?"), is_confirmed=True)
        pages.erase_binned(table.campaign)


@dataclass
class RestoreVersion(TableCommand):
    """The text that it replaces stays as a version too."""

    is_undoable: ClassVar[bool] = False
    page: str
    version: int

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        page = page_for(seat, self.page)
        versions = table.campaign.page_versions.filter(page=page.key, pk=self.version)
        if (version := versions.first()) is None:
            raise Stale(say("That version is no longer kept."))
        pages.rewrite(seat, page, version.text, is_new_version=True)

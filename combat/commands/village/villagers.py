"""Making and changing villagers. It is preparation: nothing is told to the table, and there is nothing to undo."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.models import Campaign, Seat
from combat.rules.faces import check_face, of_face
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import say
from combat.store import links, pages, pictures, villagers
from combat.store.table import Table


def _free_name(campaign: Campaign, typed: str, key: str) -> str:
    """Namesakes could not be told apart in the speaker list."""
    if not (name := villagers.tidy_name(typed)):
        raise Malformed(say("A villager needs a name."))
    if namesake := villagers.called(villagers.living(campaign).exclude(key=key), name):
        raise Refusal(say("There is already a villager called “%(name)s”.", name=namesake.name))
    return name


@dataclass
class AddVillager(TableCommand):
    is_undoable: ClassVar[bool] = False
    key: str
    name: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign = table.campaign
        if not villagers.has_room(campaign):
            cause = say("A campaign holds at most %(most)s villagers, retired or not.", most=villagers.MOST_VILLAGERS)
            raise Refusal(cause)
        campaign.villagers.create(key=self.key, name=_free_name(campaign, self.name, self.key))


@dataclass
class RenameVillager(TableCommand):
    """What he has already said keeps the name that he said it under."""

    is_undoable: ClassVar[bool] = False
    villager: str
    name: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        villager = villagers.found(table.campaign, self.villager)
        name = _free_name(table.campaign, self.name, villager.key)
        links.keep_links_to(table.campaign, villager.name)
        villager.name = name
        villager.save()


@dataclass
class RetireVillager(TableCommand):
    is_undoable: ClassVar[bool] = False
    villager: str
    on: bool = True

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        villager = villagers.found(table.campaign, self.villager)
        if not self.on:
            _free_name(table.campaign, villager.name, villager.key)
        villager.is_retired = self.on
        villager.save()


@dataclass
class ChooseVillagerFace(TableCommand):
    is_undoable: ClassVar[bool] = False
    villager: str
    face: str = ""  # empty leaves him with no portrait

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if self.face:
            check_face(self.face)
        villagers.replace_portrait(table.campaign, villagers.found(table.campaign, self.villager), of_face(self.face))


@dataclass
class SetVillagerPortrait(TableCommand):
    is_undoable: ClassVar[bool] = False
    villager: str
    picture: bytes

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        villager = villagers.found(table.campaign, self.villager)
        villagers.replace_portrait(table.campaign, villager, pictures.keep(table.campaign, self.picture))


@dataclass
class GiveVillagerPage(TableCommand):
    """A page that already bears his name becomes his. Otherwise he gets a new one, which is the GM's alone."""

    is_undoable: ClassVar[bool] = False
    villager: str
    folder: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign, villager = table.campaign, villagers.found(table.campaign, self.villager)
        at_hand = campaign.pages.filter(is_retired=False)
        page = at_hand.filter(key=villager.page).first() or at_hand.filter(name=villager.name).first()
        villager.page = (page or pages.create(campaign, seat.name, villager.name, self.folder)).key
        villager.save()

"""The picture behind a scene with no map. As with a handout, nobody can unsee it, so it is not undone."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.village.events import BackdropSet
from combat.models import Campaign, Seat
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store import pictures
from combat.store.table import Table
from combat.store.villagers import tidy_name


def backdrops_at_hand(campaign: Campaign) -> dict[str, str]:
    """The pictures that handouts and pages have, newest first, each with the name of what has it."""
    handouts = campaign.handouts.filter(is_retired=False).exclude(picture="").order_by("-id")
    names = dict(campaign.pages.filter(is_retired=False).values_list("key", "name"))
    in_pages = campaign.page_pictures.order_by("-id").values_list("picture", "page")
    of_pages = {picture: names[page] for picture, page in in_pages if page in names}
    return of_pages | dict(handouts.values_list("picture", "name"))


def _hang(table: Table, picture: str) -> None:
    fight = table.campaign.fight
    former, fight.backdrop = fight.backdrop, picture
    fight.save(update_fields=["backdrop"])
    pictures.release(table.campaign, former)


@dataclass
class SetBackdrop(TableCommand):
    is_undoable: ClassVar[bool] = False
    picture: str = ""  # the key of one that is at hand or on show, unless there is an upload
    upload: bytes = b""
    place: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        place = tidy_name(self.place)
        is_on_show = bool(self.picture) and self.picture == table.campaign.fight.backdrop
        if not (self.upload or is_on_show or self.picture in backdrops_at_hand(table.campaign)):
            raise Refusal(say("Choose a picture first."))
        if is_on_show and not place:
            raise Refusal(say("That backdrop is already on show. Type a name for the place."))
        _hang(table, pictures.keep(table.campaign, self.upload) or self.picture)
        play.tell(BackdropSet(place=place))


@dataclass
class RemoveBackdrop(TableCommand):
    is_undoable: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        _hang(table, "")

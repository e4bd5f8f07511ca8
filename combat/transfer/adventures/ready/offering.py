"""Brings a ready adventure into a campaign, by the ordinary import of its file in the GM's language."""

from contextlib import suppress

from django.contrib.auth.models import User

from combat.commands.campaigns.foundation import found_campaign
from combat.models import Page, Seat
from combat.models.keys import new_token
from combat.rules.refusals import Repeated
from combat.store import deletion
from combat.transfer.adventures.format import AdventureFile
from combat.transfer.adventures.importing import import_as
from combat.transfer.adventures.ready.shelf import ReadyAdventure
from combat.wording import show, spoken


def bring_in(seat: Seat, adventure: ReadyAdventure, command_id: str) -> Page | None:
    """Returns its first page. A second call with the same id brings nothing more."""
    with adventure.file(spoken()).open("rb") as file, suppress(Repeated):
        import_as(seat, AdventureFile(file), command_id)
    report = seat.campaign.journal.get(command_id=command_id).events[-1]["facts"]
    return seat.campaign.pages.filter(folder=report["folder"], is_retired=False).first()


def found_with(owner: User, name: str, adventure: ReadyAdventure) -> tuple[Seat, Page | None]:
    """Not one transaction, which would keep every table waiting for as long as the import takes."""
    seat = found_campaign(owner, name or show(adventure.name), adventure.game_key)
    try:
        return seat, bring_in(seat, adventure, new_token())
    except Exception:
        deletion.delete(seat.campaign)
        deletion.erase(seat.campaign)
        raise

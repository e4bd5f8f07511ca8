"""Opening and closing an evening. They only mark the log, and change nothing in play."""

from dataclasses import dataclass
from typing import ClassVar

from django.utils import timezone

from combat.commands.base import TableCommand
from combat.commands.evenings.events import EveningClosed, EveningOpened
from combat.commands.evenings.recaps import DraftRecap, PutRecapAway, ShowRecap
from combat.models import Seat
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal, Stale
from combat.rules.words import say
from combat.store import evenings
from combat.store.table import Table
from combat.store.villagers import tidy_name


@dataclass
class OpenEvening(TableCommand):
    is_undoable: ClassVar[bool] = False
    name: str = ""
    recalls: str = ""  # the key of an evening whose recap is shown at once
    is_late: bool = False  # play began before the GM thought of opening it

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        campaign = table.campaign
        if current := evenings.under_way(campaign):
            raise Stale(say("“%(name)s” is still open. Close it first.", name=current.name))
        if campaign.evenings.count() >= evenings.MOST_EVENINGS:
            raise Refusal(say("A campaign holds at most %(most)s evenings.", most=evenings.MOST_EVENINGS))
        if not (name := tidy_name(self.name)):
            raise Malformed(say("An evening needs a name."))
        first = evenings.played_today(campaign) if self.is_late else None
        campaign.evenings.create(
            name=name,
            opened_at=first.at if first else timezone.now(),
            first_entry=first.number if first else campaign.version + 1,
        )
        play.tell(EveningOpened(name=name))
        if self.recalls:
            ShowRecap(self.recalls).apply(table, seat, play)


@dataclass
class CloseEvening(TableCommand):
    is_undoable: ClassVar[bool] = False
    recap: DraftRecap

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        evening = evenings.found(table.campaign, self.recap.evening)
        if evening.last_entry:
            raise Stale(say("That evening is already closed."))
        evening.last_entry = table.campaign.version + 1
        evening.save()
        PutRecapAway().apply(table, seat, play)
        self.recap.apply(table, seat, play)
        play.tell(EveningClosed(name=evening.name))

"""The last step of a long import: rows that wait in a hidden campaign become this one's, all at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from django.db.models import Model, Sum
from django.db.models.functions import Length

from combat.commands.adventures import events
from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import put_entries
from combat.commands.campaigns.handouts import MOST_HANDOUTS
from combat.commands.campaigns.imports import MOST_TEMPLATES
from combat.commands.fights.encounters import MOST_ENCOUNTERS
from combat.commands.maps.shelf import MOST_MAPS
from combat.commands.treasure.roll_tables import MOST_TABLES
from combat.models import (
    BattleMap,
    Campaign,
    CampaignImport,
    Character,
    Container,
    Encounter,
    Handout,
    Page,
    PagePicture,
    PageVersion,
    RollTable,
    Seat,
    Villager,
)
from combat.rules.catalogue import Entry
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.treasure import STASH
from combat.rules.words import Phrase, say
from combat.store import pages
from combat.store.containers import MOST_CONTAINERS
from combat.store.table import Table
from combat.store.villagers import MOST_VILLAGERS

LIMITS: dict[type[Model], tuple[int, Phrase]] = {
    BattleMap: (MOST_MAPS, say("Maps")),
    Encounter: (MOST_ENCOUNTERS, say("Encounters")),
    Handout: (MOST_HANDOUTS, say("Handouts")),
    Container: (MOST_CONTAINERS, say("Containers")),
    RollTable: (MOST_TABLES, say("Tables")),
    Villager: (MOST_VILLAGERS, say("Villagers")),
    Page: (pages.MOST_PAGES, say("Pages")),
}


def check_room(campaign: Campaign, model: type[Model], more: int) -> None:
    most, name = LIMITS[model]
    rows = model._base_manager.filter(campaign=campaign)
    if model in (Container, RollTable):  # one that is removed gives its room back
        rows = rows.filter(is_retired=False).exclude(key=STASH)
    if more and (held := rows.count()) + more > most:
        raise Refusal(
            say(
                "%(name)s: the campaign has %(held)s and the file brings %(more)s, but the limit is %(most)s.",
                name=name,
                held=held,
                more=more,
                most=most,
            )
        )


def take_over(campaign: Campaign, staged: Campaign, models: Iterable[type[Model]]) -> None:
    if not CampaignImport.objects.filter(campaign=staged, campaign__deleted_at=staged.deleted_at).exists():
        raise Refusal(say("The import was interrupted. Try again."))
    text = staged.pages.aggregate(all=Sum(Length("text"), default=0))["all"]
    pages.check_room(campaign, staged.pages.count(), text)
    for model in models:
        model._base_manager.filter(campaign=staged).update(campaign=campaign)


@dataclass
class ImportNotes(TableCommand):
    """A staged page with the key of one of the campaign's takes its place."""

    is_undoable: ClassVar[bool] = False
    staged: Campaign
    replaced: set[tuple[str, ...]]  # the `COMPARED` of each, as the import found them
    report: events.NotesImported

    COMPARED: ClassVar[tuple[str, ...]] = ("key", "name", "folder", "sharing", "text")

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        old = table.campaign.pages.filter(key__in=self.staged.pages.values("key"))
        if set(old.select_for_update().values_list(*self.COMPARED)) != self.replaced:
            raise Refusal(say("One of those pages was changed during the import. Try again."))
        old.only("pk").delete()
        take_over(table.campaign, self.staged, (Page, PageVersion, PagePicture))
        play.confide(self.report)


@dataclass
class ImportAdventure(TableCommand):
    is_undoable: ClassVar[bool] = False
    staged: Campaign
    entries: list[Entry]  # those that the armoury lacked
    report: events.AdventureImported

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        for model in LIMITS:
            check_room(table.campaign, model, model._base_manager.filter(campaign=self.staged).count())
        templates = Character.objects.filter(role=Character.Role.TEMPLATE, campaign__in=[table.campaign, self.staged])
        if templates.count() > MOST_TEMPLATES:
            raise Refusal(say("A bestiary holds at most %(count)s entries.", count=MOST_TEMPLATES))
        if missing := [each for each in self.entries if each.key not in table.scene.catalogue.entries]:
            put_entries(table, missing)
        take_over(table.campaign, self.staged, (*LIMITS, Character, PagePicture))
        play.confide(self.report)

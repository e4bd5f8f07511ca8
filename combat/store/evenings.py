"""A campaign's evenings, and the stretch of the journal that each one is."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from combat.models import Campaign, Evening, JournalEntry, Page
from combat.rules.refusals import Refusal
from combat.rules.words import say

MOST_EVENINGS = 2000
LATEST_OPENING = timedelta(hours=12)  # how much earlier play an evening that is opened late takes in


def found(campaign: Campaign, key: str) -> Evening:
    if (evening := campaign.evenings.filter(key=key).first()) is None:
        raise Refusal(say("There is no such evening."))
    return evening


def under_way(campaign: Campaign) -> Evening | None:
    return campaign.evenings.filter(last_entry=0).first()


def recap_of(evening: Evening) -> Page | None:
    """None also while it is in the bin."""
    return Page.objects.filter(campaign=evening.campaign_id, key=evening.recap, is_retired=False).first()


def during(evening: Evening, entries: QuerySet[JournalEntry]) -> QuerySet[JournalEntry]:
    entries = entries.filter(number__gte=evening.first_entry)
    return entries.filter(number__lte=evening.last_entry) if evening.last_entry else entries


def telling_of(kinds: Iterable[str], entries: QuerySet[JournalEntry]) -> QuerySet[JournalEntry]:
    """A first sifting, by the stored text and whatever the audience."""
    wanted = Q(*(Q(stored__contains=f'"{kind}"') for kind in kinds), _connector=Q.OR)
    return entries.alias(stored=Cast("events", TextField())).filter(wanted)


def has_changed(campaign: Campaign, evening: Evening, part: str) -> bool:
    """Whether any play of that evening, which still stands, wrote that part of the table."""
    entries = during(evening, campaign.journal.filter(is_undoable=True, is_undone=False))
    return any(part in before for before in entries.values_list("before", flat=True).iterator(200))


def played_today(campaign: Campaign) -> JournalEntry | None:
    """The first public entry of the last hours that is in no evening."""
    last = campaign.evenings.last()
    since = campaign.journal.filter(number__gt=last.last_entry if last else 0, for_players=True)
    return since.filter(at__gte=timezone.now() - LATEST_OPENING).only("number", "at").order_by("number").first()


def maps_shown(campaign: Campaign, evening: Evening) -> dict[str, str]:
    """The names, by key, of those that lay on the table during it. Players were never told those names."""
    entries = during(evening, campaign.journal.filter(is_undoable=True, is_undone=False)).order_by("number")
    befores = telling_of(["map_shown"], entries).values_list("before", flat=True)
    keys = [*(before.get("shown_map") for before in befores), campaign.fight.shown_map]
    names = dict(campaign.maps.values_list("key", "name"))
    return {key: names[key] for key in keys if key in names}

"""A deleted campaign is only hidden, until its time is up."""

import logging
from datetime import UTC, datetime, timedelta
from threading import Lock, Thread

from django.contrib.auth.models import User
from django.db import DatabaseError, connection
from django.db.models import F, Model, Q, QuerySet
from django.utils import timezone

from combat.models import (
    BattleMap,
    Campaign,
    Character,
    Encounter,
    Equipment,
    Handout,
    JournalEntry,
    Page,
    PageVersion,
    Picture,
    Seat,
)
from combat.models.campaign import DAYS_TO_RESTORE
from combat.models.campaign_import import ABANDONED_AFTER
from combat.store.turns import Turns

BEING_ERASED = datetime(1970, 1, 1, tzinfo=UTC)  # as `deleted_at`
# Those that can be many or large, each before those that it points to. The rest goes with the campaign's own row.
ERASED_AT_ONCE: dict[type[Model], int] = {
    JournalEntry: 200,
    Picture: 1,
    BattleMap: 5,
    **dict.fromkeys((PageVersion, Page, Character, Equipment, Encounter, Handout, Seat), 100),
}

logger = logging.getLogger(__name__)
_is_erasing = Lock()


def delete(campaign: Campaign) -> None:
    """The version rises so that open tables look again, and find that they have no seat."""
    Campaign.objects.filter(pk=campaign.pk).update(deleted_at=timezone.now(), version=F("version") + 1)
    campaign.refresh_from_db()


def last_restorable() -> datetime:
    return timezone.now() - timedelta(days=DAYS_TO_RESTORE)


def restorable(owner: User) -> QuerySet[Campaign]:
    return owner.campaigns.filter(deleted_at__gt=last_restorable()).order_by("-deleted_at")


def restore(campaign: Campaign) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(deleted_at=None)


def erase_expired() -> None:
    for campaign in _expired():
        erase(campaign)


def erase_expired_in_background() -> None:
    """So that no page waits for it."""
    if _expired().exists() and _is_erasing.acquire(blocking=False):
        Thread(target=_keep_erasing, name="erasing", daemon=True).start()


def _keep_erasing() -> None:
    try:
        erase_expired()
    except DatabaseError as error:  # the next call goes on from here
        logger.warning("A deleted campaign could not be erased: %s", error)
    finally:
        _is_erasing.release()
        connection.close()


def _expired() -> QuerySet[Campaign]:
    """A day late, which spares a campaign that is still being imported."""
    is_due = Q(deleted_at__lte=last_restorable() - timedelta(days=1))
    is_abandoned = Q(unfinished_import__heard_at__lte=timezone.now() - ABANDONED_AFTER)
    return Campaign.objects.filter(is_due | is_abandoned).only("deleted_at")


def erase(campaign: Campaign) -> None:
    """A few rows at a time. If the server stops half-way, nobody can restore the rest, and it has expired.

    Each write asks again whether the campaign is doomed, since a backup may be put in the database's place meanwhile.
    """
    if campaign.deleted_at is None:
        raise ValueError("Only a deleted campaign is erased.")
    Campaign.objects.filter(pk=campaign.pk, deleted_at=campaign.deleted_at).update(deleted_at=BEING_ERASED)
    doomed, turns = Campaign.objects.filter(pk=campaign.pk, deleted_at=BEING_ERASED), Turns()
    for model, at_once in ERASED_AT_ONCE.items():
        rows = model._base_manager.filter(campaign__in=doomed).order_by()
        while ids := list(rows.values_list("pk", flat=True)[:at_once]):
            with turns.take():
                if doomed.exists():
                    model._base_manager.filter(pk__in=ids).only("pk").delete()
    with turns.take():
        doomed.only("pk").delete()

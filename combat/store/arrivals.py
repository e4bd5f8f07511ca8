"""What a file brings to a campaign that is in use.

It is written a little at a time into a hidden campaign, which holds up no table. One short command then takes it over.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Model
from django.utils import timezone

from combat.models import Campaign, CampaignImport, Picture
from combat.store import deletion, pictures
from combat.store.bulk import NewRows
from combat.store.imports import HiddenCampaign

# One transaction writes this many rows, or fewer that are this large.
BATCH = 200
BATCH_BYTES = 1_000_000


class Arrival:
    def __init__(self, destination: Campaign) -> None:
        row = {"name": destination.name, "game_key": destination.game_key, "created": timezone.now()}
        self.destination, self.hidden = destination, HiddenCampaign(row, destination.owner)
        self.staged = self.hidden.campaign
        self.percent = 0
        self.sent_ahead: list[str] = []
        self._batches: dict[type[Model], NewRows] = {}
        self._rows = self._bytes = 0

    def add(self, model: type[Model], row: dict[str, Any]) -> None:
        if model not in self._batches:
            self._batches[model] = NewRows(model)
        batch = self._batches[model]
        batch.add(row | {"campaign": self.staged.pk})
        self._rows += 1
        self._bytes += len(row.get("data", b"")) + sum(len(each) for each in batch.rows[-1] if isinstance(each, str))
        if self._rows >= BATCH or self._bytes >= BATCH_BYTES:
            self.save()

    def save(self) -> None:
        for batch in self._batches.values():
            self.hidden.add(batch, self.percent)
        self._batches, self._rows, self._bytes = {}, 0, 0

    def reach(self, percent: int) -> None:
        """Says how far it has got, while nothing is being written."""
        if percent != self.percent:
            self.percent = percent
            CampaignImport.objects.filter(campaign=self.staged).update(percent=percent, heard_at=timezone.now())

    def send_pictures_ahead(self, shown: Container[str]) -> None:
        """They are too large to move at once, and nobody can reach one that nothing shows yet."""
        self.save()
        new = self.staged.pictures.exclude(key__in=self.destination.pictures.values("key"))
        for pk, key in list(new.values_list("pk", "key")):
            if key not in shown:
                continue
            self.sent_ahead.append(key)
            with self.hidden.turns.take():
                Picture.objects.filter(pk=pk, campaign=self.staged).update(campaign=self.destination)


@contextmanager
def arriving_at(campaign: Campaign) -> Iterator[Arrival]:
    """Whatever the block has not taken over is erased. If the server stops, it is erased later."""
    arrival = Arrival(campaign)
    try:
        yield arrival
    except Exception:
        for key in arrival.sent_ahead:
            with arrival.hidden.turns.take():
                pictures.release(campaign, key)
        raise
    finally:
        deletion.erase(arrival.staged)

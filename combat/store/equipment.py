"""Between equipment rows and the rules' catalogue."""

from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from combat import shapes
from combat.models import Campaign, Equipment, Seat
from combat.models.keys import new_key
from combat.models.upgrades import ENTRY_COLUMNS
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.games import GAMES
from combat.rules.secret_entries import known_to

COLUMNS = ENTRY_COLUMNS


def as_columns(kind: str, entry: Entry) -> dict[str, Any]:
    figures = shapes.dump(entry)
    return {"kind": kind, **{column: figures.pop(column) for column in COLUMNS}, "figures": figures}


def catalogue_of(campaign: Campaign) -> Catalogue:
    """Shared between commands: never change its entries."""
    return _catalogue(campaign.pk, campaign.game_key, campaign.equipment_stamp)


def catalogue_for(seat: Seat) -> Catalogue:
    """Only what this seat may know."""
    return known_to(catalogue_of(seat.campaign), seat.is_gm)


@lru_cache(maxsize=256)
def _catalogue(campaign_id: int, game: str, stamp: str) -> Catalogue:
    return Catalogue(
        _entry(game, row.kind, to_json({**row.figures, **{column: getattr(row, column) for column in COLUMNS}}))
        for row in Equipment.objects.filter(campaign_id=campaign_id)
    )


@lru_cache(maxsize=1024)
def _entry(game: str, kind: str, stored: bytes) -> Entry:
    """Most of an armoury is starter content, which campaigns therefore share in memory."""
    return shapes.load(GAMES[game].kinds[kind].shape, from_json(stored))


def store(campaign: Campaign, kind: str, entry: Entry) -> None:
    Equipment.objects.update_or_create(campaign=campaign, key=entry.key, defaults=as_columns(kind, entry))
    campaign.equipment_stamp = new_key()

"""Writes a campaign's file: a ZIP with a manifest, one JSON line for each row, and the pictures."""

import json
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db import models
from django.db.models import Q
from pydantic_core import to_json

from combat.models import Campaign, JournalEntry, Seat
from combat.models.document import current_format
from combat.store.snapshot import one_moment
from combat.transfer.archive import audiences
from combat.transfer.archive.parts import FORMAT, MANIFEST, PARTS, Part

CHUNK = 256 * 1024


def pack(seat: Seat, file: IO[bytes]) -> int:
    """The file shows one moment, whose version is returned. Play goes on meanwhile, at this table too."""
    with one_moment():
        campaign = Campaign.objects.get(pk=seat.campaign_id)
        _write(campaign, seat, file)
    return campaign.version


def _write(campaign: Campaign, seat: Seat, file: IO[bytes]) -> None:
    seats = {pk: number for number, pk in enumerate(campaign.seats.values_list("pk", flat=True), 1)}
    counts = {}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, part in PARTS.items():
            for field in part.fields:
                if isinstance(field, models.BinaryField):
                    for number, data in enumerate(_rows(part, seat).values_list(field.name, flat=True).iterator(1), 1):
                        archive.writestr(f"{name}/{number}.{field.name}", bytes(data), ZIP_STORED)
            with archive.open(f"{name}.jsonl", "w", force_zip64=True) as member:
                counts[name] = write_lines(member, _plain_rows(part, seat, seats))
        manifest = {"holds": "campaign", "format": FORMAT, "documents": current_format(), "game": campaign.game_key}
        archive.writestr(MANIFEST, json.dumps({**manifest, "rows": counts}, indent=2))


def write_lines(member: IO[bytes], rows: Iterator[dict[str, Any]]) -> int:
    """Returns how many. Other threads run while a chunk is compressed, so a chunk is worth their while."""
    count, chunk = 0, bytearray()
    for row in rows:
        count += 1
        chunk += to_json(row) + b"\n"
        if len(chunk) >= CHUNK:
            member.write(chunk)
            chunk.clear()
    member.write(chunk)
    return count


def _rows(part: Part, seat: Seat) -> "models.QuerySet[Any]":
    link = "pk" if part.model is Campaign else "campaign"
    rows = part.model._base_manager.filter(**{link: seat.campaign_id}).order_by("pk")
    if part.model is JournalEntry:  # a file is no way round a whisper between others
        return rows.filter(Q(for_gm=True) | Q(for_players=True) | Q(sender=None) | Q(sender=seat) | Q(recipient=seat))
    return rows


def _plain_rows(part: Part, seat: Seat, seats: dict[int, int]) -> Iterator[dict[str, Any]]:
    fields = [each for each in part.fields if not isinstance(each, models.BinaryField)]
    links = [each for each in fields if each.is_relation]
    for row in _rows(part, seat).values(*(each.name for each in fields)).iterator(100):
        row |= {each.name: _link(each, row[each.name], seats) for each in links}
        if part.model is not JournalEntry:
            yield row
        elif entry := audiences.exported(row, seat.pk, seats):
            yield entry


def _link(field: "models.Field[Any, Any]", value: int | None, seats: dict[int, int]) -> int | bool | None:
    """A seat is its line's number. An account is only a yes or no, since the one account is the owner's."""
    if field.related_model is Seat:
        return seats.get(value or 0)
    return value is not None

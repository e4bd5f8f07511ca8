"""The journal as one person may read it. Live pushes and paging share this one filter, `events_for`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.db.models import Q, QuerySet

from combat.models import Campaign, JournalEntry
from combat.models.journal import told_to
from combat.screens.knowledge import PUBLIC as PUBLIC
from combat.screens.knowledge import Reader as Reader
from combat.screens.knowledge import reader as reader
from combat.screens.totals import has_free_roll, totals_in

PAGE = 30
Line = dict[str, Any]


def events_for(entry: JournalEntry, reader: Reader) -> list[dict[str, Any]]:
    """A GM who looks through a seat reads no secret of that seat's which is not also his."""
    if not _is_open(entry, reader.is_gm, reader.seat):
        return []
    if reader.previewer and not (entry.for_players or _is_open(entry, True, reader.previewer)):
        return []
    return [event for event in entry.events if _is_among(event["audience"], reader)]


def _is_open(entry: JournalEntry, is_gm: bool, seat: int | None) -> bool:
    by_role = entry.for_gm if is_gm else entry.for_players
    return by_role or (seat is not None and seat in (entry.sender_id, entry.recipient_id, *entry.seats_told))


def _is_among(audience: str | Sequence[int], reader: Reader) -> bool:
    if isinstance(audience, str):
        return audience in ("all", "gm" if reader.is_gm else "players")
    return reader.seat in audience and (reader.previewer is None or reader.previewer in audience)


def readable(campaign: Campaign, reader: Reader) -> QuerySet[JournalEntry]:
    """The entries in which `events_for` may find something. Only in a preview may it then find nothing."""
    entries = campaign.journal.filter(_open_to(reader.is_gm, reader.seat))
    if reader.previewer:
        entries = entries.filter(Q(for_players=True) | _open_to(True, reader.previewer))
    return entries.defer("before").order_by("-number")


def _open_to(is_gm: bool, seat: int | None) -> Q:
    by_role = Q(for_gm=True) if is_gm else Q(for_players=True)
    return by_role | Q(sender=seat) | Q(recipient=seat) | told_to(seat) if seat else by_role


def line_for(entry: JournalEntry, reader: Reader) -> Line:
    events = events_for(entry, reader)
    return _line(entry, reader.is_gm, events) | {"totals": totals_in(events) if reader.is_gm else []}


def line(entry: JournalEntry, is_gm: bool) -> Line:
    """For an entry that is known to be readable, and without what it tells to chosen seats."""
    return _line(entry, is_gm, [event for event in entry.events if _is_among(event["audience"], Reader(is_gm))])


def _line(entry: JournalEntry, is_gm: bool, events: list[dict[str, Any]]) -> Line:
    return {
        "number": entry.number,
        "at": entry.at.isoformat(timespec="seconds"),
        "actor": entry.actor,
        "ended_fight": entry.fight if entry.command == "end_fight" and not entry.is_undone else "",
        "is_undone": entry.is_undone,
        "can_undo": is_gm and entry.is_undoable and not entry.is_undone,
        "can_apply": is_gm and has_free_roll(events),
        "events": events,
    }


def _lines(entries: Sequence[JournalEntry], reader: Reader) -> list[Line]:
    """Even an empty line would show that someone was told something."""
    return [_line(entry, reader.is_gm, events) for entry in entries if (events := events_for(entry, reader))]


def page(campaign: Campaign, reader: Reader, before: int) -> dict[str, Any]:
    lines = list(islice(_lines_before(campaign, reader, before), PAGE + 1))
    older = lines[PAGE - 1]["number"] if len(lines) > PAGE else 0
    return {"lines": lines[:PAGE], "older": older}


def _lines_before(campaign: Campaign, reader: Reader, before: int) -> Iterator[Line]:
    while True:
        entries = list(readable(campaign, reader).filter(number__lt=before)[: PAGE + 1])
        yield from _lines(entries, reader)
        if len(entries) <= PAGE:
            return
        before = entries[-1].number


class News:
    """The lines since a version. The entries are read once, for all the readers."""

    def __init__(self, campaign: Campaign, latest: Sequence[JournalEntry] = ()) -> None:
        """`latest` are entries already at hand, which end at the campaign's version."""
        self.campaign = campaign
        self.read: dict[Sequence[int], list[JournalEntry]] = {(): []}
        if latest:
            self.read[range(latest[0].number, campaign.version + 1)] = list(reversed(latest))

    def since(self, since: int, reader: Reader) -> tuple[list[Line], list[Line]]:
        """The new lines, and the older ones that they undid or redid."""
        new = _lines(self._entries(range(since + 1, self.campaign.version + 1)), reader)
        struck = tuple(sorted(number for number in _struck_by(new) if number <= since))
        return new, _lines(self._entries(struck), reader)

    def _entries(self, numbers: Sequence[int]) -> list[JournalEntry]:
        if numbers not in self.read:
            entries = self.campaign.journal.filter(number__in=numbers)
            self.read[numbers] = list(entries.defer("before").order_by("-number"))
        return self.read[numbers]


def _struck_by(lines: list[Line]) -> set[int]:
    events = [event for each in lines for event in each["events"]]
    return {number for event in events if event["kind"] in ("undone", "redone") for number in event["facts"]["entries"]}

"""Searching and filtering the log.

The journal holds facts and not prose, so each entry is worded for its reader and then compared. One request reads a
bounded stretch of what that reader may read, and says where the next one goes on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.models import JournalEntry, Seat
from combat.narration.events import StoredEvent, tell
from combat.narration.text import as_text
from combat.rules.searching import fold
from combat.rules.words import say
from combat.screens import log
from combat.store import evenings
from combat.views.evenings.log_kinds import LOG_KINDS, LogKind
from combat.views.leaves import leaf, refused, seen_as
from combat.views.seated import seated
from combat.wording import show

MOST_READ = 2000  # entries, by one request
AT_ONCE = 250
LONGEST_QUERY = 100


@dataclass
class Search:
    game: str
    words: list[str]  # folded
    kind: LogKind | None

    def finds(self, entry: JournalEntry, told: Sequence[StoredEvent]) -> bool:
        if not told or (self.kind and not self.kind.fits(entry, told)):
            return False
        if not self.words:
            return True
        lines = [as_text(each.words) for event in told for each in tell(self.game, event).paragraphs]
        actor = show(say("GM")) if entry.actor == "GM" else entry.actor
        seen = fold(" ".join([*lines, actor]))
        return all(word in seen for word in self.words)


def _newest_first(entries: QuerySet[JournalEntry]) -> Iterator[JournalEntry]:
    batch = list(entries[:AT_ONCE])
    while batch:
        yield from batch
        batch = list(entries.filter(number__lt=batch[-1].number)[:AT_ONCE])


def _lines(entries: QuerySet[JournalEntry], reader: log.Reader, search: Search) -> tuple[list[log.Line], int]:
    """And the number before which to go on, or 0 at the end."""
    lines: list[log.Line] = []
    last = 0
    for count, entry in enumerate(_newest_first(entries)):
        if len(lines) == log.PAGE or count == MOST_READ:
            return lines, last
        if search.finds(entry, log.events_for(entry, reader)):
            lines.append(log.line_for(entry, reader))
        last = entry.number
    return lines, 0


def _number(request: HttpRequest, name: str) -> int:
    typed = request.GET.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) < 16 else 0


@seated
def search_log(request: HttpRequest, seat: Seat) -> HttpResponse:
    """With `after`, it gives only what is new since the reader last looked."""
    campaign, query = seat.campaign, request.GET.get("q", "")
    if len(query) > LONGEST_QUERY:
        return refused(show(say("That search is too long: the limit is %(most)s characters.", most=LONGEST_QUERY)))
    reader = log.reader(seat, seen_as(request, seat))
    before, after = _number(request, "before"), _number(request, "after")
    entries = log.readable(campaign, reader).filter(number__gt=after, number__lt=before or campaign.version + 1)
    if key := request.GET.get("evening", "").replace("\0", ""):
        entries = evenings.during(get_object_or_404(campaign.evenings, key=key), entries)
    search = Search(campaign.game_key, fold(query).split(), LOG_KINDS.get(request.GET.get("kind", "")))
    lines, further = _lines(entries, reader, search)
    is_cut_short = bool(further) and len(lines) < log.PAGE
    return leaf(request, seat, "evenings/found.html", lines=lines, older=0, further=further, is_cut_short=is_cut_short)


@seated
def log_filters(request: HttpRequest, seat: Seat) -> HttpResponse:
    listed = seat.campaign.evenings.order_by("-id").values_list("key", "name")
    return leaf(request, seat, "evenings/filters.html", evenings=listed, kinds=LOG_KINDS)

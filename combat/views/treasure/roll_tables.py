"""The Tables section, and each roll table's leaves."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.commands.treasure.roll_tables import WriteRollTable, told_since, words_of
from combat.models import Campaign, RollTable, Seat
from combat.rules.refusals import Malformed
from combat.rules.roll_tables import read_rows
from combat.rules.searching import fold
from combat.views.leaves import leaf, outcome
from combat.views.seated import gm_only
from combat.views.treasure.containers import MOST_REMOVED_LISTED

RECENT_ENTRIES = 2000  # of the journal, among which the latest results are looked for
MOST_RESULTS = 5


class Result(NamedTuple):
    entry: int
    name: str
    total: int
    words: str
    is_told: bool


def _latest(campaign: Campaign, key: str = "") -> list[Result]:
    """Of one table, or of all."""
    since = campaign.version - RECENT_ENTRIES
    entries = campaign.journal.filter(number__gt=since, command="roll_on_table").order_by("-number")[:50]
    rolls = [(entry.number, entry.events[0]["facts"]) for entry in entries]
    told = told_since(campaign, since)
    return [
        Result(number, facts["name"], facts["total"], words_of(facts), number in told or not facts["is_secret"])
        for number, facts in rolls
        if key in ("", facts["table"])
    ][:MOST_RESULTS]


@gm_only
def section(request: HttpRequest, seat: Seat) -> HttpResponse:
    tables = seat.campaign.roll_tables.defer("text")
    return leaf(
        request,
        seat,
        "treasure/tables.html",
        tables=sorted(tables.filter(is_retired=False), key=lambda row: fold(row.name)),
        removed=list(tables.filter(is_retired=True).order_by("-id")[:MOST_REMOVED_LISTED]),
        results=_latest(seat.campaign),
    )


@gm_only
def roll_table(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.roll_tables, key=key, is_retired=False)
    try:
        rows, mistake = read_rows(row.text), None
    except Malformed as malformed:  # it came in a file
        rows, mistake = None, malformed.cause
    results = _latest(seat.campaign, key)
    return leaf(request, seat, "treasure/table.html", row=row, rows=rows, mistake=mistake, results=results)


@gm_only
def edit(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    row = get_object_or_404(seat.campaign.roll_tables, key=key, is_retired=False) if key else RollTable()
    if request.method != "POST":
        return leaf(request, seat, "treasure/edit_table.html", key=key, row=row)
    writing = WriteRollTable(row.key, request.POST.get("name", ""), request.POST.get("text", ""))
    return outcome(seat, writing, opens=f"treasure/tables/{row.key}/")

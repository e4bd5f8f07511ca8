"""The leaves of evenings and their recaps."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.commands.evenings.recaps import DraftRecap
from combat.commands.evenings.sittings import CloseEvening
from combat.models import Evening, Seat
from combat.notes.chat_text import chat_text
from combat.notes.passages import public_text
from combat.rules.words import say
from combat.screens.notes import Reading, reading_of
from combat.store import evenings
from combat.store.readers import OPEN_TO_ALL, readable
from combat.transfer import recap
from combat.views.leaves import leaf, outcome, seen_as
from combat.views.seated import gm_only, seated
from combat.wording import show


class Recap(NamedTuple):
    evening: Evening
    page: str
    reading: Reading
    for_chat: str
    is_shared: bool
    is_on_table: bool  # as it now reads


def _recap(seat: Seat, evening: Evening | None) -> Recap | None:
    """To a player, a recap that is still the GM's does not exist."""
    page = readable(seat).filter(key=evening.recap).first() if evening else None
    if evening is None or page is None:
        return None
    is_shared = page.sharing in OPEN_TO_ALL
    return Recap(
        evening=evening,
        page=page.key,
        reading=reading_of(seat, page.text, page),
        for_chat=chat_text(page.name, public_text(page.text)),
        is_shared=is_shared,
        is_on_table=is_shared and evening.is_on_table and evening.shown_text == public_text(page.text),
    )


@seated
def all_evenings(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat = seen_as(request, seat)
    rows = list(seat.campaign.evenings.defer("shown_text").order_by("-id"))
    recaps = set(readable(seat).filter(key__in=seat.campaign.evenings.values("recap")).values_list("key", flat=True))
    return leaf(
        request,
        seat,
        "evenings/list.html",
        current=next((each for each in rows if not each.last_entry), None),
        past=[each for each in rows if each.last_entry],
        recaps=recaps,
        latest=_recap(seat, next((each for each in rows if each.recap in recaps), None)),
        next_name=say("Evening %(number)s", number=len(rows) + 1),
    )


@seated
def evening(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    seat = seen_as(request, seat)
    row = get_object_or_404(seat.campaign.evenings, key=key)
    return leaf(request, seat, "evenings/evening.html", evening=row, recap=_recap(seat, row))


@gm_only
def close_evening(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """For one that is closed, it drafts anew a recap that was thrown away."""
    campaign = seat.campaign
    row = get_object_or_404(campaign.evenings, key=key)
    maps = {} if row.last_entry else evenings.maps_shown(campaign, row)
    if request.method != "POST":
        return leaf(request, seat, "evenings/closing.html", evening=row, maps=maps)
    chosen = [name for each, name in maps.items() if each in request.POST.getlist("map")]
    name = show(say("Recap: %(name)s", name=row.name))
    draft = DraftRecap(key, name, show(say("Evenings")), recap.draft(campaign, row, chosen))
    return outcome(seat, draft if row.last_entry else CloseEvening(draft), opens=f"evenings/{key}/")

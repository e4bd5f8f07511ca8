"""One page, as its reader may see it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.models import Grant, Page, Seat
from combat.notes.markdown import pictures_in
from combat.screens.note_shelf import folders_of
from combat.screens.notes import reading_of
from combat.store.readers import can_write, readable, text_for
from combat.views.leaves import leaf, seen_as
from combat.views.pictures import serve
from combat.views.seated import seated


def writable(seat: Seat, key: str) -> Page:
    found = get_object_or_404(readable(seat), key=key)
    if not can_write(seat, found):
        raise Http404
    return found


def _chosen(seat: Seat, key: str) -> list[Seat]:
    """Only the GM knows who else reads a page."""
    if not seat.is_gm:
        return []
    return list(seat.campaign.seats.filter(is_removed=False, grants__kind=Grant.Kind.PAGE, grants__thing=key))


@seated
def page(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    seat = seen_as(request, seat)
    found = get_object_or_404(readable(seat), key=key)
    return leaf(
        request,
        seat,
        "notes/page.html",
        page=found,
        reading=reading_of(seat, found.text, found),
        is_empty=not text_for(seat, found).strip(),
        can_write=can_write(seat, found),
        chosen=_chosen(seat, key),
    )


@seated
def settings(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    seat = seen_as(request, seat)
    found = writable(seat, key)
    players = seat.campaign.seats.filter(is_removed=False, is_screen=False).exclude(role=Seat.Role.GM)
    context = {"page": found, "folders": folders_of(seat), "players": players, "chosen": _chosen(seat, key)}
    return leaf(request, seat, "notes/settings.html", **context)


@seated
def picture(request: HttpRequest, seat: Seat, key: str, picture: str) -> HttpResponse:
    found = get_object_or_404(readable(seat), key=key)
    is_in_view = seat.is_gm or picture in pictures_in(text_for(seat, found))
    return serve(seat, picture, is_in_view and seat.campaign.page_pictures.filter(page=key, picture=picture).exists())

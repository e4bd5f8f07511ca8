"""Portraits and handouts' pictures. Each route serves only its own sort, and only to those who may see it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.models import Seat
from combat.screens.knowledge import Knowledge, viewer_for
from combat.store.table import Table
from combat.views.seated import seated


def serve(seat: Seat, key: str, is_allowed: bool) -> HttpResponse:
    if not is_allowed:
        raise Http404
    picture = get_object_or_404(seat.campaign.pictures, key=key)
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(bytes(picture.data), content_type=picture.media_type, headers=headers)


@seated
def portrait(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    table = Table.load(seat.campaign_id)
    return serve(seat, key, viewer_for(table, seat).known_faces(table).filter(portrait=key).exists())


@seated
def handout_picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    return serve(seat, key, Knowledge.by_role(seat).known_handouts(seat.campaign).filter(picture=key).exists())

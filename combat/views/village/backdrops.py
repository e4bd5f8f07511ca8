"""The leaf on which the GM chooses a backdrop, and its picture."""

from django.http import HttpRequest, HttpResponse

from combat.commands.village.backdrops import SetBackdrop, backdrops_at_hand
from combat.models import Seat
from combat.rules.refusals import Refusal
from combat.rules.searching import fold
from combat.screens.backdrop import backdrop_in_use
from combat.transfer import artwork
from combat.views.leaves import leaf, outcome, refused
from combat.views.pictures import serve
from combat.views.seated import gm_only, seated
from combat.views.uploads import accepts_upload
from combat.views.village.uploads import redrawn_upload
from combat.wording import show


@accepts_upload(artwork.MOST_BYTES)
@gm_only
def choose_backdrop(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        return _set_backdrop(request, seat)
    at_hand = [(key, name, fold(name)) for key, name in backdrops_at_hand(seat.campaign).items()]
    return leaf(request, seat, "village/backdrop.html", fight=seat.campaign.fight, at_hand=at_hand)


def _set_backdrop(request: HttpRequest, seat: Seat) -> HttpResponse:
    picture = request.POST.get("picture", "")
    try:
        upload = b"" if picture else redrawn_upload(request, artwork.handout)
    except Refusal as refusal:
        return refused(show(refusal.cause))
    return outcome(seat, SetBackdrop(picture, upload, request.POST.get("place", "")))


@seated
def backdrop_picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    return serve(seat, key, seat.is_gm or key == backdrop_in_use(seat.campaign))

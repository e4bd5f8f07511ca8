"""What the scene without a map fetches when a portrait is tapped."""

from django.http import Http404, HttpRequest, HttpResponse

from combat.live.painter import Painter, Screen
from combat.models import Seat
from combat.screens.faceoff_offers import tapped
from combat.screens.knowledge import viewer_for
from combat.store.table import Table
from combat.views.seated import page, seated


@seated
def offers(request: HttpRequest, seat: Seat) -> HttpResponse:
    painter, previewed = Painter(Table.load(seat.campaign_id)), request.GET.get("as", "")
    if (seen_as := painter.seen_as(Screen(seat, "", previewed))) is None:
        raise Http404
    knowledge = viewer_for(painter.table, seen_as, is_preview=bool(previewed))
    shown = tapped(painter.view, knowledge, request.GET.get("target", ""))
    response = page(request, seat, "faceoff/offers.html", tapped=shown)
    response["Cache-Control"] = "no-store"
    return response

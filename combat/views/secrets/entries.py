"""An entry of the armoury, read beside the map."""

from django.http import Http404, HttpRequest, HttpResponse

from combat.models import Seat
from combat.store.equipment import catalogue_for
from combat.views.leaves import leaf, seen_as
from combat.views.seated import seated


@seated
def entry(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    game, catalogue = seat.campaign.game, catalogue_for(seen_as(request, seat))
    if (found := catalogue.entries.get(key)) is None:
        raise Http404
    kind = game.kind_of(found)
    context = {"entry": found, "kind": kind, "sort": game.kinds[kind].one, "catalogue": catalogue}
    return leaf(request, seat, "secrets/entry.html", **context)

from django.http import HttpRequest, HttpResponse

from combat.models import Seat
from combat.views.leaves import leaf
from combat.views.seated import seated


@seated
def pages(request: HttpRequest, seat: Seat) -> HttpResponse:
    return leaf(request, seat, "notes/pages.html")

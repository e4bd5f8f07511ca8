"""The leaf in which the GM sets what a level takes and what it brings."""

from django.http import HttpRequest, HttpResponse

from combat.commands.growth.control import SetAdvancement
from combat.forms.advancement import AdvancementForm
from combat.models import Seat
from combat.rules.advancement import HouseRules
from combat.store.careers import ladder_of
from combat.views.leaves import done, leaf, refused
from combat.views.seated import gm_only, send


@gm_only
def house_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    ladder = ladder_of(seat.campaign)
    if request.method != "POST":
        return leaf(request, seat, "growth/house_rules.html", form=AdvancementForm(ladder))
    form = AdvancementForm(ladder, request.POST)
    if request.POST.get("do") == "reset":
        cause = send(seat, SetAdvancement(HouseRules()))
    elif form.is_valid():
        cause = send(seat, SetAdvancement(form.rules()))
    else:
        cause = form.first_error()
    return refused(cause) if cause else done()

"""The leaf in which the GM sets what a level takes and what it brings."""

from django.http import HttpRequest, HttpResponse

from combat.commands.growth.control import SetAdvancement
from combat.forms.advancement import AdvancementForm
from combat.models import Seat
from combat.rules.advancement import HouseRules
from combat.store.careers import ladder_of
from combat.views.leaves import first_fault, leaf, outcome
from combat.views.seated import gm_only


@gm_only
def house_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    ladder = ladder_of(seat.campaign)
    if request.method != "POST":
        return leaf(request, seat, "growth/house_rules.html", form=AdvancementForm(ladder))
    form = AdvancementForm(ladder, request.POST)
    if request.POST.get("do") == "reset":
        return outcome(seat, SetAdvancement(HouseRules()))
    return outcome(seat, SetAdvancement(form.rules())) if form.is_valid() else first_fault(form)

"""Making a map without leaving the table."""

from django.http import HttpRequest, HttpResponse

from combat.commands.maps.shelf import DraftMap
from combat.forms.maps import NewMapForm
from combat.models import Seat
from combat.rules.refusals import Refusal
from combat.transfer.limits import MOST_MAP_BYTES
from combat.views.leaves import first_fault, leaf, outcome, refused
from combat.views.maps import creation_from
from combat.views.seated import gm_only, send
from combat.views.uploads import accepts_upload
from combat.wording import show


@accepts_upload(MOST_MAP_BYTES)
@gm_only
def new_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    """It opens for the GM alone."""
    if request.method != "POST":
        return leaf(request, seat, "rooms/new_map.html", form=NewMapForm(auto_id="new-map-%s"))
    form = NewMapForm(request.POST, request.FILES)
    if not form.is_valid():
        return first_fault(form)
    try:
        command = creation_from(form)
    except Refusal as refusal:
        return refused(show(refusal.cause))
    if cause := send(seat, command):
        return refused(cause)
    return outcome(seat, DraftMap(command.key))

"""Putting a new GM's first steps away, and bringing them back."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from combat.commands.people.switches import SwitchSeat
from combat.models import DismissedChecklist, Seat
from combat.rules.words import say
from combat.views.leaves import done, refused
from combat.views.seated import gm_only, send
from combat.wording import show


@require_POST
@gm_only
def checklist(request: HttpRequest, seat: Seat) -> HttpResponse:
    match request.POST.get("do"):
        case "hide":
            cause = _dismiss(seat)
        case "show":
            cause = _bring_back(seat)
        case _:
            cause = show(say("Say whether to show the first steps or to hide them."))
    return refused(cause) if cause else done()


def _dismiss(seat: Seat) -> str:
    """In each of his campaigns. A co-GM has no account, and so only this seat."""
    if seat.user:
        DismissedChecklist.objects.get_or_create(user=seat.user)
        for other in seat.user.seats.filter(shows_checklist=True).exclude(pk=seat.pk):
            send(other, SwitchSeat("shows_checklist", on=False))
    return send(seat, SwitchSeat("shows_checklist", on=False))


def _bring_back(seat: Seat) -> str:
    """In this campaign alone."""
    if seat.campaign.fight.state:
        return show(say("The first steps are shown between fights. Ask for them again when this one is over."))
    return send(seat, SwitchSeat("shows_checklist", on=True))

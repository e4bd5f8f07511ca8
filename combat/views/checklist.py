"""Putting a new GM's first steps away, and bringing them back."""

from django.http import HttpRequest, HttpResponse

from combat.commands.people.switches import SwitchSeat
from combat.models import DismissedChecklist, Seat
from combat.rules.words import say
from combat.screens.checklist import first_steps
from combat.screens.view import TableView
from combat.store.table import Table
from combat.views.leaves import done, leaf, outcome, refused
from combat.views.seated import gm_only, send
from combat.wording import show


@gm_only
def checklist(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method != "POST":
        steps = first_steps(TableView(Table.load(seat.campaign_id)), seat)
        return leaf(request, seat, "book/first_steps.html", steps=steps)
    match request.POST.get("do"):
        case "hide":
            cause = _dismiss(seat)
        case "show":
            return _bring_back(seat)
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


def _bring_back(seat: Seat) -> HttpResponse:
    """In this campaign alone. A fight fills the roster, so they then open as a leaf."""
    return outcome(seat, SwitchSeat("shows_checklist", on=True), "first-steps/" if seat.campaign.fight.state else "")

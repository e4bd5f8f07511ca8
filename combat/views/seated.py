"""What the pages of a campaign share: finding the seat, sending a command, and answering a form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from astellas_site.headers import let_our_pages_frame
from combat.commands import execution
from combat.models import Seat
from combat.rules.refusals import Refusal, Repeated
from combat.rules.words import say
from combat.store import knocks
from combat.store.seats import find_seat, why_no_seat
from combat.wording import show

View = Callable[..., HttpResponse]


def seated(view: View) -> View:
    @wraps(view)
    def find(request: HttpRequest, seat_key: str, **arguments: Any) -> HttpResponse:
        seat = find_seat(seat_key, request.user, request.session)
        if seat is None:
            raise PermissionDenied(why_no_seat(seat_key, request.user, request.session))
        response = view(request, seat, **arguments)
        if seat.campaign.is_demo and not seat.is_gm:  # for "See it as a player"
            let_our_pages_frame(response)
        return response

    return find


def gm_only(view: View) -> View:
    @wraps(view)
    def check(request: HttpRequest, seat: Seat, **arguments: Any) -> HttpResponse:
        if not seat.is_gm:
            raise PermissionDenied(say("Only the GM can do that."))
        return view(request, seat, **arguments)

    return seated(check)


def previewed_seat(request: HttpRequest, seat: Seat) -> Seat:
    """The seat that a GM is looking through, or else the sender's own."""
    previewed = request.headers.get("Astellas-Preview")
    if previewed is None or not seat.is_gm:
        return seat
    return get_object_or_404(seat.campaign.seats, key=previewed)


def send(seat: Seat, command: object, command_id: str = "") -> str:
    """Returns the cause of a refusal, or nothing if it was done, now or by an earlier copy with that id."""
    try:
        execution.execute(seat, command, command_id)
    except Repeated:
        return ""
    except Refusal as refusal:
        return show(refusal.cause)
    return ""


def submit(form: forms.Form, seat: Seat, command: Callable[[], object]) -> bool:
    """A refusal becomes the form's error, so what was typed stays."""
    if form.is_valid() and (cause := send(seat, command())):
        form.add_error(None, cause)
    return form.is_valid()


def page(request: HttpRequest, seat: Seat, template: str, /, **context: Any) -> HttpResponse:
    context |= {"seat": seat, "campaign": seat.campaign, "game": seat.campaign.game_key}
    if seat.is_gm:
        context.setdefault("callers", knocks.callers(seat.campaign))
    is_refused = context.get("refusal") or ("form" in context and context["form"].errors)
    return render(request, template, context, status=422 if is_refused else 200)


def go(request: HttpRequest, name: str, *arguments: str) -> HttpResponse:
    address = reverse(name, args=arguments)
    return HttpResponse(headers={"HX-Redirect": address}) if "HX-Request" in request.headers else redirect(address)

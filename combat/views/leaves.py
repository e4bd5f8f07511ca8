"""Leaves: small pages that open in the table's Notes pane, so that nobody leaves the table.

The browser asks for the open leaf again after each push, and every few seconds. An unchanged one is not sent twice.
"""

from hashlib import blake2b
from http import HTTPStatus
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from combat.manual.topics import topic_of
from combat.models import Seat
from combat.views.seated import previewed_seat, send

DIGEST = "Astellas-Leaf"
HELP = "Astellas-Help"  # what the "?" above the leaf opens


def seen_as(request: HttpRequest, seat: Seat) -> Seat:
    """The seat whose leaves are shown. A form is always posted as the sender's own."""
    return previewed_seat(request, seat) if request.method == "GET" else seat


def leaf(request: HttpRequest, seat: Seat, template: str, /, **context: Any) -> HttpResponse:
    """It holds no CSRF token, which would differ every time. The browser sends that in a header."""
    context |= {"seat": seat, "game": seat.campaign.game_key}
    html = render_to_string(template, context)
    digest = blake2b(html.encode(), digest_size=8).hexdigest()
    topic = topic_of(getattr(request.resolver_match, "url_name", ""), seat.is_gm, seat.campaign.game_key)
    headers = {DIGEST: digest, HELP: topic.leaf, "Cache-Control": "no-store"}
    if request.headers.get(DIGEST) == digest:
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
    return HttpResponse(html, headers=headers)


def done(opens: str = "") -> HttpResponse:
    """Answers a leaf's posted form. `opens` is the address of the leaf to turn to, if any."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Astellas-Opens": opens})


def refused(cause: str) -> HttpResponse:
    """The browser says why, and leaves the form as it was typed."""
    return HttpResponse(cause, content_type="text/plain; charset=utf-8", status=HTTPStatus.UNPROCESSABLE_ENTITY)


def outcome(seat: Seat, command: object, opens: str = "") -> HttpResponse:
    """Sends the command, and answers that it was done or why it was not."""
    cause = send(seat, command)
    return refused(cause) if cause else done(opens)


def first_fault(form: forms.Form) -> HttpResponse:
    name, errors = next(iter(form.errors.items()))
    return refused(f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))

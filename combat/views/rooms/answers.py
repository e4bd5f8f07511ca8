"""Answering a leaf's posted form."""

from django import forms
from django.http import HttpResponse

from combat.models import Seat
from combat.views.leaves import done, refused
from combat.views.seated import send


def first_fault(form: forms.Form) -> HttpResponse:
    name, errors = next(iter(form.errors.items()))
    return refused(f"{form[name].label}: {errors[0]}" if name in form.fields else str(errors[0]))


def outcome(seat: Seat, command: object, opens: str = "") -> HttpResponse:
    cause = send(seat, command)
    return refused(cause) if cause else done(opens)

"""Making a character in steps. Each tap is saved on the server, which also decides what it may change."""

from dataclasses import replace

from django import forms
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict

from combat.commands.growth.control import needs_approval
from combat.commands.heroes.making import MakeCharacter, RollAttributes, why_shut_out
from combat.models import Campaign, Seat
from combat.rules.creation import Changes, Group
from combat.rules.faces import all_faces, check_face
from combat.rules.refusals import Malformed, Refusal, Stale
from combat.rules.words import say
from combat.store.drafts import Drafting
from combat.views.heroes.outline import STEPS, groups_of, shown_at, steps_of
from combat.views.seated import go, page, seated, send
from combat.wording import show

LONGEST_NAME, LONGEST_CONCEPT = 60, 120
GONE = say("That is no longer on offer.")


def _line(typed: str, label: object, longest: int) -> str:
    try:
        return forms.CharField(max_length=longest, required=False).clean(" ".join(typed.split())) or ""
    except forms.ValidationError as error:
        raise Malformed(say("%(what)s: %(cause)s", what=label, cause=error.messages[0])) from error


def _name_him(drafting: Drafting, sent: QueryDict) -> None:
    drafting.row.name = _line(sent.get("name", ""), say("Name"), LONGEST_NAME)
    drafting.making.sheet.concept = _line(sent.get("concept", ""), say("Concept"), LONGEST_CONCEPT)
    if face := sent.get("face", ""):
        check_face(face)
        drafting.row.face = face


def _start_as(drafting: Drafting, key: str) -> None:
    archetype = next((each for each in drafting.archetypes if each.key == key), None)
    if key and not archetype:
        raise Stale(GONE)
    if key != drafting.row.archetype:  # a second tap must not throw his own changes away
        drafting.row.archetype, drafting.making = key, drafting.started_as(archetype)


def _controls(groups: list[Group]) -> dict[str, Changes | None]:
    controls: dict[str, Changes | None] = {}
    for group in groups:
        for dial in group.dials:
            controls |= {f"{group.key} {dial.key} less": dial.less, f"{group.key} {dial.key} more": dial.more}
        for option in group.options:
            take, drop = (None, option.changes) if option.is_chosen else (option.changes, None)
            controls |= {f"{group.key} {option.entry.key} take": take, f"{group.key} {option.entry.key} drop": drop}
    return controls


def _tap(drafting: Drafting, step: str, control: str) -> None:
    """A quick tap too many, on a control that has reached its limit, does nothing."""
    controls = _controls(groups_of(drafting, step))
    if control not in controls:
        raise Stale(GONE)
    drafting.making.sheet = replace(drafting.making.sheet, **controls[control] or {})


@transaction.atomic
def _save(seat: Seat, step: str, sent: QueryDict) -> None:
    # Under the commands' lock, or a tap could write an older draft over new dice.
    drafting = Drafting(Campaign.objects.select_for_update().get(pk=seat.campaign_id), seat)
    if sent.get("do") == "restart":
        drafting.row.name = drafting.row.face = drafting.row.archetype = drafting.making.sheet.concept = ""
        drafting.making = drafting.started_as(None)
    elif "name" in sent:
        _name_him(drafting, sent)
    elif "archetype" in sent:
        _start_as(drafting, sent.get("archetype", ""))
    elif "tap" in sent:
        _tap(drafting, step, sent.get("tap", ""))
    drafting.row.step = _next_step(step, sent)
    drafting.save()


def _next_step(step: str, sent: QueryDict) -> str:
    wanted = "name" if sent.get("do") == "restart" else sent.get("go", "")
    return wanted if wanted in STEPS else step


def _answer(request: HttpRequest, seat: Seat, step: str) -> HttpResponse | str:
    """Where to go, or else the cause of a refusal, or nothing in order to draw the step again."""
    wish = request.POST.get("do")
    if wish == "finish":
        return send(seat, MakeCharacter()) or go(request, "table", seat.key)
    if wish == "roll":
        return send(seat, RollAttributes()) or go(request, "make_character", seat.key, step)
    try:
        _save(seat, step, request.POST)
    except Refusal as refusal:
        return show(refusal.cause)
    if wish == "restart" or "go" in request.POST:
        return go(request, "make_character", seat.key, _next_step(step, request.POST))
    return ""


@seated
def make_character(request: HttpRequest, seat: Seat, step: str = "") -> HttpResponse:
    if cause := why_shut_out(seat):
        raise PermissionDenied(cause)
    if step and step not in STEPS:
        raise Http404
    answer = _answer(request, seat, step) if step and request.method == "POST" else ""
    if isinstance(answer, HttpResponse):
        return answer
    drafting = Drafting(seat.campaign, seat)
    steps = steps_of(drafting)
    if step not in steps:
        return go(request, "make_character", seat.key, drafting.row.step if drafting.row.step in steps else "name")
    place = steps.index(step)
    response = page(
        request,
        seat,
        "heroes/steps.html",
        **shown_at(drafting, step),
        drafting=drafting,
        face=all_faces().get(drafting.row.face),
        figures=drafting.creation.figures(drafting.making),
        step=step,
        steps={key: STEPS[key] for key in steps},
        previous=steps[place - 1] if place else "",
        following=next(iter(steps[place + 1 :]), ""),
        waits=needs_approval(seat.campaign, seat),
        refusal=answer,
    )
    response["Cache-Control"] = "no-store"  # or the browser's Back would show the draft as it was
    return response

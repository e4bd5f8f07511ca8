"""Handouts: the GM's whole folder, and for everyone else those that have been shown."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat import shapes
from combat.commands.campaigns.handouts import EditHandout, MoveHandout
from combat.forms.campaign import HandoutForm
from combat.models import Grant, Handout, Seat
from combat.screens.handouts import players_html, players_text
from combat.transfer import artwork
from combat.views.seated import gm_only, go, page, seated, send, submit
from combat.views.shelves import listing_order, shelf, stay
from combat.views.uploads import accepts_upload


def _players_can_read(handout: Handout) -> bool:
    return bool(handout.shown_at) and not handout.is_retired


def _exposure(given: set[str], handout: Handout) -> str:
    if handout.key in given and not handout.shown_at:
        return "given"
    if handout.is_on_table:
        return "on_table"
    return "shown" if _players_can_read(handout) else "secret"


@seated
def handouts(request: HttpRequest, seat: Seat) -> HttpResponse:
    readable, refusal = seat.campaign.handouts.readable_by(seat), ""
    if request.method == "POST":
        key, wish = get_object_or_404(readable, key=request.POST.get("key")).key, request.POST.get("do")
        command: object = EditHandout(key, {"is_retired": wish == "retire"})
        if wish in ("show", "put_away", "hide"):
            command = shapes.load(MoveHandout, {"handout": key, "does": wish})
        if not (refusal := send(seat, command)):
            return go(request, "table", seat.key) if wish == "show" else stay(request)
    listed = list(readable.order_by("-shown_at"))
    if seat.is_gm:
        listed.sort(key=lambda each: listing_order(each.name, each.is_retired))
    given = set(seat.campaign.grants.filter(kind=Grant.Kind.HANDOUT).values_list("thing", flat=True))
    shown = shelf(request, listed, lambda each: (each.name, each.text if seat.is_gm else players_text(each)))
    shown |= {"exposure": partial(_exposure, given), "text_of": players_text}
    return page(request, seat, "pages/handouts.html", **shown, refusal=refusal)


@seated
def handout(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    found = get_object_or_404(seat.campaign.handouts.readable_by(seat), key=key)
    return page(request, seat, "pages/handout.html", handout=found, html=players_html(found))


@accepts_upload(artwork.MOST_BYTES)
@gm_only
def edit_handout(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    edited = get_object_or_404(seat.campaign.handouts, key=key) if key else Handout()
    form = HandoutForm(edited, artwork.handout, request.POST or None, request.FILES or None)
    if submit(form, seat, lambda: EditHandout(edited.key, form.changes(), form.new_picture())):
        return go(request, "handouts", seat.key)
    return page(request, seat, "pages/handout_editor.html", form=form, handout=edited, most_bytes=artwork.MOST_BYTES)

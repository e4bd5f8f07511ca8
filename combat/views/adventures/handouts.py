"""A handout beside the map: anyone reads what he has been shown or given, and the GM hands it out or edits it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_GET

from combat.commands.campaigns.handouts import EditHandout, grants_of
from combat.forms.campaign import MOST_IN_HANDOUT, HandoutForm
from combat.models import Handout, Seat
from combat.screens.handouts import players_html, players_text
from combat.transfer import artwork
from combat.views.leaves import done, first_fault, leaf, seen_as
from combat.views.seated import gm_only, seated, submit
from combat.views.uploads import accepts_upload


@require_GET
@seated
def handout(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    reader = seen_as(request, seat)
    found = get_object_or_404(seat.campaign.handouts.readable_by(reader), key=key)
    context = {"handout": found, "html": players_html(found), "is_gm": reader.is_gm}
    if reader.is_gm:
        context |= {
            "players": seat.campaign.seats.filter(role=Seat.Role.PLAYER, is_removed=False),
            "holders": set(grants_of(found).values_list("seat", flat=True)),
            "has_gm_passages": players_text(found).split() != found.text.split(),
        }
    return leaf(request, seat, "adventures/handout.html", **context)


@accepts_upload(artwork.MOST_BYTES)
@gm_only
def edit_handout(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    edited = get_object_or_404(seat.campaign.handouts, key=key) if key else Handout()
    if request.method != "POST":
        return leaf(request, seat, "adventures/handout_editor.html", handout=edited, longest=MOST_IN_HANDOUT)
    form = HandoutForm(edited, artwork.handout, request.POST, request.FILES)
    if submit(form, seat, lambda: EditHandout(edited.key, form.changes(), form.new_picture())):
        return done(opens=f"adventures/handouts/{edited.key}/")
    return first_fault(form)

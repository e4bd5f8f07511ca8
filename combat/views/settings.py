"""The campaign's name, its disputed rulings, and the GM's say over sheets."""

from django.http import HttpRequest, HttpResponse

from combat.forms.settings import SettingsForm
from combat.models import Seat
from combat.rules.words import say
from combat.views.seated import gm_only, go, page, submit


@gm_only
def campaign_settings(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = SettingsForm(seat.campaign, request.POST or None)
    if submit(form, seat, form.command):
        return go(request, "table", seat.key)
    return page(request, seat, "pages/editor.html", form=form, title=say("Settings"), back="table")

"""The editor of a power: its page in the armoury, and its redrawing as the GM types."""

import re
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse

from combat.commands.campaigns.edits import EditEntry
from combat.forms.power import PowerForm, Workshop
from combat.models import Campaign, Character, Seat
from combat.models.keys import new_key
from combat.rules.catalogue import Catalogue
from combat.rules.powers.power import Powered
from combat.rules.words import say
from combat.store.equipment import catalogue_of
from combat.views.seated import gm_only, go, page, send
from combat.views.shelves import listing_order
from combat.wording import show

KEY = re.compile(r"[\w-]{1,40}", re.ASCII)
NOT_SAVED = say("Nothing was saved. What you typed is still here: correct what is marked.")


def workshop_of(campaign: Campaign, catalogue: Catalogue) -> Workshop:
    templates = campaign.characters.filter(role=Character.Role.TEMPLATE, is_retired=False).values_list("key", "name")
    npcs = sorted(templates, key=lambda each: listing_order(each[1], False))
    return Workshop(campaign.game.powers, catalogue, dict(npcs))


def entry_at(workshop: Workshop, kind: str, key: str) -> Powered:
    """A blank one if the key is new."""
    carrier = workshop.vocabulary.carriers.get(kind)
    if carrier is None or not KEY.fullmatch(key):
        raise Http404
    entry = workshop.catalogue.entries.get(key) or carrier.shape(key=key)
    if not isinstance(entry, carrier.shape):
        raise Http404
    return entry


def edit_power(request: HttpRequest, seat: Seat, kind: str, entry: Powered, catalogue: Catalogue) -> HttpResponse:
    workshop, refusal = workshop_of(seat.campaign, catalogue), ""
    key = entry.key if entry.key in catalogue.entries else request.POST.get("power", entry.key)
    form = PowerForm(workshop, kind, entry_at(workshop, kind, key), request.POST or None)
    if request.method == "POST":
        form.is_being_saved = True
        refusal = send(seat, EditEntry(kind, key, form.changes())) if form.can_be_saved() else show(NOT_SAVED)
        if not refusal:
            return go(request, "armoury", seat.key, kind)
    title = entry.name or say("Create: %(kind)s", kind=seat.campaign.game.kinds[kind].one)
    return page(request, seat, "bestiary/power.html", power=form, title=title, kind=kind, refusal=refusal)


@gm_only
def draft_power(request: HttpRequest, seat: Seat, kind: str) -> HttpResponse:
    """Saves nothing. It draws a new power for an NPC's page, or the one that is posted, as it now reads."""
    workshop = workshop_of(seat.campaign, catalogue_of(seat.campaign))
    entry = entry_at(workshop, kind, request.POST.get("power") or new_key())
    if not request.POST:
        entry = replace(entry, secret=True)
    form = PowerForm(workshop, kind, entry, request.POST or None)
    if "more" in request.POST and form.has_room:
        form.add_effect(form.hindrance() if request.POST["more"] == "hindrance" else None)
    return page(request, seat, "bestiary/draft.html", power=form)

"""The GM's prepared encounters."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat import shapes
from combat.commands.fights.encounters import EditEncounter, StartEncounter
from combat.commands.rooms.posts import as_groups
from combat.forms.encounter import EncounterForm
from combat.models import Character, Encounter, Seat
from combat.models.keys import new_key
from combat.store.table import Table
from combat.views.seated import gm_only, go, page, send, submit
from combat.views.shelves import copy_name, listing_order, shelf, stay
from combat.views.spoils import spoils as spoils  # it was released from here


@gm_only
def encounters(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, refusal = seat.campaign, ""
    if request.method == "POST":
        encounter, wish = get_object_or_404(campaign.encounters, key=request.POST.get("key")), request.POST.get("do")
        if wish == "start":
            if not (refusal := send(seat, StartEncounter(encounter.key))):
                return go(request, "table", seat.key)
        elif wish == "duplicate":
            columns = {column: getattr(encounter, column) for column in ("notes", "map", "tells_name")}
            columns["groups"] = [shapes.dump(group) for group in as_groups(Table.load(campaign.pk), encounter)]
            duplicate = EditEncounter(new_key(), {**columns, "name": copy_name(encounter.name)})
            if not (refusal := send(seat, duplicate)):
                return go(request, "edit_encounter", seat.key, duplicate.key)
        elif not (refusal := send(seat, EditEncounter(encounter.key, {"is_retired": wish == "retire"}))):
            return stay(request)
    names = dict(campaign.characters.filter(role=Character.Role.TEMPLATE).values_list("key", "name"))
    listed = sorted(campaign.encounters.all(), key=lambda each: listing_order(each.name, each.is_retired))
    return page(
        request,
        seat,
        "pages/encounters.html",
        **shelf(request, listed, lambda each: (each.name, each.notes, *(names[g["template"]] for g in each.groups))),
        names=names,
        maps=dict(campaign.maps.values_list("key", "name")),
        refusal=refusal,
    )


@gm_only
def edit_encounter(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    new = Encounter(campaign=seat.campaign, tells_name=True)
    encounter = get_object_or_404(seat.campaign.encounters, key=key) if key else new
    form = EncounterForm(encounter, request.POST or None)
    if submit(form, seat, lambda: EditEncounter(encounter.key, form.changes())):
        return go(request, "encounters", seat.key)
    return page(request, seat, "pages/encounter.html", form=form, encounter=encounter)

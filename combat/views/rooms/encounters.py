"""An encounter's leaves, where the GM prepares, starts and resets it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from combat import shapes
from combat.commands.fights.encounters import EditEncounter
from combat.commands.rooms.edits import GatherEncounter
from combat.forms.encounter import MOST_ROWS
from combat.forms.rooms import DescriptionForm, GatheringForm, GroupForm
from combat.forms.simulator import USUAL_FIGHTS
from combat.models import Encounter, Seat
from combat.models.keys import new_key
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.screens.encounter_leaf import outline_of
from combat.screens.notes import reading_of
from combat.simulator import queue, staging
from combat.simulator.tally import Tally
from combat.store.table import Table
from combat.views.charts import Run, share_of
from combat.views.leaves import done, first_fault, leaf, outcome, refused, seen_as
from combat.views.seated import gm_only
from combat.views.simulator import submit_simulation
from combat.wording import show


def _encounter(request: HttpRequest, seat: Seat, key: str) -> Encounter:
    """A GM who looks through a player's seat finds none."""
    encounters = seat.campaign.encounters
    return get_object_or_404(encounters if seen_as(request, seat).is_gm else encounters.none(), key=key)


@gm_only
def read(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    encounter = _encounter(request, seat, key)
    return leaf(
        request,
        seat,
        "rooms/encounter.html",
        encounter=encounter,
        outline=outline_of(encounter),
        reading=reading_of(seat, encounter.notes),
        group_form=GroupForm(encounter),
        **_latest_simulation(encounter),
    )


def _latest_simulation(encounter: Encounter) -> dict[str, Any]:
    jobs = encounter.campaign.simulations.defer("scene")
    job = next((each for each in jobs if each.caption.get("encounter") == encounter.key), None)
    simulation = Run(job, shapes.load(Tally, job.tally)) if job else None
    if simulation and simulation.is_unfinished:
        queue.keep_going()
    return {"simulation": simulation, "share_of": share_of}


@gm_only
def edit(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    """A new one is for the map that the GM is looking at."""
    fight = seat.campaign.fight
    new = Encounter(campaign=seat.campaign, map=fight.drafted_map or fight.shown_map, tells_name=True)
    encounter = _encounter(request, seat, key) if key else new
    if request.method != "POST":
        return leaf(request, seat, "rooms/edit.html", form=DescriptionForm(encounter), key=key)
    address = f"rooms/{encounter.key}/"
    if key and (wish := request.POST.get("do")) in ("retire", "bring_back"):
        return outcome(seat, EditEncounter(key, {"is_retired": wish == "retire"}), address)
    form = DescriptionForm(encounter, request.POST)
    if not form.is_valid():
        return first_fault(form)
    return outcome(seat, EditEncounter(encounter.key, form.changes()), address)


@require_POST
@gm_only
def change_groups(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """A group is removed by its place and its template, in case the list has changed."""
    encounter = _encounter(request, seat, key)
    if removed := request.POST.get("remove"):
        kept = [group for place, group in enumerate(encounter.groups) if f"{place} {group['template']}" != removed]
        if len(kept) == len(encounter.groups):
            return refused(show(say("Too late: the table has moved on.")))
        return outcome(seat, EditEncounter(key, {"groups": kept}))
    if len(encounter.groups) >= MOST_ROWS:
        return refused(show(say("An encounter holds at most %(count)s groups.", count=MOST_ROWS)))
    form = GroupForm(encounter, request.POST)
    return outcome(seat, EditEncounter(key, form.changes())) if form.is_valid() else first_fault(form)


@require_POST
@gm_only
def gather(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = GatheringForm(request.POST)
    if not form.is_valid():
        return first_fault(form)
    given = form.cleaned_data
    key, name = (given["encounter"], "") if given["encounter"] else (new_key(), given["name"])
    who = [each for each in request.POST.getlist("who") if each.isprintable()]
    return outcome(seat, GatherEncounter(given["map"], key, name, who), f"rooms/{key}/")


@require_POST
@gm_only
def simulate(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    encounter, table = _encounter(request, seat, key), Table.load(seat.campaign_id)
    try:
        rows = [
            (band, staging.Variation(band.count if "reinforced" in request.POST else band.starting_count))
            for band in staging.bands_in_encounter(table, encounter)
        ]
        submit_simulation(table, encounter, rows, USUAL_FIGHTS)
    except Refusal as refusal:
        return refused(show(refusal.cause))
    return done()

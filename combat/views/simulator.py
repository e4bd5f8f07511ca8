"""How dangerous is this? The GM's page for setting up simulations and comparing them."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from combat import shapes
from combat.forms.simulator import USUAL_FIGHTS, SimulatorForm
from combat.models import Character, Encounter, Seat
from combat.rules.encounters import Group
from combat.rules.refusals import Refusal, Stale
from combat.rules.tactics import TEMPERAMENTS
from combat.rules.words import say
from combat.simulator import queue, staging
from combat.simulator.playing import MOST_ROUNDS
from combat.simulator.staging import Band, Variation
from combat.simulator.tally import Tally
from combat.simulator.worker import MOST_SECONDS
from combat.store.table import Table
from combat.views.charts import Run, durations_of, share_of
from combat.views.seated import gm_only, page
from combat.wording import show

FOE_ROLES = (Character.Role.TEMPLATE, Character.Role.NPC)


@gm_only
def simulator(request: HttpRequest, seat: Seat, key: str = "", npc: str = "") -> HttpResponse:
    """Of the named encounter or NPC, or else of the fight as it stands, or else of the party against anyone."""
    campaign = seat.campaign
    names = dict(campaign.characters.filter(role=Character.Role.TEMPLATE, is_retired=False).values_list("key", "name"))
    foe = get_object_or_404(campaign.characters.filter(role__in=FOE_ROLES), key=npc) if npc else None
    added = request.POST.get("template", "")
    table = Table.load(seat.campaign_id, [npc, added] if added in names else [npc])
    encounter = get_object_or_404(campaign.encounters, key=key) if key else None
    if encounter:
        bands = staging.bands_in_encounter(table, encounter)
    elif foe:
        bands = [staging.band_of(table.scene, Group(foe.key))]
    else:
        bands = staging.bands_in_fight(table.scene) if table.fight else []
    is_at_once = foe is not None and "now" in request.POST  # from his own page, which has no rows
    is_posted = request.method == "POST" and not is_at_once
    is_stale = is_posted and request.POST.get("bands") != _fingerprint(bands)
    data = request.POST if is_posted and not is_stale else None
    form, problem = SimulatorForm(data, table.game, table.scene.catalogue, bands, names), ""
    try:
        if is_stale:
            raise Stale(say("The fighters have changed since this page was opened. Check them, and try again."))
        if is_at_once:
            submit_simulation(table, None, [(bands[0], Variation(1))], USUAL_FIGHTS, foe=foe)
            return HttpResponseRedirect(f"{request.path}#outcome")
        if form.is_valid():
            _submit(table, encounter, bands, form, foe)
    except Refusal as refused:
        problem = show(refused.cause)
    return page(
        request,
        seat,
        "pages/simulator.html",
        form=form,
        problem=problem,
        bands=bands,
        fingerprint=_fingerprint(bands),
        encounter=encounter,
        foe=foe,
        encounters=campaign.encounters.filter(is_retired=False).only("key", "name", "campaign"),
        lacks_party=not table.scene.party() and (foe is not None or campaign.fight.state is None),
        in_fight=campaign.fight.state is not None,
        most_rounds=MOST_ROUNDS,
        most_seconds=MOST_SECONDS,
        **_results(seat),
    )


def _fingerprint(bands: list[Band]) -> str:
    """The form's rows go by their place, which must still hold the same band."""
    return sha256(repr([(band.name, band.side, band.is_waiting) for band in bands]).encode()).hexdigest()[:16]


def _submit(
    table: Table, encounter: Encounter | None, bands: list[Band], form: SimulatorForm, foe: Character | None
) -> None:
    rows = [(band, form.variation(index)) for index, band in enumerate(bands)]
    if template := form.cleaned_data["template"]:
        rows.append((staging.band_of(table.scene, Group(template)), form.variation("added")))
    submit_simulation(table, encounter, rows, form.cleaned_data["fights"], form.cleaned_data["party"], foe)


def submit_simulation(
    table: Table,
    encounter: Encounter | None,
    rows: list[tuple[Band, Variation]],
    fights: int,
    party: str = "",
    foe: Character | None = None,
) -> None:
    """`party` is a temperament for all the heroes. An encounter or a `foe` is met in a fight of its own."""
    subject = encounter or foe
    is_live = table.fight is not None and subject is None
    caption: dict[str, Any] = {
        "title": subject.name if subject else "",
        "encounter": encounter.key if encounter else "",
        "round": table.scene.ongoing.round if is_live else None,
        "party": party,
        "bands": [_describe(table, band, variation) for band, variation in rows if variation.count],
        "waiting": [
            {"name": band.name, "count": band.count - variation.count}
            for band, variation in rows
            if band.is_waiting and variation.count < band.count
        ],
    }
    stage = staging.Stage(table.game, table.scene, is_new_fight=not is_live)
    stage.set_party_temperament(party)
    for band, variation in rows:
        stage.field(band, variation)
    stage.stand_by(table)
    caption["heroes"] = [each.name for each in table.scene.party() if each.key in table.scene.ongoing.present()]
    queue.submit(table.campaign, stage.ready(), fights, caption)


def _describe(table: Table, band: Band, variation: Variation) -> dict[str, Any]:
    entries, changed = table.scene.catalogue.entries, (variation.weapon, variation.armour, variation.shield)
    return {
        "name": band.name,
        "count": variation.count,
        "gear": [entries[key].name for key in changed if key in entries],
        "without": [kind for kind in ("armour", "shield") if getattr(variation, kind) == staging.NOTHING],
        "temperament": variation.temperament or band.sheet.temperament,
    }


def _results(seat: Seat) -> dict[str, Any]:
    queue.keep_going()
    runs = [Run(job, shapes.load(Tally, job.tally)) for job in seat.campaign.simulations.defer("scene")]
    return {
        "runs": runs,
        "is_busy": any(run.is_unfinished for run in runs),
        "longest": max((rounds for run in runs for rounds in run.tally.rounds), default=1),
        "death": seat.campaign.game.tactics.death,
        "temperaments": TEMPERAMENTS,
        "share_of": share_of,
        "durations_of": durations_of,
    }


@gm_only
def results(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "odds/results.html", **_results(seat))


@require_POST
@gm_only
def dismiss(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    if "cancel" in request.POST:
        queue.cancel(seat.campaign, key)
    else:
        seat.campaign.simulations.filter(key=key).delete()
    return page(request, seat, "odds/results.html", **_results(seat))

"""The GM's page for the rules of creation, the archetypes, and a second roll."""

from django.http import HttpRequest, HttpResponse

from combat.commands.heroes.house_rules import AddArchetypes, EditCreation, GrantReroll, missing_archetypes
from combat.forms.shaped import ShapedForm
from combat.models import Seat
from combat.rules.creation import kept_faces
from combat.store.drafts import Drafting, rules_of
from combat.store.equipment import catalogue_of
from combat.views.seated import gm_only, go, page, send, submit


def _rollers(seat: Seat) -> list[dict[str, object]]:
    players = seat.campaign.seats.filter(is_removed=False, role=Seat.Role.PLAYER, drafts__isnull=False)
    return [
        {
            "seat": each.row.seat,
            "totals": [sum(kept_faces(faces, each.throws.kept)) for faces in each.row.rolls],
            "can_roll": each.can_roll,
        }
        for each in (Drafting(seat.campaign, player) for player in players)
        if each.throws and each.row.rolls
    ]


@gm_only
def creation_rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign, refusal = seat.campaign, ""
    is_errand = "reroll" in request.POST or "archetypes" in request.POST
    form = ShapedForm(rules_of(campaign), catalogue_of(campaign), None if is_errand else request.POST or None)
    if is_errand:
        command = GrantReroll(request.POST["reroll"]) if "reroll" in request.POST else AddArchetypes()
        if not (refusal := send(seat, command)):
            return go(request, "creation_rules", seat.key)
    elif submit(form, seat, lambda: EditCreation(form.changes())):
        return go(request, "choose_character", seat.key)
    return page(
        request,
        seat,
        "heroes/house_rules.html",
        form=form,
        back="choose_character",
        refusal=refusal,
        rollers=_rollers(seat),
        lacks_archetypes=bool(missing_archetypes(campaign)),
    )

"""The leaves that ask for a test written in words, and that apply a roll of the log."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.commands.pins.tests import LONGEST, not_a_test, read_test
from combat.commands.rooms.company import is_left_over
from combat.models import Seat
from combat.rules.views import Named
from combat.screens import log
from combat.screens.totals import totals_in
from combat.store.table import Table
from combat.views.leaves import leaf
from combat.views.seated import gm_only


def _cast(table: Table) -> tuple[list[Named], list[Named]]:
    """The party, and the others who are in the fight or on the map."""
    scene, shown = table.scene, table.maps.shown
    party = [each.key for each in scene.party()]
    around = dict.fromkeys([*(table.fight.present() if table.fight else ()), *(shown.tokens if shown else ())])
    others = [who for who in around if who not in party and not is_left_over(table, who)]
    return [Named(who, scene.name(who)) for who in party], [Named(who, scene.name(who)) for who in others]


@gm_only
def test(request: HttpRequest, seat: Seat) -> HttpResponse:
    table, text = Table.load(seat.campaign_id), " ".join(request.GET.get("text", "").split())[: LONGEST + 1]
    game, scene = table.game, table.scene
    if (check := read_test(game, text, scene.catalogue)) is None:
        return leaf(request, seat, "pins/test.html", flaw=not_a_test(game, text))
    party, others = _cast(table)
    ticked = [each.key for each in party if game.can_fight(scene.characters[each.key])]
    title = game.hazards.title(check, scene.catalogue)
    return leaf(request, seat, "pins/test.html", text=text, title=title, party=party, others=others, ticked=ticked)


@gm_only
def apply(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    reader = log.reader(seat, seat)
    entry = get_object_or_404(log.readable(seat.campaign, reader), number=min(number, seat.campaign.version + 1))
    if not (totals := totals_in(log.events_for(entry, reader))):
        raise Http404
    table = Table.load(seat.campaign_id)
    party, others = _cast(table)
    effects = table.game.hazards.effects
    return leaf(request, seat, "pins/roll.html", totals=totals, party=party, others=others, effects=effects)

"""The Treasure section, and each container's leaf."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from combat.commands.treasure.containers import MakeContainer
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.catalogue import Gear
from combat.rules.coins import COINS
from combat.rules.inventory import name_of
from combat.rules.searching import fold
from combat.rules.views import Named
from combat.rules.words import say
from combat.screens.containers import hoard_of, sharers
from combat.screens.view import TableView
from combat.store import containers, equipment, inventories
from combat.store.containers import Chest
from combat.store.table import Table
from combat.views.leaves import leaf, outcome, seen_as
from combat.views.seated import gm_only, seated

MOST_REMOVED_LISTED = 50


def _heroes(table: Table, seat: Seat) -> dict[str, list[Named]]:
    """Those who can have a share of coins, and those for whom the seat may act."""
    rows = [table.rows[each.key] for each in table.scene.party()]
    return {
        "party": sharers(TableView(table)),
        "takers": [Named(row.key, row.name) for row in rows if seat.is_gm or row.seat_id == seat.pk],
    }


@seated
def section(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer, campaign = seen_as(request, seat), seat.campaign
    table = Table.load(campaign.pk)
    heroes = _heroes(table, viewer)
    if viewer.is_gm:
        chests = sorted(map(Chest.of, containers.prepared(campaign)), key=lambda chest: fold(str(chest.name)))
        removed = list(campaign.containers.filter(is_retired=True).order_by("-id")[:MOST_REMOVED_LISTED])
    else:
        chests, removed = containers.open_to_the_party(campaign), []
    return leaf(
        request,
        seat,
        "treasure/section.html",
        is_gm=viewer.is_gm,
        stash=hoard_of(containers.stash_of(campaign), table.scene.catalogue),
        purses=[(each, inventories.purse_of(table.rows[each.key].pack)) for each in heroes["takers"]],
        chests=chests,
        removed=removed,
        **heroes,
    )


def _preparation(seat: Seat, chest: Chest) -> dict[str, Any]:
    catalogue = equipment.catalogue_of(seat.campaign)
    gear = [each.name for each in catalogue.all(Gear) if not each.innate]
    return {
        "stock": [(each, name_of(each.item, catalogue)) for each in chest.contents.stock],
        "suggestions": [*(coin.name for coin in COINS.values()), *gear],
    }


@seated
def container(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    viewer = seen_as(request, seat)
    if (chest := containers.seen_by(viewer, key)) is None:
        raise Http404
    table = Table.load(seat.campaign_id)
    return leaf(
        request,
        seat,
        "treasure/container.html",
        is_gm=viewer.is_gm,
        hoard=hoard_of(chest, table.scene.catalogue),
        is_open=chest.is_public,
        is_in_play=chest.is_in_play,
        **_heroes(table, viewer),
        **(_preparation(seat, chest) if viewer.is_gm else {}),
    )


@seated
def put_in(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """What the seat's heroes have, each thing with a button that puts it in."""
    viewer = seen_as(request, seat)
    if viewer.role == Seat.Role.SPECTATOR:
        raise PermissionDenied(say("Spectators only watch."))
    if (chest := containers.seen_by(viewer, key)) is None or not chest.is_public:
        raise Http404
    table = Table.load(seat.campaign_id)
    packs = [(each, inventories.listing(table, each.key)) for each in _heroes(table, viewer)["takers"]]
    return leaf(request, seat, "treasure/put_in.html", key=key, name=chest.name, packs=packs)


@gm_only
def new_container(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method != "POST":
        return leaf(request, seat, "treasure/new_container.html")
    making = MakeContainer(new_key(), request.POST.get("name", ""), request.POST.get("text", ""))
    return outcome(seat, making, opens=f"treasure/containers/{making.key}/")

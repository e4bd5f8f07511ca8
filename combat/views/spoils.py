"""What is left to loot after a fight."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from combat.commands.campaigns.items import OfferLoot
from combat.models import Campaign, Character, Seat
from combat.rules.scene import PARTY
from combat.screens.knowledge import viewer_for
from combat.store import inventories
from combat.store.table import Table
from combat.views.leaves import leaf, outcome
from combat.views.seated import gm_only, go, page, send


def _is_left_behind(row: Character, fighter: dict[str, Any]) -> bool:
    return row.role == Character.Role.NPC and fighter["side"] != PARTY and not fighter["gone"]


def _lootable(campaign: Campaign) -> list[str]:
    return list(campaign.characters.filter(is_lootable=True).values_list("key", flat=True))


def _offer(request: HttpRequest, campaign: Campaign) -> OfferLoot:
    lootable = _lootable(campaign)
    if request.POST.get("do") != "offer":
        return OfferLoot(False, lootable)
    ticked = request.POST.getlist("who")
    return OfferLoot(True, ticked, closes=[who for who in lootable if who not in ticked])


def _bodies(seat: Seat) -> list[dict[str, Any]]:
    """Those who were in the last fight, and anyone from an earlier one who still has something to loot."""
    campaign = seat.campaign
    standing = campaign.journal.filter(is_undone=False)
    ending = standing.filter(command="end_fight").order_by("-number").first()
    fighters = ending.before["fight"]["fighters"] if ending else {}
    # Once the GM has chosen, the ticks show that choice and suggest nothing.
    suggests = ending is not None and not standing.filter(command="offer_loot", number__gt=ending.number).exists()
    table = Table.load(campaign.pk, [*fighters, *_lootable(campaign)])
    viewer = viewer_for(table, seat)
    bodies: list[dict[str, Any]] = []
    for key, row in table.rows.items():
        if key in fighters or (row.is_lootable and inventories.listing(table, key)):
            lines, fighter = inventories.listing(table, key), fighters.get(key)
            is_suggested = suggests and lines and fighter and _is_left_behind(row, fighter)
            bodies.append(
                {
                    "row": row,
                    "card": table.game.card(table.scene, viewer, key),
                    "lines": lines,
                    "gone": fighter["gone"] if fighter else "",
                    "is_ticked": row.is_lootable or bool(is_suggested),
                }
            )
    bodies.sort(key=lambda body: body["row"].role == Character.Role.PLAYER)
    return bodies


@gm_only
def spoils(request: HttpRequest, seat: Seat) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        offer = _offer(request, seat.campaign)
        if not (refusal := send(seat, offer)):
            return go(request, "table" if offer.on else "spoils", seat.key)
    return page(request, seat, "pages/spoils.html", bodies=_bodies(seat), refusal=refusal)


@gm_only
def spoils_leaf(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method != "POST":
        return leaf(request, seat, "treasure/spoils.html", bodies=_bodies(seat))
    return outcome(seat, _offer(request, seat.campaign))

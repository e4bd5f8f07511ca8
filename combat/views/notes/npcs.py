"""The stat block that a link to an NPC opens."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.models import Character, Seat
from combat.screens.knowledge import viewer_for
from combat.screens.notes import reading_of
from combat.store.table import Table
from combat.views.leaves import leaf
from combat.views.seated import gm_only


@gm_only
def npc(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.characters, key=key, role__in=[Character.Role.TEMPLATE, Character.Role.NPC])
    table = Table.load(seat.campaign_id, [key])
    panel = table.game.sheet_panel(table.scene, replace(viewer_for(table, seat), plays=frozenset([key])), key)
    can_recruit = table.fight is not None and row.role == Character.Role.TEMPLATE
    context = {"row": row, "panel": panel, "reading": reading_of(seat, row.notes), "can_recruit": can_recruit}
    return leaf(request, seat, "notes/npc.html", **context)

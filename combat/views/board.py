"""What the map at the table fetches: previews of a move, and pieces of the picture."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat import shapes
from combat.board.cells import CellSet
from combat.board.setting import Setting
from combat.live.painter import Painter, Screen
from combat.models import BattleMap, Picture, Seat
from combat.rules.refusals import Refusal
from combat.screens.knowledge import Knowledge, viewer_for
from combat.screens.map_bar import bar_for
from combat.screens.map_preview import Look, preview
from combat.screens.map_tiles import WHOLE, tile_cells, tile_stamp
from combat.store.maps import Maps
from combat.store.table import Table
from combat.transfer import picture, tiles
from combat.views.seated import gm_only, page, seated

KEPT = "private, max-age=31536000, immutable"


@seated
def look(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    table, previewed = Table.load(seat.campaign_id), request.GET.get("as", "")
    if (seen_as := Painter(table).seen_as(Screen(seat, "", previewed))) is None:
        raise Http404
    asked = {name: values if name in ("who", "via") else values[0] for name, values in request.GET.lists()}
    viewer = viewer_for(table, seen_as, is_preview=bool(previewed))
    try:
        shown = preview(table, viewer, shapes.read(Look, {**asked, "map": key}))
    except Refusal as refusal:
        shown = {"kind": "refused", "cause": refusal.cause}
    response = page(request, seat, "map/preview.html", shown=shown, bar=bar_for(shown))
    response["Cache-Control"] = "no-store"
    return response


@lru_cache(maxsize=2)
def _picture_data(picture_id: int, key: str) -> bytes:
    return bytes(Picture.objects.values_list("data", flat=True).get(pk=picture_id))


@gm_only
def thumbnail(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.maps.only("picture"), key=key)
    data = tiles.thumbnail(bytes(get_object_or_404(seat.campaign.pictures, key=row.picture).data))
    return HttpResponse(data, content_type=tiles.MEDIA_TYPE, headers={"Cache-Control": KEPT})


@gm_only
def whole_picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.maps.only("picture"), key=key)
    return HttpResponse(bytes(get_object_or_404(seat.campaign.pictures, key=row.picture).data), picture.MEDIA_TYPE)


def _revealed_to(seat: Seat, row: BattleMap) -> CellSet | None:
    """None for all of it. A GM who looks through a seat with sight gets all, and that seat's darkness covers it."""
    if not row.setting.get("sight"):
        setting = shapes.load(Setting, row.setting)
        return setting.revealed if setting.has_fog else None
    if seat.is_gm:
        return None
    table = Table.load(seat.campaign_id)
    if (field := table.maps.shown) is None or table.campaign.fight.shown_map != row.key:
        raise Http404
    return field.chart(viewer_for(table, seat).watchers(field)).cells


@seated
def tile(request: HttpRequest, seat: Seat, key: str, across: int, down: int, stamp: str) -> HttpResponse:
    """A player's tile has only what is revealed or explored now, whatever stamp he asks for."""
    knowledge = Knowledge.by_role(seat)
    if not knowledge.can_open_map(seat.campaign, key):
        raise Http404
    row = get_object_or_404(seat.campaign.maps.defer("layout").exclude(picture=""), key=key)
    stored = get_object_or_404(seat.campaign.pictures.only("key"), key=row.picture)
    layout, cells = Maps(seat.campaign).layout(key), tile_cells(row.pixels_per_cell)
    is_whole = knowledge.sees_under_fog and stamp == WHOLE
    revealed = None if is_whole else _revealed_to(seat, row)
    if revealed is None:
        revealed = CellSet.full(layout.columns, layout.rows)
    whole = picture.Picture(_picture_data(stored.pk, stored.key), layout.columns, layout.rows, row.pixels_per_cell)
    try:
        data = tiles.cut_tile(whole, revealed, across, down, cells)
    except Refusal as refusal:
        raise Http404 from refusal
    is_current = is_whole or stamp == tile_stamp(revealed.bits(), across, down, cells)
    is_current &= request.GET.get("of", row.picture) == row.picture
    return HttpResponse(
        data, content_type=tiles.MEDIA_TYPE, headers={"Cache-Control": KEPT if is_current else "no-store"}
    )

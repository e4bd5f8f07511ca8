"""The GM's pages for a campaign's maps."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.board.layout import Layout
from combat.board.regridding import Regridding
from combat.board.setting import Options
from combat.commands.maps.edits import AlignPicture
from combat.commands.maps.shelf import CreateMap, DraftMap, EditMap, RetireMap, ShowMap
from combat.forms.maps import AlignForm, MapForm, NewMapForm
from combat.models import BattleMap, Seat
from combat.models.keys import new_key
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say
from combat.store.maps import Maps
from combat.transfer.alignment import Alignment, ByCells, ByCellSize, ByPoints
from combat.transfer.limits import MOST_MAP_BYTES, MOST_PIXELS, ONE_AT_A_TIME, check_bytes
from combat.transfer.picture import MEDIA_TYPE, fit_picture, sketch
from combat.transfer.universal_vtt import ImportedMap, read_universal_vtt
from combat.views.downloads import uploaded
from combat.views.seated import gm_only, go, page, send, submit
from combat.views.shelves import shelf, stay
from combat.views.uploads import accepts_upload
from combat.wording import show


@gm_only
def maps(request: HttpRequest, seat: Seat) -> HttpResponse:
    refusal = ""
    if request.method == "POST":
        key, action = request.POST.get("key", ""), request.POST.get("do", "")
        commands = {
            "show": ShowMap(key),
            "prepare": DraftMap(key),
            "retire": RetireMap(key, on=True),
            "bring_back": RetireMap(key, on=False),
        }
        if action not in commands:
            raise Http404
        if not (refusal := send(seat, commands[action])):
            return go(request, "table", seat.key) if action in ("show", "prepare") else stay(request)
    rows = seat.campaign.maps.defer("layout", "setting").order_by("is_retired", "-id")
    listed = shelf(request, rows, lambda row: (row.name,))
    listed["pictured"] = {row.key for row in listed["found"] if row.picture and not row.is_retired}
    return page(request, seat, "pages/maps.html", **listed, shown=seat.campaign.fight.shown_map, refusal=refusal)


def _alignment(given: dict[str, Any]) -> Alignment:
    if given["alignment"] == "size":
        return ByCellSize(given["cell_pixels"], (given["offset_x"] or 0, given["offset_y"] or 0))
    if given["alignment"] == "points":
        return ByPoints((given["x1"], given["y1"]), (given["x2"], given["y2"]), given["cells_apart"])
    return ByCells(given["columns"], given["rows"])


def _imported(form: NewMapForm) -> ImportedMap:
    given, file = form.cleaned_data, form.cleaned_data["file"]
    if not file:
        return ImportedMap(Layout(*ByCells(given["columns"], given["rows"]).whole_cells), None)
    check_bytes(file.size)
    if form.is_universal_vtt:
        return read_universal_vtt(file.read())
    picture = fit_picture(file.read(), _alignment(given), given["page"])
    return ImportedMap(Layout(picture.columns, picture.rows), picture)


def creation_from(form: NewMapForm) -> CreateMap:
    given = form.cleaned_data
    with ONE_AT_A_TIME:  # those who wait keep their files on disk
        imported = _imported(form)
    layout = replace(imported.layout, metres_per_cell=given["metres_per_cell"], diagonals=given["diagonals"])
    mode = given["sight"]
    if mode == "auto" and (layout.walls or imported.ambient != "lit"):
        mode = "party"
    command = CreateMap(new_key(), given["name"], layout, has_fog=mode == "fog")
    command.sight = mode if mode in ("party", "own") else ""
    command.options = Options(imported.ambient, awaits_walls=mode == "auto")
    if picture := imported.picture:
        return replace(command, picture=picture.data, media_type=MEDIA_TYPE, pixels_per_cell=picture.pixels_per_cell)
    return command


def _sketch(request: HttpRequest, form: NewMapForm) -> HttpResponse:
    """The picture for the page to show under its grid. The rest of the form may still be unfinished."""
    form.full_clean()
    try:
        with ONE_AT_A_TIME:
            data, (width, height) = sketch(uploaded(request).read(MOST_MAP_BYTES + 1), form.cleaned_data["page"])
    except Refusal as refusal:
        return HttpResponse(show(refusal.cause), "text/plain; charset=utf-8", status=422)
    return HttpResponse(data, MEDIA_TYPE, headers={"Astellas-Width": width, "Astellas-Height": height})


@accepts_upload(MOST_MAP_BYTES)
@gm_only
def new_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = NewMapForm(request.POST or None, request.FILES or None)
    if "sketch" in request.POST:
        return _sketch(request, form)
    if form.is_valid():
        try:
            command = creation_from(form)
        except Refusal as refusal:
            form.add_error(None, show(refusal.cause))
        else:
            if submit(form, seat, lambda: command):
                send(seat, DraftMap(command.key))
                return go(request, "table", seat.key)
    limits = {"most_mb": MOST_MAP_BYTES // 1_000_000, "most_megapixels": MOST_PIXELS // 1_000_000}
    return page(request, seat, "pages/new_map.html", form=form, most_bytes=MOST_MAP_BYTES, **limits)


@gm_only
def edit_map(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.maps.defer("layout", "setting"), key=key)
    layout = Maps(seat.campaign).layout(key)
    initial = {"name": row.name, "metres_per_cell": f"{layout.metres_per_cell:g}", "diagonals": layout.diagonals}
    form = MapForm(request.POST or None, initial=initial)
    if submit(form, seat, lambda: EditMap(key, **form.cleaned_data)):
        return go(request, "maps", seat.key)
    return page(request, seat, "pages/edit_map.html", form=form, layout=layout)


def _aligned(seat: Seat, row: BattleMap, given: dict[str, Any]) -> AlignPicture:
    if given["picture"] != row.picture:
        raise Stale(say("Too late: the table has moved on."))
    old, side, alignment = Maps(seat.campaign).layout(row.key), row.pixels_per_cell, _alignment(given)
    lines = alignment.lines(old.columns * side, old.rows * side)
    new = fit_picture(bytes(seat.campaign.pictures.get(key=row.picture).data), alignment)
    (left, right), (top, bottom) = ([at / side for at in each[:2]] for each in (lines.across, lines.down))
    grid = Regridding(new.columns, new.rows, (left, top), (right - left, bottom - top))
    return AlignPicture(row.key, row.picture, new.data, new.pixels_per_cell, grid)


@gm_only
def align_map(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.maps.defer("layout", "setting").exclude(picture=""), key=key)
    layout = Maps(seat.campaign).layout(key)
    as_it_is = {"columns": layout.columns, "rows": layout.rows, "cell_pixels": row.pixels_per_cell}
    form = AlignForm(request.POST or None, initial={"picture": row.picture, "alignment": "size", **as_it_is})
    if form.is_valid():
        try:
            command = _aligned(seat, row, form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, show(refusal.cause))
        else:
            send(seat, DraftMap(key))
            if submit(form, seat, lambda: command):
                return go(request, "table", seat.key)
    return page(request, seat, "pages/align_map.html", form=form, row=row)

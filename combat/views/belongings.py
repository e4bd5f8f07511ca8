"""A character's own page, with his portrait, notes and inventory, and his sheet for printing."""

import hashlib
from dataclasses import replace
from typing import cast

from django.http import Http404, HttpRequest, HttpResponse

from combat.commands.campaigns.descriptions import SetPortrait, WriteNotes
from combat.commands.campaigns.items import INVENTORY_COMMANDS
from combat.commands.names import parse
from combat.commands.treasure.purses import PURSE_COMMANDS
from combat.forms.campaign import NotesForm, PortraitForm
from combat.models import Character, Seat
from combat.models.keys import new_token
from combat.rules.faces import of_face, starter_face
from combat.rules.refusals import Refusal
from combat.rules.secret_entries import as_known
from combat.rules.views import Card
from combat.screens.belongings import inventory_panel
from combat.screens.knowledge import viewer_for
from combat.store import inventories
from combat.store.table import Table
from combat.templating import term
from combat.transfer import artwork
from combat.views.characters import STAMPS, held
from combat.views.seated import page, seated, send, submit
from combat.views.uploads import accepts_upload
from combat.wording import show


def _page(request: HttpRequest, seat: Seat, row: Character, **context: object) -> HttpResponse:
    by_default = of_face(starter_face(seat.campaign.game_key, row.key, row.name))
    context = {
        "row": row,
        "portrait_form": PortraitForm(artwork.portrait),
        "notes_form": NotesForm(row.notes),
        "inventory": inventory_panel(Table.load(seat.campaign_id, [row.key]), row.key, seat.is_gm),
        "drawing": new_token(),
        "has_own_portrait": row.portrait not in ("", by_default),
        "side": artwork.PORTRAIT_SIDE,
        "most_bytes": artwork.MOST_BYTES,
        "is_in_bestiary": row.role in STAMPS,
        "offers_spoils": seat.is_gm and row.role == Character.Role.NPC,
        "refusal": "",
        "is_saved": False,
        **context,
    }
    return page(request, seat, "pages/character.html", **context)


def _command_id(request: HttpRequest) -> str:
    """The same press on the same drawing of the inventory is one command."""
    if "drawing" not in request.POST:
        return ""
    return hashlib.sha256(repr(list(request.POST.lists())).encode()).hexdigest()


@seated
def character(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """Takes the same inventory commands as the table's socket."""
    row, refusal = held(seat, key), ""
    if request.method == "POST":
        if (name := request.POST.get("command")) not in INVENTORY_COMMANDS | PURSE_COMMANDS:
            raise Http404
        try:
            command = parse(seat.campaign.game, name, {**request.POST.dict(), "who": key})
            refusal = send(seat, command, _command_id(request))
        except Refusal as malformed:
            refusal = show(malformed.cause)
    return _page(request, seat, row, refusal=refusal)


@seated
def write_notes(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = held(seat, key)
    form = NotesForm(row.notes, request.POST or None)
    is_saved = submit(form, seat, lambda: WriteNotes(key, **form.cleaned_data))
    row.refresh_from_db()
    return _page(request, seat, row, notes_form=form, form=form, is_saved=is_saved)


@accepts_upload(artwork.MOST_BYTES)
@seated
def set_portrait(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = held(seat, key)
    form = PortraitForm(artwork.portrait, request.POST or None, request.FILES or None)
    form.fields["picture"].required = is_new = request.POST.get("do") != "remove"
    if submit(form, seat, lambda: SetPortrait(key, form.cleaned_data["picture"] if is_new else b"")):
        return _page(request, seat, held(seat, key))
    return _page(request, seat, row, portrait_form=form, form=form)


@seated
def printed_sheet(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = held(seat, key)
    table = Table.load(seat.campaign_id, [key])
    viewer = viewer_for(table, seat)
    panel = table.game.sheet_panel(as_known(table.scene, viewer), replace(viewer, plays=viewer.plays | {key}), key)
    lines = inventories.listing(table, key)
    card = cast(Card, panel["card"])
    tags = [term(table.game.key, card.status), *card.tags] if card.is_down else card.tags
    shown = {"row": row, "panel": panel, "tags": tags, "lines": lines, "purse": inventories.purse_of(row.pack)}
    return page(request, seat, "pages/printed.html", title=table.game.name, **shown)

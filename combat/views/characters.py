"""The sheet editor, and the GM's list of NPC templates."""

from itertools import groupby

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat import shapes
from combat.commands.campaigns.copies import DuplicateCharacter
from combat.commands.campaigns.edits import AmendNewcomer, CreateCharacter, EditCharacter, RetireCharacter
from combat.commands.growth.asking import as_asked_for
from combat.commands.growth.control import LOCKED, is_locked, needs_approval
from combat.forms.shaped import ShapedForm
from combat.models import Character, Seat
from combat.rules.words import Phrase, say
from combat.screens.knowledge import viewer_for
from combat.store import careers
from combat.store.equipment import catalogue_for
from combat.store.table import Table
from combat.views.seated import gm_only, go, page, seated, send, submit
from combat.views.shelves import copy_name, listing_order, shelf, stay

STAMPS: tuple[str, ...] = (Character.Role.TEMPLATE, Character.Role.READY)
HEADINGS: dict[str, Phrase] = {
    Character.Role.TEMPLATE: say("NPC templates"),
    Character.Role.READY: say("Ready characters"),
}


def _terms(seat: Seat) -> dict[str, object]:
    """What the form tells a player of the GM's say over sheets."""
    return {"locked": LOCKED if is_locked(seat.campaign, seat) else None, "waits": needs_approval(seat.campaign, seat)}


def _create(request: HttpRequest, seat: Seat, role: str, back: str) -> HttpResponse:
    form = ShapedForm(seat.campaign.game.sheet(), catalogue_for(seat), request.POST or None, name="")
    if submit(form, seat, lambda: CreateCharacter(form.cleaned_data["name"], form.changes(but="name"), role)):
        return go(request, back, seat.key)
    title = say("New NPC template") if role in STAMPS else say("New character")
    return page(request, seat, "pages/editor.html", form=form, title=title, back=back, **_terms(seat))


@seated
def new_character(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _create(request, seat, Character.Role.PLAYER, "table")


@gm_only
def new_template(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _create(request, seat, Character.Role.TEMPLATE, "bestiary")


def held(seat: Seat, key: str) -> Character:
    """The GM holds everyone."""
    if not seat.is_gm and not seat.characters.filter(key=key).exists():
        raise PermissionDenied(say("That character is not yours."))
    return get_object_or_404(seat.campaign.characters, key=key)


@seated
def edit_character(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = held(seat, key)
    shape = seat.campaign.game.sheet
    stored = careers.plain_sheet(row.name, shapes.load(shape, row.sheet))
    shown = as_asked_for(row, stored) if needs_approval(seat.campaign, seat) else stored
    sheet = careers.sheet_from(shape, shown)
    form = ShapedForm(sheet, catalogue_for(seat), request.POST or None, name=shown["name"])
    back = "bestiary" if row.role in STAMPS else "table"
    is_newcomer = careers.is_newcomer(row)
    edit = AmendNewcomer if is_newcomer and not seat.is_gm else EditCharacter
    if submit(form, seat, lambda: edit(key, form.changes(but="name"), form.changes().get("name", ""))):
        return go(request, back, seat.key)
    context = {"keeps_gear": row.role not in STAMPS and not is_newcomer, "is_amending": shown != stored, **_terms(seat)}
    context["has_npc_page"] = seat.is_gm and row.role in (Character.Role.TEMPLATE, Character.Role.NPC)
    return page(request, seat, "pages/editor.html", form=form, title=row.name, back=back, who=key, **context)


@gm_only
def bestiary(request: HttpRequest, seat: Seat) -> HttpResponse:
    stamps, refusal = seat.campaign.characters.filter(role__in=STAMPS), ""
    if request.method == "POST":
        row = get_object_or_404(stamps, key=request.POST.get("key", ""))
        if request.POST.get("do") == "duplicate":
            duplicate = DuplicateCharacter(row.key, copy_name(row.name))
            if not (refusal := send(seat, duplicate)):
                editor = "npc_page" if row.role == Character.Role.TEMPLATE else "edit_character"
                return go(request, editor, seat.key, duplicate.made)
        elif not (refusal := send(seat, RetireCharacter(row.key, request.POST.get("do") == "retire"))):
            return stay(request)
    listed = sorted(stamps, key=lambda row: (STAMPS.index(row.role), listing_order(row.name, row.is_retired)))
    shown = shelf(request, listed, lambda row: (row.name, row.sheet["concept"], row.notes))
    table = Table.load(seat.campaign_id, [row.key for row in shown["found"]])
    viewer = viewer_for(table, seat)
    cards = {row.key: table.game.card(table.scene, viewer, row.key) for row in shown["found"]}
    sections = [(HEADINGS[role], list(rows)) for role, rows in groupby(shown["found"], lambda row: row.role)]
    return page(request, seat, "pages/bestiary.html", **shown, sections=sections, cards=cards, refusal=refusal)

"""The campaign's equipment, effects, techniques and tables. Players read what is not secret."""

from django.http import Http404, HttpRequest, HttpResponse

from combat.commands.campaigns.copies import DuplicateEntry
from combat.commands.campaigns.edits import EditEntry
from combat.commands.secrets.revealing import RevealEntry
from combat.forms.shaped import ShapedForm
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.catalogue import can_be_secret
from combat.rules.games import LAYOUTS
from combat.rules.layouts import TableLayout
from combat.rules.powers.power import Powered
from combat.rules.words import say
from combat.store.equipment import catalogue_for
from combat.views.bestiary.powers import edit_power
from combat.views.seated import gm_only, go, page, seated, send, submit
from combat.views.shelves import copy_name, listing_order, query_of, shelf, stay


def _wish(kind: str, key: str, wish: str) -> EditEntry | RevealEntry:
    if wish == "reveal":
        return RevealEntry(key)
    if wish == "conceal":
        return EditEntry(kind, key, {"secret": True})
    return EditEntry(kind, key, {"retired": wish == "retire"})


@seated
def armoury(request: HttpRequest, seat: Seat, kind: str = "") -> HttpResponse:
    """Lists one kind, and searches them all."""
    game, catalogue = seat.campaign.game, catalogue_for(seat)
    kind, refusal = kind or next(iter(game.kinds)), ""
    if kind not in game.kinds:
        raise Http404
    if entry := catalogue.entries.get(request.POST.get("key", "")):
        if request.POST.get("do") == "duplicate":
            duplicate = DuplicateEntry(entry, new_key(), copy_name(entry.name))
            if not (refusal := send(seat, duplicate)):
                return go(request, "edit_entry", seat.key, game.kind_of(entry), duplicate.key)
        elif not (refusal := send(seat, _wish(game.kind_of(entry), entry.key, request.POST.get("do", "")))):
            return stay(request)
    entries = (
        catalogue.entries.values() if query_of(request) else catalogue.pick(game.kinds[kind].shape, catalogue.entries)
    )
    listed = [each for each in entries if seat.is_gm or not each.retired]
    listed.sort(key=lambda each: listing_order(each.name, each.retired))
    return page(
        request,
        seat,
        "pages/armoury.html",
        **shelf(request, listed, lambda each: (each.name, each.description)),
        kinds=game.kinds,
        kind=kind,
        listed_kind="" if query_of(request) else kind,
        can_create=not game.kinds[kind].as_text,
        kind_of=game.kind_of,
        can_be_secret=can_be_secret,
        spreadsheet=next((key for key, layout in LAYOUTS[game.key].items() if layout.kind == kind), ""),
        pasted_at={each.entry: key for key, each in LAYOUTS[game.key].items() if isinstance(each, TableLayout)},
        catalogue=catalogue,
        refusal=refusal,
    )


@gm_only
def edit_entry(request: HttpRequest, seat: Seat, kind: str, key: str = "") -> HttpResponse:
    described, catalogue = seat.campaign.game.kinds.get(kind), catalogue_for(seat)
    entry = described and (catalogue.get(described.shape, key) if key else described.shape(key=new_key()))
    if not described or not entry or (described.as_text and not key):  # the rules would never look a new table up
        raise Http404
    # A program may still post the fields that these entries had before they carried powers.
    if isinstance(entry, Powered) and (request.method != "POST" or "power" in request.POST):
        return edit_power(request, seat, kind, entry, catalogue)
    form = ShapedForm(entry, catalogue, request.POST or None)
    if submit(form, seat, lambda: EditEntry(kind, entry.key, form.changes())):
        return go(request, "armoury", seat.key, kind)
    title = entry.name or say("Create: %(kind)s", kind=described.one)
    return page(request, seat, "pages/editor.html", form=form, title=title, back="armoury", kind=kind)

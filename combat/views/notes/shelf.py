"""The list of pages, its search, the bin, and a new page."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from combat.commands.notes.pages import CreatePage
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.words import say
from combat.screens import note_shelf
from combat.views.adventures.ready import offers_to
from combat.views.leaves import leaf, outcome, seen_as
from combat.views.seated import gm_only, seated

AT_ONCE = 200
LONGEST_QUERY = 100


@seated
def pages(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat, folder = seen_as(request, seat), request.GET.get("folder", "")
    folders: list[note_shelf.Folder] = []
    if query := request.GET.get("q", "").strip()[:LONGEST_QUERY]:
        listed, most = note_shelf.search(seat, query), note_shelf.MOST_FOUND
    else:
        folders, listed = note_shelf.contents_of(seat, folder)
        most = AT_ONCE
    is_cut = len(listed) > most and (bool(query) or "all" not in request.GET)
    is_bare = seat.is_gm and not (query or folder or folders or listed)
    return leaf(
        request,
        seat,
        "notes/pages.html",
        query=query,
        folder=folder,
        folders=folders,
        pages=listed[:most] if is_cut else listed,
        is_cut=is_cut,
        offers=offers_to(seat.campaign) if is_bare else [],
        can_write=seat.role != Seat.Role.SPECTATOR,
        binned=seat.campaign.pages.filter(is_retired=True).count() if seat.is_gm else 0,
    )


@seated
def new_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat = seen_as(request, seat)
    if seat.role == Seat.Role.SPECTATOR:
        raise PermissionDenied(say("Spectators only watch."))
    given = request.POST if request.method == "POST" else request.GET
    name, folder = given.get("name", ""), given.get("folder", "")
    if request.method != "POST":
        return leaf(request, seat, "notes/new.html", name=name, folder=folder, folders=note_shelf.folders_of(seat))
    key = new_key()
    return outcome(seat, CreatePage(key, name, folder), opens=f"notes/{key}/edit/")


@gm_only
def binned(request: HttpRequest, seat: Seat) -> HttpResponse:
    rows = seat.campaign.pages.filter(is_retired=True).values_list("key", "name", "folder")
    return leaf(request, seat, "notes/bin.html", pages=list(rows))

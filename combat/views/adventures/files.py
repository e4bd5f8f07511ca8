"""Notes and adventures as files: their leaf, what goes out, and what comes in."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from combat.models import Seat
from combat.models.keys import new_token
from combat.rules.refusals import Malformed, Refusal
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store import imports, pages
from combat.store.readers import readable
from combat.store.snapshot import one_moment
from combat.transfer.adventures import exporting, importing
from combat.transfer.adventures.choice import prepared_pages, top_folder
from combat.transfer.adventures.format import ENDING, LONGEST_NAME, AdventureFile
from combat.transfer.archive import opening
from combat.transfer.vaults import files as vault_files
from combat.transfer.vaults.importing import import_notes as import_vault
from combat.transfer.vaults.writing import Binder, safe_name
from combat.views import storage
from combat.views.adventures.ready import offers_to
from combat.views.downloads import download, file_name, send_file, uploaded
from combat.views.leaves import done, leaf, refused
from combat.views.seated import gm_only, seated
from combat.views.uploads import accepts_upload
from combat.wording import show

COUNTED = {
    "pages": say("Pages"),
    "maps": say("Maps"),
    "encounters": say("Encounters"),
    "characters": say("NPCs"),
    "villagers": say("Villagers"),
    "handouts": say("Handouts"),
    "containers": say("Containers"),
    "roll_tables": say("Tables"),
    "equipment": say("Equipment"),
}


@require_GET
@gm_only
def files(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    if "imported" in request.GET:
        return _report(request, seat)
    folders = set(map(top_folder, prepared_pages(campaign).order_by().values_list("folder", flat=True).distinct()))
    return leaf(
        request,
        seat,
        "adventures/files.html",
        name=str(campaign)[:LONGEST_NAME],
        folders=sorted(folders, key=str.casefold),
        maps=campaign.maps.filter(is_retired=False).values_list("key", "name"),
        offers=offers_to(campaign),
        most_files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        most_pages=pages.MOST_PAGES,
        most_note_bytes=vault_files.MOST_BYTES,
        most_adventure_bytes=opening.MOST_BYTES,
    )


def _report(request: HttpRequest, seat: Seat) -> HttpResponse:
    """What an import did is in its line of the journal."""
    entries = seat.campaign.journal.filter(command__in=["import_notes", "import_adventure"])
    event = get_object_or_404(entries, command_id=request.GET["imported"].replace("\0", "")).events[-1]
    return leaf(request, seat, f"adventures/{event['kind']}.html", report=event["facts"], counted=COUNTED)


def _imported(bring_in: Callable[[str], object]) -> HttpResponse:
    try:
        bring_in(command_id := new_token())
    except Refusal as refusal:
        return refused(f"{show(say('Nothing was imported.'))} {show(refusal.cause)}")
    return done(opens=f"adventures/?imported={command_id}")


@accepts_upload(vault_files.MOST_BYTES)
@require_POST
@gm_only
def import_notes(request: HttpRequest, seat: Seat) -> HttpResponse:
    def bring_in(command_id: str) -> None:
        sent = [(each.name or "", each.file) for each in request.FILES.getlist("file") if each.file]
        if not sent:
            raise Malformed(say("Choose a file."))
        name = pages.tidy_text(sent[0][0]) + ("…" if len(sent) > 1 else "")
        check_room = partial(storage.check_room, seat.campaign.owner_id)
        import_vault(seat, name, vault_files.Vault(sent), check_room, command_id)

    return _imported(bring_in)


@accepts_upload(opening.MOST_BYTES)
@require_POST
@gm_only
def import_adventure(request: HttpRequest, seat: Seat) -> HttpResponse:
    def bring_in(command_id: str) -> None:
        adventure = AdventureFile(uploaded(request))
        storage.check_room(seat.campaign.owner_id, adventure.picture_bytes)
        importing.import_as(seat, adventure, command_id)

    return _imported(bring_in)


@require_GET
@never_cache
@gm_only
def progress(request: HttpRequest, seat: Seat) -> HttpResponse:
    return JsonResponse({"percent": imports.percent_done(seat.campaign.owner)})


def _exported(write: Callable[[IO[bytes]], None], name: str) -> Any:
    file = TemporaryFile()  # noqa: SIM115 - closed once it has been sent
    try:
        write(file)
    except Refusal as refusal:
        file.close()
        return refused(show(refusal.cause))
    return send_file(file, name)


@require_POST
@gm_only
def export_notes(request: HttpRequest, seat: Seat) -> Any:
    def write(file: IO[bytes]) -> None:
        with one_moment():
            binder = Binder(seat, readable(seat))
            if not binder.pages:
                raise Refusal(say("There is nothing prepared to export yet."))
            binder.write(file, str(seat.campaign))

    return _exported(write, file_name("zip", str(seat.campaign), show(say("Notes"))))


@require_POST
@gm_only
def export_adventure(request: HttpRequest, seat: Seat) -> Any:
    name = one_line(request.POST.get("name", ""))
    folders, maps = request.POST.getlist("folder"), request.POST.getlist("map")
    write = partial(exporting.export_adventure, seat, name=name, folders=folders, maps=maps)
    return _exported(write, file_name(ENDING, name or str(seat.campaign)))


@require_GET
@never_cache
@seated
def download_page(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """With pictures, it is a ZIP."""
    page = get_object_or_404(readable(seat), key=key)
    binder = Binder(seat, [page], has_folders=False)
    if not binder.pictures_of(page):
        return download(binder.text_of(page).encode(), "text/markdown; charset=utf-8", f"{safe_name(page.name)}.md")
    binder.write(file := BytesIO(), page.name)
    return download(file.getvalue(), "application/zip", f"{safe_name(page.name)}.zip")

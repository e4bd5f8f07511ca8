"""The GM's leaves for villagers. Players know a villager only by his lines in the log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from combat.commands.village.villagers import AddVillager, GiveVillagerPage, SetVillagerPortrait
from combat.display.portraits import villager_portrait_address
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.faces import all_faces, face_in
from combat.rules.refusals import Refusal
from combat.rules.searching import fold, spellings
from combat.rules.words import say
from combat.screens import log
from combat.screens.notes import reading_of
from combat.store import villagers
from combat.store.readers import readable
from combat.transfer import artwork
from combat.views.leaves import done, leaf, outcome, refused
from combat.views.pictures import serve
from combat.views.seated import gm_only, seated, send
from combat.views.uploads import accepts_upload
from combat.views.village.uploads import redrawn_upload
from combat.wording import show


@gm_only
def village(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        key = new_key()
        return outcome(seat, AddVillager(key, request.POST.get("name", "")), opens=f"village/{key}/")
    everyone = villagers.in_order(seat.campaign.villagers.all())
    return leaf(
        request,
        seat,
        "village/list.html",
        living=[each for each in everyone if not each.is_retired],
        retired=[each for each in everyone if each.is_retired],
        address_of=villager_portrait_address,
        fold=fold,
    )


@gm_only
def villager(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.villagers, key=key)
    page = readable(seat).filter(key=row.page).first()
    return leaf(
        request,
        seat,
        "village/villager.html",
        villager=row,
        portrait=villager_portrait_address(row.portrait),
        reading=page and reading_of(seat, page.text, page),
    )


@accepts_upload(artwork.MOST_BYTES)
@gm_only
def villager_face(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.villagers, key=key)
    if request.method == "POST":
        try:
            picture = redrawn_upload(request, artwork.portrait)
        except Refusal as refusal:
            return refused(show(refusal.cause))
        return outcome(seat, SetVillagerPortrait(key, picture))
    faces = all_faces().values()
    return leaf(
        request,
        seat,
        "village/faces.html",
        villager=row,
        faces=[(face, " ".join(spellings(face.words))) for face in faces],
        worn=face_in(row.portrait),
        authors=", ".join(sorted({face.author for face in faces})),
    )


@gm_only
@require_POST
def villager_page(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.villagers, key=key)
    if cause := send(seat, GiveVillagerPage(key, show(say("Villagers")))):
        return refused(cause)
    row.refresh_from_db()
    return done(opens=f"notes/{row.page}/edit/")


@seated
def villager_portrait(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    return serve(seat, key, seat.is_gm or _has_spoken_to(seat, key))


def _has_spoken_to(seat: Seat, portrait: str) -> bool:
    reader = log.reader(seat, seat)
    entries = villagers.talk_naming(log.readable(seat.campaign, reader), portrait)
    events = (event for entry in entries.iterator(20) for event in log.events_for(entry, reader))
    return any(event["facts"].get("portrait") == portrait for event in events)

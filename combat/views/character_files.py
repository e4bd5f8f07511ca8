"""Exporting and importing one character."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.commands import execution
from combat.models import Character, Seat
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store.careers import is_newcomer
from combat.store.equipment import catalogue_for
from combat.transfer import rehearsal
from combat.transfer.character_file import MOST_BYTES, in_terms_of, read_character, write_character
from combat.views.downloads import download, file_name, uploaded
from combat.views.seated import go, page, seated
from combat.views.uploads import accepts_upload
from combat.wording import show


@seated
def export_character(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    row = get_object_or_404(seat.campaign.characters if seat.is_gm else seat.characters, key=key)
    return download(write_character(row), "application/json", file_name("json", str(row)))


def _bring_in(seat: Seat, data: bytes) -> str:
    arrival = read_character(data)
    in_terms_of(arrival, catalogue_for(seat))
    with transaction.atomic():
        execution.execute(seat, arrival)
        with rehearsal.of("sheet, condition"):
            rehearsal.show_sheet(seat, arrival.made)
    return arrival.made


@accepts_upload(MOST_BYTES)
@seated
def character_files(request: HttpRequest, seat: Seat) -> HttpResponse:
    cause = ""
    if request.method == "POST":
        try:
            made = _bring_in(seat, uploaded(request).read(MOST_BYTES + 1))
            if is_newcomer(seat.campaign.characters.get(key=made)):
                return go(request, "table", seat.key)
            return go(request, "character", seat.key, made)
        except Refusal as refusal:
            cause = show(refusal.cause)
    rows = seat.campaign.characters.exclude(role=Character.Role.NPC) if seat.is_gm else seat.characters
    return page(
        request,
        seat,
        "pages/character_files.html",
        refusal=cause and f"{show(say('Nothing was imported.'))} {cause}",
        characters=rows.filter(is_retired=False).values("key", "name", "role"),
    )

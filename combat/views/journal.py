"""The log beyond the table's first page: older entries, an entry's dice, and each fight as a file."""

from django.db.models import Min
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from combat.models import Seat
from combat.screens import log
from combat.store.fight_names import fight_names
from combat.transfer import fight_markdown
from combat.views.seated import page, previewed_seat, seated
from combat.wording import show


def _reader(request: HttpRequest, seat: Seat) -> log.Reader:
    return log.reader(seat, previewed_seat(request, seat))


@seated
def older_log(request: HttpRequest, seat: Seat, before: int) -> HttpResponse:
    before = min(before, seat.campaign.version + 1)
    return page(request, seat, "table/log_page.html", **log.page(seat.campaign, _reader(request, seat), before))


@seated
def log_entry(request: HttpRequest, seat: Seat, number: int) -> HttpResponse:
    reader = _reader(request, seat)
    entry = get_object_or_404(log.readable(seat.campaign, reader), number=number)
    line = log.line_for(entry, reader)
    if not line["events"]:
        raise Http404
    return page(request, seat, "table/log_dice.html", **line)


def _fights(seat: Seat, with_secrets: bool = True) -> list[fight_markdown.Listed]:
    entries = log.readable(seat.campaign, log.PUBLIC).exclude(fight="")
    standing = entries.filter(is_undoable=True, is_undone=False).values("fight")  # an undone fight has none of these
    entries = entries.filter(fight__in=standing)
    starts = entries.values("fight").annotate(first=Min("number"), began=Min("at")).order_by("first")
    names = fight_names(seat.campaign, is_gm=seat.is_gm and with_secrets)
    return [
        fight_markdown.Listed(each["fight"], number, each["began"], names.get(each["fight"], ""))
        for number, each in enumerate(starts, 1)
    ]


@seated
def fights(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "pages/fights.html", fights=_fights(seat)[::-1])


@seated
def fight_log(request: HttpRequest, seat: Seat, fight: str) -> HttpResponse:
    """Files get passed around, so one holds the reader's secrets only if he asks."""
    listed = next((each for each in _fights(seat, "secrets" in request.GET) if each.id == fight), None)
    if listed is None:
        raise Http404
    reader = log.reader(seat, seat) if "secrets" in request.GET else log.PUBLIC
    name = f"{slugify(show(seat.campaign.name)) or 'astellas'}-{slugify(f'{listed.number} {listed.name}')}.md"
    return HttpResponse(
        fight_markdown.write(seat.campaign, listed, reader),
        content_type="text/markdown; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )

"""The leaves of pins and traps."""

from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from combat import shapes
from combat.board.pins import MOST_TRAP_CELLS, Pin, Trap
from combat.commands.pins.placing import PinNew
from combat.models import Seat
from combat.models.keys import new_key
from combat.rules.refusals import Refusal
from combat.screens import pin_lists
from combat.screens.knowledge import viewer_for
from combat.screens.map_pins import pins_known_to, players_leaf
from combat.store.table import Table
from combat.views.leaves import done, leaf, refused, seen_as
from combat.views.seated import gm_only, seated, send
from combat.wording import show

OPENS_WHEN_MADE = {"page": "notes/%s/edit/", "container": "treasure/containers/%s/"}


def _pins(seat: Seat, key: str) -> dict[str, Pin]:
    row = get_object_or_404(seat.campaign.maps.only("setting"), key=key)
    return {name: shapes.load(Pin, stored) for name, stored in row.setting.get("pins", {}).items()}


def _known_pins(seat: Seat) -> tuple[str, list[Pin]]:
    """The shown map's key, and its pins as a player has them."""
    table = Table.load(seat.campaign_id)
    field = table.maps.shown
    return table.campaign.fight.shown_map, pins_known_to(viewer_for(table, seat), field) if field else []


@seated
def listed(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat = seen_as(request, seat)
    if seat.is_gm:
        key = seat.campaign.fight.drafted_map or seat.campaign.fight.shown_map
        rows = pin_lists.gms_rows(seat.campaign, key, _pins(seat, key) if key else {})
    else:
        key, known = _known_pins(seat)
        rows = pin_lists.players_rows(seat, key, known)
    return leaf(request, seat, "pins/list.html", map=key, rows=rows)


@seated
def as_shown(request: HttpRequest, seat: Seat, key: str, x: int, y: int) -> HttpResponse:
    """It leads on to the pin's page or container, for a player who may open that."""
    player = seen_as(request, seat)
    shown_map, known = _known_pins(player)
    found = [each for each in known if each.place == (x, y) and key == shown_map]
    if not found:
        raise Http404
    [row] = pin_lists.players_rows(player, key, found[:1])
    if row.opens != players_leaf(key, found[0]):
        return redirect(request.path.removesuffix(players_leaf(key, found[0])) + row.opens)
    return leaf(request, player, "pins/unknown.html", row=row)


@gm_only
def new(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    pins, at = _pins(seat, key), request.GET.get("at", "")[:20]
    if request.method == "POST":
        return _make(seat, key, at, request.POST.get("kind", "page"), request.POST.get("name", ""))
    found = pin_lists.choices_for(seat.campaign, pins, "")
    return leaf(request, seat, "pins/new.html", map=key, at=at, choices=found)


def _make(seat: Seat, key: str, at: str, kind: str, name: str) -> HttpResponse:
    if kind == "trap":
        return done(opens=f"pins/maps/{key}/new-trap/?{urlencode({'at': at, 'name': name[:60]})}")
    try:
        command = shapes.read(PinNew, {"map": key, "at": at, "kind": kind, "key": new_key(), "name": name})
    except Refusal as refusal:
        return refused(show(refusal.cause))
    if cause := send(seat, command):
        return refused(cause)
    return done(opens=OPENS_WHEN_MADE[kind] % command.key)


@gm_only
def choices(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    found = pin_lists.choices_for(seat.campaign, _pins(seat, key), request.GET.get("name", "")[:120])
    return leaf(request, seat, "pins/choices.html", map=key, at=request.GET.get("at", "")[:20], choices=found)


def _trap_form(seat: Seat) -> dict[str, object]:
    hazards = seat.campaign.game.hazards
    return {"harms": hazards.harms, "example": hazards.example, "widest": MOST_TRAP_CELLS}


@gm_only
def new_trap(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    get_object_or_404(seat.campaign.maps.only("key"), key=key)
    trap, at = Trap(request.GET.get("name", "")[:60]), request.GET.get("at", "")[:20]
    return leaf(request, seat, "pins/new_trap.html", map=key, at=at, trap=trap, **_trap_form(seat))


@gm_only
def pin(request: HttpRequest, seat: Seat, key: str, pin: str) -> HttpResponse:
    if (found := _pins(seat, key).get(pin)) is None:
        raise Http404
    [row] = pin_lists.gms_rows(seat.campaign, key, {pin: found})
    return leaf(request, seat, "pins/pin.html", map=key, row=row, kind=found.kind, trap=found.trap, **_trap_form(seat))

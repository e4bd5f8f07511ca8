"""The host's switch for play over the internet, and what pages say of the tunnel."""

import hashlib
import platform
from dataclasses import dataclass
from functools import cached_property, wraps
from http import HTTPStatus

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from astellas_site.limits import MB
from astellas_site.tunnels import choice, last_visit
from astellas_site.tunnels.arrivals import tunnel_address
from astellas_site.tunnels.service import Service
from astellas_site.tunnels.status import Phase, Status
from astellas_site.tunnels.tunnel import UNDER_WAY, tunnel
from combat.models import Seat
from combat.rules.words import Phrase, say
from combat.views.seated import View, gm_only, go, page

HEADLINES = {
    Phase.OFF: say("The table is off the internet."),
    Phase.SIGNED_OUT: say("Open Tailscale on this computer and sign in. The table then connects by itself."),
    Phase.UNAPPROVED: say("Tailscale needs your permission, just this once, to put the table on the internet."),
    Phase.STARTING: say("Connecting the table to the internet…"),
    Phase.FAILING: say("The table could not get on the internet. Check this computer's connection. Still trying…"),
    Phase.ON: say("The table is on the internet."),
    Phase.RECONNECTING: say("The table lost its connection to the internet. Reconnecting…"),
    Phase.RESTARTING: say("The table's connection to the internet stopped. Starting it again…"),
}
MOVED = say("The table's address has changed. Send your players the new invitation.")
CUT_OFF = say("Astellas has restarted, and is off the internet. Your players cannot reach the table.")
OPENING_A_TERMINAL = {
    "Windows": say("On the computer that runs Astellas, open the Start menu, type PowerShell and press Enter."),
    "Darwin": say("On the computer that runs Astellas, press ⌘ and Space, type Terminal and press Enter."),
    "Linux": say("On the computer that runs Astellas, open a terminal."),
}
WAITS_FOR_HOST = (Phase.MISSING, Phase.SIGNED_OUT, Phase.UNAPPROVED)
RETRYING = (Phase.FAILING, Phase.RESTARTING)


def headline(status: Status) -> Phrase:
    if status.service and status.phase is Phase.MISSING:
        return say("This needs the free program %(program)s, which is not installed.", program=status.service.program)
    return HEADLINES[status.phase]


@dataclass
class Internet:
    """Every template gets one, so it works nothing out until it is asked."""

    request: HttpRequest

    @cached_property
    def status(self) -> Status:
        return tunnel.status

    @cached_property
    def has_moved(self) -> bool:
        is_unvisited = self.status.shared_address not in ("", self._former_address, tunnel.last_visited)
        return tunnel.has_moved or (bool(self._former_address) and is_unvisited)

    @cached_property
    def _former_address(self) -> str:
        """A server that has restarted knows it from a table's page that stayed open, or from a recent visit."""
        return self.request.GET.get("was") or last_visit.address()

    @property
    def players_address(self) -> str:
        """The one that the players hold, for the page to remember."""
        if self.status.shared_address and not self.has_moved:
            return self.status.shared_address
        return self._former_address

    @property
    def is_cut_off_by_restart(self) -> bool:
        return self.is_off and bool(self._former_address) and not tunnel.has_been_on

    @property
    def has_switch(self) -> bool:
        return tunnel.is_offered and self.request.user.is_superuser

    @property
    def is_off(self) -> bool:
        return self.status.phase is Phase.OFF

    @property
    def is_starting(self) -> bool:
        return self.status.phase is Phase.STARTING

    @property
    def has_link(self) -> bool:
        """While the host waits for an address, a link would work only on his computer."""
        return self.is_off or not self.has_switch or bool(self.status.shared_address)

    @property
    def offers_retry(self) -> bool:
        return self.status.phase in WAITS_FOR_HOST + RETRYING

    @property
    def service(self) -> type[Service]:
        return self.status.service or choice.remembered()

    @property
    def other_service(self) -> type[Service]:
        return next(each for each in choice.SERVICES.values() if each is not self.service)

    @property
    def must_install_other(self) -> bool:
        """The tunnel that works is not closed for one that cannot start."""
        return self.status.phase in UNDER_WAY and not self.other_service.find()

    @property
    def headline(self) -> Phrase:
        return headline(self.status)

    @property
    def warning(self) -> Phrase | None:
        """What the host must hear even in mid-fight."""
        if self.is_cut_off_by_restart:
            return CUT_OFF
        if self.status.phase not in (Phase.OFF, Phase.STARTING, Phase.ON):
            return self.headline
        return MOVED if self.has_moved else None

    @property
    def opening_a_terminal(self) -> Phrase:
        return OPENING_A_TERMINAL.get(platform.system(), OPENING_A_TERMINAL["Linux"])

    @property
    def stamp(self) -> str:
        """Changes whenever a page would say something else."""
        return hashlib.sha256(repr((self.status, self.has_moved)).encode()).hexdigest()[:12]

    @property
    def address_may_change(self) -> bool:
        """The one at which this page was opened."""
        return bool(tunnel_address(self.request)) and not self.service.is_permanent

    @property
    def most_body(self) -> int | None:
        """The service refuses more by itself, so only the browser can say why."""
        return self.service.most_body if tunnel_address(self.request) else None

    @property
    def too_large(self) -> Phrase:
        return say(
            "Over the internet, files of up to %(most)s MB can be sent. Send this one from the computer that runs "
            "Astellas, at %(address)s.",
            most=(self.most_body or 0) // MB,
            address=tunnel.target,
        )


def context(request: HttpRequest) -> dict[str, Internet]:
    return {"internet": Internet(request)}


def host_only(view: View) -> View:
    @wraps(view)
    def check(request: HttpRequest, seat: Seat) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied(say("Only the host of this server can do that."))
        return view(request, seat)

    return gm_only(check)


@require_POST
@host_only
def switch(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not tunnel.is_offered:
        raise PermissionDenied(say("This server already has a public address."))
    wanted = request.POST.get("service", "")
    if wanted == "off":
        tunnel.stop()
        last_visit.forget()
    elif wanted in choice.SERVICES:
        tunnel.start(choice.SERVICES[wanted])
    else:
        raise BadRequest
    if "was" in request.GET:  # pressed in the table's notice
        return page(request, seat, "internet/notice.html")
    return go(request, "people", seat.key)


def _is_unchanged(request: HttpRequest) -> bool:
    return request.GET.get("seen") == Internet(request).stamp


@host_only
def state(request: HttpRequest, seat: Seat) -> HttpResponse:
    """For the page of people, all of whose links follow the address."""
    if _is_unchanged(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return redirect("people", seat.key)


@host_only
def notice(request: HttpRequest, seat: Seat) -> HttpResponse:
    """For the table."""
    if _is_unchanged(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return page(request, seat, "internet/notice.html")

"""Requests that come through the tunnel, beside those that come straight to this computer.

Both come from loopback, and neither gets any right by it. They differ in their scheme, their sender and their cookies.
"""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect

from astellas_site import public
from astellas_site.headers import Responder
from astellas_site.tunnels import last_visit
from astellas_site.tunnels.tunnel import tunnel

TUNNELLED = "astellas.tunnelled"  # in the scope of such a request: the tunnel's address


class ThroughTunnel:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        address = tunnel.status.address
        if address and _is_tunnelled(scope, address):
            scope = {**public.as_sent(scope, address), TUNNELLED: address}
            tunnel.last_visited = address
            last_visit.note(address)
        await self.application(scope, receive, send)


def _is_tunnelled(scope: dict[str, Any], address: str) -> bool:
    """A visitor may name any host, but cannot keep the service from adding his address."""
    headers = dict(scope["headers"])
    is_forwarded = b"x-forwarded-for" in headers or headers.get(b"host") == urlsplit(address).netloc.encode()
    return is_forwarded and ipaddress.ip_address(scope["client"][0]).is_loopback


def tunnel_address(request: HttpRequest) -> str:
    """Empty unless the request came through the tunnel."""
    return str(getattr(request, "scope", {}).get(TUNNELLED, ""))


def https_only(get_response: Responder) -> Responder:
    """Django's settings for this hold for the whole site, and the local address has no HTTPS."""

    def respond(request: HttpRequest) -> HttpResponse:
        if not (address := tunnel_address(request)):
            return get_response(request)
        if not request.is_secure():
            return HttpResponsePermanentRedirect(address + request.get_full_path())
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = True
        return response

    return respond

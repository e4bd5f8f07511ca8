"""Serving behind a tunnel or a reverse proxy, which ends TLS and passes requests on."""

import ipaddress
import re
from typing import Any
from urllib.parse import urlsplit

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable
from django.conf import settings

DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(typed: str) -> str:
    """The address as a browser would name it. Raises ValueError unless it is a site's root."""
    typed = typed.strip()
    parts = urlsplit(typed if "://" in typed else f"https://{typed}")
    host = (parts.hostname or "").encode("idna").decode()
    has_extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in DEFAULT_PORTS or has_extras or not re.fullmatch(r"[a-z0-9.-]+|[0-9a-f:]+", host):
        raise ValueError(f"“{typed}” is not the root of a site, such as https://table.example.org")
    port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    if ":" in host:  # IPv6
        host = f"[{host}]"
    return f"{parts.scheme}://{host}{port}"


def settings_for(origin: str, local_hosts: list[str]) -> dict[str, Any]:
    scheme, _, authority = origin.partition("://")
    chosen = {
        "PUBLIC_URL": origin,
        "SHARED_ADDRESS": origin,
        "ALLOWED_HOSTS": [*local_hosts, re.sub(r":\d+$", "", authority)],
        "CSRF_TRUSTED_ORIGINS": [origin],  # some proxies replace the Host header
    }
    secure = {
        "SESSION_COOKIE_SECURE": True,
        "CSRF_COOKIE_SECURE": True,
        "LANGUAGE_COOKIE_SECURE": True,
        "SECURE_SSL_REDIRECT": True,
        "SECURE_SSL_HOST": authority,
        # A day, so that a host who gives the name up is not bound to it. Browsers preload nothing under a year.
        "SECURE_HSTS_SECONDS": 24 * 60 * 60,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": True,
        "SECURE_HSTS_PRELOAD": True,
    }
    return {**chosen, **secure} if scheme == "https" else chosen


class BehindProxy:
    """Gives a request the scheme and the address that it had outside."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        if settings.PUBLIC_URL:
            scope = as_sent(scope, settings.PUBLIC_URL)
        await self.application(scope, receive, send)


def as_sent(scope: dict[str, Any], origin: str) -> dict[str, Any]:
    """The request as it reached the proxy that serves that origin."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    # A proxy that names no scheme is taken to use the public one, or the redirect to HTTPS would never end.
    is_plain = origin.startswith("http:") or headers.get(b"x-forwarded-proto") == "http"
    scope = {**scope, "scheme": "http" if is_plain else "https"}
    # Only the last address is the proxy's own word. The rest is whatever the sender claimed.
    sender = headers.get(b"x-forwarded-for", "").rpartition(",")[2].strip()
    if _is_address(sender) and ipaddress.ip_address(scope["client"][0]).is_private:
        scope["client"] = [sender, 0]
    return scope


def _is_address(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True

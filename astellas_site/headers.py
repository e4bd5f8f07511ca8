from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Responder = Callable[[HttpRequest], HttpResponse]
SAME_ORIGIN = "SAMEORIGIN"


def let_our_pages_frame(response: HttpResponse) -> None:
    response.headers["X-Frame-Options"] = SAME_ORIGIN


def content_security_policy(get_response: Responder) -> Responder:
    """Nothing from another host, and no inline script or style. The service worker knows our pages by its start."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        framers = "'self'" if response.get("X-Frame-Options") == SAME_ORIGIN else "'none'"
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors {framers}; object-src 'none'; "
            "img-src 'self' data:"  # a map's light is a few hundred bytes, and comes with its push
        )
        response.headers["X-Robots-Tag"] = "noindex"  # a link posted in public stays out of search engines
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return respond

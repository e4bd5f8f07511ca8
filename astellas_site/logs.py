"""Errors go to the terminal, and what happened to a file. Neither ever holds the secret of a link."""

import logging
import re
import time
from logging.handlers import RotatingFileHandler

from django.http import HttpRequest, HttpResponse

from astellas_site.data_folder import DATA
from astellas_site.headers import Responder
from astellas_site.limits import MB

LINK = re.compile(r"/(host|seat|join|sign-up)/[\w-]+", re.IGNORECASE)
POLLED = ("health", "internet_state", "internet_notice")
logger = logging.getLogger("astellas.requests")


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return LINK.sub(r"/\1/<token>", super().format(record))


def is_for_terminal(record: logging.LogRecord) -> bool:
    """Anyone who can reach the server can name a wrong host, and his page tells him so."""
    return record.name != "django.security.DisallowedHost"


def keep_in_file(port: int) -> None:
    """One file to a process, since two cannot rotate the same one."""
    path = DATA / "logs" / f"{port}.log"
    path.parent.mkdir(exist_ok=True)
    handler = RotatingFileHandler(path, maxBytes=5 * MB, backupCount=3, encoding="utf-8")
    handler.setFormatter(Discreet())
    logging.getLogger().addHandler(handler)
    logging.raiseExceptions = False  # a full disk is reported once, by the command that it refuses


def log_requests(get_response: Responder) -> Responder:
    """Names the route, never the path: a mistyped link still holds its secret."""

    def respond(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = get_response(request)
        match, took = request.resolver_match, 1000 * (time.perf_counter() - began)
        route = f"/{match.route}".replace("<slug:", "<") if match else "(no route)"
        if not (match and match.url_name in POLLED and response.status_code < 300):
            sender = request.META.get("REMOTE_ADDR")
            logger.info("%s %s %s %s %.0f ms", sender, request.method, route, response.status_code, took)
        return response

    return respond

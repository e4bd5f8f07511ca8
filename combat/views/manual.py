"""The manual, for anyone, and as leaves at the table."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control

from combat.manual.contents import FOR_USERS, GMS, GROUPS, HOSTS, PLAYERS
from combat.manual.markup import html_of
from combat.manual.pages import find_page, pictures
from combat.manual.search import search
from combat.models import Seat
from combat.views.leaves import leaf, seen_as
from combat.views.seated import seated
from combat.wording import spoken

LONGEST_QUERY = 100
A_DAY = 24 * 60 * 60


def _searched(request: HttpRequest) -> dict[str, Any]:
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    return {"query": query, "found": search(query, spoken())}


def _opened(name: str, is_leaf: bool) -> dict[str, Any]:
    page = find_page(name, spoken())
    if page is None:
        raise Http404
    return {"page": page, "html": html_of(page, is_leaf)}


def contents(request: HttpRequest) -> HttpResponse:
    return render(request, "manual/contents.html", {"groups": GROUPS, **_searched(request)})


def page(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, "manual/page.html", {"groups": FOR_USERS, **_opened(name, is_leaf=False)})


@cache_control(max_age=A_DAY)
def picture(request: HttpRequest, name: str) -> HttpResponse:
    if name not in pictures():
        raise Http404
    return HttpResponse(pictures()[name].read_bytes(), content_type="image/webp")


@seated
def contents_leaf(request: HttpRequest, seat: Seat) -> HttpResponse:
    groups = (GMS, PLAYERS, HOSTS) if seen_as(request, seat).is_gm else FOR_USERS
    return leaf(request, seat, "manual/contents_leaf.html", groups=groups, **_searched(request))


@seated
def page_leaf(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    return leaf(request, seat, "manual/page_leaf.html", **_opened(name, is_leaf=True))

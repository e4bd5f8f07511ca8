"""A page's earlier versions. They are the GM's alone, since they may date from before it was shared."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from combat.models import Seat
from combat.notes.merging import DELETED, INSERTED, KEPT, differences
from combat.store.readers import readable
from combat.views.leaves import leaf
from combat.views.seated import gm_only

TAGS = {DELETED: "del", KEPT: "span", INSERTED: "ins"}


@gm_only
def versions(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    page = get_object_or_404(readable(seat), key=key)
    kept = seat.campaign.page_versions.filter(page=key).defer("text").order_by("-id")
    return leaf(request, seat, "notes/versions.html", page=page, versions=list(kept))


@gm_only
def version(request: HttpRequest, seat: Seat, key: str, version: int) -> HttpResponse:
    page = get_object_or_404(readable(seat), key=key)
    found = get_object_or_404(seat.campaign.page_versions, page=key, pk=version)
    runs = [(TAGS[fate], words) for fate, words in differences(page.text, found.text)]
    return leaf(
        request, seat, "notes/version.html", page=page, version=found, runs=runs, is_now=page.text == found.text
    )

"""Writing in a page: its editor, the saving of what is typed, its pictures, and the names that it can link to."""

from hashlib import blake2b

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from combat.models import Seat
from combat.notes.links import KIND_WORDS, Link, folded
from combat.notes.merging import differences
from combat.rules.refusals import Refusal
from combat.screens.notes import ICONS
from combat.store import pages
from combat.store.links import Directory, Target
from combat.store.readers import text_for
from combat.transfer import artwork
from combat.views.downloads import uploaded
from combat.views.leaves import leaf, refused, seen_as
from combat.views.notes.pages import writable
from combat.views.seated import seated
from combat.views.uploads import accepts_upload
from combat.wording import show

MOST_SUGGESTED = 6


@seated
def editor(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    seat = seen_as(request, seat)
    page = writable(seat, key)
    text = text_for(seat, page)
    stamp = blake2b(text.encode(), digest_size=8).hexdigest()
    return leaf(request, seat, "notes/editor.html", page=page, text=text, stamp=stamp, most_bytes=artwork.MOST_BYTES)


@require_POST
@seated
def save_text(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    """Answers with what turns the typed text into the stored one, if they differ."""
    writable(seat, key)
    base, typed = (request.POST.get(name, "").replace("\r\n", "\n") for name in ("base", "text"))  # as forms send them
    try:
        stored = pages.save_typing(seat, key, base, typed, is_resent="again" in request.POST)
    except Refusal as refusal:
        return refused(show(refusal.cause))
    return JsonResponse({"changes": [] if stored == typed else differences(typed, stored)})


@accepts_upload(artwork.MOST_BYTES)
@require_POST
@seated
def add_picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    page = writable(seat, key)
    try:
        return JsonResponse({"key": pages.add_picture(page, artwork.handout(uploaded(request).read()))})
    except Refusal as refusal:
        return refused(show(refusal.cause))


@never_cache
@seated
def link_names(request: HttpRequest, seat: Seat) -> HttpResponse:
    directory, typed = Directory(seen_as(request, seat)), folded(request.GET.get("q", "")[:100])
    found = [each for each in directory.targets.values() if any(typed in name for name in each.spellings)]
    found.sort(key=lambda each: not each.spellings[0].startswith(typed))
    suggested = {}
    for target in found:
        if written := _written(directory, target):
            suggested[written] = {"link": written, "name": show(target.name), "icon": ICONS[target.kind]}
        if len(suggested) == MOST_SUGGESTED:
            break
    return JsonResponse({"names": list(suggested.values())})


def _written(directory: Directory, target: Target) -> str:
    """The shortest link that leads to it, and not to a namesake."""
    name, word = show(target.name), show(dict(zip(("en", "pt"), KIND_WORDS[target.kind], strict=False)))
    ways = (name, f"{target.folder}/{name}" if target.folder else "", f"{word}: {name}")
    return next((way for way in ways if way and directory.find(Link.read(way)) == target), "")

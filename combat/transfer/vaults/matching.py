"""Which page a note already is, so that a second import neither doubles nor loses anything."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from combat.models import Page, Seat
from combat.store.readers import readable
from combat.transfer.vaults.reading import Note
from combat.transfer.vaults.writing import Binder

TELLING_LENGTH = 200  # a text this long is the same page under any name
Fate = Literal["same", "kept", "changed"]


class Match(NamedTuple):
    page: Page
    fate: Fate


def _bare(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def _place(named: Note | Page) -> tuple[str, str]:
    return named.folder.casefold(), named.name.casefold()


def matches(seat: Seat, notes: list[Note]) -> dict[Note, Match]:
    """A note with no match is new. A page that players read is never changed, since they would read the file."""
    binder = Binder(seat, readable(seat))
    by_place, by_text = defaultdict(list), defaultdict(list)
    for page in binder.pages:
        by_place[_place(page)].append(page)
        by_text[_bare(page.text)].append(page)
    found: dict[Note, Match] = {}
    claimed: set[str] = set()

    def claim(fate: Fate, candidates: Callable[[Note], Iterable[Page]]) -> None:
        for note in (each for each in notes if each not in found):
            if page := next((each for each in candidates(note) if each.key not in claimed), None):
                found[note] = Match(page, fate)
                claimed.add(page.key)

    def is_same(note: Note, page: Page) -> bool:
        return _bare(page.text) == _bare(note.text) or _bare(binder.text_of(page)) == _bare(note.as_saved)

    def was_same(note: Note, page: Page) -> bool:
        versions = seat.campaign.page_versions.filter(page=page.key).values_list("text", flat=True)
        return page.key in edited and _bare(note.text) in map(_bare, versions)

    def has_moved(note: Note, page: Page) -> bool:
        is_telling = len(note.text) >= TELLING_LENGTH or (page.name == note.name and not note.folder)
        return is_telling and _place(page) not in places

    edited, places = set(seat.campaign.page_versions.values_list("page", flat=True)), set(map(_place, notes))
    claim("same", lambda note: (each for each in by_place[_place(note)] if is_same(note, each)))
    claim("kept", lambda note: (each for each in by_place[_place(note)] if was_same(note, each)))
    claim("changed", lambda note: (each for each in by_place[_place(note)] if each.sharing == Page.Sharing.GM))
    claim("same", lambda note: (each for each in by_text[_bare(note.text)] if has_moved(note, each)))
    return found

"""The pages that one seat may read, by folder or as a search finds them."""

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from combat.models import Seat
from combat.notes.links import folded, links_as_words
from combat.notes.markdown import plain_lines
from combat.notes.passages import passages_of, public_text
from combat.rules.searching import fold
from combat.store.readers import readable

MOST_FOUND = 40
EXCERPT = 110


class Listed(NamedTuple):
    key: str
    name: str
    sharing: str
    folder: str = ""
    excerpt: str = ""


class Folder(NamedTuple):
    name: str
    path: str
    pages: int


def in_order(name: str) -> str:
    """Room 2 comes before Room 10, and a name that begins with a number before one that does not."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(9), folded(name))


def contents_of(seat: Seat, folder: str) -> tuple[list[Folder], list[Listed]]:
    """A folder is only the path of its pages, so one that holds nothing for this seat is not there."""
    prefix = f"{folder}/" if folder else ""
    pages, inner = [], Counter[str]()
    for key, name, sharing, path in readable(seat).values_list("key", "name", "sharing", "folder"):
        if path == folder:
            pages.append(Listed(key, name, sharing))
        elif path.startswith(prefix):
            inner[path.removeprefix(prefix).partition("/")[0]] += 1
    folders = [Folder(name, prefix + name, inner[name]) for name in sorted(inner, key=in_order)]
    return folders, sorted(pages, key=lambda each: in_order(each.name))


def folders_of(seat: Seat) -> list[str]:
    return sorted(readable(seat).exclude(folder="").order_by().values_list("folder", flat=True).distinct())


def _may_hold(text: str, words: list[str]) -> bool:
    """By their ASCII letters alone, which rules out most pages in a fraction of the time."""
    letters = unicodedata.normalize("NFKD", text).replace("ß", "ss").encode("ascii", "ignore").lower()
    return all(word.encode("ascii", "ignore") in letters for word in words)


def search(seat: Seat, query: str) -> list[Listed]:
    """One more than `MOST_FOUND` says that there are others. Those found by their names come first."""
    words = fold(query).split()
    by_name: list[Listed] = []
    by_text: list[Listed] = []
    for *listed, text in readable(seat).values_list("key", "name", "sharing", "folder", "text").iterator(200):
        page = Listed(*listed)
        missing = [word for word in words if word not in folded(f"{page.folder}/{page.name}")]
        if not missing:
            by_name.append(page)
        elif len(by_text) <= MOST_FOUND and _may_hold(text, missing):
            text = text if seat.is_gm else links_as_words(public_text(text))  # a label may cover a secret's name
            searched = fold(text)
            if all(word in searched for word in missing):
                by_text.append(page._replace(excerpt=_excerpt(text, missing[0])))
    return [*sorted(by_name, key=lambda each: in_order(each.name)), *by_text][: MOST_FOUND + 1]


def _excerpt(text: str, word: str) -> str:
    lines = (line for passage in passages_of(text) for line in passage.text.split("\n"))
    line = " ".join(plain_lines(next((each for each in lines if word in fold(each)), "")))
    start = max(0, fold(line).find(word) - EXCERPT // 3)
    before, after = "…" if start else "", "…" if len(line) > start + EXCERPT else ""
    return before + line[start : start + EXCERPT] + after

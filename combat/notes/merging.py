"""Joins two changes to one text, word by word. All that either wrote is kept, and what either deleted goes."""

import re
from collections import defaultdict
from typing import NamedTuple

from diff_match_patch import diff_match_patch  # type: ignore[import-untyped]

DELETED, KEPT, INSERTED = -1, 0, 1
WORD = re.compile(r"\w+|\W")


class Change(NamedTuple):
    deleted: set[int]  # places among the old text's words
    inserted: dict[int, str]  # before each of those places


def differences(old: str, new: str) -> list[tuple[int, str]]:
    """Runs of whole words, each deleted, kept or inserted."""
    return [(fate, "".join(words)) for fate, words in _runs(old, new)]


def _runs(old: str, new: str) -> list[tuple[int, list[str]]]:
    """The library compares characters, so each distinct word stands in as one."""
    codes: dict[str, str] = {}
    coded = ["".join(codes.setdefault(word, chr(len(codes))) for word in WORD.findall(text)) for text in (old, new)]
    words, differ = list(codes), diff_match_patch()
    differ.Diff_Timeout = 0.25  # after which its answer is coarser, but still right
    runs = differ.diff_main(*coded, checklines=False)
    return [(fate, [words[ord(code)] for code in run]) for fate, run in runs]


def _change(old: str, new: str) -> Change:
    change, place = Change(set(), defaultdict(str)), 0
    for fate, words in _runs(old, new):
        if fate == INSERTED:
            change.inserted[place] += "".join(words)
            continue
        if fate == DELETED:
            change.deleted.update(range(place, place + len(words)))
        place += len(words)
    return change


def merged(base: str, stored: str, typed: str) -> str:
    """Both `stored` and `typed` were made from `base`. A change that is in both, being sent again, counts once."""
    if stored in (base, typed):
        return typed
    if typed == base:
        return stored
    theirs, mine = _change(base, stored), _change(base, typed)
    pieces = []
    for place, word in enumerate([*WORD.findall(base), ""]):
        pieces.append(_side_by_side(theirs.inserted[place], mine.inserted[place]))
        if place not in theirs.deleted and place not in mine.deleted:
            pieces.append(word)
    return "".join(pieces)


def _side_by_side(theirs: str, mine: str) -> str:
    if theirs.startswith(mine):
        return theirs
    if mine.startswith(theirs):
        return mine
    would_fuse = theirs[-1].isalnum() and mine[0].isalnum()
    return f"{theirs} {mine}" if would_fuse else theirs + mine

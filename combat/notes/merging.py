"""Joins two changes to one text, word by word. All that either wrote is kept, and what either deleted goes."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from diff_match_patch import diff_match_patch  # type: ignore[import-untyped]

from combat.notes.passages import public_text, secret_lines, with_secrets_of

DELETED, KEPT, INSERTED = -1, 0, 1
WORD = re.compile(r"\w+|\W")
LINE = re.compile(r"\n*[^\n]+|\n+")
PATIENCE = 0.25  # seconds, after which the library's answer is coarser, but still right

Run = tuple[int, list[str]]


class Change(NamedTuple):
    deleted: set[int]  # places among the old text's words
    inserted: dict[int, str]  # before each of those places
    replacing: dict[int, str]  # in the stead of the deleted words that begin there


def differences(old: str, new: str) -> list[tuple[int, str]]:
    """Runs of whole words, each deleted, kept or inserted."""
    return [(fate, "".join(words)) for fate, words in _runs(old, new)]


def _runs(old: str, new: str) -> Iterator[Run]:
    """Lines are matched first, so that a space in an unchanged one is never taken for a space in another."""
    deadline, changed = time.time() + PATIENCE, {DELETED: "", INSERTED: ""}
    for fate, lines in [*_compared(LINE, old, new, deadline), (KEPT, [])]:
        if fate != KEPT:
            changed[fate] += "".join(lines)
            continue
        yield from _compared(WORD, changed[DELETED], changed[INSERTED], deadline)
        changed = {DELETED: "", INSERTED: ""}
        if lines:
            yield KEPT, WORD.findall("".join(lines))


def _compared(piece: re.Pattern[str], old: str, new: str, deadline: float) -> list[Run]:
    """The library compares characters, so each distinct piece stands in as one."""
    codes: dict[str, str] = {}
    coded = ["".join(codes.setdefault(each, chr(len(codes))) for each in piece.findall(text)) for text in (old, new)]
    pieces, runs = list(codes), diff_match_patch().diff_main(*coded, checklines=False, deadline=deadline)
    return [(fate, [pieces[ord(code)] for code in run]) for fate, run in runs]


def _change(old: str, new: str) -> Change:
    change, place, just_deleted = Change(set(), defaultdict(str), defaultdict(str)), 0, 0
    for fate, words in _runs(old, new):
        if fate == INSERTED:
            written = change.replacing if just_deleted else change.inserted
            written[place - just_deleted] += "".join(words)
            continue
        if fate == DELETED:
            change.deleted.update(range(place, place + len(words)))
        place += len(words)
        just_deleted = len(words) if fate == DELETED else 0
    return change


def merged(base: str, stored: str, typed: str, is_resent: bool = False) -> str:
    """Both `stored` and `typed` were made from `base`. What is sent again may be in `stored` already."""
    if stored in (base, typed):
        return typed
    if typed == base:
        return stored
    if secret_lines(typed) and secret_lines(stored) in (secret_lines(base), secret_lines(typed)):
        # The GM's passages are set aside: another's blank line would end one early, and uncover the rest of it.
        return with_secrets_of(typed, _joined(public_text(base), public_text(stored), public_text(typed), is_resent))
    return _joined(base, stored, typed, is_resent)


def _joined(base: str, stored: str, typed: str, is_resent: bool) -> str:
    theirs, mine = _change(base, stored), _change(base, typed)
    pieces = []
    for place, word in enumerate([*WORD.findall(base), ""]):
        pieces += _side_by_side(theirs.inserted[place], mine.inserted[place], is_resent)
        pieces += _side_by_side(theirs.replacing[place], mine.replacing[place], is_resent)
        if place not in theirs.deleted and place not in mine.deleted:
            pieces.append(word)
    return "".join(_kept_apart(*pair) for pair in pairwise(["", *filter(None, pieces)]))


def _side_by_side(theirs: str, mine: str, is_resent: bool) -> list[str]:
    """Mine goes on from what I wrote last, so it comes first, and each writer's sentence stays whole."""
    if theirs == mine or (is_resent and mine in theirs):
        return [theirs]
    ends_the_line = mine.startswith("\n") and not theirs.startswith("\n")
    return [theirs, mine] if ends_the_line else [mine, theirs]


def _kept_apart(before: str, piece: str) -> str:
    return f" {piece}" if before[-1:].isalnum() and piece[0].isalnum() else piece

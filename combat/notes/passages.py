"""A page's passages: plain text, the GM's own, and those to read aloud.

They are found line by line, before any Markdown is read, so nothing that is typed around a secret can uncover it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from hashlib import blake2b
from typing import Literal

Kind = Literal["text", "gm", "read"]
GM_MARK = re.compile(r"\[!\s*(?:gm|dm|mestre|secret|segredo)\s*\][+-]?", re.IGNORECASE)
READ_MARK = re.compile(r"^\s*>?\s*\[!\s*(?:read|ler|leia)\s*\][+-]?", re.IGNORECASE)
QUOTE = re.compile(r"^ {0,3}> ?")


@dataclass
class Passage:
    kind: Kind
    lines: list[str]

    @property
    def text(self) -> str:
        """Without the marks that make it a passage."""
        if self.kind == "text":
            return "\n".join(self.lines)
        first, *rest = (QUOTE.sub("", line) for line in self.lines)
        mark = GM_MARK if self.kind == "gm" else READ_MARK
        return "\n".join([mark.sub("", first).strip(), *rest]).strip()

    @property
    def key(self) -> str:
        """Names it by its words, so that a page which has changed meanwhile never reads out another."""
        return blake2b(self.text.encode(), digest_size=6).hexdigest()


def passages_of(text: str) -> list[Passage]:
    """A marked passage runs to the next blank line."""
    passages: list[Passage] = []
    kind: Kind = "text"
    for line in text.split("\n"):
        kind = _kind_of(line, kind)
        if not passages or passages[-1].kind != kind:
            passages.append(Passage(kind, []))
        passages[-1].lines.append(line)
    return passages


def _kind_of(line: str, so_far: Kind) -> Kind:
    if not line.strip():
        return "text"
    if so_far == "gm" or GM_MARK.search(line):
        return "gm"
    return "read" if READ_MARK.match(line) else so_far


@dataclass
class _Secret:
    place: int  # how many public lines come before it
    lines: list[str]
    stands_apart: bool  # from the paragraph before it


def _parted(text: str) -> tuple[list[str], list[_Secret]]:
    """A secret takes its own blank line with it, so that it leaves no gap."""
    public: list[str] = []
    secrets: list[_Secret] = []
    owes_a_blank = False
    for passage in passages_of(text):
        if passage.kind == "gm":
            owes_a_blank = not public or not public[-1].strip()
            secrets.append(_Secret(len(public), passage.lines, owes_a_blank))
        else:
            public += passage.lines[1:] if owes_a_blank else passage.lines
            owes_a_blank = False
    return (public[:-1] if owes_a_blank else public), secrets


def public_text(text: str) -> str:
    return "\n".join(_parted(text)[0]) if GM_MARK.search(text) else text


def secret_lines(text: str) -> list[str]:
    return [line for secret in _parted(text)[1] for line in secret.lines]


def with_secrets_of(text: str, new_public: str) -> str:
    """Puts the GM's passages back into what a player has made of the rest."""
    public, secrets = _parted(text)
    if not secrets:
        return new_public
    lines = new_public.split("\n")
    blocks = SequenceMatcher(None, public, lines).get_matching_blocks()
    written: list[str] = []
    done = 0
    for secret in secrets:
        place = max(done, _place_among(lines, blocks, min(secret.place, len(public))))
        written += lines[done:place]
        done = place
        if not written or not written[-1].strip():
            written += [*secret.lines, ""]
        elif not secret.stands_apart:
            written += secret.lines
        elif place == len(lines):
            written += ["", *secret.lines]
        else:
            written += [lines[place], *secret.lines, ""]
            done += 1
    return "\n".join(written + lines[done:])


def _place_among(lines: list[str], blocks: Sequence[tuple[int, int, int]], old_place: int) -> int:
    """After the last line before it that is still there, and never inside a paragraph."""
    place = 0
    for old, new, size in blocks:
        if size and old < old_place:
            place = new + min(size, old_place - old)
    if old_place and not place:  # all before it was rewritten
        place = 1
    while 0 < place < len(lines) and lines[place - 1].strip() and lines[place].strip():
        place += 1
    return place

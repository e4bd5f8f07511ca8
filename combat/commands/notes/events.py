"""The events of notes. Their words are in `combat/narration/notes.py`."""

from typing import Literal

from combat.rules.facts import EventFacts


class PageShared(EventFacts, kind="page_shared"):
    name: str
    key: str


class SharingChanged(EventFacts, kind="sharing_changed"):
    name: str
    sharing: Literal["gm", "chosen", "everyone", "party"]
    readers: list[str]


class PageBinned(EventFacts, kind="page_binned"):
    name: str
    on: bool


class ReadAloud(EventFacts, kind="read_aloud"):
    lines: list[str]

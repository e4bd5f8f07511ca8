"""Finding the sections that hold some words, in any case and with or without accents."""

from dataclasses import dataclass
from functools import cache

from markupsafe import Markup, escape

from combat.manual.contents import FOR_USERS
from combat.manual.pages import Page, Section
from combat.rules.searching import fold

MOST_FOUND = 20
WORDS_BEFORE, WORDS_SHOWN = 6, 26


@dataclass(frozen=True)
class Passage:
    page: Page
    section: Section
    heading: str  # these three are folded
    page_title: str
    body: str

    def holds(self, word: str) -> bool:
        return word in self.heading or word in self.body or word in self.page_title

    def fit(self, wanted: list[str]) -> tuple[int, bool, int]:
        in_heading = sum(word in self.heading for word in wanted)
        return in_heading, " ".join(wanted) in self.body, sum(self.body.count(word) for word in wanted)


@dataclass(frozen=True)
class Found:
    page: Page
    section: Section
    excerpt: Markup


@cache
def _passages(language: str) -> list[Passage]:
    return [
        Passage(page, section, fold(section.title), fold(page.title), fold(" ".join(section.paragraphs)))
        for group in FOR_USERS
        for page in group.pages(language)
        for section in page.sections
    ]


def _excerpt(section: Section, wanted: list[str]) -> Markup:
    words = " ".join(section.paragraphs).split()
    hits = [place for place, word in enumerate(map(fold, words)) if any(each in word for each in wanted)]
    start = max(0, min(hits, default=0) - WORDS_BEFORE)
    end = min(len(words), start + WORDS_SHOWN)
    shown = [Markup("<mark>%s</mark>") % words[at] if at in hits else escape(words[at]) for at in range(start, end)]
    return Markup("… " if start else "") + Markup(" ").join(shown) + (" …" if end < len(words) else "")


def search(query: str, language: str) -> list[Found]:
    """The best first."""
    wanted = fold(query).split()
    if not wanted:
        return []
    passages = [passage for passage in _passages(language) if all(map(passage.holds, wanted))]
    passages.sort(key=lambda passage: passage.fit(wanted), reverse=True)
    return [Found(each.page, each.section, _excerpt(each.section, wanted)) for each in passages[:MOST_FOUND]]

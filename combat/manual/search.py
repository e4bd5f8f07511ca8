"""Finding the sections that answer a question. A word counts for more the fewer sections have it, as in BM25."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import log

from markupsafe import Markup, escape

from combat.manual.contents import FOR_USERS
from combat.manual.pages import Page, Section
from combat.manual.stems import stems_of

MOST_FOUND = 20
WORDS_BEFORE, WORDS_SHOWN = 6, 26
USUAL_LENGTH = 100  # of a section, in stems
IN_HEADING, IN_PAGE_TITLE, IN_ONE_SENTENCE = 0.8, 0.3, 0.7  # what each adds, beside at most 1 for being in the text

Weights = dict[str, float]


@dataclass(frozen=True)
class Passage:
    page: Page
    section: Section
    heading: set[str]  # these are all stems
    page_title: set[str]
    body: Counter[str]
    sentences: dict[str, set[str]]

    def holds(self, stem: str) -> bool:
        return stem in self.heading or stem in self.body or stem in self.page_title

    def best_sentence(self, wanted: Weights) -> str:
        return max(self.sentences, key=lambda sentence: _weight(self.sentences[sentence], wanted))

    def fit(self, wanted: Weights) -> float:
        """Repeating a word adds less each time, and less in a long section."""
        damping = 0.5 + self.body.total() / USUAL_LENGTH
        share_held = sum(map(self.holds, wanted)) / len(wanted)
        return share_held * (
            sum(weight * self.body[stem] / (self.body[stem] + damping) for stem, weight in wanted.items())
            + IN_HEADING * _weight(self.heading, wanted)
            + IN_PAGE_TITLE * _weight(self.page_title, wanted)
            + IN_ONE_SENTENCE * _weight(self.sentences[self.best_sentence(wanted)], wanted)
        )


@dataclass(frozen=True)
class Found:
    page: Page
    section: Section
    excerpt: Markup


def _weight(stems: set[str], wanted: Weights) -> float:
    return sum(weight for stem, weight in wanted.items() if stem in stems)


def _passage(page: Page, section: Section, language: str) -> Passage:
    sentences = re.split(r"(?<=[.?]) |\n", "\n".join(section.paragraphs))
    return Passage(
        page,
        section,
        heading=set(stems_of(section.title, language)),
        page_title=set(stems_of(page.title, language)),
        body=Counter(stems_of(" ".join(sentences), language)),
        sentences={sentence: set(stems_of(sentence, language)) for sentence in sentences},
    )


@cache
def _passages(language: str) -> list[Passage]:
    pages = [page for group in FOR_USERS for page in group.pages(language)]
    return [_passage(page, section, language) for page in pages for section in page.sections]


@cache
def _rarities(language: str) -> Weights:
    passages = _passages(language)
    holders = Counter(stem for passage in passages for stem in {*passage.heading, *passage.body})
    return {stem: log(1 + len(passages) / count) for stem, count in holders.most_common()}


def _wanted(query: str, language: str) -> Weights:
    """A word that the manual lacks may be half typed, so it stands for the commonest that begins with it."""
    rarities, wanted = _rarities(language), {}
    for typed in stems_of(query, language):
        stem = typed if typed in rarities else next((each for each in rarities if each.startswith(typed)), "")
        if stem:
            wanted[stem] = rarities[stem]
    return wanted


def _excerpt(passage: Passage, wanted: Weights, language: str) -> Markup:
    text = " ".join(passage.sentences)
    words, first = text.split(), len(text[: text.index(passage.best_sentence(wanted))].split())
    hits = [at for at in range(first, len(words)) if wanted.keys() & stems_of(words[at], language)]
    start = max(first, min(hits, default=0) - WORDS_BEFORE)
    end = min(len(words), start + WORDS_SHOWN)
    shown = [Markup("<mark>%s</mark>") % words[at] if at in hits else escape(words[at]) for at in range(start, end)]
    return Markup("… " if start else "") + Markup(" ").join(shown) + (" …" if end < len(words) else "")


def search(query: str, language: str) -> list[Found]:
    """The best first. A section need not have every word."""
    wanted = _wanted(query, language)
    passages = [passage for passage in _passages(language) if any(map(passage.holds, wanted))]
    passages.sort(key=lambda passage: passage.fit(wanted), reverse=True)
    return [Found(each.page, each.section, _excerpt(each, wanted, language)) for each in passages[:MOST_FOUND]]

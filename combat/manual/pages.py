"""The manual's pages, each read once from its Markdown file."""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from django.conf import settings
from markdown_it import MarkdownIt
from markdown_it.token import Token

ENGLISH = "en"
FOLDERS = {ENGLISH: "", "pt-br": "pt-BR"}
PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


@dataclass
class Section:
    """A heading, and the words between it and the next one."""

    title: str
    level: int
    anchor: str
    paragraphs: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Page:
    name: str
    language: str
    text: str
    sections: list[Section]  # the first is the page's own title

    @property
    def title(self) -> str:
        return self.sections[0].title

    @property
    def chapters(self) -> list[Section]:
        return [section for section in self.sections if section.level == 2]


def folder_of(language: str) -> Path:
    return Path(settings.ASSETS, "docs", FOLDERS[language])


def anchor_of(title: str, taken: list[str]) -> str:
    """As GitHub makes it, so that one link works both there and here."""
    plain = anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
    repeats = 0
    while anchor in taken:
        repeats += 1
        anchor = f"{plain}-{repeats}"
    return anchor


def words_of(inline: Token) -> str:
    pieces = (" " if each.type.endswith("break") else each.content for each in inline.children or [])
    return "".join(pieces)


def sections_of(text: str) -> list[Section]:
    sections: list[Section] = []
    for before, token in pairwise(PARSER.parse(text)):
        if before.type == "heading_open":
            anchor = anchor_of(words_of(token), [section.anchor for section in sections])
            sections.append(Section(words_of(token), int(before.tag[1]), anchor))
        elif token.content and sections:
            sections[-1].paragraphs.append(words_of(token) if token.type == "inline" else token.content)
    return sections


@cache
def _files(language: str) -> dict[str, Path]:
    return {path.stem: path for path in folder_of(language).glob("*.md")}


@cache
def _read(name: str, language: str) -> Page:
    text = _files(language)[name].read_text("utf-8")
    return Page(name, language, text, sections_of(text))


def find_page(name: str, language: str) -> Page | None:
    """In English, if it has not been written in that language."""
    for tried in (language, ENGLISH):
        if tried in FOLDERS and name in _files(tried):
            return _read(name, tried)
    return None


def anchors_of(page: Page) -> list[list[str]]:
    """Each section's own anchor, and then those that it has in other languages, whose headings come in the same order.

    So a section is named once, in English, and a link can be sent to someone who reads another language.
    """
    anchors = [[section.anchor] for section in page.sections]
    taken = {section.anchor for section in page.sections}
    for language in FOLDERS:
        twin = find_page(page.name, language) or page
        for names, section in zip(anchors, twin.sections, strict=False):
            if section.anchor not in taken:
                names.append(section.anchor)
                taken.add(section.anchor)
    return anchors


@cache
def pictures() -> dict[str, Path]:
    return {path.stem: path for path in folder_of(ENGLISH).glob("*.webp")}

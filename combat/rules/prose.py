"""Sentences as data. `combat.narration` writes the same pieces as markup or as plain text, in the reader's language."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from combat.rules.words import Phrase, Text


@dataclass(slots=True)
class Span:
    """With no tag, the pieces stand bare."""

    pieces: Sequence["Words"]
    separator: str = " "
    tag: str = ""
    style: str = ""
    attributes: Sequence[tuple[str, object]] = ()


@dataclass(slots=True)
class Plural:
    one: str
    many: str
    count: int
    values: dict[str, object]


@dataclass(slots=True)
class Icon:
    name: str


@dataclass(slots=True)
class Portrait:
    """A face beside a name. Plain text leaves it out."""

    address: str


@dataclass(slots=True)
class Either:
    on_screen: "Words" = None
    in_text: "Words" = None


@dataclass(slots=True)
class Faces:
    """Dice that the stage draws, and the log writes as numbers."""

    faces: Sequence[int]
    sides: int
    state: str = ""


@dataclass(slots=True)
class Altered:
    """A change that can be made only after translation."""

    words: "Words"
    change: Callable[[str], str]


# None and "" are left out, with the separator that they would have taken.
Words = Span | Phrase | Plural | Icon | Portrait | Either | Faces | Altered | Text | float | None


@dataclass(slots=True)
class Paragraph:
    """One line of plain text."""

    words: Words
    style: str = ""
    is_toast: bool = False  # also shown for a moment to those whose log is out of sight
    is_heading: bool = False


@dataclass(slots=True)
class Section:
    paragraphs: Sequence[Paragraph]
    style: str = ""
    is_toast: bool = False


LINE_BREAK = Span((), tag="br")


def say_count(one: str, many: str, count: int, /, **values: object) -> Plural:
    return Plural(one, many, count, values)


def spaced(*pieces: Words) -> Span:
    return Span(pieces)


def together(*pieces: Words) -> Span:
    return Span(pieces, "")


def listed(pieces: Iterable[Words], separator: str = ", ") -> Span:
    return Span(list(pieces), separator)


def labelled(label: Words, *pieces: Words) -> Span:
    return spaced(together(label, ":"), *pieces)


def bracketed(*pieces: Words) -> Span:
    return together("(", Span(pieces), ")")


def lowered(words: Words) -> Altered:
    return Altered(words, str.lower)


def styled(style: str, *pieces: Words) -> Span:
    return Span(pieces, tag="span", style=style)


def bold(*pieces: Words, style: str = "") -> Span:
    return Span(pieces, tag="b", style=style)


def small(*pieces: Words, style: str = "") -> Span:
    return Span(pieces, tag="small", style=style)


def quoted(words: Words) -> Span:
    return Span((words,), tag="q")


def paragraph(*pieces: Words, style: str = "", is_toast: bool = False) -> Paragraph:
    return Paragraph(Span(pieces), style, is_toast)


def heading(words: Words) -> Paragraph:
    return Paragraph(words, is_heading=True)

"""Prose as plain text, in the reader's language."""

from collections.abc import Mapping

from combat.rules.prose import LINE_BREAK, Altered, Either, Faces, Icon, Paragraph, Plural, Portrait, Span
from combat.rules.results import faces_in_brackets
from combat.rules.words import Phrase
from combat.wording import in_words, plural, spoken, translate


def as_line(paragraph: Paragraph) -> str:
    return " ".join(as_text(paragraph.words).split())


def as_text(words: object) -> str:
    match words:
        case str():
            return words
        case int():
            return str(words)
        case Phrase():
            return _filled(translate(words.message), words.values)
        case None | Icon() | Portrait():
            return ""
        case Span() if words is LINE_BREAK:
            return "\n"
        case Span():
            return words.separator.join([text for piece in words.pieces if (text := as_text(piece))])
        case Plural():
            return _filled(plural(words.one, words.many, words.count, spoken()), {"count": words.count, **words.values})
        case Either():
            return as_text(words.in_text)
        case Faces():
            return as_text(faces_in_brackets(words))
        case Altered():
            return words.change(as_text(words.words))
        case _:
            return str(in_words(words))


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values and "%" not in message:
        return message
    return message % {name: as_text(value) for name, value in values.items()}

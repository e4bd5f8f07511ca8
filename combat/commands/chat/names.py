"""Finds who is meant by the name after /w or /as, in any letter case and with or without accents."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from combat.rules import searching
from combat.rules.notation.formula import Mistake, Span
from combat.rules.words import Text, in_each_language, say

QUOTED = re.compile(r'\s*["“”\[]([^"“”\]]*)["“”\]][:,]?')
WORD = re.compile(r"\S+")
MOST_WORDS = 12


@dataclass
class Mention:
    key: str | None  # None if nobody has that name
    name: str
    span: Span


def fold(name: str) -> str:
    return searching.fold(name).lstrip("@").rstrip(":,")


def find(typed: str, start: int, known: Iterable[tuple[Text, str]]) -> Mention:
    """A whole name, or else a first name. A secret must not go astray, so two readings are a mistake."""
    names = [(fold(each), key) for text, key in known for each in in_each_language(text)]
    if quoted := QUOTED.match(typed, start):
        readings = [(quoted[1].strip(), (quoted.start(1) - 1, quoted.end()))]
    else:
        words = list(WORD.finditer(typed, start))[:MOST_WORDS]
        spans = [(words[0].start(), word.end()) for word in words]
        readings = [(typed[slice(*span)].rstrip(":,"), span) for span in spans]
    if not readings or not readings[0][0]:
        raise Mistake(say("A name must come next."), (start, start))
    first, first_span = readings[0]
    found = {key: Mention(key, text, span) for text, span in readings for name, key in names if name == fold(text)}
    found = found or {key: Mention(key, first, first_span) for name, key in names if name.startswith(f"{fold(first)} ")}
    if len(found) > 1:
        cause = say(
            "“%(name)s” could be more than one person. Put the whole name in quotes, or use the list.", name=first
        )
        raise Mistake(cause, first_span)
    return next(iter(found.values()), Mention(None, first, first_span))

"""Matches words however they were typed: in either language, in any case, with accents or none."""

import re

from django.conf import settings
from django.utils import translation

from combat.rules import searching
from combat.rules.words import in_each_language
from combat.wording import show


def fold(words: str) -> str:
    return searching.fold(words).replace("’", "'")


def fold_heading(words: str) -> str:
    """Also drops spaces, punctuation, and the difference between "armor" and "armour"."""
    return re.sub(r"[\W_]", "", fold(words)).replace("armor", "armour")


def in_every_language(text: object) -> list[str]:
    if isinstance(text, str | dict):
        return in_each_language(text)
    versions = []
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            versions.append(show(text))
    return versions


def is_portuguese() -> bool:
    return (translation.get_language() or "").startswith("pt")

"""Finding things by name as people type it: in either language, in any case, with or without accents."""

import unicodedata

from combat.rules.words import Text, in_each_language


def fold(words: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(words.split()).casefold())
    for accent in filter(unicodedata.combining, set(letters)):  # quick enough for a whole campaign's notes
        letters = letters.replace(accent, "")
    return letters


def spellings(text: Text) -> list[str]:
    return [fold(words) for words in in_each_language(text)]


def matches(query: str, *texts: Text) -> bool:
    """Each word of the query is somewhere in the texts."""
    wanted = fold(query).split()
    searched = " ".join(words for text in texts for words in spellings(text)) if wanted else ""
    return all(word in searched for word in wanted)

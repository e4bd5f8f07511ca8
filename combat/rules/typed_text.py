"""Text as people type or paste it, made fit to store. PostgreSQL stores no NUL, and UTF-8 has no lone surrogates."""

import re
import unicodedata

INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")


def one_line(text: str) -> str:
    """With single spaces, composed accents and nothing invisible."""
    words = (INVISIBLE.sub("", word) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))

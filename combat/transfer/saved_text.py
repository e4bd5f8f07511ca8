"""The text in a file that someone has saved, as an editor or a spreadsheet saves it."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from typing import NamedTuple

from bs4 import UnicodeDammit

SUPPORTED = ("utf-8", "utf-16le", "utf-16be", "cp1252")
# In this order, after a byte order mark. Latin-1 takes any bytes, so the library never goes on to guess by the look
# of the text, which misreads symbols and depends on what else is installed.
TRIED = ["utf-8", "cp1252", "latin-1"]
EMPTY = (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)
MOST_STRAY_NULS = 3


class SavedText(NamedTuple):
    text: str
    encoding: str


def saved_text(data: bytes) -> SavedText | None:
    """None if it is no text, or is in another encoding."""
    if data in EMPTY:  # which the library takes for a failure
        return SavedText("", "utf-8")
    decoded = UnicodeDammit(data, user_encodings=TRIED)
    text = (decoded.unicode_markup or "").rstrip("\0")
    if decoded.original_encoding not in SUPPORTED or text.count("\0") > MOST_STRAY_NULS:
        return None
    return SavedText(text, decoded.original_encoding)

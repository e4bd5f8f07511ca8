"""From a file or pasted text to the grids of cells that it might mean. The header decides between them."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.saved_text import SavedText, saved_text

MOST_BYTES = 5_000_000  # enough for the export of a full armoury
MOST_UNPACKED_BYTES = 20_000_000
MOST_LINES = 5000  # down to the last that holds anything
MOST_LINES_IN_A_ROW = 500  # a description may break its line at every character
MOST_COLUMNS = 100
MOST_WORKSHEETS = 30
DELIMITERS = "\t;,|"
INVISIBLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff\ufffe\uffff]")
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
BINARY = re.compile(b"[\x01-\x08\x0e-\x19]")
# What Portuguese accents become when a Mac's or DOS's old encoding is read as Windows-1252.
GARBLED = re.compile("[a-z][‚ƒ„†‡ˆ‰‹›ŒŽÆ¢£¡¤]+[a-z]|[A-Za-z][‚ƒ‡ˆ‰‹Ž]")
FORMULA = re.compile(r"'*[=+\-@]")

csv.field_size_limit(MOST_BYTES)


@dataclass
class Grid:
    rows: dict[int, list[str]]  # those that hold anything, by their number
    worksheet: str = ""
    delimiter: str = ""


def grids_in_file(data: bytes) -> list[Grid]:
    check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return _worksheets(data)
    saved = saved_text(data)
    if saved and _is_legible(saved):
        return grids_in_text(saved.text)
    if data.startswith(OLD_EXCEL) or len(BINARY.findall(data[:2000])) > 20:
        raise _not_a_spreadsheet()
    raise Malformed(say("This file's encoding is not supported. Save it as “CSV UTF-8” or XLSX, or paste its cells."))


def _is_legible(saved: SavedText) -> bool:
    return saved.encoding != "cp1252" or not GARBLED.search(saved.text)


def grids_in_text(text: str) -> list[Grid]:
    check_size(len(text))
    text = INVISIBLE.sub("", re.sub(r"\r+\n|\r", "\n", text))
    if text.count("\n") > MOST_LINES:
        text = _without_empty_end(text)
    return [Grid(_filled(_records(text, delimiter)), delimiter=delimiter) for delimiter in DELIMITERS]


def _without_empty_end(text: str) -> str:
    """A spreadsheet can save a million empty rows below the last that holds anything."""
    end = text.find("\n", len(text.rstrip(f'{DELIMITERS}" \n')))
    return text if end < 0 else text[:end]


def as_text(grid: Grid) -> str:
    """As if copied from a spreadsheet, with every row in its place."""
    text = StringIO()
    rows = (grid.rows.get(number, []) for number in range(1, max(grid.rows, default=0) + 1))
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [[defuse(cell) if cell[:1] == "'" else cell for cell in row] for row in rows]
    )
    return text.getvalue()


def defuse(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula. Reading takes it off again."""
    return f"'{text}" if FORMULA.match(text) else text


def check_size(count: int) -> None:
    if count > MOST_BYTES:
        raise Malformed(say("The file is too large: the limit is %(most)s MB.", most=MOST_BYTES // 1_000_000))


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    """A quotation mark that opens a cell and does not close it is plain text, and swallows no rows."""
    lines, start = StringIO(text).readlines(), 0
    while start < len(lines):
        options: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
        reader = csv.reader(iter(lines[start : start + MOST_LINES_IN_A_ROW]), strict=True, **options)
        try:
            yield next(reader)
            start += reader.line_num
        except csv.Error:
            padded = re.sub(rf'"[ \xa0]+(?={re.escape(delimiter)}|$)', '"', lines[start])
            try:
                yield next(csv.reader([padded], strict=True, **options))
            except csv.Error:
                yield next(csv.reader([lines[start]], quoting=csv.QUOTE_NONE, **options))
            start += 1


def _filled(records: Iterable[list[str]]) -> dict[int, list[str]]:
    rows = {}
    for number, record in enumerate(records, 1):
        if not "".join(record).strip():
            continue
        if number > MOST_LINES:
            raise Malformed(say("There is text below row %(most)s, which is the limit.", most=MOST_LINES))
        cells = [_clean(cell) for cell in record[: MOST_COLUMNS + 1]]
        while cells and not cells[-1]:
            cells.pop()
        rows[number] = cells
    return rows


def _clean(cell: str) -> str:
    cell = unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).replace("\xa0", " ").strip()
    return cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell


def _worksheets(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # on first use, for it takes 5 MB

    try:
        if sum(each.file_size for each in ZipFile(BytesIO(data)).infolist()) > MOST_UNPACKED_BYTES:
            most = MOST_UNPACKED_BYTES // 1_000_000
            raise Malformed(say("Unpacked, the file is too large: the limit is %(most)s MB.", most=most))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            results, written = (load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False))
            if len(results.worksheets) > MOST_WORKSHEETS:
                raise Malformed(say("A workbook may have at most %(most)s sheets.", most=MOST_WORKSHEETS))
            return [
                Grid(_filled(_cells(sheet, written[sheet.title])), sheet.title)
                for sheet in results.worksheets
                if sheet.sheet_state == "visible"
            ]
    except Malformed:
        raise
    except Exception as error:  # openpyxl lets through whatever its ZIP and XML parsers raise
        raise _not_a_spreadsheet() from error


def _cells(results: Any, written: Any) -> Iterator[list[str]]:
    """A formula gives its saved result. One that has none stays as written, and so is never taken for a blank."""
    for sheet in (results, written):
        sheet.reset_dimensions()  # some programs state a wrong size
    for cells, sources in zip(results.iter_rows(), written.iter_rows(values_only=True), strict=True):
        yield [
            _text(source if cell.value is None and cell.data_type != "str" else cell.value)
            for cell, source in zip(cells[: MOST_COLUMNS + 1], sources, strict=False)
        ]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, date):
        return f"{value:%d/%m/%Y}"
    return "" if value is None else str(value)


def _not_a_spreadsheet() -> Malformed:
    return Malformed(say("This file is damaged, or is not CSV or XLSX. Save it as one of those, or paste its cells."))

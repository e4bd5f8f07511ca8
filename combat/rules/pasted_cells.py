"""The cells of a pasted roll table, whether it came from a spreadsheet, Markdown or plain text."""

import csv
import re
from contextlib import suppress

from combat.rules.table_dice import DIE
from combat.rules.typed_text import one_line

Record = tuple[int, list[str]]  # a line's number, and its cells

FENCE = re.compile(r"```\w*|~~~\w*")
QUOTED = re.compile(r'^(?:"?[\d–-]+"?([;,])"|"[\d–-]+"([;,]))', re.MULTILINE)


def pasted_cells(text: str) -> list[Record]:
    """Without empty cells or lines, and with the die's column first."""
    records = [(number, [one_line(cell) for cell in cells]) for number, cells in _records(text.lstrip("\ufeff"))]
    records = [(number, cells) for number, cells in records if any(cells) and not FENCE.fullmatch(cells[0])]
    return [(number, list(filter(None, cells))) for number, cells in _by_dice_columns(records) if any(cells)]


def _records(text: str) -> list[Record]:
    quoted = QUOTED.search(text)
    if "\t" in text or quoted:
        delimiter = (quoted[1] or quoted[2]) if quoted else "\t"
        reader = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, strict=True)
        with suppress(csv.Error):  # its quotes are someone's speech
            return [(reader.line_num, cells) for cells in reader]
    return [(number, _cells(line.strip(" "))) for number, line in enumerate(text.splitlines(), 1)]


def _cells(line: str) -> list[str]:
    if line.startswith("|") or " | " in line:
        return [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]
    return line.split("\t")


def _by_dice_columns(records: list[Record]) -> list[Record]:
    """A header may put its die last. Books also print a long table in halves, side by side, each under the die."""
    header = records[0][1] if records else []
    columns = [place for place, cell in enumerate(header) if DIE.fullmatch(cell)]
    is_a_row = bool(re.match(r"\d+\b", next(filter(None, header), "")))
    if not columns or is_a_row:
        return records
    if len(columns) == 1:
        first = columns[0]
        if not any(DIE.search(cell) for _, cells in records[1:] for cell in cells[first : first + 1]):
            return [(number, cells[first:] + cells[:first]) for number, cells in records]
        return records
    halves = [slice(start, end) for start, end in zip(columns, [*columns[1:], None], strict=True)]
    return [records[0], *((number, cells[half]) for half in halves for number, cells in records[1:])]

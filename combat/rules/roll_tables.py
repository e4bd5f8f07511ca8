"""A GM's own roll table, read from the text that he pasted."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile

from combat.rules.pasted_cells import pasted_cells
from combat.rules.refusals import Malformed
from combat.rules.table_dice import DIE, Die, die_for, die_named
from combat.rules.words import say

LONGEST_TABLE = 100_000
MOST_ROWS = 1000
LONGEST_ROW = 2000

CELL = "\t"
RULE = re.compile(r"[-–—=_*:|+\s]+")
BULLET = re.compile(r"[-*•–] ")
MARK = r"(?:\t|[.):;,](?!\d)|[;,](?=\d+ ?[^\W\d])| ?[-–—=](?![\d])|\.?$)"
RANGE = r"(?P<low>\d{1,4})(?:(?P<dash> ?[-–—−‑‒~] ?|\.\.| (?:to|a|até|or|ou) )(?P<high>\d{1,4}))?"
OPEN_END = r"(?P<up>\+| or more| ou mais)?(?P<down> or less| ou menos)?"
NUMBERED = re.compile(rf"[(\[]?{RANGE}{OPEN_END}\]?(?:(?P<mark>{MARK})| )(?P<text>.*)", re.IGNORECASE)
BOLD_NUMBER = re.compile(r"^(\*\*|__)(\d[^*_]{0,12})\1")


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str

    @property
    def label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Rows:
    die: Die
    rows: list[Row]

    def at(self, total: int) -> Row:
        return next(row for row in self.rows if row.low <= total <= row.high)


@dataclass(eq=False)
class _Line:
    number: int  # in the pasted text
    words: str  # its cells are parted by tabs
    is_heading: bool = False
    is_bulleted: bool = False


@dataclass
class _Numbered:
    line: int
    low: int
    high: int
    text: str
    is_marked: bool  # more than a space follows its number, so that is hardly a count of goblins
    is_open_above: bool = False
    is_open_below: bool = False


def read_rows(text: str) -> Rows:
    if len(text) > LONGEST_TABLE:
        raise Malformed(say("That is too long: the limit is %(most)s characters.", most=LONGEST_TABLE))
    lines = _lines(text)
    numbered = _numbered(lines)
    rows = _by_number(lines, numbered) if _is_numbered(lines, numbered) else _in_order(lines)
    if len(rows.rows) > MOST_ROWS:
        raise Malformed(say("A table has at most %(most)s rows.", most=MOST_ROWS))
    if long := next((row for row in rows.rows if len(row.text) > LONGEST_ROW), None):
        raise Malformed(say("Row %(row)s is too long: the limit is %(most)s.", row=long.label, most=LONGEST_ROW))
    return rows


def _lines(text: str) -> list[_Line]:
    lines: list[_Line] = []
    for number, cells in pasted_cells(text):
        words = CELL.join(cells)
        if RULE.fullmatch(words) and "-" in words and len(lines) in (1, 2):  # Markdown draws it under a header
            lines[-1].is_heading = True
        if words.strip(";,") and not RULE.fullmatch(words):
            bullet = BULLET.match(words)
            words = BOLD_NUMBER.sub(r"\2", words[bullet.end() :] if bullet else words)
            lines.append(_Line(number, words, bool(re.match("#+ ", words)), bool(bullet)))
    return lines


def _numbered(lines: list[_Line]) -> dict[_Line, _Numbered]:
    """By line. Where other rows read “1 - Wolves”, “2 - 3 bears” is no range."""
    matches = [(line, found) for line in lines if not line.is_heading and (found := NUMBERED.fullmatch(line.words))]
    are_dashes_marks = any((found["mark"] or "").strip() in tuple("-–—") for _, found in matches)
    numbered = {}
    for line, found in matches:
        high, text, is_marked = found["high"], found["text"], found["mark"] is not None
        if high and are_dashes_marks and not is_marked and found["dash"].startswith(" "):
            high, text = None, line.words[found.start("high") :]
        is_marked = is_marked or bool(found["high"])
        if is_marked or not line.is_bulleted:
            low, text = int(found["low"]), re.sub(r"^[-–—:] ", "", text.strip())
            ends = bool(found["up"]), bool(found["down"])
            numbered[line] = _Numbered(line.number, low, int(high or low), text, is_marked, *ends)
    return numbered


def _is_numbered(lines: list[_Line], numbered: dict[_Line, _Numbered]) -> bool:
    rows = list(numbered.values())
    if not rows:
        return False
    body = lines[lines.index(next(iter(numbered))) :]
    counts_up = len(rows) > 1 and rows[1].low == rows[0].high + 1
    if counts_up and rows[0].low <= 1 and len(lines) - len(body) <= len(rows):
        return True
    if 2 * len(rows) < len(lines) - 1:
        return False
    return 2 * sum(row.is_marked for row in rows) >= len(rows) or (len(rows) == len(body) and _has_order(rows))


def _has_order(rows: list[_Numbered]) -> bool:
    """Most follow the one before."""
    return 2 * sum(later.low == earlier.high + 1 for earlier, later in pairwise(rows)) >= len(rows)


def _in_order(lines: list[_Line]) -> Rows:
    """Each line is one face. “2d6 wolves” may well be the first of them, so a header must be plainly one."""
    header = list(takewhile(lambda line: _is_header(line, len(lines) - lines.index(line) - 1), lines[:3]))
    if not header and _has_a_title(lines):
        header = lines[:1]
    texts = [_result(line.words) for line in lines[len(header) :]]
    if not texts:
        raise Malformed(say("Paste or type the table's rows, one to a line."))
    die = _die_in(header) or Die(1, len(texts))
    if len(die.totals) != len(texts):
        cause = say(
            "%(die)s needs %(needed)s rows, and there are %(count)s.",
            die=die.name,
            needed=len(die.totals),
            count=len(texts),
        )
        raise Malformed(cause)
    return Rows(die, [Row(total, total, text) for total, text in zip(die.totals, texts, strict=True)])


def _has_a_title(lines: list[_Line]) -> bool:
    """One that names no die: it ends in a colon, or is the only line with no bullet."""
    if len(lines) < 2 or lines[0].is_bulleted or die_named(lines[0].words):
        return False
    return lines[0].words.endswith(":") or all(line.is_bulleted for line in lines[1:])


def _is_header(line: _Line, rows_after: int) -> bool:
    if line.is_heading or DIE.fullmatch(line.words.split(CELL)[0].strip("*:()")):
        return not line.is_bulleted
    die = die_named(line.words)
    is_title = bool(re.fullmatch(r"d\d+ .*|.*\(\d?d\d+\):?|(roll|role) .*|.*:", line.words, re.IGNORECASE))
    return is_title and die is not None and len(die.totals) == rows_after


def _die_in(header: list[_Line]) -> Die | None:
    return next(filter(None, (die_named(line.words) for line in reversed(header))), None)


def _result(words: str) -> str:
    return words.strip(CELL).replace(CELL, " · ")


def _by_number(lines: list[_Line], numbered: dict[_Line, _Numbered]) -> Rows:
    """What comes before the first number is the header. A later line with no number goes on from the one above."""
    header: list[_Line] = []
    rows: list[_Numbered] = []
    for line in lines:
        if line in numbered:
            rows.append(numbered[line])
        elif rows:
            rows[-1].text = f"{rows[-1].text} {line.words}".strip()
        else:
            header.append(line)
    if len(rows) > MOST_ROWS:
        raise Malformed(say("A table has at most %(most)s rows.", most=MOST_ROWS))
    _renumber(rows)
    _check_ranges(rows)
    die = die_for(min(row.low for row in rows), max(row.high for row in rows), _die_in(header), _totals(rows))
    for row in rows:
        if row.is_open_above:
            row.high = max(row.high, die.totals[-1])
        if row.is_open_below:
            row.low = min(row.low, die.totals[0])
    _check(rows, die)
    return Rows(die, [Row(row.low, row.high, _result(row.text)) for row in sorted(rows, key=lambda row: row.low)])


def _totals(rows: list[_Numbered]) -> set[int]:
    return {end for row in rows for end in (row.low, row.high)}


def _renumber(rows: list[_Numbered]) -> None:
    """Markdown lets every row be “1.”, and dice show their highest face as 0 or 00."""
    if all((row.low, row.high) == (1, 1) for row in rows):
        for place, row in enumerate(rows, 1):
            row.low = row.high = place
    last = rows[-1]
    if len(rows) > 1 and last.high == 0:
        last.high = 10 ** len(str(max(last.low, rows[-2].high)))
        last.low = last.low or last.high


def _check_ranges(rows: list[_Numbered]) -> None:
    for row in rows:
        if row.high < row.low:
            cause = say(
                "Line %(line)s: the range %(low)s–%(high)s runs backwards.", line=row.line, low=row.low, high=row.high
            )
            raise Malformed(cause)


def _check(rows: list[_Numbered], die: Die) -> None:
    holders: dict[int, _Numbered] = {}
    totals = set(die.totals)
    for row in rows:
        if not row.text.strip():
            raise Malformed(say("Line %(line)s has a number and no result.", line=row.line))
        if outside := [end for end in (row.low, row.high) if end not in totals]:
            raise Malformed(
                say("Line %(line)s: %(die)s cannot roll %(total)s.", line=row.line, die=die.name, total=outside[0])
            )
        for total in range(row.low, row.high + 1):
            if holders.setdefault(total, row) is not row:
                cause = say(
                    "Lines %(first)s and %(line)s both cover %(total)s.",
                    first=holders[total].line,
                    line=row.line,
                    total=total,
                )
                raise Malformed(cause)
    if missing := [total for total in die.totals if total not in holders]:
        gap = [total for place, total in enumerate(missing) if total == missing[0] + place]
        raise Malformed(say("No row covers %(gap)s on %(die)s.", gap=Row(gap[0], gap[-1], "").label, die=die.name))

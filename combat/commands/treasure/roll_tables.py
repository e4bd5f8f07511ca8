"""Keeping the GM's roll tables, rolling on them, and telling a secret result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from combat import shapes
from combat.commands.base import TableCommand
from combat.commands.chat.inline import Piece
from combat.commands.dice.real_dice import chance
from combat.commands.events import Created
from combat.commands.treasure import events
from combat.commands.treasure.shelves import Key, checked_name, edit_on_shelf
from combat.models import Campaign, RollTable, Seat
from combat.rules.amounts import DICE, formula_of
from combat.rules.fields import between
from combat.rules.notation.formula import MOST_REPEATS, Formula, Mistake
from combat.rules.notation.parsing import parse
from combat.rules.notation.pools import Cup
from combat.rules.notation.rolling import roll
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.roll_tables import read_rows
from combat.rules.words import say
from combat.store.table import Table

MOST_TABLES = 1000
ROLLED = re.compile(rf"\[\[(?P<bracketed>[^\[\]]{{1,200}})\]\]|(?<!\w)(?:{DICE})(?!\w)", re.IGNORECASE)


def _row(table: Table, key: str, **wanted: bool) -> RollTable:
    if (row := table.campaign.roll_tables.filter(key=key, **wanted).first()) is None:
        raise Stale(say("This is no longer here."))
    return row


def _formula(found: re.Match[str]) -> Formula:
    if found["bracketed"] is None or re.fullmatch(DICE, found["bracketed"], re.IGNORECASE):
        return formula_of(found["bracketed"] or found[0])
    if not re.search(r"(?<![^\W\d])d[\d%]", found["bracketed"], re.IGNORECASE):
        raise Mistake(say("Say what to roll, such as 2d6+1."), found.span())
    return parse(found["bracketed"])


def _pieces(text: str) -> Iterator[Piece]:
    """What cannot be rolled stays as words, and a link leaves its label."""
    cup, start = Cup(chance), 0
    for found in list(ROLLED.finditer(text))[:MOST_REPEATS]:
        words, start = text[start : found.start()], found.end()
        try:
            yield Piece(words, roll(_formula(found), cup))
        except Mistake:
            yield Piece(words + (found["bracketed"] or found[0]).rpartition("|")[2])
    yield Piece(text[start:])


def words_of(facts: dict[str, Any]) -> str:
    """A stored roll's result, with the totals in place of its dice."""
    words = []
    for piece in shapes.load(list[Piece], facts["pieces"]):
        outcomes = piece.result.outcomes if piece.result else []
        words += [piece.words, "; ".join(str(round(each.total, 2)) for each in outcomes)]
    return "".join(words)


def told_since(campaign: Campaign, number: int) -> set[int]:
    """The numbers of the secret rolls that have been told."""
    entries = campaign.journal.filter(number__gt=number, command="tell_result", is_undone=False)
    return {
        told["facts"]["entry"] for each in entries for told in each.events if told["kind"] == events.ResultTold.kind
    }


@dataclass
class WriteRollTable(TableCommand):
    """Creates it if its key is new."""

    is_undoable: ClassVar[bool] = False
    key: str
    name: str
    text: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        tables, name = table.campaign.roll_tables, checked_name(self.name)
        read_rows(self.text)
        text = self.text.replace("\0", "").replace("\r\n", "\n")
        if row := tables.filter(key=self.key).first():
            edit_on_shelf(row, seat, play, name, None)
            tables.filter(key=self.key).update(text=text)
        elif tables.filter(is_retired=False).count() < MOST_TABLES:
            tables.create(key=self.key, name=name, text=text)
            play.confide(Created(name=name, by=seat.name))
        else:
            raise Refusal(say("A campaign holds at most %(most)s roll tables.", most=MOST_TABLES))


@dataclass
class RetireRollTable(TableCommand):
    is_undoable: ClassVar[bool] = False
    table: Key
    is_retired: bool = True

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        edit_on_shelf(_row(table, self.table), seat, play, "", self.is_retired)


@dataclass
class RollOnTable(TableCommand):
    """Like a roll in chat, it changes nothing, so there is nothing to undo."""

    is_undoable: ClassVar[bool] = False
    table: Key
    is_public: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        row = _row(table, self.table, is_retired=False)
        rows = read_rows(row.text)
        total = rows.die.roll(chance)
        pieces = list(_pieces(rows.at(total).text))
        report = play.tell if self.is_public else play.confide
        report(
            events.TableRolled(
                table=row.key,
                name=row.name,
                dice=rows.die.name,
                total=total,
                pieces=pieces,
                is_secret=not self.is_public,
            )
        )


@dataclass
class TellResult(TableCommand):
    is_undoable: ClassVar[bool] = False
    entry: Annotated[int, between(1, 2**31 - 1)]

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        entry = table.campaign.journal.filter(number=self.entry, command="roll_on_table").first()
        if entry is None:
            raise Stale(say("This is no longer here."))
        facts = entry.events[0]["facts"]
        if not facts["is_secret"] or self.entry in told_since(table.campaign, self.entry):
            raise Stale(say("The table has already been told."))
        play.tell(events.ResultTold(entry=self.entry, words=words_of(facts)))

"""A round as the stage plays it: a row for each blow, with what came of it, and one beat for each count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from combat.rules.bruxos import lines
from combat.rules.bruxos.events import Passage
from combat.rules.bruxos.trials import Save
from combat.rules.bruxos.words.passages import LINES, StoredLine, surprised, waiting
from combat.rules.bruxos.words.rows import BlowRow, Row, blow_row, harm_row
from combat.rules.bruxos.words.strip import Placed, Tick, countdown
from combat.rules.prose import Paragraph
from combat.rules.stored import read_as
from combat.rules.words import Phrase, Text, say

LAND = "land"
FEW, SOME = 5, 10  # rows. The more there are, the smaller each is drawn.


@dataclass
class Staging:
    title: Phrase
    beats: str
    strip: list[Tick]
    declared: list[lines.Act]  # empty unless this very passage opens the round
    rows: list[Row]
    crowd: str


@dataclass
class _Count:
    """A count that was called. Its blows may land in a later entry, once the GM has picked or placed."""

    number: int = 0
    names: list[Text] = field(default_factory=list)
    beat: str = ""
    rows: list[Row] = field(default_factory=list)

    @property
    def blows(self) -> list[BlowRow]:
        """The latest first."""
        return [row for row in reversed(self.rows) if isinstance(row, BlowRow)]


class _Round:
    """Reads a round's lines in their order."""

    def __init__(self) -> None:
        self.number = 0
        self.acts: list[lines.Act] = []
        self.counts = [_Count()]
        self.beats: list[str] = []
        self.beat = ""  # blank in what earlier entries have already played
        self.is_counting = False

    def read(self, entry: int, stored: Sequence[StoredLine], is_new: bool) -> None:
        self.beat, self.is_counting = "", False
        for index, line in enumerate(stored):
            if is_new and not self.beats:
                self._begin_beat(LAND)
            elif is_new and line["kind"] == lines.Counted.kind:
                self._begin_beat(f"count-{line['count']}")
            self._read_line(entry, index, line)

    def _begin_beat(self, beat: str) -> None:
        self.beat = beat
        self.beats.append(beat)

    def _read_line(self, entry: int, index: int, line: StoredLine) -> None:
        self.number = line.get("round", self.number)
        match line["kind"]:
            case lines.Revealed.kind:
                revealed = read_as(lines.Revealed, line)
                self.acts = revealed.acts
                self._tell(surprised(revealed).paragraphs)
            case lines.Counted.kind:
                self.counts.append(_Count(line["count"], line["names"], self.beat))
                self.is_counting = True
            case lines.BlowStruck.kind:
                self._add(blow_row(read_as(lines.BlowStruck, line), entry, index))
            case lines.Harmed.kind:
                self._harm(read_as(lines.Harmed, line))
            case lines.Saved.kind:
                self._save(read_as(lines.Saved, line).save)
                self._tell(LINES.tell(line["kind"], line).paragraphs)
            case lines.Fell.kind if row := self._last_to_hurt(line.get("who", "")):
                row.fell(read_as(lines.Fell, line))
            case lines.Picked.kind if row := self._unpicked(line["name"]):
                row.picked(read_as(lines.Picked, line))
            case lines.Affected.kind | lines.Unaffected.kind if row := self._bringer(line["name"], line["does"]):
                row.told += LINES.tell(line["kind"], line).paragraphs
            case lines.Moved.kind if not line["leaves"]:
                self._add(Row(told=list(LINES.tell(line["kind"], line).paragraphs), mover=line["name"]))
            case _:
                self._tell(LINES.tell(line["kind"], line).paragraphs)

    def _tell(self, paragraphs: Sequence[Paragraph]) -> None:
        if paragraphs:
            self._add(Row(told=list(paragraphs)))

    def _add(self, row: Row) -> None:
        row.beat, row.count = self.beat, self.counts[-1].number if self.is_counting else 0
        self.counts[-1].rows.append(row)

    def _harm(self, line: lines.Harmed) -> None:
        if row := next((each for each in self.counts[-1].blows if each.could_cause(line)), None):
            row.harmed(line, self.beat)
        else:
            self._add(harm_row(line, self.beat))

    def _save(self, save: Save) -> None:
        if row := next((each for each in reversed(self.counts[-1].blows) if each.awaits_save_of(save.name)), None):
            row.saves.append(save)

    def _last_to_hurt(self, who: str) -> Row | None:
        return next((row for row in reversed(self.counts[-1].rows) if row.has_hurt(who)), None)

    def _unpicked(self, name: Text) -> BlowRow | None:
        return next((row for row in reversed(self.counts[-1].blows) if row.awaits_pick_of(name)), None)

    def _bringer(self, name: Text, does: str) -> BlowRow | None:
        return next((row for row in self.counts[-1].blows if row.brings(name, does)), None)


def _rows_at(count: _Count) -> list[Row]:
    """Someone's move is told in the row of his blow, if he strikes one."""
    rows = []
    for row in count.rows:
        if blow := next((each for each in count.blows if each.blow.name == row.mover), None):
            blow.asides += row.told
        else:
            rows.append(row)
    if count.number and not rows:
        rows = [Row(told=[waiting(count.names)], count=count.number, beat=count.beat)]
    if count.number and rows[0].count:
        rows[0].opens_count, rows[0].is_shared = True, len(count.names) > 1
    return rows


def _strip(played: _Round) -> list[Tick]:
    """A fighter stands at the count that called him, since the GM may have had his initiative rolled again."""
    called = [count for count in played.counts if count.number]
    fighters = []
    for act in played.acts:
        rolled = act["initiative"].value.total
        counts = [count.number for count in called if act["name"] in count.names]
        at = rolled if rolled in counts or not counts else counts[0]
        fighters.append(Placed(at, act.get("who", ""), act["name"], act["side"], "" if counts else "lost"))
    return countdown(fighters, now=0) if called and fighters else []


def _crowd(rows: int) -> str:
    if rows <= FEW:
        return "few"
    return "some" if rows <= SOME else "many"


def staging(passage: Passage, entry: int = 0, earlier: Sequence[Mapping[str, Any]] = ()) -> Staging:
    """`earlier` are the entries that this round has already staged, each with its number and its events."""
    played = _Round()
    for each in earlier:
        for event in each["events"]:
            if event["kind"] == Passage.kind:
                played.read(each["number"], event["facts"]["lines"], is_new=False)
    played.read(entry, passage.lines, is_new=True)
    rows = [row for count in played.counts for row in _rows_at(count)]
    opens_round = passage.lines[0]["kind"] == lines.Revealed.kind
    return Staging(
        title=say("Round %(number)s", number=played.number) if played.number else say("What happens"),
        beats=" ".join([*played.beats, "ladder" if opens_round else "damage"]),
        strip=_strip(played),
        declared=played.acts if opens_round else [],
        rows=rows,
        crowd=_crowd(max(len(rows), len(played.acts))),
    )

"""A passage, as the log tells it. Each count is one moment."""

from dataclasses import dataclass, field, replace
from typing import Any

from combat.rules.bruxos import lines
from combat.rules.bruxos.events import Passage
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.words import actions, bodies, journeys, powers
from combat.rules.bruxos.words.orders import order
from combat.rules.glossary import signed
from combat.rules.prose import Paragraph, Section, Span, bold, heading, labelled, listed, paragraph, small
from combat.rules.results import die
from combat.rules.stored import read_as
from combat.rules.sums import Sum
from combat.rules.wordings import Wordings
from combat.rules.words import Text, say

StoredLine = dict[str, Any]

LINES = Wordings(actions.WORDINGS, bodies.WORDINGS, journeys.WORDINGS, powers.WORDINGS)


@dataclass
class Moment:
    count: int  # 0 for what comes before the first count
    names: list[Text] = field(default_factory=list)
    lines: list[StoredLine] = field(default_factory=list)


def waiting(names: list[Text]) -> Paragraph:
    """All that there is to say of a count at which nothing happened."""
    return paragraph(labelled(listed(names), GLOSSARY.term("wait")), style="muted")


def _moments(passage: Passage) -> list[Moment]:
    moments = [Moment(0)]
    for line in passage.lines:
        if line["kind"] == lines.Counted.kind:
            moments.append(Moment(line["count"], line["names"]))
        else:
            moments[-1].lines.append(line)
    return moments


def in_the_log(passage: Passage) -> Section:
    paragraphs = []
    for moment in _moments(passage):
        if moment.count:
            paragraphs.append(paragraph(say("Initiative %(count)s", count=moment.count), style="called"))
        if moment.count and not moment.lines:
            paragraphs.append(waiting(moment.names))
        for line in moment.lines:
            paragraphs += _round(read_as(lines.Revealed, line)) if line["kind"] == lines.Revealed.kind else _told(line)
    # A roll made from a phone's sheet lands on a stage that is out of sight, so it is also a toast.
    is_one_roll = [line["kind"] for line in passage.lines] in ([lines.Tested.kind], [lines.Saved.kind])
    return Section(paragraphs, is_toast=is_one_roll)


def _told(line: StoredLine) -> list[Paragraph]:
    told = LINES.tell(line["kind"], line).paragraphs
    return [replace(each, style=f"line {each.style}".rstrip()) for each in told]


def _round(line: lines.Revealed) -> list[Paragraph]:
    acts = [
        paragraph(bold(act["initiative"].value.total, style="count"), labelled(bold(act["name"]), order(act["order"])))
        for act in line.acts
    ]
    return [heading(say("Round %(number)s", number=line.round)), *acts, *surprised(line).paragraphs]


def surprised(line: lines.Revealed) -> Section:
    if not line.surprised:
        return Section([])
    return Section([paragraph(say("Surprised: %(side)s", side=listed(line.surprised)), style="muted")])


def initiative_die(sides: int, face: int, value: Sum) -> Span:
    adjustment = signed(value.total - face) if value.total != face else " "  # the blank keeps the dice in a column
    pieces = [die(face, sides=sides), small(adjustment)]
    return Span(pieces, tag="span", style="initiative", attributes=[("title", f"d{sides}")])

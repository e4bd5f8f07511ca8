"""Which of a command's odds stand in the one line under a target's name."""

from combat.rules.odds import Bar
from combat.wording import show

MOST_LETTERS = 30  # of the labels together, which leaves a phone room for their figures


def in_a_line(bars: list[Bar]) -> list[Bar]:
    """The first bar, and the first risk that goes with it, as far as they fit."""
    risks = [bar for bar in bars[1:] if bar.tone == "bad"]
    line = [*bars[:1], *(risks or bars[1:])[:1]]
    while sum(len(show(bar.label)) for bar in line) > MOST_LETTERS:
        line.pop()
    return line

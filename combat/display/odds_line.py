"""Which of a command's odds stand in the one line under a target's name."""

from dataclasses import replace

from combat.rules.odds import Bar
from combat.wording import show

MOST_LETTERS = 26  # of the labels together, which leaves a phone room for their figures


def in_a_line(bars: list[Bar]) -> list[Bar]:
    """The first bar, and the first risk that goes with it, as far as they fit."""
    risks = [bar for bar in bars[1:] if bar.tone == "bad"]
    seconds = [replace(bar, label=bar.sequel or bar.label) for bar in risks or bars[1:]]
    line = [*bars[:1], *seconds[:1]]
    while len(line) > 1 and sum(len(show(bar.label)) for bar in line) > MOST_LETTERS:
        line.pop()
    return line

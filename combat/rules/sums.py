"""Numbers that explain themselves: a total is always the sum of its labelled parts."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from combat.rules.words import Text


@dataclass
class Part:
    term: str
    value: int
    name: Text = ""


@dataclass
class Sum:
    parts: list[Part] = field(default_factory=list)
    total: int = 0

    def add(self, term: str, value: int, name: Text = "") -> None:
        if value:
            self.parts.append(Part(term, value, name))
            self.total += value


def add_up(parts: Iterable[Part], least: int | None = None, most: int | None = None) -> Sum:
    """Zeros are left out, except the first part, which says what the sum is of."""
    kept: list[Part] = []
    total = 0
    for part in parts:
        if part.value or not kept:
            kept.append(part)
            total += part.value
    result = Sum(kept, total)
    if least is not None and total < least:
        result.add("minimum", least - total)
    if most is not None and result.total > most:
        result.add("maximum", most - result.total)
    return result

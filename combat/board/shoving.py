"""What a power asks of a map: who is around someone, and where a push takes him."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from combat.board.cells import Cell
from combat.board.following import follow
from combat.board.footprint import Footprint
from combat.board.layout import Layout
from combat.board.setting import Token
from combat.board.spans import span_between

if TYPE_CHECKING:
    from combat.board.field import Field


def within(layout: Layout, tokens: Mapping[str, Token], who: str, metres: float) -> dict[str, float]:
    """Measured as the ruler measures."""
    if who not in tokens:
        return {}
    spans = {other: span_between(layout, tokens[who].footprint, token.footprint) for other, token in tokens.items()}
    return {other: span.metres for other, span in spans.items() if span.metres <= metres and not span.is_blocked}


def shove(field: "Field", who: str, pusher: str, metres: float) -> float:
    """A wall, a foe or a trap stops him. Whatever move he had planned is lost."""
    if who not in field.tokens or pusher not in field.tokens:
        return 0
    way = way_back(field.layout, field.tokens[who].footprint, field.tokens[pusher].footprint, metres)
    stops, catch = field.until_trapped(who, way, follow(field.layout, field.walker(who), way[1:], metres))
    steps, odometer = stops.popitem()
    if steps:
        field.look_along(who, way[: steps + 1])
        field.note_caught(catch)
        field.note_moved([who])
    return odometer.metres(field.drawn)


def way_back(layout: Layout, pushed: Footprint, pusher: Footprint, metres: float) -> list[Cell]:
    """Straight away from the pusher, from the pushed one's own place to the map's edge at the farthest."""
    across, down = (own - other for own, other in zip(pushed.centre, pusher.centre, strict=True))
    longer, (x, y) = max(abs(across), abs(down)), pushed.place
    way = [pushed.place]
    if not longer:  # they stand in one place, so no way leads back
        return way
    for step in range(1, ceil(metres / layout.metres_per_cell) + 1):
        place = x + round(step * across / longer), y + round(step * down / longer)
        if not all(map(layout.holds, pushed.at(place).cells)):
            break
        way.append(place)
    return way

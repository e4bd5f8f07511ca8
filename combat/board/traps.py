"""Where a trap stops someone. Only a move that is being made asks, so no preview or plan can betray one."""

from collections.abc import Collection, Mapping

from combat.board.cells import Cell
from combat.board.footprint import Footprint
from combat.board.pins import Pin


def first_trap(
    pins: Mapping[str, Pin], body: Footprint, path: list[Cell], but_for: Collection[str] = ()
) -> tuple[str, int] | None:
    """Its pin, and the step that enters it. He may walk on within a trap in which he already stands."""
    armed = {key: pin for key, pin in pins.items() if pin.is_armed and key not in but_for}
    if not armed:
        return None
    inside = {key for key, pin in armed.items() if pin.lies_under(body)}
    for step, place in enumerate(path):
        there = body.at(place)
        under = [key for key, pin in armed.items() if pin.lies_under(there)]
        if entered := [key for key in under if key not in inside]:
            return entered[0], step
        inside = set(under)
    return None

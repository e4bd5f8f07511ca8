"""One character's way through his next level: what comes by itself, and then a choice at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from annotated_types import Interval

from combat.rules.advancement import Chosen, Ladder, Option, level_of
from combat.rules.careers import Growth
from combat.rules.catalogue import Catalogue
from combat.rules.differences import Difference, applied
from combat.rules.fields import note_on


@dataclass
class LevelUp:
    level: int
    sheet: Any  # with all that is settled so far, and before any dice
    dice: list[Growth]
    picks: list[str] = field(default_factory=list)  # as far as they can be taken
    asked: Chosen | None = None  # None once every choice is made
    options: list[Option] = field(default_factory=list)
    choices_left: int = 0


def level_up(ladder: Ladder, sheet: Any, known: Catalogue, picks: Sequence[str]) -> LevelUp:
    """A choice that has nothing to offer is passed over."""
    way = LevelUp(level_of(sheet) + 1, with_changes(sheet, ladder.given(sheet)), ladder.dice(sheet))
    for gain, ceiling in ladder.choices(sheet):
        options = gain.options(way.sheet, known, ceiling)
        if not options:
            continue
        wanted = picks[len(way.picks)] if len(way.picks) < len(picks) else ""
        picked = next((each for each in options if each.key == wanted), None)
        if picked and way.asked is None:
            way.sheet = with_changes(way.sheet, [picked.change])
            way.picks.append(picked.key)
            continue
        way.choices_left += 1
        if way.asked is None:
            way.asked, way.options = gain, options
    return way


def with_changes(sheet: Any, changes: Sequence[Difference]) -> Any:
    values = applied({each.field: getattr(sheet, each.field) for each in changes}, changes)
    return replace(sheet, **within_bounds(type(sheet), values))


def within_bounds(shape: Any, values: dict[str, Any]) -> dict[str, Any]:
    """A figure that is as high as a sheet allows stops there, and does not stand in the level's way."""
    return {name: _capped(shape.__dataclass_fields__.get(name), value) for name, value in values.items()}


def _capped(described: Any, value: Any) -> Any:
    bounds: Any = note_on(described.type, Interval) if described else None
    return min(value, bounds.le) if bounds and isinstance(value, int) else value

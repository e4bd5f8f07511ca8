"""The things on a layout that the GM can pick up: each kind of line, lights, drawings and stairs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist, floor
from typing import Literal
from zlib import crc32

from combat.board import drawing
from combat.board.furnishings import Drawing, Light, Stairs
from combat.board.layout import Door, Layout
from combat.board.segments import Point, Segment, distance_to
from combat.rules.refusals import Malformed
from combat.rules.words import say

LineKind = Literal["wall", "door", "window", "curtain", "secret"]
GRASP = 0.45  # cells
CORNER = 0.3  # how near its end a line must be held for only that corner to move
ON_TOP = 0.2  # a secret door lies on a wall, and is picked before it


@dataclass(frozen=True)
class Line:
    kind: LineKind
    segment: Segment


Thing = Line | Light | Drawing | Stairs


def key_of(thing: Thing) -> str:
    """A button names its thing, so that a second press cannot act on the next one there."""
    return f"{crc32(repr(thing).encode()):x}"


def lines_of(layout: Layout) -> Iterator[Line]:
    yield from (Line("secret", each) for each in layout.secret_doors)
    yield from (Line("door", each.segment) for each in layout.doors)
    yield from (Line("window", each) for each in layout.windows)
    yield from (Line("curtain", each) for each in layout.curtains)
    yield from (Line("wall", each) for each in layout.walls)


def distance_from_drawing(drawn: Drawing, point: Point) -> float:
    if len(drawn.points) == 1:
        return max(0, dist(drawn.points[0], point) - drawn.size / 2)
    return min(distance_to((*start, *end), point) for start, end in pairwise(drawn.points))


def _distance(thing: Thing, point: Point) -> float:
    match thing:
        case Line():
            return distance_to(thing.segment, point) - ON_TOP * (thing.kind == "secret")
        case Light():
            return dist(thing.place, point) - ON_TOP
        case Stairs():
            return dist((thing.x + 0.5, thing.y + 0.5), point) - ON_TOP
    return distance_from_drawing(thing, point)


def thing_at(layout: Layout, point: Point) -> Thing | None:
    things: list[Thing] = [*layout.lights, *layout.stairs, *lines_of(layout), *reversed(layout.drawings)]
    nearest = min(things, key=lambda thing: _distance(thing, point), default=None)
    return nearest if nearest and _distance(nearest, point) <= GRASP else None


def without(layout: Layout, thing: Thing) -> Layout:
    if isinstance(thing, Line) and thing.kind == "door":
        return replace(layout, doors=tuple(each for each in layout.doors if each.segment != thing.segment))
    if isinstance(thing, Line):
        name = "secret_doors" if thing.kind == "secret" else f"{thing.kind}s"
        return _replaced(layout, name, thing.segment, None)
    return swapped(layout, thing, None)


def swapped(layout: Layout, old: Light | Drawing | Stairs, new: Light | Drawing | Stairs | None) -> Layout:
    return _replaced(layout, {Light: "lights", Drawing: "drawings", Stairs: "stairs"}[type(old)], old, new)


def _replaced(layout: Layout, name: str, old: object, new: object) -> Layout:
    items = list(getattr(layout, name))
    place = items.index(old)
    items[place : place + 1] = [] if new is None else [new]
    return replace(layout, **{name: tuple(items)})  # type: ignore[arg-type]


def with_line(layout: Layout, line: Line) -> Layout:
    if line.kind == "wall":
        return drawing.with_walls(layout, [line.segment[:2], line.segment[2:]])
    add = {
        "door": drawing.with_door,
        "window": drawing.with_window,
        "curtain": drawing.with_curtain,
        "secret": drawing.with_secret_door,
    }
    return add[line.kind](layout, line.segment)


def as_kind(layout: Layout, line: Line, kind: LineKind) -> Layout:
    if kind == "secret":
        return drawing.with_secret_door(layout, line.segment)
    if line.kind == "secret" and kind == "wall":
        return without(layout, line)
    return with_line(without(layout, line), Line(kind, line.segment))


def moved(layout: Layout, thing: Thing, start: Point, end: Point, snaps: bool) -> Layout:
    """The lines that meet a corner which moves stretch with it, so that no room is left open."""
    shift = end[0] - start[0], end[1] - start[1]
    match thing:
        case Light():
            x, y = _shifted(layout, thing.place, shift)
            return swapped(layout, thing, replace(thing, x=x, y=y))
        case Drawing():
            return swapped(
                layout, thing, replace(thing, points=tuple(_shifted(layout, at, shift) for at in thing.points))
            )
        case Stairs():
            x, y = min(floor(end[0]), layout.columns - 1), min(floor(end[1]), layout.rows - 1)
            return swapped(layout, thing, replace(thing, x=x, y=y))
    first, last = thing.segment[:2], thing.segment[2:]
    corner = min(first, last, key=lambda each: dist(each, start))
    if dist(corner, start) <= CORNER:
        return _with_corners_moved(layout, {corner: _rounded(end, snaps)})
    shift = _rounded(shift, snaps)
    segment = _shifted(layout, first, shift) + _shifted(layout, last, shift)
    if thing.kind == "wall":
        return _with_corners_moved(layout, {first: segment[:2], last: segment[2:]})
    return layout if segment == thing.segment else with_line(without(layout, thing), Line(thing.kind, segment))


def _rounded(point: Point, snaps: bool) -> Point:
    decimals = 0 if snaps else 2
    return round(point[0], decimals) + 0.0, round(point[1], decimals) + 0.0


def _shifted(layout: Layout, point: Point, shift: Point) -> Point:
    x, y = round(point[0] + shift[0], 6), round(point[1] + shift[1], 6)
    was_on_it = 0 <= point[0] <= layout.columns and 0 <= point[1] <= layout.rows
    is_on_it = 0 <= x <= layout.columns and 0 <= y <= layout.rows
    if was_on_it and not is_on_it:
        raise Malformed(say("That is off the map."))
    return x, y


def _with_corners_moved(layout: Layout, places: dict[Point, Point]) -> Layout:
    def stretched(segment: Segment) -> Segment:
        first, last = (places.get(end, end) for end in (segment[:2], segment[2:]))
        if first == last:
            raise Malformed(say("That would leave a wall with no length."))
        return first + last

    return replace(
        layout,
        walls=tuple(map(stretched, layout.walls)),
        doors=tuple(Door(stretched(door.segment), door.closed) for door in layout.doors),
        windows=tuple(map(stretched, layout.windows)),
        curtains=tuple(map(stretched, layout.curtains)),
        secret_doors=tuple(map(stretched, layout.secret_doors)),
    )

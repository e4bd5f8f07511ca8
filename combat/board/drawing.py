"""The GM's tools on a layout: walls, doors, windows, the eraser, and brushes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, dist, floor

from combat.board.cells import CellSet
from combat.board.layout import Door, Layout
from combat.board.segments import Point, Segment, distance_to, length, point_along, stretch_inside

ERASER = 0.3  # cells to each side of its stroke
IN_LINE = 0.15  # how far from a door's line a wall may run and still be cut for it
SLIVER = 0.02
OVERSHOOT = 0.3  # how far a rectangle may stray into a row or a column without taking it


def with_walls(layout: Layout, points: Sequence[Point]) -> Layout:
    walls = ((*start, *end) for start, end in pairwise(points) if start != end)
    return replace(layout, walls=tuple(dict.fromkeys((*layout.walls, *walls))))


def with_room(layout: Layout, corner: Point, opposite: Point) -> Layout:
    (left, top), (right, bottom) = corner, opposite
    return with_walls(layout, [corner, (right, top), opposite, (left, bottom), corner])


def with_door(layout: Layout, segment: Segment) -> Layout:
    opened = with_gap(layout, segment)
    return replace(opened, doors=(*opened.doors, Door(segment)))


def with_window(layout: Layout, segment: Segment) -> Layout:
    opened = with_gap(layout, segment)
    return replace(opened, windows=(*opened.windows, segment))


def with_curtain(layout: Layout, segment: Segment) -> Layout:
    opened = with_gap(layout, segment)
    return replace(opened, curtains=(*opened.curtains, segment))


def with_secret_door(layout: Layout, segment: Segment) -> Layout:
    """A wall that is already there is left exactly as it is."""
    others = tuple(each for each in layout.secret_doors if _is_clear_of(each, segment))
    return _with_wall_behind(replace(layout, secret_doors=(*others, segment)), segment)


def with_secret_doors_walled(layout: Layout) -> Layout:
    """For after any change that may have taken the wall from behind one."""
    for segment in layout.secret_doors:
        layout = _with_wall_behind(layout, segment)
    return layout


def _with_wall_behind(layout: Layout, door: Segment) -> Layout:
    x1, y1, x2, y2 = door
    box = min(x1, x2) - IN_LINE, min(y1, y2) - IN_LINE, max(x1, x2) + IN_LINE, max(y1, y2) + IN_LINE
    near = set(layout.wall_blocks.within(box))
    if all(any(distance_to(wall, point) <= IN_LINE for wall in near) for point in along([door[:2], door[2:]], 0.1)):
        return layout
    opened = with_gap(layout, door)
    return replace(opened, walls=_fused(opened.walls, door), secret_doors=layout.secret_doors)


def _fused(walls: tuple[Segment, ...], added: Segment) -> tuple[Segment, ...]:
    """One wall with those that it continues, or its ends would show a player where to look."""
    ends, kept = {added[:2], added[2:]}, []
    for wall in walls:
        own = {wall[:2], wall[2:]}
        joined = sorted(ends ^ own)
        is_in_line = len(joined) == 2 and dist(*joined) > length(wall) + dist(*ends) - 1e-6
        if is_in_line:
            ends = set(joined)
        else:
            kept.append(wall)
    first, last = sorted(ends)
    return (*kept, first + last)


def _is_clear_of(segment: Segment, gap: Segment) -> bool:
    return list(_beside(segment, gap)) == [segment]


def with_gap(layout: Layout, gap: Segment) -> Layout:
    """Cuts any wall, window or curtain that the gap lies along, and takes such a door away whole."""
    return replace(
        layout,
        walls=tuple(piece for wall in layout.walls for piece in _beside(wall, gap)),
        windows=tuple(piece for window in layout.windows for piece in _beside(window, gap)),
        curtains=tuple(piece for curtain in layout.curtains for piece in _beside(curtain, gap)),
        doors=tuple(door for door in layout.doors if _is_clear_of(door.segment, gap)),
        secret_doors=tuple(door for door in layout.secret_doors if _is_clear_of(door, gap)),
    )


def _beside(wall: Segment, door: Segment) -> Iterator[Segment]:
    (x1, y1, x2, y2), whole = wall, length(wall)
    ends = (door[:2], door[2:])
    if not whole or any(abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / whole > IN_LINE for x, y in ends):
        yield wall
        return
    start, end = sorted(((x2 - x1) * (x - x1) + (y2 - y1) * (y - y1)) / whole**2 for x, y in ends)
    yield from _without(wall, start, end)


def _without(wall: Segment, start: float, end: float) -> Iterator[Segment]:
    """What is left when the stretch between two shares of its length is taken out."""
    if start >= 1 or end <= 0:
        yield wall
        return
    for first, last in ((0, start), (end, 1)):
        if (last - first) * length(wall) > SLIVER:
            (x1, y1), (x2, y2) = point_along(wall, first), point_along(wall, last)
            yield round(x1, 4), round(y1, 4), round(x2, 4), round(y2, 4)


def erased(layout: Layout, points: Sequence[Point]) -> Layout:
    """Without the walls, doors, windows and curtains that the stroke touches."""
    dabs: dict[tuple[int, int], list[Point]] = {}
    for x, y in along(points, ERASER):
        dabs.setdefault((floor(x), floor(y)), []).append((x, y))

    columns, rows = zip(*dabs, strict=True)
    left, top, right, bottom = min(columns) - 1, min(rows) - 1, max(columns) + 2, max(rows) + 2

    def is_touched(segment: Segment) -> bool:
        x1, y1, x2, y2 = segment
        if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
            return False
        cells = {(floor(x), floor(y)) for x, y in along([segment[:2], segment[2:]], 1)}
        near = {(x + across, y + down) for x, y in cells for across in (-1, 0, 1) for down in (-1, 0, 1)}
        boxes = ((x - ERASER, y - ERASER, x + ERASER, y + ERASER) for cell in near for x, y in dabs.get(cell, ()))
        return any(stretch_inside(segment, box) for box in boxes)

    return replace(
        layout,
        walls=tuple(wall for wall in layout.walls if not is_touched(wall)),
        windows=tuple(window for window in layout.windows if not is_touched(window)),
        curtains=tuple(curtain for curtain in layout.curtains if not is_touched(curtain)),
        doors=tuple(door for door in layout.doors if not is_touched(door.segment)),
        secret_doors=tuple(door for door in layout.secret_doors if not is_touched(door)),
    )


def brushed(layout: Layout, points: Sequence[Point], width: int) -> CellSet:
    span = range(-(width // 2), width // 2 + 1)
    under = {(floor(x), floor(y)) for x, y in along(points, 0.5)}
    return CellSet.of(filter(layout.holds, {(x + a, y + b) for x, y in under for a in span for b in span}))


def boxed(layout: Layout, corner: Point, opposite: Point) -> CellSet:
    columns, rows = (_spanned(min(ends), max(ends)) for ends in zip(corner, opposite, strict=True))
    return CellSet.of(filter(layout.holds, ((x, y) for x in columns for y in rows)))


def _spanned(low: float, high: float) -> range:
    """The rows, or columns, that a rectangle takes. A whole number names one, and a fraction is a point in it."""
    first = floor(low + OVERSHOOT)
    last = floor(high) if high == floor(high) else floor(high - OVERSHOOT)
    if first > last:
        first = last = floor((low + high) / 2)
    return range(first, last + 1)


def along(points: Sequence[Point], spacing: float) -> Iterator[Point]:
    yield points[0]
    for start, end in pairwise(points):
        count = ceil(dist(start, end) / spacing)
        yield from (point_along((*start, *end), (number + 1) / count) for number in range(count))

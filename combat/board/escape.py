"""The way out for someone who flees."""

from math import dist

from combat.board.cells import Cell
from combat.board.footprint import Footprint
from combat.board.ground import STRAIGHT_STEPS, Ground
from combat.board.layout import Layout
from combat.board.mover import Mover
from combat.board.odometer import Odometer
from combat.board.search import cheapest_first, path_to
from combat.board.segments import Segment
from combat.board.sight import is_clear, is_shot_blocked


def way_out(layout: Layout, mover: Mover, run: float) -> list[Cell] | None:
    """A path to an open edge of the map, or None if he is shut in.

    Of the edges within one run he takes the farthest from his enemies, and otherwise the nearest. Where walls close the
    whole map, it is enough that the passages go on for more than a run, and end out of every enemy's sight.
    """
    ground, body = Ground(layout, mover), mover.footprint
    grid, rim = ground.grid, _near_the_edge(layout)
    start, is_taken = grid.index(body.place), grid.flags(ground.on_ally)
    came_from: dict[int, int] = {}
    exits: list[int] = []
    farthest, is_past_a_run = start, False
    for ticks, index, before in cheapest_first(ground, start, 0):
        is_past_a_run = is_past_a_run or Odometer(ticks).metres(layout) > run
        if exits and is_past_a_run:
            break
        came_from[index], farthest = before, index
        if not is_taken[index] and _opens_outwards(layout, rim, body, grid.cell(index)):
            exits.append(index)
    if exits:
        end = max(exits, key=lambda index: _distance_from_enemies(mover, grid.cell(index)))
    elif is_past_a_run and all(is_shot_blocked(layout, each, body.at(grid.cell(farthest))) for each in mover.enemies):
        end = farthest
    else:
        return None
    return path_to(grid, came_from, end)


def _distance_from_enemies(mover: Mover, place: Cell) -> float:
    return min((dist(place, enemy.place) for enemy in mover.enemies), default=0)


def _near_the_edge(layout: Layout) -> list[Segment]:
    right, bottom = layout.columns - 1, layout.rows - 1
    return [
        (x1, y1, x2, y2)
        for x1, y1, x2, y2 in layout.solids
        if min(x1, x2, y1, y2) < 1 or max(x1, x2) > right or max(y1, y2) > bottom
    ]


def _opens_outwards(layout: Layout, rim: list[Segment], body: Footprint, place: Cell) -> bool:
    if 0 < place[0] < layout.columns - body.size and 0 < place[1] < layout.rows - body.size:
        return False
    cells = body.at(place).cells
    for across, down in STRAIGHT_STEPS:
        steps = [((x, y), (x + across, y + down)) for x, y in cells if not layout.holds((x + across, y + down))]
        if steps and all(is_clear(rim, inside, outside) for inside, outside in steps):
            return True
    return False

"""Moves that nobody steers step by step: a plan carried out later, an approach, and a place for a newcomer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist

from combat.board.cells import Cell
from combat.board.edges import place_inside
from combat.board.ground import Ground
from combat.board.layout import Layout
from combat.board.mover import Mover
from combat.board.odometer import DIAGONAL_TICKS, STRAIGHT_TICKS, Odometer
from combat.board.search import cheapest_first, path_to


def follow(layout: Layout, mover: Mover, path: Sequence[Cell], limit: float) -> dict[int, Odometer]:
    """After how many steps of a path he can stop, and with what on the odometer. The way may have closed since."""
    ground, ticks = Ground(layout, mover), mover.odometer.ticks
    stops = {0: mover.odometer}
    for steps, (here, there) in enumerate(pairwise([mover.footprint.place, *path]), start=1):
        step, index = (there[0] - here[0], there[1] - here[1]), ground.grid.index(there)
        if not ground.steps.get(step, 0) >> ground.grid.index(here) & 1:
            break
        price = DIAGONAL_TICKS[layout.diagonals] if all(step) else STRAIGHT_TICKS
        ticks += price << (ground.difficult >> index & 1)
        if Odometer(ticks).metres(layout) > limit:
            break
        if not ground.on_ally >> index & 1:
            stops[steps] = Odometer(ticks)
    return stops


def way_towards(layout: Layout, mover: Mover, aim: Cell, is_goal: Callable[[Cell], bool]) -> list[Cell]:
    """The cheapest way to a goal, however long, or else to the free place nearest to `aim`."""
    ground = Ground(layout, mover)
    grid, start = ground.grid, ground.grid.index(mover.footprint.place)
    is_taken, came_from = grid.flags(ground.on_ally), {}
    end, nearest = start, dist(mover.footprint.place, aim)
    for _, index, before in cheapest_first(ground, start, 0):
        came_from[index] = before
        if is_taken[index] and index != start:
            continue
        if is_goal(place := grid.cell(index)):
            end = index
            break
        if (away := dist(place, aim)) < nearest:
            end, nearest = index, away
    return path_to(grid, came_from, end)


def nearest_free(layout: Layout, mover: Mover) -> Cell:
    """On his side of the walls, as near as can be to his footprint. With no room at all, tokens share a place."""
    wanted = place_inside(mover.footprint.place, layout.columns, layout.rows, mover.footprint.size)
    ground = Ground(layout, Mover(mover.footprint, allies=mover.allies + mover.enemies))
    is_unfit = ground.grid.flags(ground.on_ally | ground.astride_wall)
    places = cheapest_first(ground, ground.grid.index(wanted), 0)
    return next((ground.grid.cell(index) for _, index, _ in places if not is_unfit[index]), wanted)

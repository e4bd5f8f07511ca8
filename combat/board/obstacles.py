"""Why a creature cannot get somewhere."""

from dataclasses import replace
from enum import StrEnum

from combat.board.cells import Cell
from combat.board.ground import Ground
from combat.board.mover import Mover
from combat.rules.refusals import Refusal
from combat.rules.words import say


class Obstacle(StrEnum):
    OFF_MAP = "off_map"
    FOG = "fog"
    OCCUPIED = "occupied"
    ENEMY = "enemy"
    DOOR = "door"
    WALL = "wall"
    WINDOW = "window"


CAUSES = {
    Obstacle.OFF_MAP: say("That is off the map."),
    Obstacle.FOG: say("The way there has not been revealed."),
    Obstacle.OCCUPIED: say("That place is occupied."),
    Obstacle.ENEMY: say("An enemy is in the way."),
    Obstacle.DOOR: say("A closed door is in the way."),
    Obstacle.WALL: say("A wall is in the way."),
    Obstacle.WINDOW: say("A window or a grate is in the way."),
}


class Blocked(Refusal):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(CAUSES[obstacle])
        self.obstacle = obstacle


def out_of_bounds(ground: Ground, place: Cell) -> Obstacle | None:
    if not ground.layout.holds(place) or not ground.on_map >> ground.grid.index(place) & 1:
        return Obstacle.OFF_MAP
    return Obstacle.FOG if ground.in_fog >> ground.grid.index(place) & 1 else None


def obstacle_between(ground: Ground, mover: Mover, place: Cell) -> Obstacle:
    """Takes obstacles away, the most fleeting first, until there is a way. The last one taken is the cause."""
    known, doorless = ground.layout, replace(ground.layout, doors=())
    only_walls, alone = replace(doorless, windows=()), replace(mover, enemies=())
    for obstacle, layout, walker in (
        (Obstacle.ENEMY, known, alone),
        (Obstacle.DOOR, doorless, alone),
        (Obstacle.WINDOW, only_walls, alone),
        (Obstacle.FOG, only_walls, replace(alone, revealed=None)),
    ):
        reached = Ground(layout, replace(walker, reckoned=layout)).connected_to(
            ground.grid.index(mover.footprint.place)
        )
        if reached >> ground.grid.index(place) & 1:
            return obstacle
    return Obstacle.WALL

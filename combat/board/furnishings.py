"""What stands on a map and bars nothing: lights, drawings and stairs. Places are in cells."""

import re
from dataclasses import dataclass
from math import dist
from typing import Annotated, Literal

from annotated_types import MaxLen, MinLen

from combat.board.cells import MOST_CELLS_A_SIDE, Cell
from combat.board.kept import kept
from combat.board.segments import Point
from combat.rules.fields import between
from combat.rules.refusals import Malformed
from combat.rules.words import say

MOST_LIGHTS = 1000
MOST_LIGHT_CELLS = 60
MOST_STAIRS = 50
MOST_DRAWINGS = 500
MOST_DRAWN_POINTS = 20_000
MOST_STROKE_POINTS = 1000
MOST_DRAWN_CELLS = 8
FLAME = "#ffb65c"

# A cropped file's lights may stand outside its picture, and shine in.
Along = Annotated[float, between(-MOST_CELLS_A_SIDE, 2 * MOST_CELLS_A_SIDE)]
Ink = Literal["chalk", "gold", "red", "blue", "green", "soot"]
Words = Annotated[str, MaxLen(80)]


@dataclass(frozen=True)
class Light:
    x: Along
    y: Along
    radius: Annotated[float, between(0, MOST_LIGHT_CELLS)]
    colour: str = FLAME
    is_on: bool = True

    def __post_init__(self) -> None:
        if not re.fullmatch("#[0-9a-f]{6}", self.colour):
            raise Malformed(say("“%(value)s” is not a colour.", value=self.colour[:40]))

    @property
    def place(self) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Drawing:
    """A line or an area joins its points. A text or a prop stands at its only one."""

    kind: Literal["line", "area", "text", "prop"]
    points: Annotated[tuple[tuple[Along, Along], ...], MinLen(1), MaxLen(MOST_STROKE_POINTS)]
    ink: Ink = "chalk"
    words: Words = ""  # a text's own, or a prop's key
    size: Annotated[float, between(0, 100_000_000)] = 1  # a text's or a prop's in cells, and an area's in metres
    is_secret: bool = False  # on the GM's layer

    @kept
    def weight(self) -> float:
        """A line is cut at every cell that it crosses, so each counts as a point."""
        return len(self.points) + sum(map(dist, self.points, self.points[1:]))


@dataclass(frozen=True)
class Sketch:
    """A player's drawing, or anyone's area template. It tells nothing of the map, so it lies over the fog."""

    drawing: Drawing
    by: Annotated[str, MaxLen(150)]  # the seat's name


@dataclass(frozen=True)
class Stairs:
    """Both ends have the same id, so either can be moved."""

    id: Annotated[str, MaxLen(40)]
    x: Annotated[int, between(0, MOST_CELLS_A_SIDE - 1)]
    y: Annotated[int, between(0, MOST_CELLS_A_SIDE - 1)]
    map: Annotated[str, MaxLen(40)]  # the key of the one that they lead to

    @property
    def place(self) -> Cell:
        return self.x, self.y


def check_furnishings(lights: int, stairs: int, drawings: tuple[Drawing, ...]) -> None:
    if lights > MOST_LIGHTS:
        raise Malformed(say("A map holds at most %(count)s lights.", count=MOST_LIGHTS))
    if stairs > MOST_STAIRS:
        raise Malformed(say("A map holds at most %(count)s stairs.", count=MOST_STAIRS))
    if len(drawings) > MOST_DRAWINGS or sum(each.weight for each in drawings) > MOST_DRAWN_POINTS:
        words = say(
            "A map holds at most %(count)s drawings, with %(points)s points in all.",
            count=MOST_DRAWINGS,
            points=MOST_DRAWN_POINTS,
        )
        raise Malformed(words)

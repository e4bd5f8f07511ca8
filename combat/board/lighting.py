"""The light that falls on a map: on which cells, and how much of each colour."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from combat.board.footprint import ANCHOR_X, ANCHOR_Y
from combat.board.furnishings import Light
from combat.board.grid import Grid
from combat.board.layout import Layout
from combat.board.masks import as_flags

Pixels = NDArray[np.float32]  # [layer, row, column]: brightness, and then red, green and blue

FALLOFF = 1.3


@dataclass(frozen=True, eq=False)
class FixedLights:
    """All of a layout's together, since nothing but a new layout changes them."""

    cells: int
    glow: Pixels


def layers(*values: float) -> Pixels:
    return np.array(values, np.float32)[:, None, None]


def add_glow(glow: Pixels, grid: Grid, light: Light, cells: int) -> None:
    top, left = max(0, floor(light.y - light.radius)), max(0, floor(light.x - light.radius))
    rows = slice(top, max(top, ceil(light.y + light.radius)))
    columns = slice(left, max(left, ceil(light.x + light.radius)))
    is_lit = as_flags(grid, cells)[rows, columns]
    row, column = np.arange(is_lit.shape[0])[:, None], np.arange(is_lit.shape[1])
    share = np.hypot(column + (left + 0.5 - light.x), row + (top + 0.5 - light.y)) / (light.radius + 0.5)
    glow[:, rows, columns] += (1 - share**FALLOFF).clip(0, 1) * is_lit * layers(1, *bytes.fromhex(light.colour[1:]))


@lru_cache(maxsize=16)
def fixed_lights(layout: Layout) -> FixedLights:
    """A light is shifted as an anchor is, so one that hangs on a wall is on one side of it."""
    lit, glow = 0, np.zeros((4, layout.rows, layout.columns), np.float32)
    for light in (each for each in layout.lights if each.is_on):
        cells = layout.blinds.seen_from((light.x + ANCHOR_X - 0.5, light.y + ANCHOR_Y - 0.5), light.radius)
        lit |= cells
        add_glow(glow, layout.grid, light, cells)
    return FixedLights(lit, glow)

"""How bright each cell is drawn. The picture has one pixel to a cell, and a browser's smoothing softens it."""

from dataclasses import dataclass
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from combat.board.cuts import Cuts
from combat.board.furnishings import Light
from combat.board.grid import Grid
from combat.board.masks import Flags, as_flags
from combat.board.setting import Ambient

Pixels = NDArray[np.float32]  # [row, column], with a cell's brightness and then the colour that is added to it

UNLIT = {"lit": 1, "dim": 0.58, "dark": 0.36}
REMEMBERED = {"lit": 0.45, "dim": 0.36, "dark": 0.3}
BY_DARK_SIGHT = 0.6
NIGHT = (0, 3, 6, 14)  # the blue of what is unlit
TINT = 0.28  # of a light's colour, at its brightest
GM_LIFT, GM_UNSEEN = 0.5, 0.75  # he must make out everything, and still tell what the heroes see
SMOOTHINGS = 2


@dataclass(frozen=True)
class Lighting:
    grid: Grid
    ambient: Ambient
    cuts: Cuts  # which no light is smoothed across
    known: int
    view: int
    dark_sight: int
    glows: tuple[tuple[Light, int], ...]
    is_for_the_gm: bool = False


def shades(lighting: Lighting) -> NDArray[np.uint8]:
    """RGBA, to be laid over the map."""
    grid = lighting.grid
    known, unseen = as_flags(grid, lighting.known), ~as_flags(grid, lighting.view)
    pixels = _lit(lighting)
    if lighting.is_for_the_gm:
        pixels[..., 0] += GM_LIFT * (1 - pixels[..., 0])
        pixels[unseen] *= GM_UNSEEN
    else:
        pixels[unseen] = (REMEMBERED[lighting.ambient], *NIGHT[1:])
    for _ in range(SMOOTHINGS):
        pixels = _smoothed(pixels, known, ~as_flags(grid, lighting.cuts.across), ~as_flags(grid, lighting.cuts.down))
    pixels = _spilled(pixels, known)
    alpha = 1 - pixels[..., :1]
    colour = pixels[..., 1:] / np.maximum(alpha, 0.01)
    return np.dstack([colour.clip(0, 255), 255 * alpha.clip(0, 1)]).round().astype(np.uint8)


def _lit(lighting: Lighting) -> Pixels:
    grid = lighting.grid
    glow = np.zeros((grid.rows, grid.columns, 4), np.float32)
    for light, cells in lighting.glows:
        top, left = max(0, floor(light.y - light.radius)), max(0, floor(light.x - light.radius))
        window = (
            slice(top, max(top, ceil(light.y + light.radius))),
            slice(left, max(left, ceil(light.x + light.radius))),
        )
        row, column = np.nonzero(as_flags(grid, cells)[window])
        share = np.hypot(column + left + 0.5 - light.x, row + top + 0.5 - light.y) / (light.radius + 0.5)
        strength = (1 - share**1.3).clip(0, 1)
        glow[row + top, column + left] += strength[:, None] * np.array([1, *bytes.fromhex(light.colour[1:])])
    glow /= np.maximum(glow[..., :1], 1)
    strength, unlit = glow[..., 0], np.full(glow.shape[:2], UNLIT[lighting.ambient], np.float32)
    unlit[as_flags(grid, lighting.dark_sight)] = BY_DARK_SIGHT
    brightness = unlit + (1 - unlit) * strength
    pixels: Pixels = TINT * glow + (1 - brightness)[..., None] * np.array(NIGHT, np.float32)
    pixels[..., 0] = brightness * (1 - TINT * strength)
    return pixels


def _smoothed(pixels: Pixels, known: Flags, is_open_across: Flags, is_open_down: Flags) -> Pixels:
    across = (known[:, 1:] & known[:, :-1] & is_open_across[:, :-1])[..., None] * np.diff(pixels, axis=1) / 6
    down = (known[1:] & known[:-1] & is_open_down[:-1])[..., None] * np.diff(pixels, axis=0) / 6
    smoothed = pixels.copy()
    smoothed[:, :-1] += across
    smoothed[:, 1:] -= across
    smoothed[:-1] += down
    smoothed[1:] -= down
    return smoothed


def _spilled(pixels: Pixels, known: Flags) -> Pixels:
    """An unknown cell takes after its known neighbours, or it would cast a shadow on them."""
    weighted = np.dstack([pixels * known[..., None], known.astype(np.float32)])
    padded = np.pad(weighted, ((1, 1), (1, 1), (0, 0)))
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    around = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    spilled: Pixels = np.where(known[..., None], pixels, around[..., :4] / np.maximum(around[..., 4:], 1))
    return spilled

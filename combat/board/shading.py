"""How bright each cell is drawn. The picture has one pixel to a cell, and a browser's smoothing softens it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from combat.board.cuts import Cuts
from combat.board.furnishings import Light
from combat.board.grid import Grid
from combat.board.lighting import FixedLights, Pixels, add_glow, layers
from combat.board.masks import Flags, as_flags
from combat.board.setting import Ambient

UNLIT = {"lit": 1, "dim": 0.58, "dark": 0.44}
REMEMBERED = {"lit": 0.45, "dim": 0.36, "dark": 0.3}
BY_DARK_SIGHT = 0.6
NIGHT = (0, 3, 6, 14)  # the blue of what is unlit
TINT = 0.28  # of a light's colour, at its brightest
GM_LIFT, GM_UNSEEN = 0.5, 0.75  # he must make out everything, and still tell what the heroes see
SMOOTHINGS, SMOOTHING = 2, np.float32(1 / 6)


@dataclass(frozen=True)
class Lighting:
    grid: Grid
    ambient: Ambient
    cuts: Cuts  # which no light is smoothed across
    known: int
    view: int
    dark_sight: int
    fixed: FixedLights | None
    carried: tuple[tuple[Light, int], ...]
    is_for_the_gm: bool = False


def shades(lighting: Lighting) -> NDArray[np.uint8]:
    """RGBA, to be laid over the map."""
    grid = lighting.grid
    known, view = as_flags(grid, lighting.known), as_flags(grid, lighting.view)
    pixels = _lit(lighting)
    if lighting.is_for_the_gm:
        pixels *= np.where(view, np.float32(1), np.float32(GM_UNSEEN))
    else:
        pixels = np.where(view, pixels, layers(REMEMBERED[lighting.ambient], *NIGHT[1:]))
    across = known[:, 1:] & known[:, :-1] & ~as_flags(grid, lighting.cuts.across)[:, :-1]
    down = known[1:] & known[:-1] & ~as_flags(grid, lighting.cuts.down)[:-1]
    for _ in range(SMOOTHINGS):
        _smooth(pixels, across * SMOOTHING, down * SMOOTHING)
    if not lighting.is_for_the_gm:
        pixels = _spilled(pixels, known)
    alpha = 1 - pixels[0]
    channels = [*(pixels[1:] / np.maximum(alpha, 0.01)).clip(0, 255), 255 * alpha.clip(0, 1)]
    return np.stack([each.astype(np.uint8) for each in channels], axis=-1)


def _lit(lighting: Lighting) -> Pixels:
    grid = lighting.grid
    glow = lighting.fixed.glow.copy() if lighting.fixed else np.zeros((4, grid.rows, grid.columns), np.float32)
    for light, cells in lighting.carried:
        add_glow(glow, grid, light, cells)
    glow /= np.maximum(glow[0], 1)
    strength, unlit = glow[0], np.full(glow.shape[1:], UNLIT[lighting.ambient], np.float32)
    unlit[as_flags(grid, lighting.dark_sight)] = BY_DARK_SIGHT
    if lighting.is_for_the_gm:
        unlit += GM_LIFT * (1 - unlit)
    brightness = unlit + (1 - unlit) * strength
    pixels: Pixels = TINT * glow + (1 - brightness) * layers(*NIGHT)
    pixels[0] = brightness * (1 - TINT * strength)
    return pixels


def _smooth(pixels: Pixels, share_across: Pixels, share_down: Pixels) -> None:
    across, down = share_across * np.diff(pixels, axis=2), share_down * np.diff(pixels, axis=1)
    pixels[:, :, :-1] += across
    pixels[:, :, 1:] -= across
    pixels[:, :-1] += down
    pixels[:, 1:] -= down


def _spilled(pixels: Pixels, known: Flags) -> Pixels:
    """An unknown cell takes after its known neighbours, or it would cast a shadow on them."""
    weighted = np.zeros((5, known.shape[0] + 2, known.shape[1] + 2), np.float32)
    weighted[:4, 1:-1, 1:-1], weighted[4, 1:-1, 1:-1] = pixels * known, known
    rows = weighted[:, :-2] + weighted[:, 1:-1] + weighted[:, 2:]
    around = rows[:, :, :-2] + rows[:, :, 1:-1] + rows[:, :, 2:]
    spilled: Pixels = np.where(known, pixels, around[:4] / np.maximum(around[4], 1))
    return spilled

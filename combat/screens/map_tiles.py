"""How a map's picture is cut into tiles, and what each is called."""

from hashlib import blake2b
from math import ceil

WHOLE = "whole"  # in a tile's address, in place of the stamp of its fog
LEAST_TILE_CELLS, LEAST_TILE_PIXELS = 8, 512


def tile_cells(pixels_per_cell: int) -> int:
    return max(LEAST_TILE_CELLS, LEAST_TILE_PIXELS // pixels_per_cell)


def tiles_over(columns: int, rows: int, cells: int) -> list[tuple[int, int]]:
    """Each tile's place across and down, row by row."""
    return [(across, down) for down in range(ceil(rows / cells)) for across in range(ceil(columns / cells))]


def tile_stamp(revealed: list[int], across: int, down: int, cells: int) -> str:
    """Changes with the fog on that tile, so that a browser may keep tiles for good. Empty if it is all fog."""
    rows = [row >> across * cells & (1 << cells) - 1 for row in revealed[down * cells : (down + 1) * cells]]
    return blake2b(repr(rows).encode(), digest_size=6).hexdigest() if any(rows) else ""

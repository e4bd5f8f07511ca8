"""Between a grid's masks and arrays of cells, which are indexed [row, column]."""

import numpy as np
from numpy.typing import NDArray

from combat.board.grid import Grid

Flags = NDArray[np.bool_]


def as_flags(grid: Grid, mask: int) -> Flags:
    octets = np.frombuffer((mask & grid.everywhere).to_bytes(grid.places // 8 + 1, "little"), np.uint8)
    bits = np.unpackbits(octets, count=grid.places, bitorder="little")
    return bits.reshape(grid.rows, grid.stride)[:, : grid.columns].astype(np.bool_)


def of_indexes(grid: Grid, indexes: NDArray[np.intp]) -> int:
    flags = np.zeros(grid.places, np.bool_)
    flags[indexes] = True
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

"""The line along which what is known ends with no wall to end it. It is drawn blurred, to hide the cells' steps."""

from collections.abc import Iterator

import numpy as np

from combat.board.cuts import Cuts
from combat.board.grid import Grid
from combat.board.masks import as_flags

Half = tuple[int, int]  # a point, in half cells


def frontier(grid: Grid, cuts: Cuts, known: int) -> str:
    """SVG path data, in eighths of a cell."""
    return "".join(_path(chain) for chain in _chains(_links(grid, cuts, known)))


def _links(grid: Grid, cuts: Cuts, known: int) -> dict[Half, list[Half]]:
    """Each open edge between a known cell and another is linked, by its middle, to the corners at its ends."""
    cells = as_flags(grid, known)
    upright = (cells[:, 1:] != cells[:, :-1]) & ~as_flags(grid, cuts.across)[:, :-1]
    level = (cells[1:] != cells[:-1]) & ~as_flags(grid, cuts.down)[:-1]
    links: dict[Half, list[Half]] = {}
    for edges, (across, down) in ((upright, (0, 1)), (level, (1, 0))):
        for row, column in np.argwhere(edges).tolist():
            x, y = 2 * column + 1 + down, 2 * row + 1 + across
            links[x, y] = [(x - across, y - down), (x + across, y + down)]
            for corner in links[x, y]:
                links.setdefault(corner, []).append((x, y))
    return links


def _chains(links: dict[Half, list[Half]]) -> Iterator[list[Half]]:
    """Those with ends come first, so that what is left is loops."""
    for start in sorted(links, key=lambda point: (len(links[point]) % 2 == 0, point)):
        while links[start]:
            chain = [start]
            while links[chain[-1]]:
                following = links[chain[-1]].pop()
                links[following].remove(chain[-1])
                chain.append(following)
            yield chain


def _path(chain: list[Half]) -> str:
    """Through the edges' middles, each drawn a little towards its neighbours."""
    points = [chain[0], *(point for point in chain[1:-1] if sum(point) % 2), chain[-1]]
    threes = zip([points[0], *points], points, [*points[1:], points[-1]], strict=False)
    return "M" + " ".join(f"{x1 + 2 * x2 + x3} {y1 + 2 * y2 + y3}" for (x1, y1), (x2, y2), (x3, y3) in threes)

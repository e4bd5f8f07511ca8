"""The map as one creature finds it: where it fits, and which steps it can take. Places are top-left cells."""

from collections.abc import Iterable

from combat.board.fog import known_layout
from combat.board.footprint import Footprint
from combat.board.grid import Grid
from combat.board.kept import kept
from combat.board.layout import Layout
from combat.board.mover import Mover

STRAIGHT_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL_STEPS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


def _as_he_knows_it(layout: Layout, mover: Mover) -> Layout:
    if mover.reckoned:
        return mover.reckoned
    return layout if mover.revealed is None else known_layout(layout, mover.revealed)


class Ground:
    """Each number here is a mask of places on `grid`."""

    def __init__(self, layout: Layout, mover: Mover) -> None:
        self.layout = _as_he_knows_it(layout, mover)
        self.grid = grid = Grid(layout.columns, layout.rows)
        self._size = size = mover.footprint.size
        self._cuts = cuts = self.layout.cuts
        self.on_map = ~self._covering(~grid.everywhere)
        self.in_fog = 0 if mover.revealed is None else self._covering(grid.everywhere & ~grid.pack(mover.revealed))
        self.astride_wall = (
            grid.covering(cuts.across, size - 1, size)
            | grid.covering(cuts.down, size, size - 1)
            | grid.covering(cuts.falling | cuts.rising, size - 1, size - 1)
        )
        self.on_enemy = self._overlapping(mover.enemies)
        self.on_ally = self._overlapping(mover.allies)
        self.difficult = self._covering(grid.pack(self.layout.difficult))
        self.passable = self.on_map & ~(self.in_fog | self.astride_wall | self.on_enemy)

    def connected_to(self, index: int) -> int:
        """Every diagonal has a way round by straight steps, so those are enough."""
        steps = [(self.grid.flags(self.steps[step]), self.grid.index(step)) for step in STRAIGHT_STEPS]
        is_reached, reached = bytearray(self.grid.places), [index]
        is_reached[index] = True
        for here in reached:
            for is_open, offset in steps:
                if is_open[here] and not is_reached[here + offset]:
                    is_reached[here + offset] = True
                    reached.append(here + offset)
        return self.grid.of_flags(is_reached)

    @kept
    def steps(self) -> dict[tuple[int, int], int]:
        """For each step, the places from which it can be taken."""
        ahead, passable = self.grid.ahead, self.passable
        steps = {step: ahead(passable, *step) & ~self._cut(*step) for step in STRAIGHT_STEPS}
        for across, down in DIAGONAL_STEPS:
            # No squeezing: one of the two ways round the corner must be open too.
            sideways, upright = steps[across, 0], steps[0, down]
            way_round = sideways & ahead(upright, across, 0) | upright & ahead(sideways, 0, down)
            steps[across, down] = way_round & ~self._cut(across, down)
        return steps

    def _cut(self, across: int, down: int) -> int:
        return self.grid.ahead(self._covering(self._cuts.of_step(across, down)), min(across, 0), min(down, 0))

    def _overlapping(self, others: Iterable[Footprint]) -> int:
        return self._covering(self.grid.mask(cell for other in others for cell in other.cells))

    def _covering(self, cells: int) -> int:
        return self.grid.covering(cells, self._size, self._size)

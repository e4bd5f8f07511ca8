"""A creature about to move, and what it must reckon with."""

from dataclasses import dataclass, field

from combat.board.cells import CellSet
from combat.board.footprint import Footprint
from combat.board.layout import Layout
from combat.board.odometer import Odometer


@dataclass(frozen=True)
class Mover:
    footprint: Footprint
    odometer: Odometer = field(default_factory=Odometer)
    enemies: tuple[Footprint, ...] = ()
    allies: tuple[Footprint, ...] = ()
    # When given, every other cell is closed, and nothing in it affects an answer.
    revealed: CellSet | None = None
    # When given, the map as he takes it to be, in place of the true one.
    reckoned: Layout | None = None

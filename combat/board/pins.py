"""Pins, which put pages, encounters, containers and traps on a map."""

from dataclasses import dataclass, field
from itertools import product
from typing import Annotated, Literal

from annotated_types import MaxLen

from combat.board.cells import MOST_CELLS_A_SIDE, Cell
from combat.board.footprint import Footprint
from combat.rules.fields import between

MOST_PINS = 500  # on one map
MOST_TRAP_CELLS = 30  # a side

PinKind = Literal["page", "encounter", "container", "trap"]
PinNumber = Annotated[int, between(1, 999)]
TrapName = Annotated[str, MaxLen(60)]
TrapSide = Annotated[int, between(1, MOST_TRAP_CELLS)]
TrapWords = Annotated[str, MaxLen(80)]
TrapNotes = Annotated[str, MaxLen(2000)]
OnSuccess = Literal["none", "half"]  # how much of the harm reaches someone who passes the test


@dataclass
class Trap:
    """Its area has the pin in its top left corner."""

    name: TrapName
    columns: TrapSide = 1
    rows: TrapSide = 1
    test: TrapWords = ""  # in words, as "Percepção 3"
    harm: TrapWords = ""  # a formula
    on_success: OnSuccess = "none"
    notes: TrapNotes = ""
    state: Literal["armed", "sprung", "disarmed"] = "armed"
    effect: Annotated[str, MaxLen(20)] = ""  # one of the game's kinds of harm, or else its first


@dataclass
class Pin:
    kind: PinKind
    x: Annotated[int, between(0, MOST_CELLS_A_SIDE - 1)]
    y: Annotated[int, between(0, MOST_CELLS_A_SIDE - 1)]
    number: PinNumber
    target: Annotated[str, MaxLen(40)] = ""  # the key of its page, encounter or container
    trap: Trap | None = None
    is_shown: bool = False

    @property
    def place(self) -> Cell:
        return self.x, self.y

    @property
    def extent(self) -> tuple[int, int]:
        return (self.trap.columns, self.trap.rows) if self.trap else (1, 1)

    @property
    def cells(self) -> list[Cell]:
        columns, rows = self.extent
        return list(product(range(self.x, self.x + columns), range(self.y, self.y + rows)))

    @property
    def is_armed(self) -> bool:
        return self.trap is not None and self.trap.state == "armed"

    def lies_under(self, body: Footprint) -> bool:
        columns, rows = self.extent
        return self.x - body.size < body.x < self.x + columns and self.y - body.size < body.y < self.y + rows


@dataclass
class Catch:
    """Someone has stepped on a trap, and the GM has yet to say what comes of it."""

    pin: str
    who: str
    onward: list[Cell] = field(default_factory=list)  # the rest of his way, from where he stopped

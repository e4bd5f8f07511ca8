"""A set of cells as one big integer, a bit a cell, so that a shift moves the whole map at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from combat.board.cells import Cell, CellSet
from combat.board.kept import kept

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_FLAGS_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @kept
    def stride(self) -> int:
        """Each row ends in a spare bit, so that nothing steps from one edge to the other."""
        return self.columns + 1

    @property
    def places(self) -> int:
        """How many indexes there are."""
        return self.stride * self.rows

    @property
    def everywhere(self) -> int:
        return _everywhere(self)

    def index(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def cell(self, index: int) -> Cell:
        y, x = divmod(index, self.stride)
        return x, y

    def pack(self, cells: CellSet) -> int:
        return _packed(self, cells)

    def unpack(self, mask: int) -> CellSet:
        whole_row = (1 << self.columns) - 1
        return CellSet(tuple(f"{mask >> y * self.stride & whole_row:x}" for y in range(self.rows)))

    def cells(self, mask: int) -> CellSet:
        """Like `unpack`, but equal to any other set of the same cells."""
        return self.unpack(mask) | CellSet()

    def disc(self, centre: Cell, radius: float) -> int:
        return _disc(self, centre, radius)

    def mask(self, cells: Iterable[Cell]) -> int:
        """Cells off the map are left out."""
        columns, rows, stride = self.columns, self.rows, self.stride
        octets = bytearray(self.places // 8 + 1)
        for x, y in cells:
            if 0 <= x < columns and 0 <= y < rows:
                index = y * stride + x
                octets[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(octets, "little")

    def indexes(self, mask: int) -> Iterator[int]:
        """For a mask of few cells."""
        while mask:
            yield (index := mask.bit_length() - 1)
            mask ^= 1 << index

    def flags(self, mask: int) -> bytes:
        """A byte an index, which is far quicker to look up than a bit."""
        return _flags(mask, self.places)

    def of_flags(self, flags: bytes | bytearray) -> int:
        return int(flags.translate(_FLAGS_TO_DIGITS)[::-1], 2)

    def ahead(self, mask: int, across: int, down: int) -> int:
        """The cells from which that step ends in the mask."""
        shift = self.index((across, down))
        return mask >> shift if shift >= 0 else mask << -shift

    def covering(self, mask: int, width: int, height: int) -> int:
        """The top-left cells of the rectangles of that size that cover any of the mask."""
        if width == height == 1:
            return mask
        wide = found = 0
        for across in range(width):
            wide |= mask >> across
        for down in range(height):
            found |= wide >> down * self.stride
        return found


@lru_cache(maxsize=64)
def _everywhere(grid: Grid) -> int:
    return grid.pack(CellSet.full(grid.columns, grid.rows))


@lru_cache(maxsize=256)
def _disc(grid: Grid, centre: Cell, radius: float) -> int:
    (x, y), disc = centre, 0
    for row in range(max(0, y - int(radius)), min(grid.rows, y + int(radius) + 1)):
        half = int(sqrt(radius**2 - (row - y) ** 2) + 1e-9)
        left, right = max(0, x - half), min(grid.columns, x + half + 1)
        disc |= (1 << max(0, right - left)) - 1 << row * grid.stride + left
    return disc


@lru_cache(maxsize=128)
def _packed(grid: Grid, cells: CellSet) -> int:
    whole_row = (1 << grid.columns) - 1
    return sum((row & whole_row) << y * grid.stride for y, row in enumerate(cells.bits()[: grid.rows]))


@lru_cache(maxsize=64)
def _flags(mask: int, places: int) -> bytes:
    return f"{mask:0{places}b}".encode()[::-1].translate(_DIGITS_TO_FLAGS)

"""A map as someone believes it to be. His screen and his paths are made from this alone."""

from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

from combat.board.atlas import Corner, Patch, atlas_of, corner_of
from combat.board.cells import CellSet
from combat.board.cuts import NO_CUTS, Cuts, cuts_of
from combat.board.features import Feature, Kind, Trace
from combat.board.kept import kept
from combat.board.layout import Door, Layout
from combat.board.memory import Memory
from combat.board.segments import Segment

DOORS = ("door", "doorway")


@dataclass(frozen=True, eq=False)
class BelievedLayout(Layout):
    """Its walls come in pieces of one cell, whose cuts are already known, and which may outnumber a map's limit."""

    wall_cuts: Cuts = NO_CUTS

    def __post_init__(self) -> None:
        pass

    @kept
    def cuts(self) -> Cuts:
        return self.wall_cuts | cuts_of(self.grid, self.closed_doorways + self.windows)


class Chart:
    def __init__(self, drawn: Layout, doors: tuple[Door, ...], memory: Memory) -> None:
        self._atlas, self._doors, self._memory = atlas_of(drawn), doors, memory
        self.grid, self.cells = self._atlas.grid, memory.cells
        self.known = self.grid.pack(memory.cells)

    def _as_believed(self, there: list[Feature], gone: list[Trace]) -> list[Feature]:
        unnoticed = {each.feature for each in self._memory.unnoticed}
        return sorted({*there, *(each.feature for each in gone)} - unnoticed)

    @kept
    def patches(self) -> dict[Corner, Patch]:
        patches = {corner: self._atlas.patch(corner, self.known) for corner in self._atlas.corners}
        changes = [each for each in self._memory.gone + self._memory.unnoticed if each.feature.kind not in DOORS]
        gone = [each for each in self._memory.gone if each.feature.kind not in DOORS]
        for corner in {corner_of(self.grid, each) for each in changes}:
            here = [each for each in gone if corner_of(self.grid, each) == corner]
            patches[corner] = Patch(self.grid, tuple(self._as_believed(list(patches[corner].features), here)))
        return patches

    @kept
    def doors(self) -> tuple[Door, ...]:
        there = [each.feature for each in self._atlas.doors(self._doors, self.known)]
        believed = self._as_believed(there, [each for each in self._memory.gone if each.feature.kind in DOORS])
        is_closed = {each.at: each.kind == "door" for each in believed}
        return tuple(Door(*each) for each in sorted(is_closed.items()))

    def all(self, kind: Kind) -> tuple[Segment, ...]:
        return tuple(each for patch in self.patches.values() for each in patch.all(kind))

    @kept
    def _wall_cuts(self) -> Cuts:
        return reduce(or_, (patch.wall_cuts for patch in self.patches.values() if patch.features), NO_CUTS)

    @kept
    def sight_cuts(self) -> Cuts:
        """The steps across which he knows that nothing can be seen."""
        return self._wall_cuts | self._drawn_across

    @kept
    def sharp_edges(self) -> Cuts:
        """Where a wall covers the edge of what he knows. One on a slant leaves its cells' corners sticking out."""
        return reduce(or_, (patch.flush_cuts for patch in self.patches.values() if patch.features), self._drawn_across)

    @kept
    def _drawn_across(self) -> Cuts:
        shut = tuple(door.segment for door in self.doors if door.closed)
        return cuts_of(self.grid, shut + self.all("curtain"))

    @kept
    def walkable(self) -> CellSet:
        """What he knows, and one blind step through a curtain."""
        curtains, known, stride = cuts_of(self.grid, self.all("curtain")), self.known, self.grid.stride
        across = (known & curtains.across) << 1 | known >> 1 & curtains.across
        down = (known & curtains.down) << stride | known >> stride & curtains.down
        return self.grid.cells(known | across | down) if across or down else self.cells

    @kept
    def layout(self) -> Layout:
        drawn = self._atlas.drawn
        return BelievedLayout(
            drawn.columns,
            drawn.rows,
            drawn.metres_per_cell,
            drawn.diagonals,
            walls=self.all("wall"),
            doors=self.doors,
            difficult=CellSet.of((int(x), int(y)) for x, y, _, _ in self.all("rough")),
            windows=self.all("window"),
            wall_cuts=self._wall_cuts,
        )


@lru_cache(maxsize=64)
def chart_of(drawn: Layout, layout: Layout, memory: Memory) -> Chart:
    """`layout` has the doors as they stand."""
    return Chart(drawn, layout.doors, memory)

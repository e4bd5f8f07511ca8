"""What someone remembers of a map: the cells that he has seen, and how they have changed behind his back."""

from dataclasses import dataclass, field, replace
from functools import reduce
from operator import and_

from combat.board.atlas import atlas_of
from combat.board.cells import CellSet
from combat.board.features import Feature, Trace
from combat.board.grid import Grid
from combat.board.layout import Door, Layout

MOST_CHANGES = 5000  # past which he forgets the places concerned


@dataclass(frozen=True)
class Memory:
    cells: CellSet = field(default_factory=CellSet)
    gone: tuple[Trace, ...] = ()  # he believes that they are still there
    unnoticed: tuple[Trace, ...] = ()  # they have come since he last looked


@dataclass(frozen=True)
class Change:
    """Each layout is given as it is drawn, and with its doors as they stand."""

    was_drawn: Layout
    was: Layout
    is_drawn: Layout
    is_now: Layout


def _out_of(traces: tuple[Trace, ...], cells: CellSet) -> tuple[Trace, ...]:
    return tuple(each for each in traces if not any(cell in cells for cell in each.cells))


def _within(traces: tuple[Trace, ...], cells: CellSet) -> tuple[Trace, ...]:
    return tuple(each for each in traces if any(cell in cells for cell in each.cells))


def having_seen(memory: Memory, grid: Grid, view: int) -> Memory:
    if not (view & ~grid.pack(memory.cells) or memory.gone or memory.unnoticed):
        return memory
    seen = grid.cells(view)
    return Memory(memory.cells | seen, _out_of(memory.gone, seen), _out_of(memory.unnoticed, seen))


def without(memory: Memory, cells: CellSet) -> Memory:
    left = memory.cells - cells
    return Memory(left, _within(memory.gone, left), _within(memory.unnoticed, left))


def merged(memories: list[Memory]) -> Memory:
    """Where they disagree, the older belief holds, which tells nobody anything new."""
    if len(memories) == 1:
        return memories[0]
    cells = CellSet()
    for each in memories:
        cells |= each.cells
    gone = {trace for each in memories for trace in each.gone}
    unnoticed = {trace for each in memories for trace in each.unnoticed}
    return Memory(cells, tuple(sorted(gone - unnoticed)), tuple(sorted(unnoticed - gone)))


def common(memories: list[Memory]) -> Memory:
    """Only what every one of them believes."""
    if not memories:
        return Memory()
    cells = reduce(and_, (each.cells for each in memories))
    gone = set.intersection(*(set(each.gone) for each in memories))
    unnoticed = {trace for each in memories for trace in each.unnoticed}
    return Memory(cells, _within(tuple(sorted(gone)), cells), _within(tuple(sorted(unnoticed)), cells))


def _differences(change: Change, known: int) -> tuple[dict[Feature, Trace], dict[Feature, Trace]]:
    """What was there and what is, in the known parts of the sheets that have changed."""
    old, new = atlas_of(change.was_drawn), atlas_of(change.is_drawn)
    untouched, corners = set[Door](), new.corners
    if old is new:
        untouched, corners = set(change.was.doors) & set(change.is_now.doors), []
    before = old.doors((door for door in change.was.doors if door not in untouched), known)
    after = new.doors((door for door in change.is_now.doors if door not in untouched), known)
    for corner in corners:
        if (window := new.window(corner, known)) and old.sheet(corner) is not new.sheet(corner):
            before += old.sheet(corner).traces(window)
            after += new.sheet(corner).traces(window)
    return {each.feature: each for each in before}, {each.feature: each for each in after}


def behind_his_back(memory: Memory, change: Change) -> Memory:
    """He goes on believing what he did. Whatever is in view he sees again at once."""
    was_there, is_there = _differences(change, change.is_now.grid.pack(memory.cells))
    believed = was_there | {each.feature: each for each in memory.gone}
    for each in memory.unnoticed:
        believed.pop(each.feature, None)
    is_there |= {each.feature: each for each in memory.unnoticed if each.feature not in was_there}
    gone = tuple(believed[each] for each in sorted(believed.keys() - is_there.keys()))
    unnoticed = tuple(is_there[each] for each in sorted(is_there.keys() - believed.keys()))
    if len(gone) + len(unnoticed) > MOST_CHANGES:
        changed = CellSet.of(cell for each in gone + unnoticed for cell in each.cells if change.is_now.holds(cell))
        return Memory(memory.cells - changed)
    return replace(memory, gone=gone, unnoticed=unnoticed)

"""A map and its setting, as the GM knows them and as the players do."""

from dataclasses import replace
from functools import lru_cache
from math import dist

from combat.board.cells import Cell, CellSet
from combat.board.fog import door_behind, known_layout
from combat.board.kept import kept
from combat.board.layout import Door, Layout
from combat.board.segments import Point, Segment, point_along
from combat.board.setting import Setting, Token


@lru_cache(maxsize=32)
def _with_swung(drawn: Layout, swung: frozenset[Segment]) -> Layout:
    doors = tuple(Door(door.segment, not door.closed) if door.segment in swung else door for door in drawn.doors)
    return replace(drawn, doors=doors)


class Scenery:
    def __init__(self, drawn: Layout, setting: Setting) -> None:
        self.drawn, self.setting, self.tokens = drawn, setting, setting.tokens

    @kept
    def layout(self) -> Layout:
        """With each door as it stands now."""
        return _with_swung(self.drawn, frozenset(self.setting.swung)) if self.setting.swung else self.drawn

    @kept
    def known(self) -> Layout:
        return self.layout if self.revealed is None else known_layout(self.layout, self.revealed)

    def forget(self) -> None:
        """To be called after the walls, the doors or the fog have changed."""
        for name in ("layout", "known", "unlatched"):
            vars(self).pop(name, None)

    def swing(self, door: Segment) -> None:
        swung = self.setting.swung
        self.setting.swung = [each for each in swung if each != door] if door in swung else [*swung, door]
        self.forget()

    @kept
    def unlatched(self) -> Layout:
        """With every door open that is not locked."""
        shut = set(self.layout.closed_doorways) - set(self.setting.locked)
        return _with_swung(self.drawn, frozenset(shut.symmetric_difference(self.setting.swung)))

    @property
    def revealed(self) -> CellSet | None:
        return self.setting.revealed if self.setting.has_fog and not self.setting.sight else None

    @property
    def painted_fog(self) -> CellSet:
        """What the fog covers, or would if it came back."""
        return CellSet.full(self.drawn.columns, self.drawn.rows) - self.setting.revealed

    def is_revealed(self, cell: Cell) -> bool:
        return not self.setting.has_fog or cell in self.setting.revealed

    def is_seen(self, token: Token) -> bool:
        """By every player."""
        if token.is_hidden:
            return False
        return not self.setting.has_fog or any(map(self.is_revealed, token.footprint.cells))

    def door_state(self, door: Door, is_gm: bool) -> str:
        if is_gm and door.segment in self.setting.locked:
            return "locked"
        return "closed" if door.closed else "open"

    def door_near(self, point: Point, is_gm: bool) -> tuple[Door, Door] | None:
        """The door whose middle is at that point: the part that he knows, and the whole of it."""
        doors = (self.layout if is_gm else self.known).doors
        piece = min(doors, key=lambda door: dist(point_along(door.segment, 0.5), point), default=None)
        if piece is None or dist(point_along(piece.segment, 0.5), point) > 0.1:
            return None
        if is_gm or self.revealed is None:
            return piece, piece
        index = door_behind(self.layout, self.revealed, piece.segment)
        return None if index is None else (piece, self.layout.doors[index])

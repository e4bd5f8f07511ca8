"""Who sees what, on a map with sight. Without sight, every player sees the same: all that is out of the fog."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import reduce
from math import dist
from operator import and_, or_

from combat.board import memory
from combat.board.cells import Cell, CellSet
from combat.board.chart import Chart, chart_of
from combat.board.footprint import Footprint
from combat.board.furnishings import MOST_LIGHT_CELLS, Light
from combat.board.grid import Grid
from combat.board.layout import Door, Layout
from combat.board.memory import Memory
from combat.board.scenery import Scenery
from combat.board.segments import Point, point_along
from combat.board.setting import Setting, Token
from combat.board.vision import Eyes, Vision
from combat.rules.game import AnyScene
from combat.rules.lamps import LAMPS

SHARED = "party"  # the key of the one memory of shared sight


@dataclass(frozen=True)
class Watchers:
    """Those through whose eyes a seat looks. Someone who has none sees what all the players do."""

    keys: tuple[str, ...]
    must_all_see: bool = False


class Lookout(Scenery):
    def __init__(self, drawn: Layout, setting: Setting, scene: AnyScene) -> None:
        super().__init__(drawn, setting)
        self.scene = scene
        self._moment: tuple[object, Vision, dict[Watchers, int]] | None = None

    def forget(self) -> None:
        super().forget()
        self._moment = None

    @property
    def grid(self) -> Grid:
        return self.drawn.grid

    def is_players(self, who: str) -> bool:
        character = self.scene.characters[who]
        return character.is_seated or not character.is_npc

    @property
    def heroes(self) -> Watchers:
        return Watchers(tuple(filter(self.is_players, self.tokens)))

    def watchers_for(self, held: Collection[str] = ()) -> Watchers:
        """One player's characters share all that they see."""
        if not self.setting.sight:
            return Watchers(())
        if self.setting.sight == "party":
            return self.heroes
        characters = self.scene.characters
        holders = {characters[who].holder for who in held if who in characters} - {0}
        if own := tuple(who for who in self.tokens if who in held or characters[who].holder in holders):
            return Watchers(own)
        seated = tuple(who for who in self.tokens if self.scene.characters[who].is_seated)
        return Watchers(seated or self.heroes.keys, must_all_see=True)

    def eyes(self, who: str) -> Eyes:
        is_lit = self.setting.options.ambient == "lit"
        metres = 0 if is_lit else self.scene.characters[who].sheet.dark_sight
        return Eyes(self.tokens[who].footprint, metres / self.drawn.metres_per_cell, self.tokens[who].is_unplaced)

    def _carried(self) -> list[tuple[Light, Footprint]]:
        """A hidden NPC's would give him away."""
        lights = []
        for who, token in self.tokens.items():
            lamp = LAMPS.get(self.scene.characters[who].lamp)
            if lamp and not token.is_unplaced and (self.is_players(who) or not token.is_hidden):
                radius = min(lamp.metres / self.drawn.metres_per_cell, MOST_LIGHT_CELLS)
                lights.append((Light(*token.footprint.centre, radius, lamp.colour), token.footprint))
        return lights

    def _now(self) -> tuple[Vision, dict[Watchers, int]]:
        """Tokens move in many ways, so this looks at where they are. Any other change calls for `forget`."""
        places = [(token.x, token.y, token.size, token.is_hidden) for token in self.tokens.values()]
        if self._moment is None or self._moment[0] != places:
            self._moment = places, Vision(self.layout, self.setting, self._carried()), {}
        return self._moment[1:]

    @property
    def vision(self) -> Vision:
        return self._now()[0]

    def view(self, watchers: Watchers) -> int:
        vision, views = self._now()
        if watchers not in views:
            each = [vision.view(self.eyes(who)) for who in watchers.keys] or [vision.shown]
            views[watchers] = reduce(and_ if watchers.must_all_see else or_, each)
        return views[watchers]

    def _is_in(self, view: int, token: Token) -> bool:
        stride = self.drawn.columns + 1
        return not token.is_hidden and any(view >> y * stride + x & 1 for x, y in token.footprint.cells)

    def seen_by(self, watchers: Watchers) -> set[str]:
        if not self.setting.sight:
            return {who for who, token in self.tokens.items() if self.is_seen(token)}
        view = self.view(watchers)
        return {who for who, token in self.tokens.items() if self._is_in(view, token)}

    def is_seen_by(self, who: str, token: Token) -> bool:
        """By that character's player."""
        return self._is_in(self.view(self.watchers_for([who])), token) if self.setting.sight else self.is_seen(token)

    def is_seen(self, token: Token) -> bool:
        """By every player."""
        return self._is_in(self.view(self.watchers_for()), token) if self.setting.sight else super().is_seen(token)

    def noticed(self) -> set[str]:
        """Those whom any player sees."""
        return self.seen_by(self.heroes)

    def is_cell_seen_by(self, watchers: Watchers, cell: Cell) -> bool:
        return bool(self.view(watchers) & self.grid.mask([cell])) if self.setting.sight else super().is_revealed(cell)

    def is_revealed(self, cell: Cell) -> bool:
        return self.is_cell_seen_by(self.watchers_for(), cell)

    def _rememberers(self) -> dict[str, Watchers]:
        if self.setting.sight == "own":
            return {who: self.watchers_for([who]) for who in self.heroes.keys}
        return {SHARED: self.heroes}

    def glimpse(self, glimpses: dict[str, int]) -> dict[str, int]:
        """Adds what is in view now, for each memory."""
        return {key: glimpses.get(key, 0) | self.view(each) for key, each in self._rememberers().items()}

    def remember(self, glimpses: dict[str, int]) -> None:
        memories = self.setting.memories
        for key, view in glimpses.items():
            memories[key] = memory.having_seen(memories.get(key, Memory()), self.grid, view)

    def look_along(self, who: str, path: list[Cell], stops: Callable[[], bool] = lambda: False) -> None:
        """Takes him along it, and all remember what they saw on the way."""
        token = self.tokens[who]
        if not self.setting.sight or not (self.is_players(who) or self.scene.characters[who].lamp):
            token.put(path[-1])
            return
        glimpses: dict[str, int] = {}
        for place in path:
            token.put(place)
            glimpses = self.glimpse(glimpses)
            if stops():
                break
        self.remember(glimpses)

    def chart(self, watchers: Watchers) -> Chart:
        keys = watchers.keys if self.setting.sight == "own" else (SHARED,)
        memories = [self.setting.memories.get(key, Memory()) for key in keys]
        recalled = memory.common(memories) if watchers.must_all_see else memory.merged(memories)
        return chart_of(self.drawn, self.layout, memory.having_seen(recalled, self.grid, self.view(watchers)))

    def believed_door(self, watchers: Watchers, point: Point) -> Door | None:
        """The one whose middle is at that point."""
        doors = self.chart(watchers).doors
        return next((door for door in doors if dist(point_along(door.segment, 0.5), point) <= 0.1), None)

    def forget_cells(self, cells: CellSet) -> None:
        self.setting.memories = {key: memory.without(each, cells) for key, each in self.setting.memories.items()}

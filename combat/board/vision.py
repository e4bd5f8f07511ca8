"""What can be seen on a map at one moment: the light that falls on it, and each creature's view. All are masks."""

from dataclasses import dataclass
from functools import reduce
from operator import or_

from combat.board.cells import Cell
from combat.board.footprint import Footprint
from combat.board.furnishings import Light
from combat.board.kept import kept
from combat.board.layout import Layout
from combat.board.lighting import fixed_lights
from combat.board.setting import Setting

TOUCH = 1.5  # cells that anyone can make out in the dark
CLEAR, DIM, DARK = 0, 1, 2


@dataclass(frozen=True)
class Eyes:
    footprint: Footprint
    dark_sight: float = 0  # in cells
    are_shut: bool = False

    @property
    def places(self) -> set[Cell]:
        """A large creature looks from its corners."""
        (x, y), far = self.footprint.place, self.footprint.size - 1
        return {(x, y), (x + far, y), (x, y + far), (x + far, y + far)}


class Vision:
    def __init__(self, layout: Layout, setting: Setting, bearers: list[tuple[Light, Footprint]]) -> None:
        self.blinds, self.grid, self.ambient = layout.blinds, layout.blinds.grid, setting.options.ambient
        self.fixed = None if self.ambient == "lit" else fixed_lights(layout)
        self._bearers = bearers
        self.shown, self.shrouded = self.grid.pack(setting.shown), self.grid.pack(setting.shrouded)
        self._views: dict[Eyes, int] = {}

    @kept
    def carried(self) -> list[tuple[Light, int]]:
        """Each light that someone carries, with the cells that it falls on."""
        if self.ambient == "lit":
            return []
        return [(light, self._near(Eyes(bearer), light.radius)) for light, bearer in self._bearers]

    @kept
    def lit(self) -> int:
        if self.fixed is None:
            return self.grid.everywhere
        return reduce(or_, (cells for _, cells in self.carried), self.fixed.cells)

    def in_line(self, eyes: Eyes) -> int:
        return reduce(or_, map(self.blinds.seen_from_cell, eyes.places))

    def _near(self, eyes: Eyes, radius: float) -> int:
        return self.in_line(eyes) & self._around(eyes, radius)

    def by_dark_sight(self, eyes: Eyes) -> int:
        return self._near(eyes, eyes.dark_sight) if eyes.dark_sight else 0

    def _around(self, eyes: Eyes, radius: float) -> int:
        return reduce(or_, (self.grid.disc(place, radius) for place in eyes.places))

    def _discernible(self, eyes: Eyes) -> int:
        """Wherever there is light enough for those eyes."""
        if self.ambient != "dark":
            return self.grid.everywhere
        return self.lit | self._around(eyes, max(TOUCH, eyes.dark_sight))

    def view(self, eyes: Eyes) -> int:
        """With what the GM has painted in or out."""
        if eyes not in self._views:
            seen = 0 if eyes.are_shut else self.in_line(eyes) & self._discernible(eyes)
            self._views[eyes] = (seen | self.shown) & ~self.shrouded | self.grid.mask(eyes.footprint.cells)
        return self._views[eyes]

    def spots(self, eyes: Eyes, body: Footprint) -> bool:
        """Lines run both ways, so many who look at few cost only the few's."""
        is_discerned = self.grid.mask(body.cells) & self._discernible(eyes) & ~self.shrouded
        return bool(is_discerned and self.in_line(Eyes(body)) & self.grid.mask(eyes.places))

    def gloom(self, eyes: Eyes, body: Footprint) -> int:
        if self.grid.mask(body.cells) & (self.lit | self.by_dark_sight(eyes)):
            return CLEAR
        return DARK if self.ambient == "dark" else DIM

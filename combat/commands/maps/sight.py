"""How a map is seen: whose sight counts, its light, and what has been explored."""

from dataclasses import dataclass, field, replace
from typing import Literal

from combat.board import memory
from combat.board.cells import CellSet
from combat.board.field import Field
from combat.board.lookout import SHARED
from combat.board.memory import Memory
from combat.board.setting import Ambient, Setting, Sight
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.outsiders import minding_sight
from combat.models import Seat
from combat.rules.play import Play
from combat.store.table import Table

Mode = Literal["none", "fog", "party", "own"]


def mode_of(ground: Field) -> Mode:
    if ground.setting.sight:
        return ground.setting.sight
    return "fog" if ground.setting.has_fog else "none"


def _known_so_far(setting: Setting) -> Memory:
    if setting.sight:
        return memory.merged(list(setting.memories.values()))
    if setting.has_fog:
        return Memory(setting.revealed)
    return Memory(memory.merged(list(setting.memories.values())).cells)  # all has been in plain view since


def switch_sight(ground: Field, sight: Sight) -> None:
    """What was known by the old way is remembered by the new."""
    setting = ground.setting
    if sight and sight != setting.sight:
        heroes = [*ground.heroes.keys, *(each.key for each in ground.scene.party())]
        setting.memories = dict.fromkeys(heroes if sight == "own" else [SHARED], _known_so_far(setting))
    if sight != setting.sight:
        setting.sight, setting.sighted = sight, []
    setting.options = replace(setting.options, awaits_walls=False)
    ground.forget()


@dataclass
class SetSight(TableCommand):
    map: str
    mode: Mode

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        setting = ground.setting
        with minding_sight(table, ground, play):
            if self.mode == "fog" and setting.sight:
                setting.revealed = _known_so_far(setting).cells
            switch_sight(ground, self.mode if self.mode == "party" or self.mode == "own" else "")
            setting.has_fog = self.mode == "fog"
        play.confide(events.SightSet(mode=self.mode))


@dataclass
class SetAmbient(TableCommand):
    map: str
    ambient: Ambient

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        setting = table.maps.field(self.map).setting
        setting.options = replace(setting.options, ambient=self.ambient)


@dataclass
class SwitchMapOption(TableCommand):
    map: str
    option: Literal["gloom_hinders", "players_draw"]
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        ground.setting.options = replace(ground.setting.options, **{self.option: self.on})  # type: ignore[arg-type]
        report = play.tell if ground is table.maps.shown else play.confide
        report(events.MapOptionSwitched(option=self.option, on=self.on))


@dataclass
class ForgetExplored(TableCommand):
    """The heroes keep only what they see now. What the GM had painted into sight goes too."""

    map: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        setting = table.maps.field(self.map).setting
        setting.memories, setting.shown = {}, CellSet()
        play.confide(events.ExploredForgotten())


@dataclass
class LetBe(TableCommand):
    """No fight begins, and seeing these again stops nobody."""

    map: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        for who in ground.tokens.keys() & self.who:
            ground.tokens[who].is_let_be = True

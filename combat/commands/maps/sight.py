"""How a map is seen: whose sight counts, its light, what has been explored, and the lights that people carry."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from combat.board import memory
from combat.board.cells import CellSet
from combat.board.field import Field
from combat.board.lookout import SHARED
from combat.board.setting import Ambient, Sight
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.outsiders import minding_sight
from combat.models import Seat
from combat.rules.inventory import Item
from combat.rules.lamps import LAMPS, lamp_named
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store import inventories
from combat.store.table import Table
from combat.wording import show

Mode = Literal["none", "fog", "party", "own"]


def mode_of(ground: Field) -> Mode:
    if ground.setting.sight:
        return ground.setting.sight
    return "fog" if ground.setting.has_fog else "none"


def switch_sight(ground: Field, sight: Sight) -> None:
    """What was known by the old way is remembered by the new."""
    setting = ground.setting
    if sight != setting.sight:
        known = list(setting.memories.values())
        if not setting.sight:
            known = [memory.Memory(each.cells) for each in known]  # the map has changed unwatched since
            known += [memory.Memory(setting.revealed)] * setting.has_fog
        if sight:
            setting.memories = dict.fromkeys(ground.heroes.keys if sight == "own" else [SHARED], memory.merged(known))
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
                setting.revealed = memory.merged(list(setting.memories.values())).cells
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


@dataclass
class CarryLight(TableCommand):
    """Lights one from his pack, or with none named puts his out. The GM can light one that he did not have."""

    gm_only: ClassVar[bool] = False
    who: str
    lamp: Literal["", "torch", "lantern", "candle"] = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        inventory = inventories.inventory_of(table, self.who)
        owner = inventory.owner
        if self.lamp == owner.lamp:
            return
        for item in inventory.pack:
            item.is_lit = False
        if self.lamp and self.lamp not in (lamp_named(item.text) for item in inventory.pack):
            if not seat.is_gm:
                raise Refusal(say("%(name)s no longer has that.", name=owner.name))
            inventory.add(Item(text=show(LAMPS[self.lamp].name)))
        if self.lamp:
            next(item for item in inventory.pack if lamp_named(item.text) == self.lamp).is_lit = True
        report = play.confide if owner.is_npc and not owner.is_seated else play.tell
        report(events.LampWorked(name=owner.name, lamp=self.lamp or owner.lamp, on=bool(self.lamp)))
        inventories.store(table, inventory)

"""The registry of a campaign's undoable parts. A new kind of thing is one more entry in `KINDS`.

A part is named "<kind>" or "<kind>:<key>", and an image is plain data under such names.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.db.models import Model

from combat import shapes
from combat.board.setting import Setting, Token
from combat.models.keys import new_key
from combat.rules.lamps import lamp_in
from combat.rules.prompts import DECLARE, MOVE
from combat.store import equipment, fight_pieces, redrawings
from combat.store.changes import ANSWER, BATTLEFIELD, FIGHTER, LAMP, ORDER, STEP

if TYPE_CHECKING:
    from combat.store.table import Table

Image = dict[str, Any]
Unsaved = list[tuple[Model, str]]  # rows, each with a column to save
CHARACTERS, MAPS, EQUIPMENT = "characters", "maps", "equipment"
ENCOUNTERS, CONTAINERS = "encounters", "containers"
# What an earlier release did not store is read as its default, or the next command would seem to have changed it.
NEW_SETTING, NEW_TOKEN = shapes.dump(Setting()), shapes.dump(Token(0, 0))


class PartKind(ABC):
    owner = ""  # the rows among which a part's key is found

    @abstractmethod
    def read(self, table: "Table", key: str) -> Any: ...

    @abstractmethod
    def put(self, table: "Table", key: str, data: Any) -> Unsaved: ...

    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        """The names, from `changes.py`, of what differs."""
        return [part]

    def shortened(self, part: str, old: Any, new: Any) -> Image:
        """What the journal keeps in order to put `old` back."""
        return {part: old}


class Column(PartKind):
    def __init__(self, row_of: Callable[["Table", str], Model], column: str, owner: str = "") -> None:
        self.row_of, self.column, self.owner = row_of, column, owner

    def read(self, table: "Table", key: str) -> Any:
        return getattr(self.row_of(table, key), self.column)

    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        row = self.row_of(table, key)
        setattr(row, self.column, data)
        return [(row, self.column)]


class FightState(Column):
    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        pieces = list(fight_pieces.changed(old, new))
        if not fight_pieces.is_same_step(old, new):
            return [STEP, *pieces]
        if new["step"]["kind"] in (MOVE, DECLARE):
            return [piece.replace(f"{ANSWER}:", f"{ORDER}:", 1) for piece in pieces]
        return pieces

    def shortened(self, part: str, old: Any, new: Any) -> Image:
        if not fight_pieces.is_same_step(old, new):
            return {part: old}
        return {piece: before for piece, (before, _) in fight_pieces.changed(old, new).items()}


class Pack(Column):
    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        return [part] if lamp_in(old) == lamp_in(new) else [part, LAMP, *_battlefield(table)]


class Requests(Column):
    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        table.rows[key].has_requests = bool(data)
        return [*super().put(table, key, data), (table.rows[key], "has_requests")]


class Listing(PartKind):
    owner = CHARACTERS

    def read(self, table: "Table", key: str) -> Any:
        return {"name": table.rows[key].name, "is_retired": table.rows[key].is_retired}

    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        row = table.rows[key]
        row.name, row.is_retired = data["name"], data["is_retired"]
        return [(row, "name"), (row, "is_retired")]


class ArmouryEntry(PartKind):
    owner = EQUIPMENT

    def read(self, table: "Table", key: str) -> Any:
        entry = equipment.catalogue_of(table.campaign).entries[key]
        return {"kind": table.game.kind_of(entry), "entry": shapes.dump(entry)}

    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        equipment.store(table.campaign, data["kind"], shapes.load(table.game.kinds[data["kind"]].shape, data["entry"]))
        return []


class MapLayout(Column):
    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        row = table.maps.row(key)
        row.layout, row.layout_stamp = data, new_key()
        return [(row, "layout"), (row, "layout_stamp")]

    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        return [part, *_battlefield(table)]

    def shortened(self, part: str, old: Any, new: Any) -> Image:
        return {f"drawing:{part.partition(':')[2]}": shapes.dump(redrawings.between(new, old))}


class SettingField(PartKind):
    """Its key is "<map>:<field>". None stands for one that is not there."""

    owner = MAPS

    def _within(self, setting: dict[str, Any]) -> dict[str, Any]:
        return setting

    def read(self, table: "Table", key: str) -> Any:
        map_key, _, name = key.partition(":")
        return self._completed(name, self._within(table.maps.row(map_key).setting).get(name))

    def _completed(self, name: str, stored: Any) -> Any:
        return NEW_SETTING.get(name) if stored is None else stored

    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        map_key, _, name = key.partition(":")
        row = table.maps.row(map_key)
        within = self._within(row.setting)
        within[name] = data
        if data is None:
            del within[name]
        return [(row, "setting")]

    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        name = part.rpartition(":")[2]
        if name in ("pointers", "sketches"):  # only for people to look at
            return [f"setting:{name}"]
        return [f"setting:{name}", *_battlefield(table)]


class MapToken(SettingField):
    """Its key is "<map>:<who>"."""

    def _within(self, setting: dict[str, Any]) -> dict[str, Any]:
        tokens: dict[str, Any] = setting.setdefault("tokens", {})
        return tokens

    def _completed(self, name: str, stored: Any) -> Any:
        return stored and NEW_TOKEN | stored

    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        who = part.rpartition(":")[2]
        is_sealed = table.fight is not None and table.fight.step.kind in (MOVE, DECLARE)
        if is_sealed and old and new and old | {"plan": None} == new | {"plan": None}:
            return [f"{ORDER}:{who}"]
        return [f"token:{who}", *_battlefield(table)]


class MapMemory(SettingField):
    """Its key is "<map>:<who>", so that undoing one hero's walk does not take another's."""

    def _within(self, setting: dict[str, Any]) -> dict[str, Any]:
        memories: dict[str, Any] = setting.setdefault("memories", {})
        return memories

    def _completed(self, name: str, stored: Any) -> Any:
        return stored

    def changes(self, table: "Table", part: str, old: Any, new: Any) -> list[str]:
        return [f"memory:{part.rpartition(':')[2]}", *_battlefield(table)]


class MapPicture(PartKind):
    owner = MAPS

    def read(self, table: "Table", key: str) -> Any:
        row = table.maps.row(key)
        return {"picture": row.picture, "pixels_per_cell": row.pixels_per_cell}

    def put(self, table: "Table", key: str, data: Any) -> Unsaved:
        row = table.maps.row(key)
        row.picture, row.pixels_per_cell = data["picture"], data["pixels_per_cell"]
        return [(row, "picture"), (row, "pixels_per_cell")]


def _battlefield(table: "Table") -> list[str]:
    return [BATTLEFIELD] if table.fight else []


def _campaign(table: "Table", key: str) -> Model:
    return table.campaign


def _fight(table: "Table", key: str) -> Model:
    return table.campaign.fight


def _character(table: "Table", key: str) -> Model:
    return table.rows[key]


def _map(table: "Table", key: str) -> Model:
    return table.maps.row(key)


def _encounter(table: "Table", key: str) -> Model:
    row: Model = table.prepared(ENCOUNTERS, key)
    return row


def _container(table: "Table", key: str) -> Model:
    row: Model = table.prepared(CONTAINERS, key)
    return row


KINDS: dict[str, PartKind] = {
    "campaign_name": Column(_campaign, "name"),
    "world": Column(_campaign, "world"),
    "fight": FightState(_fight, "state"),
    "plan": Column(_fight, "plan"),  # an encounter's reserves
    "shown_map": Column(_fight, "shown_map"),
    "listing": Listing(),
    "sheet": Column(_character, "sheet", CHARACTERS),
    "condition": Column(_character, "condition", CHARACTERS),
    "pack": Pack(_character, "pack", CHARACTERS),
    "is_lootable": Column(_character, "is_lootable", CHARACTERS),
    "notes": Column(_character, "notes", CHARACTERS),
    "portrait": Column(_character, "portrait", CHARACTERS),  # only as a disguise takes it away and gives it back
    "career": Column(_character, "career", CHARACTERS),
    "requests": Requests(_character, "requests", CHARACTERS),
    "advancement": Column(_campaign, "advancement"),
    "entry": ArmouryEntry(),
    "map_name": Column(_map, "name", MAPS),
    "layout": MapLayout(_map, "layout", MAPS),
    "setting": SettingField(),
    "token": MapToken(),
    "memory": MapMemory(),
    "map_picture": MapPicture(),
    "run": Column(_encounter, "run", ENCOUNTERS),
    "contents": Column(_container, "contents", CONTAINERS),
}


@dataclass(frozen=True)
class PieceKind:
    """What `PartKind.shortened` may keep in the journal in place of a whole part."""

    owner: str
    whole: str  # the part's name, with {} for the piece's key
    put_back: Callable[[Any, str, Any], Any]  # given the part as it became, the piece's name and its data


def _redrawn(layout: Any, name: str, data: Any) -> Any:
    return shapes.load(redrawings.Redrawing, data).applied_to(layout)


PIECES = {
    FIGHTER: PieceKind(CHARACTERS, "fight", fight_pieces.with_piece),
    ANSWER: PieceKind(CHARACTERS, "fight", fight_pieces.with_piece),
    "drawing": PieceKind(MAPS, "layout:{}", _redrawn),
}


def whole_name(name: str) -> str:
    kind, _, key = name.partition(":")
    return PIECES[kind].whole.format(key) if kind in PIECES else name


def widened(before: Image, as_it_became: Callable[[str], Any]) -> Image:
    """An entry's before-image with whole parts in place of its pieces."""
    image: Image = {}
    for name, data in before.items():
        part = whole_name(name)
        if piece := PIECES.get(name.partition(":")[0]):
            data = piece.put_back(image[part] if part in image else as_it_became(part), name, data)
        image[part] = data
    return image


def characters_in(image: Image) -> list[str]:
    parts = (part.partition(":") for part in image)
    return [key for kind, _, key in parts if KINDS[kind].owner == CHARACTERS]

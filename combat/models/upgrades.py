"""How one upgrade step reaches a thing wherever it is stored: in its row, in a larger document, or in a before-image.

The journal keeps a fighter without his fight and a token without its map. So a step names the smallest kind of thing
that it changes, and is given each one alone. docs/formats.md lists the kinds.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Stored = dict[str, Any]
ENTRY_COLUMNS = ("key", "name", "source", "retired")  # the rest of an armoury's entry is its figures


@dataclass(frozen=True)
class Document:
    game: str
    kind: str
    data: Any
    name: str = ""  # a field's, which a step may change, or for "figures" the kind of entry


Change = Callable[[Document], Document]
Step = Mapping[str, Change]  # by the kind that each change is for
Upgrade = Callable[[str, Any], Any]  # the first release's form of a step: from a kind and its data to the new data


@dataclass(frozen=True)
class Walk:
    """One step over one document, from the inside out."""

    step: Step | Upgrade
    game: str

    def over(self, kind: str, data: Any, name: str = "") -> Any:
        if data is None:
            return None
        if kind == "image":
            return dict(self._image_part(part, each) for part, each in data.items())
        if kind in INSIDES:
            data = INSIDES[kind](self, data)
        return self._changed(kind, data, name).data

    def _changed(self, kind: str, data: Any, name: str) -> Document:
        if callable(self.step):
            return Document(self.game, kind, self.step(kind, data), name)
        document = Document(self.game, kind, data, name)
        return self.step[kind](document) if kind in self.step else document

    def _each(self, kind: str, things: Stored) -> Stored:
        return {key: self.over(kind, each) for key, each in things.items()}

    def _fields(self, kind: str, fields: Stored) -> Stored:
        changed = [self._changed(kind, value, name) for name, value in fields.items()]
        return {each.name: each.data for each in changed}

    def _image_part(self, part: str, data: Any) -> tuple[str, Any]:
        kind = part.partition(":")[0]
        if kind == "setting":  # one field of it. None, for a field that was not set, is renamed too.
            of_map, _, name = part.rpartition(":")
            field = self._changed("setting_field", data, name)
            return f"{of_map}:{field.name}", field.data
        return part, self.over(kind, data)

    def in_fight(self, fight: Stored) -> Stored:
        return fight | {
            "step": fight["step"] | {"prompts": self._each("prompt", fight["step"].get("prompts", {}))},
            "fighters": self._each("fighter", fight.get("fighters", {})),
            "declarations": self._each("declaration", fight.get("declarations", {})),
        }

    def in_answer(self, answer: Stored) -> Stored:
        return {kind: self.over(kind, each) for kind, each in answer.items()}

    def in_setting(self, setting: Stored) -> Stored:
        fields = self._fields("setting_field", {name: each for name, each in setting.items() if name != "tokens"})
        if "tokens" not in setting:
            return fields
        return {"tokens": self._each("token", setting["tokens"])} | fields

    def in_layout(self, layout: Stored) -> Stored:
        return self._fields("layout_field", layout)

    def in_drawing(self, drawing: Stored) -> Stored:
        """A stretch points into the whole list by position, so a step must keep the number and order of its items."""
        lists: dict[str, list[Stored]] = {}
        for name, stretches in drawing["lists"].items():
            for stretch in stretches:
                added = self._changed("layout_field", stretch["then"], name)
                lists.setdefault(added.name, []).append(stretch | {"then": added.data})
        return {"values": self._fields("layout_field", drawing["values"]), "lists": lists}

    def in_entry(self, stored: Stored) -> Stored:
        return stored | {"entry": self._whole_entry(stored["kind"], stored["entry"])}

    def _whole_entry(self, kind: str, entry: Stored) -> Stored:
        columns = {name: each for name, each in entry.items() if name in ENTRY_COLUMNS}
        figures: Stored = self.over("figures", {name: entry[name] for name in entry if name not in columns}, kind)
        return columns | figures

    def in_simulation(self, scene: Stored) -> Stored:
        characters = [
            each | {kind: self.over(kind, each[kind]) for kind in ("sheet", "condition")}
            for each in scene["characters"]
        ]
        return {
            "characters": characters,
            "entries": [[kind, self._whole_entry(kind, entry)] for kind, entry in scene["entries"]],
            "world": self.over("world", scene["world"]),
            "fight": self.over("fight", scene["fight"]),
        }


# The kinds that hold things of other kinds.
INSIDES: dict[str, Callable[[Walk, Stored], Stored]] = {
    "fight": Walk.in_fight,
    "answer": Walk.in_answer,
    "setting": Walk.in_setting,
    "layout": Walk.in_layout,
    "drawing": Walk.in_drawing,
    "entry": Walk.in_entry,
    "simulation_scene": Walk.in_simulation,
}

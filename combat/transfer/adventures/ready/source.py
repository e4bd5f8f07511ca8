"""A ready adventure as it is written, in one language. `docs/formats.md` describes it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from annotated_types import MaxLen
from pydantic import ConfigDict, with_config

from combat import shapes
from combat.board.cells import Cell
from combat.board.setting import Size
from combat.rules.encounters import Group
from combat.rules.games import GAMES
from combat.rules.inventory import Item
from combat.rules.refusals import Malformed
from combat.rules.words import in_language, say
from combat.transfer.adventures.format import LONGEST_NAME
from combat.transfer.adventures.ready.map_source import MapSource
from combat.transfer.adventures.ready.shelf import ReadyAdventure

Name = Annotated[str, MaxLen(LONGEST_NAME)]


@dataclass
class Note:
    """A Markdown file, whose first line is its name."""

    name: str
    text: str


@dataclass
class VillagerSource:
    name: Name
    face: str = ""
    page: str = ""


@dataclass
class ItemSource(Item):
    dice: str = ""


@dataclass
class ContainerSource:
    name: Name
    items: list[ItemSource] = field(default_factory=list)


@dataclass
class GroupSource(Group):
    at: list[Cell] = field(default_factory=list)  # one NPC is placed at each
    size: Size = 1
    is_hidden: bool = False
    alias_face: str = ""  # what those who are placed wear until their name is revealed


@dataclass
class EncounterSource:
    name: Name
    groups: list[GroupSource]
    notes: str = ""
    map: str = ""
    tells_name: bool = True


@with_config(ConfigDict(extra="forbid"))
@dataclass
class Source:
    name: Name
    summary: str
    entries: dict[str, dict[str, dict[str, Any]]]  # by kind and key
    pages: dict[str, Note]
    handouts: dict[str, Note]
    tables: dict[str, Note]
    template: dict[str, dict[str, Any]] = field(default_factory=dict)
    villager: dict[str, VillagerSource] = field(default_factory=dict)
    container: dict[str, ContainerSource] = field(default_factory=dict)
    encounter: dict[str, EncounterSource] = field(default_factory=dict)
    map: dict[str, MapSource] = field(default_factory=dict)


def source_of(adventure: ReadyAdventure, language: str) -> Source:
    written, texts = _in_one_language(adventure.written, language), adventure.texts(language)
    entries = {kind: written.pop(kind, {}) for kind in GAMES[adventure.game_key].kinds}
    notes = {"pages": _notes(texts), "handouts": _notes(texts / "handouts"), "tables": _notes(texts / "tables")}
    return shapes.read(Source, written | notes | {"entries": entries})


def _in_one_language(value: Any, language: str) -> Any:
    if isinstance(value, list):
        return [_in_one_language(each, language) for each in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "pt"}:
        return in_language(value, language)
    return {key: _in_one_language(each, language) for key, each in value.items()}


def _notes(folder: Path) -> dict[str, Note]:
    notes = {}
    for path in sorted(folder.glob("*.md")):
        heading, _, text = path.read_text("utf-8").partition("\n")
        if not heading.startswith("# "):
            raise Malformed(say("“%(name)s” is missing.", name=path.name + ": # …"))
        notes[path.stem] = Note(heading.removeprefix("# ").strip(), text.strip() + "\n")
    return notes

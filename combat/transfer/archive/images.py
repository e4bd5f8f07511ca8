"""Checks a before-image from a file: everything that an undo would put back, whole or in pieces."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, make_dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import Field

from combat import shapes
from combat.board.layout import MOST_SEGMENTS, Layout
from combat.board.memory import Memory
from combat.board.setting import Token
from combat.rules.game import Game
from combat.rules.games import GAMES
from combat.rules.prompts import Prompt
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.store.maps import SETTING_SHAPES
from combat.store.parts import KINDS, PIECES, Image
from combat.store.redrawings import Redrawing, Stretch
from combat.transfer.archive.parts import document_shapes
from combat.transfer.picture import MOST_PIXELS_PER_CELL
from combat.transfer.vetting import KEY, WORDS, Key, Name, checked, checked_entry, checked_plain

# For each kind of part or piece, the rows among which its key is found, if it has one.
OWNERS = {kind: each.owner for kind, each in (KINDS | PIECES).items()}
LAYOUT_SHAPES: dict[str, Any] = {each.name: each.type for each in fields(Layout)}


@dataclass
class Listing:
    name: Name
    is_retired: bool


@dataclass
class StoredEntry:
    kind: str
    entry: dict[str, Any]


@dataclass
class MapPicture:
    picture: Key
    pixels_per_cell: Annotated[int, Field(ge=1, le=MOST_PIXELS_PER_CELL)]


IMAGE_SHAPES = {
    "listing": Listing,
    "token": Token | None,
    "memory": Memory | None,
    "map_picture": MapPicture,
    "shown_map": str,
    "notes": str,
    "portrait": Annotated[str, Field(max_length=40, pattern=KEY)],
    "is_lootable": bool,
    "campaign_name": Name,
    "map_name": Annotated[str, Field(max_length=60, pattern=WORDS)],
    "entry": StoredEntry,
    "drawing": Redrawing,
}


@cache
def image_shapes(game_key: str) -> dict[str, Any]:
    """A test fails while any kind in `store.parts` is missing from here."""
    game = GAMES[game_key]
    in_fight = get_type_hints(game.fight)
    (_, fighter), (_, declaration) = get_args(in_fight["fighters"]), get_args(in_fight["declarations"])
    answer = make_dataclass("Answer", [("prompt", Prompt | None), ("declaration", declaration | None)])
    return document_shapes(game) | IMAGE_SHAPES | {"fighter": fighter, "answer": answer | None}


def checked_image(game: Game, image: Image, keys: Mapping[str, set[str]]) -> Image:
    """`keys` are those of the file's rows. An import keeps them, so a part is named here as it was there."""
    for part in image:
        _check_name(part, keys)
    return {part: _checked_part(game, part, data) for part, data in image.items()}


def _check_name(part: str, keys: Mapping[str, set[str]]) -> None:
    kind, *names = part.split(":")
    if kind not in OWNERS or len(names) != _names_after(kind):
        raise _unknown(part)
    if names and names[0] not in keys[OWNERS[kind]]:
        raise Malformed(say("“%(name)s” is missing.", name=part[:80]))


def _names_after(kind: str) -> int:
    if kind in ("setting", "token", "memory"):  # a map, and then a field or a character
        return 2
    return 1 if OWNERS[kind] else 0


def _checked_part(game: Game, part: str, data: Any) -> Any:
    kind = part.partition(":")[0]
    if kind == "setting":
        return _checked_field(SETTING_SHAPES, part.rpartition(":")[2], data, may_be_unset=True)
    if kind == "entry":
        stored = checked(StoredEntry, data, kind)
        return {"kind": stored.kind, "entry": shapes.dump(checked_entry(game, stored.kind, stored.entry))}
    if kind == "drawing":
        return _checked_drawing(checked(Redrawing, data, kind))
    if kind == "plan" and data == {}:  # no encounter started the fight
        return data
    return checked_plain(image_shapes(game.key)[kind], data, kind)


def _checked_field(known: dict[str, Any], name: str, data: Any, may_be_unset: bool = False) -> Any:
    if name not in known:
        raise _unknown(name)
    if data is None and may_be_unset:
        return None
    return checked_plain(known[name], data, name)


def _checked_drawing(drawing: Redrawing) -> Any:
    """Whether it makes a layout with the rest is known only at its undo, which refuses one that is not."""
    drawing.values = {name: _checked_field(LAYOUT_SHAPES, name, each) for name, each in drawing.values.items()}
    for name, stretches in drawing.lists.items():
        if get_origin(LAYOUT_SHAPES.get(name)) is not tuple:
            raise _unknown(name)
        if not _is_within_a_layout(stretches):
            raise Malformed(say("“%(name)s” is not valid.", name="drawing." + name))
        for stretch in stretches:
            stretch.then = _checked_field(LAYOUT_SHAPES, name, stretch.then)
    return shapes.dump(drawing)


def _is_within_a_layout(stretches: list[Stretch]) -> bool:
    """A few bytes could otherwise ask for every wall a million times over."""
    if not all(0 <= each.start <= each.stop for each in stretches):
        return False
    return sum(each.stop - each.start + len(each.then) for each in stretches) <= MOST_SEGMENTS


def _unknown(name: str) -> Malformed:
    return Malformed(say("“%(name)s” is not a known key.", name=name[:40]))

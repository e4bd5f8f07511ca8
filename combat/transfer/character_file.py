"""One character as JSON, with the armoury's entries that he names and his portrait."""

import json
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import MaxLen
from pydantic import Base64Bytes, Field

from combat import shapes
from combat.commands.campaigns.imports import ImportCharacter
from combat.models import Character
from combat.models.document import current_format
from combat.rules.careers import Career
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.coins import COINS
from combat.rules.differences import keys_in
from combat.rules.faces import check_face, face_in
from combat.rules.game import Game
from combat.rules.inventory import MOST_ITEMS, Item
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.store import equipment
from combat.store.careers import career_of
from combat.store.portraits import portrait_of
from combat.transfer import artwork
from combat.transfer.decoding import open_picture, upright_pixels
from combat.transfer.envelope import open_envelope, read_saved_json
from combat.transfer.foreign_gear import check_references, match_entries, rekeyed
from combat.transfer.vetting import WORDS, Name, checked, checked_entry, upgraded

FORMAT = 1
MOST_BYTES = 2_000_000
MOST_ENTRIES = 300
LONGEST_NOTES = 20_000


@dataclass
class Written:
    name: Name
    sheet: dict[str, Any]
    condition: dict[str, Any]
    role: Character.Role = Character.Role.PLAYER
    pack: Annotated[list[Any], MaxLen(MOST_ITEMS + len(COINS))] = field(default_factory=list)
    notes: Annotated[str, Field(max_length=LONGEST_NOTES, pattern=WORDS)] = ""
    entries: Annotated[list[dict[str, Any]], MaxLen(MOST_ENTRIES)] = field(default_factory=list)
    portrait: Base64Bytes = b""
    face: str = ""
    career: Career = field(default_factory=Career)


def write_character(row: Character) -> bytes:
    game, catalogue = row.campaign.game, equipment.catalogue_of(row.campaign)
    portrait = row.campaign.pictures.filter(key=row.portrait).first()
    needed = _needed(catalogue, shapes.load(game.sheet, row.sheet), [shapes.load(Item, each) for each in row.pack])
    data = {
        "holds": "character",
        "format": FORMAT,
        "documents": current_format(),
        "game": game.key,
        **{name: getattr(row, name) for name in ("name", "role", "sheet", "condition", "pack", "notes")},
        "entries": [equipment.as_columns(game.kind_of(entry), entry) for entry in needed],
        "portrait": b64encode(portrait.data).decode() if portrait else "",
        "face": face_in(portrait_of(game.key, row)),
        "career": shapes.dump(_career(row, {entry.key for entry in needed})),
    }
    return json.dumps(data, ensure_ascii=False, indent=2).encode()


def _career(row: Character, carried: set[str]) -> Career:
    """His history names only the entries that the file holds."""
    career, shape = career_of(row), row.campaign.game.sheet
    for milestone in career.history:
        milestone.changes = [each for each in milestone.changes if carried.issuperset(keys_in(shape, each))]
    career.history = [each for each in career.history if each.changes or each.kind != "edit"]
    return career


def read_character(data: bytes) -> ImportCharacter:
    if len(data) > MOST_BYTES:
        raise Malformed(say("The file is too large: the limit is %(most)s MB.", most=MOST_BYTES // 1_000_000))
    plain = read_saved_json(data)
    game, documents = open_envelope(plain, "character", FORMAT)
    written = shapes.read(Written, plain)
    sheet, condition, pack = (
        checked(shape, upgraded(game, kind, getattr(written, kind), documents), kind)
        for kind, shape in (("sheet", game.sheet), ("condition", game.condition), ("pack", list[Item]))
    )
    catalogue = Catalogue(_entry(game, each, documents) for each in written.entries)
    for described in (sheet, *catalogue.entries.values()):
        check_references(described, catalogue)
    if lost := [item.entry for item in pack if item.entry and item.entry not in catalogue.entries]:
        raise Malformed(say("“%(name)s” is missing.", name="entries." + lost[0][:40]))
    entries = _needed(catalogue, sheet, pack)
    portrait = _portrait(written.portrait)
    if written.face:
        check_face(written.face)
    return ImportCharacter(
        game.key,
        written.role,
        written.name,
        sheet,
        condition,
        pack,
        written.notes,
        portrait,
        entries,
        face=written.face,
        career=written.career,
    )


def in_terms_of(arrival: ImportCharacter, catalogue: Catalogue) -> None:
    """Where the armoury has an entry of the same key, or of the same kind and name, he uses that one."""
    keys, arrival.entries = match_entries(arrival.entries, catalogue)
    arrival.sheet, arrival.condition = rekeyed(arrival.sheet, keys), rekeyed(arrival.condition, keys)
    arrival.pack = [rekeyed(each, keys) for each in arrival.pack]
    for change in (each for milestone in arrival.career.history for each in milestone.changes):
        change.key = keys.get(change.key, change.key)


def _needed(catalogue: Catalogue, sheet: object, pack: list[Item]) -> list[Entry]:
    packed = catalogue.pick(Entry, (item.entry for item in pack))
    named = [entry for described in (sheet, *packed) for entry in catalogue.needed_by(described)]
    return list({entry.key: entry for entry in (*named, *packed)}.values())


def _entry(game: Game, row: dict[str, Any], documents: int) -> Entry:
    figures = checked(dict[str, Any], row.get("figures"), "figures")
    figures = upgraded(game, "figures", figures, documents, str(row.get("kind")))
    columns = {column: row[column] for column in equipment.COLUMNS if column in row}
    checked(Name, row.get("name"), "name")
    return checked_entry(game, row.get("kind", ""), figures | columns)


def _portrait(data: bytes) -> bytes:
    """One that Astellas drew is kept as it is, since drawing it again would blur it."""
    if not data:
        return b""
    picture = open_picture(data, artwork.MOST_MEGAPIXELS * 1_000_000)
    is_ours = picture.format == "JPEG" and picture.size == (artwork.PORTRAIT_SIDE,) * 2 and not picture.getexif()
    upright_pixels(picture)
    return data if is_ours else artwork.portrait(data)

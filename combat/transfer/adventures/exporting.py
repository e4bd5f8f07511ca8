"""Writes an adventure's file: the chosen things as they were before anyone played, with the gear and pictures."""

import json
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from combat import shapes
from combat.board.setting import Setting, Token
from combat.commands.rooms.unplayed import Fresh, unplayed
from combat.models import BattleMap, Character, Encounter, Seat
from combat.models.document import current_format
from combat.notes.markdown import pictures_in
from combat.rules.catalogue import Entry
from combat.rules.encounters import Post, Run
from combat.rules.refusals import Refusal
from combat.rules.treasure import Contents
from combat.rules.words import say
from combat.store import equipment
from combat.store.portraits import portrait_of
from combat.store.snapshot import one_moment
from combat.transfer.adventures.choice import Choice
from combat.transfer.adventures.format import COLUMNS, FORMAT, LONGEST_NAME, as_prepared
from combat.transfer.archive.packing import write_lines
from combat.transfer.archive.parts import MANIFEST

Row = dict[str, Any]


def export_adventure(
    seat: Seat, file: IO[bytes], name: str = "", folders: Collection[str] = (), maps: Collection[str] = ()
) -> None:
    """`folders` are top folders, with "" for the pages outside any. With neither folders nor maps, everything goes."""
    with one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        seat = Seat.objects.get(pk=seat.pk)  # the caller's campaign may name an older armoury
        campaign = seat.campaign
        choice = Choice(seat, folders, maps)
        if not any(choice.rows.values()):
            raise Refusal(say("There is nothing prepared to export yet."))
        counts = _Packer(choice).write(archive)
        manifest = {"holds": "adventure", "format": FORMAT, "documents": current_format(), "game": campaign.game_key}
        title = (name.strip() or str(campaign))[:LONGEST_NAME]
        archive.writestr(MANIFEST, json.dumps({**manifest, "name": title, "rows": counts}, indent=2))


def _columns(part: str, row: object) -> Row:
    return {column: getattr(row, column) for column in COLUMNS[part].split()}


class _Packer:
    def __init__(self, choice: Choice) -> None:
        self.choice, self.campaign = choice, choice.seat.campaign
        self.game, self.catalogue = self.campaign.game, equipment.catalogue_of(self.campaign)
        self.npcs = {key: row for key, row in choice.offered["characters"].items() if row.role == Character.Role.NPC}
        self.fresh: dict[str, Fresh] = {}
        self.tokens: dict[str, dict[str, Token]] = {key: {} for key in choice.rows["maps"]}
        self.gear: dict[str, Entry] = {}
        self.pictures: set[str] = set()

    def write(self, archive: ZipFile) -> dict[str, int]:
        """Each part notes what it needs of those after it."""
        parts = {
            "encounters": map(self._encounter, self.choice.of("encounters")),
            "maps": map(self._map, self.choice.of("maps")),
            "characters": self._characters(),
            "containers": self._containers(),
            **{part: self._pictured(part) for part in ("handouts", "villagers", "roll_tables")},
            "pages": self._pages(),
            "page_pictures": self._page_pictures(),
            "equipment": self._equipment(),
            "pictures": self._pictures(),
        }
        counts = {}
        for part, rows in parts.items():
            with archive.open(f"{part}.jsonl", "w", force_zip64=True) as member:
                counts[part] = write_lines(member, rows)
        for number, row in enumerate(self._pictures(), 1):
            data = self.campaign.pictures.values_list("data", flat=True).get(key=row["key"])
            archive.writestr(f"pictures/{number}.data", bytes(data), ZIP_STORED)
        return counts

    def _placed(self, run: Run, battle_map: BattleMap) -> Run:
        tokens = shapes.load(dict[str, Token], battle_map.setting.get("tokens", {}))
        before = unplayed(self.game, self.catalogue, run, tokens, self.npcs)
        self.tokens[battle_map.key] |= before.tokens
        self.fresh |= before.npcs
        self.pictures.update(each.portrait for each in before.run.disguises)
        return before.run

    def _encounter(self, row: Encounter) -> Row:
        battle_map = self.choice.rows["maps"].get(row.map)
        run = self._placed(shapes.load(Run, row.run), battle_map) if battle_map else Run()
        run.posts = [
            each if self.choice.has("npc", each.template) else replace(each, template="") for each in run.posts
        ]
        groups = [each for each in row.groups if self.choice.has("npc", each["template"])]
        changes = {"groups": groups, "run": shapes.dump(run), "map": row.map if battle_map else ""}
        return _columns("encounters", row) | changes

    def _map(self, row: BattleMap) -> Row:
        self._placed(Run(posts=[Post(who) for who in self._bystanders(row)]), row)
        setting = as_prepared(shapes.load(Setting, row.setting))
        setting.tokens = self.tokens[row.key]
        setting.pins = {
            key: pin for key, pin in setting.pins.items() if pin.trap or self.choice.has(pin.kind, pin.target)
        }
        layout = BattleMap.objects.values_list("layout", flat=True).get(pk=row.pk)
        layout["stairs"] = [each for each in layout.get("stairs", ()) if self.choice.has("map", each["map"])]
        self.pictures.add(row.picture)
        own = {column: getattr(row, column) for column in COLUMNS["maps"].split() if column != "layout"}
        return own | {"layout": layout, "setting": shapes.dump(setting)}

    def _bystanders(self, row: BattleMap) -> list[str]:
        """NPCs who stand on it for no encounter, and whom play has not touched."""
        engaged = {*self.fresh, *(self.campaign.fight.state or {}).get("fighters", ())}
        engaged.update(who for each in self.choice.of("encounters") for who in each.run.get("arrivals", ()))
        idle = [who for who, token in row.setting.get("tokens", {}).items() if not token.get("has_fought")]
        npcs = [self.npcs[who] for who in idle if who in self.npcs and who not in engaged]
        return [each.key for each in npcs if not each.is_retired and each.seat_id is None]

    def _characters(self) -> Iterator[Row]:
        placed = {who: self.npcs[who] for who in self.fresh}
        for character in sorted((self.choice.rows["characters"] | placed).values(), key=lambda each: each.pk):
            row: Row = _columns("characters", character) | {"portrait": portrait_of(self.game.key, character)}
            if character.key in placed:
                row |= vars(self.fresh[character.key]) | {"is_retired": False}
            sheet = shapes.load(self.game.sheet, row["sheet"])
            row["condition"] = shapes.dump(self.game.fresh_condition(sheet, self.catalogue))
            self.gear |= {each.key: each for each in self.catalogue.needed_by(sheet)}
            self._need(item["entry"] for item in row["pack"])
            self.pictures.add(row["portrait"])
            yield row

    def _need(self, keys: Iterator[str]) -> None:
        for entry in self.catalogue.pick(Entry, list(keys)):
            self.gear |= {each.key: each for each in (*self.catalogue.needed_by(entry), entry)}

    def _containers(self) -> Iterator[Row]:
        for row in self.choice.of("containers"):
            contents = shapes.load(Contents, row.contents).as_prepared()
            self._need(each.item.entry for each in contents.stock)
            yield _columns("containers", row) | {"contents": shapes.dump(contents)}

    def _pictured(self, part: str) -> Iterator[Row]:
        for row in (_columns(part, each) for each in self.choice.of(part)):
            self.pictures.update((row.get("picture", ""), row.get("portrait", "")))
            if not self.choice.has("page", row.get("page", "")):
                row.pop("page", None)
            yield row

    def _pages(self) -> Iterator[Row]:
        for page in self.choice.of("pages"):
            yield _columns("pages", page) | {"links": self.choice.links_of(page)}

    def _page_pictures(self) -> Iterator[Row]:
        pages = self.choice.rows["pages"]
        for row in self.campaign.page_pictures.values("page", "picture"):
            if row["page"] in pages and row["picture"] in pictures_in(pages[row["page"]].text):
                self.pictures.add(row["picture"])
                yield dict(row)

    def _equipment(self) -> Iterator[Row]:
        for entry in self.gear.values():
            yield equipment.as_columns(self.game.kind_of(entry), entry)

    def _pictures(self) -> Iterator[Row]:
        for row in self.campaign.pictures.order_by("pk").values("key", "media_type"):
            if row["key"] in self.pictures:
                yield dict(row)

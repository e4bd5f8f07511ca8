"""Brings an adventure's file into a campaign of its game, whole or not at all."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from hashlib import blake2b
from typing import IO, Any

from django.db import IntegrityError

from combat import shapes
from combat.board.setting import Setting
from combat.commands import execution
from combat.commands.adventures.events import AdventureImported
from combat.commands.adventures.imports import LIMITS, ImportAdventure, check_room
from combat.commands.campaigns.edits import MOST_ENTRIES
from combat.commands.maps.tokens import MOST_TOKENS
from combat.models import Campaign, Character, Equipment, Fight, Seat
from combat.models.keys import new_key
from combat.notes.links import folded
from combat.notes.markdown import PICTURE
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.encounters import Run
from combat.rules.inventory import Item
from combat.rules.powers.power import calls_of
from combat.rules.refusals import Malformed, Refusal
from combat.rules.roll_tables import read_rows
from combat.rules.treasure import Contents
from combat.rules.words import say
from combat.store import equipment, pages
from combat.store.arrivals import Arrival, arriving_at
from combat.transfer import rehearsal
from combat.transfer.adventures.choice import top_folder
from combat.transfer.adventures.format import COLUMNS, AdventureFile, as_prepared
from combat.transfer.adventures.keys import Keys, Renamings, free_name
from combat.transfer.archive.parts import PARTS
from combat.transfer.archive.rows import Rows
from combat.transfer.envelope import damaged
from combat.transfer.foreign_gear import check_references, match_entries, rekeyed
from combat.transfer.vetting import checked_entry

Row = dict[str, Any]
NAMED = ("maps", "handouts", "containers", "villagers", "roll_tables", "encounters")
LONGEST_TEXT = 200_000  # of anything but a page


def import_adventure(campaign: Campaign, file: IO[bytes]) -> AdventureImported:
    """In its owner's name. It raises a `Refusal` that says what is wrong with the file."""
    seat = Seat.objects.get(campaign=campaign.pk, user=campaign.owner_id)  # with the campaign as it is now
    return import_as(seat, AdventureFile(file))


def import_as(seat: Seat, adventure: AdventureFile, command_id: str = "") -> AdventureImported:
    campaign = Campaign.objects.get(pk=seat.campaign_id)
    _check_fits(campaign, adventure)
    with arriving_at(campaign) as arrival:
        unpacker = _Unpacker(arrival, adventure)
        try:
            unpacker.stage()
        except IntegrityError as error:
            raise damaged(adventure.name, say("Two rows have the same key or number.")) from error
        with rehearsal.of("characters.jsonl"):
            rehearsal.show_table(arrival.staged.pk)
        arrival.send_pictures_ahead(set(unpacker.keys.new["pictures"].values()))
        report = AdventureImported(name=adventure.name, counts=unpacker.counts, folder=unpacker.folder)
        execution.execute(seat, ImportAdventure(arrival.staged, unpacker.new_entries, report), command_id)
    return report


def _check_fits(campaign: Campaign, adventure: AdventureFile) -> None:
    if adventure.game is not campaign.game:
        raise Refusal(
            say(
                "This adventure is for %(its)s, and this campaign plays %(ours)s.",
                its=adventure.game.name,
                ours=campaign.game.name,
            )
        )
    if adventure.counts.get("equipment", 0) > MOST_ENTRIES:
        raise Refusal(say("An armoury holds at most %(count)s entries.", count=MOST_ENTRIES))
    for part, count in adventure.counts.items():
        if PARTS[part].model in LIMITS:
            check_room(campaign, PARTS[part].model, count)


class _Unpacker:
    def __init__(self, arrival: Arrival, adventure: AdventureFile) -> None:
        self.arrival, self.adventure, self.campaign = arrival, adventure, arrival.destination
        self.game, self.rows = adventure.game, Rows(adventure)
        self.keys, self.renamings = Keys(), Renamings()
        self.counts = dict.fromkeys(COLUMNS, 0)
        self.held_pictures = set(self.campaign.pictures.values_list("key", flat=True))
        self.templates = list(self.campaign.characters.filter(role=Character.Role.TEMPLATE, is_retired=False))
        held = list(self.campaign.pages.filter(is_retired=False).values_list("folder", "name"))
        self.page_names = {folded(name) for _, name in held}
        folders = {folded(top_folder(folder)) for folder, _ in held}
        self.folder = free_name(pages.tidy_folder(adventure.name.replace("/", "-")), folders) if held else ""
        self.characters_of_text = 0

    def stage(self) -> None:
        self.arrival.add(Fight, {})
        self._stage_gear()
        changes: dict[str, Callable[[Row], Row | None]] = {
            "pictures": self._picture,
            "characters": self._character,
            "maps": self._map,
            "handouts": lambda row: row | {"picture": self.keys.of_needed("pictures", row.get("picture", ""))},
            "containers": self._container,
            "villagers": self._villager,
            "pages": self._page,
            "page_pictures": self._page_picture,
        }
        for part, change in changes.items():
            for row in self._read(part):
                self._add(part, change(row))
        # Both are read before either is changed, since their links need every new name.
        tables, encounters = list(self._read("roll_tables")), list(self._read("encounters"))
        for row in tables:
            self._add("roll_tables", self._roll_table(row))
        for row in encounters:
            self._add("encounters", self._encounter(row))
        self.arrival.save()
        self.keys.check_all_came(self.rows.keys)

    def _read(self, part: str) -> Iterator[Row]:
        held = PARTS[part].model._base_manager.filter(campaign=self.campaign)
        taken = set(map(folded, held.values_list("name", flat=True))) if part in NAMED else set()
        for line in self.rows.of(part):
            self.arrival.reach(min(99, self.adventure.percent_read))
            row = {column: line[column] for column in COLUMNS[part].split() if column in line}
            if max(len(row.get("text", "")), len(row.get("notes", ""))) > LONGEST_TEXT:
                raise damaged(
                    f"{part}.jsonl",
                    say("“%(name)s” is too long: the limit is %(most)s.", name="text", most=LONGEST_TEXT),
                )
            if part in NAMED:
                row["name"] = free_name(line["name"], taken)
                if row["name"] != line["name"]:
                    taken.add(folded(row["name"]))
                self.renamings.note(part, line["name"], row["name"])
            yield row

    def _add(self, part: str, row: Row | None) -> None:
        """None is something that the campaign has already."""
        if row is not None:
            self.counts[part] += 1
            self.arrival.add(PARTS[part].model, row | {"key": self.keys.of(part, row.get("key", ""))})

    def _stage_gear(self) -> None:
        """The hidden campaign gets the whole armoury as it will be, so that the sheets can be drawn there."""
        brought = [
            checked_entry(self.game, row["kind"], row["figures"] | {each: row[each] for each in equipment.COLUMNS})
            for row in self._read("equipment")
        ]
        own = equipment.catalogue_of(self.campaign)
        self.gear_keys, self.new_entries = match_entries(brought, own)
        self.catalogue = Catalogue([*own.entries.values(), *self.new_entries])
        self.counts["equipment"] = len(self.new_entries)
        for entry in self.new_entries:
            check_references(entry, self.catalogue)
            for call in calls_of(entry):  # one whom the campaign turns out to have already is found by his name
                call.npc = self.keys.of("characters", call.npc)
        for entry in self.catalogue.entries.values():
            self.arrival.add(Equipment, equipment.as_columns(self.game.kind_of(entry), entry))

    def _item(self, item: Item) -> Item:
        key = self.gear_keys.get(item.entry, item.entry)
        if key and self.catalogue.get(Entry, key) is None:
            raise Malformed(say("“%(name)s” is missing.", name="equipment." + key[:40]))
        return replace(item, entry=key)

    def _picture(self, row: Row) -> Row | None:
        """Its key comes from its bytes, so a second import takes no more room."""
        self.keys.new["pictures"][row["key"]] = key = blake2b(row["data"], digest_size=6).hexdigest()
        if key in self.held_pictures:
            return None
        self.held_pictures.add(key)
        return row

    def _character(self, row: Row) -> Row | None:
        if row["role"] not in (Character.Role.TEMPLATE, Character.Role.NPC):
            raise damaged("characters.jsonl", say("“%(name)s” is not valid.", name="role"))
        sheet = rekeyed(shapes.load(self.game.sheet, row["sheet"]), self.gear_keys)
        check_references(sheet, self.catalogue)
        row |= {
            "sheet": shapes.dump(sheet),
            "pack": [shapes.dump(self._item(shapes.load(Item, each))) for each in row.get("pack", ())],
            "portrait": self.keys.of_portrait(row.get("portrait", "")),
        }
        with rehearsal.of("characters.jsonl"):
            row["condition"] = shapes.dump(self.game.fresh_condition(sheet, self.catalogue))
        if row["role"] != Character.Role.TEMPLATE:
            return row
        namesakes = [each for each in self.templates if each.name == row["name"]]
        for each in namesakes:
            is_alike = (each.pack, each.notes) == (row["pack"], row.get("notes", ""))
            if is_alike and shapes.load(self.game.sheet, each.sheet) == sheet:
                self.keys.new["characters"][row["key"]] = each.key
                return None
        return row

    def _map(self, row: Row) -> Row:
        written = shapes.load(Setting, row.get("setting", {}))
        if len(written.tokens) > MOST_TOKENS:
            raise damaged(
                "maps.jsonl", say("“%(name)s” is too long: the limit is %(most)s.", name="tokens", most=MOST_TOKENS)
            )
        setting = as_prepared(written)
        setting.tokens = {self.keys.of_needed("characters", who): token for who, token in written.tokens.items()}
        # Ids that are made in play come from the campaign's version, and would clash with those from another.
        setting.pins = {new_key(): pin for pin in setting.pins.values()}
        for pin in setting.pins.values():
            pin.target = self.keys.of_address(f"{pin.kind}:{pin.target}").partition(":")[2]
        for stairs in row["layout"]["stairs"]:
            stairs |= {"id": self.keys.of("stairs", stairs["id"]), "map": self.keys.of_needed("maps", stairs["map"])}
        return row | {"setting": shapes.dump(setting), "picture": self.keys.of_needed("pictures", row["picture"])}

    def _container(self, row: Row) -> Row:
        contents = shapes.load(Contents, row.get("contents", {})).as_prepared()
        contents.stock = [replace(each, item=self._item(each.item)) for each in contents.stock]
        return row | {"contents": shapes.dump(contents)}

    def _villager(self, row: Row) -> Row:
        page = self.keys.of_needed("pages", row.get("page", ""))
        return row | {"page": page, "portrait": self.keys.of_portrait(row.get("portrait", ""))}

    def _page(self, row: Row) -> Row:
        pictures = self.keys.new["pictures"]
        text = PICTURE.sub(lambda found: "picture:" + pictures.get(found[1], found[1]), row.get("text", ""))
        pages.check_length(text)
        self.characters_of_text += len(text)
        if self.characters_of_text > pages.MOST_TEXT:
            pages.check_room(self.campaign, 0, self.characters_of_text)
        name = pages.tidy_name(row["name"])
        folder = pages.tidy_folder(f"{self.folder}/{row.get('folder', '')}"[: pages.LONGEST_FOLDER])
        self.renamings.note("pages", name, f"{folder}/{name}" if folded(name) in self.page_names else name)
        links = {written: self.keys.of_address(address) for written, address in row.get("links", {}).items()}
        return row | {"name": name, "folder": folder, "text": pages.tidy_text(text), "links": links}

    def _page_picture(self, row: Row) -> Row:
        return {
            "page": self.keys.of_needed("pages", row["page"]),
            "picture": self.keys.of_needed("pictures", row["picture"]),
        }

    def _roll_table(self, row: Row) -> Row:
        text = self.renamings.applied_to(row.get("text", ""))
        try:
            read_rows(text)
        except Refusal as refusal:
            raise damaged("roll_tables.jsonl", refusal.cause) from refusal
        return row | {"text": text}

    def _encounter(self, row: Row) -> Row:
        def npc(key: str) -> str:
            return self.keys.of_needed("characters", key)

        written = shapes.load(Run, row.get("run", {}))
        posts = [replace(each, has_begun=False, sheet={}, pack=[]) for each in written.posts]
        run = Run(
            posts=[replace(each, who=npc(each.who), template=npc(each.template)) for each in posts],
            disguises=[
                replace(each, who=npc(each.who), portrait=self.keys.of_portrait(each.portrait), is_lifted=False)
                for each in written.disguises
            ],
        )
        return row | {
            "groups": [each | {"template": npc(each["template"])} for each in row.get("groups", ())],
            "map": self.keys.of_needed("maps", row.get("map", "")),
            "notes": self.renamings.applied_to(row.get("notes", "")),
            "run": shapes.dump(run),
        }

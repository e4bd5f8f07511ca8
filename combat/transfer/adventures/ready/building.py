"""Prepares a ready adventure in a campaign that is then rolled back, and exports it as any GM would."""

import json
from collections.abc import Container, Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from django.contrib.auth.models import User
from django.db import transaction

from combat import shapes
from combat.commands.campaigns.foundation import found_campaign
from combat.commands.execution import execute
from combat.commands.maps.shelf import DraftMap
from combat.commands.maps.tokens import LayAmbush, PlaceNpcs, ResizeToken
from combat.commands.pins.tests import is_test
from combat.commands.rooms.posts import run_of
from combat.models import Character, Page, Seat
from combat.models.keys import new_key
from combat.notes.awards import read_award
from combat.notes.links import links_in
from combat.rules.encounters import Group
from combat.rules.faces import check_face, of_face
from combat.rules.inventory import Item
from combat.rules.refusals import Malformed
from combat.rules.roll_tables import read_rows
from combat.rules.treasure import Contents, Stock
from combat.rules.words import say
from combat.store import equipment, pages
from combat.store.links import Directory
from combat.transfer.adventures.exporting import export_adventure
from combat.transfer.adventures.ready.shelf import ReadyAdventure
from combat.transfer.adventures.ready.source import EncounterSource, GroupSource, Source, source_of
from combat.transfer.foreign_gear import check_references
from combat.transfer.vetting import checked_entry
from combat.wording import speaking


def build(adventure: ReadyAdventure, language: str) -> bytes:
    source, file = source_of(adventure, language), BytesIO()
    with speaking(language), transaction.atomic():
        seat = found_campaign(User.objects.create(username=new_key()), source.name, adventure.game_key)
        _add_entries(seat, source)
        _add_templates(seat, source)
        _add_notes(seat, source)
        _add_places(seat, source)
        for key, encounter in source.encounter.items():
            _add_encounter(seat, key, encounter)
        if loose := list(loose_ends(seat)):
            raise Malformed(say("“%(name)s” is missing.", name=", ".join(loose)))
        export_adventure(seat, file)
        transaction.set_rollback(True)
    return file.getvalue()


def contents_of(file: bytes) -> dict[str, str]:
    """Equal for two builds of one source, which differ in their dates and in the keys of their placed NPCs."""
    with ZipFile(BytesIO(file)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for number, row in enumerate(map(json.loads, parts["characters.jsonl"].splitlines())):
        if row["role"] == Character.Role.NPC:
            parts = {name: text.replace(f'"{row["key"]}"', f'"npc {number}"') for name, text in parts.items()}
    return parts


def loose_ends(seat: Seat) -> Iterator[str]:
    """The campaign's links, pins and other references that lead nowhere."""
    campaign, directory = seat.campaign, Directory(seat)
    texts: list[tuple[str, Page | None]] = [(page.text, page) for page in campaign.pages.all()]
    texts += [(each.notes, None) for each in campaign.encounters.all()]
    texts += [(each.text, None) for each in campaign.roll_tables.all()]
    catalogue = equipment.catalogue_of(campaign)
    for text, page in texts:
        unknown = [link.target for link in links_in(text) if not directory.find(link, page)]
        for each in unknown:
            if not (read_award(each) or is_test(campaign.game, each, catalogue)):
                yield f"[[{each}]]"
    pins = [pin for each in campaign.maps.all() for pin in each.setting["pins"].values() if not pin["trap"]]
    addresses = [f"{pin['kind']}:{pin['target']}" for pin in pins]
    addresses += [f"page:{each.page}" for each in campaign.villagers.exclude(page="")]
    for encounter in campaign.encounters.all():
        addresses += [f"npc:{group['template']}" for group in encounter.groups]
    yield from (address for address in addresses if address not in directory.targets)


def _add_entries(seat: Seat, source: Source) -> None:
    campaign = seat.campaign
    for kind, entries in source.entries.items():
        for key, data in entries.items():
            entry = checked_entry(campaign.game, kind, {"key": key, "source": "house", **data})
            _check_known(data, vars(entry))
            equipment.store(campaign, kind, entry)
    campaign.save(update_fields=["equipment_stamp"])


def _check_known(data: dict[str, Any], known: Container[str]) -> None:
    """Or a misspelt figure would silently take its default."""
    for name in data:
        if name not in known:
            raise Malformed(say("“%(name)s” is not a known key.", name=name))


def _portrait(face: str) -> str:
    if face:
        check_face(face)
    return of_face(face)


def _add_templates(seat: Seat, source: Source) -> None:
    game, catalogue = seat.campaign.game, equipment.catalogue_of(seat.campaign)
    for key, data in source.template.items():
        sheet = shapes.read(game.sheet, data)
        _check_known(data, [*vars(sheet), "name", "face", "notes", "pack"])
        check_references(sheet, catalogue)
        seat.campaign.characters.create(
            key=key,
            role=Character.Role.TEMPLATE,
            source="house",
            name=data["name"],
            sheet=shapes.dump(sheet),
            condition=shapes.dump(game.fresh_condition(sheet, catalogue)),
            pack=[shapes.dump(shapes.read(Item, each)) for each in data.get("pack", ())],
            portrait=_portrait(data.get("face", "")),
            notes=data.get("notes", ""),
        )


def _add_notes(seat: Seat, source: Source) -> None:
    campaign = seat.campaign
    for key, page in source.pages.items():
        pages.create(campaign, seat.name, page.name, text=page.text, key=key)
    for key, handout in source.handouts.items():
        campaign.handouts.create(key=key, name=handout.name, text=handout.text, is_markdown=True)
    for key, table in source.tables.items():
        read_rows(table.text)
        campaign.roll_tables.create(key=key, name=table.name, text=table.text)
    for key, villager in source.villager.items():
        campaign.villagers.create(key=key, name=villager.name, portrait=_portrait(villager.face), page=villager.page)


def _narrowed(shape: type[Any], wider: object) -> Any:
    return shapes.load(shape, vars(wider))


def _add_places(seat: Seat, source: Source) -> None:
    for key, container in source.container.items():
        contents = Contents(stock=[Stock(_narrowed(Item, each), each.dice) for each in container.items])
        seat.campaign.containers.create(key=key, name=container.name, contents=shapes.dump(contents))
    for key, drawn in source.map.items():
        layout, setting = shapes.dump(drawn.layout()), shapes.dump(drawn.setting())
        seat.campaign.maps.create(key=key, name=drawn.name, layout=layout, setting=setting)


def _add_encounter(seat: Seat, key: str, written: EncounterSource) -> None:
    groups = [shapes.dump(_narrowed(Group, each)) for each in written.groups if not each.at]
    seat.campaign.encounters.create(
        key=key, name=written.name, notes=written.notes, map=written.map, tells_name=written.tells_name, groups=groups
    )
    execute(seat, DraftMap(written.map))
    for group in written.groups:
        _place(seat, written.map, key, group)


def _place(seat: Seat, map_key: str, encounter: str, group: GroupSource) -> None:
    placing = LayAmbush if group.is_hidden else PlaceNpcs
    manner = (group.side, encounter, group.is_waiting, group.temperament, group.alias)
    for x, y in group.at:
        execute(seat, placing(map_key, group.template, f"{x},{y}", 1, *manner))
        newest = run_of(seat.campaign.encounters.get(key=encounter)).posts[-1]
        if group.alias_face:
            seat.campaign.characters.filter(key=newest.who).update(portrait=_portrait(group.alias_face))
        if group.size > 1:
            execute(seat, ResizeToken(map_key, newest.who, group.size))

"""Whom the GM can bring into a fight: prepared encounters, their reserves, templates and others who are at hand."""

from typing import TypedDict

from combat.commands.fights.encounters import plan_of, waiting
from combat.models import Character, Encounter
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Named
from combat.rules.words import Text
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import CAST, TableView, reads

RECENT_NPCS = 20


class Muster(TypedDict):
    is_open: bool
    templates: list[Named]
    party: list[Named]
    npcs: list[Named]
    sides: list[str]


class PreparedEncounters(TypedDict):
    fight: str  # blank


class RunningEncounter(TypedDict):
    fight: str
    name: str
    notes: str
    reserves: list[tuple[int, Text, int, str]]  # each one's place in the plan, template, number and side


@reads("listing")
def _templates(view: TableView) -> list[Named]:
    templates = view.table.campaign.characters.filter(is_retired=False, role=Character.Role.TEMPLATE)
    return [Named(*row) for row in templates.values_list("key", "name")]


@reads("listing")
def _recent_npcs(view: TableView, unlisted: tuple[str, ...]) -> list[Named]:
    npcs = view.table.campaign.characters.filter(is_retired=False, role=Character.Role.NPC).exclude(key__in=unlisted)
    return [Named(*row) for row in npcs.order_by("-id").values_list("key", "name")[:RECENT_NPCS]]


@region("table/muster.html", *CAST, "plan")
def muster(view: TableView, knowledge: Knowledge) -> Muster | None:
    table = view.table
    if not knowledge.is_gm or table.fight is None:
        return None
    present = table.fight.present()
    unlisted = (*present, *(who for reserve in waiting(table).values() for who in reserve.who))
    return Muster(
        is_open=table.fight.round == 0,
        templates=_templates(view),
        party=[Named(each.key, each.name) for each in table.scene.party() if each.key not in present],
        npcs=_recent_npcs(view, unlisted),
        sides=list(dict.fromkeys([FOES, PARTY, *(fighter.side for fighter in present.values())])),
    )


@reads("listing")
def _planned(view: TableView, key: str, templates: tuple[str, ...]) -> tuple[Encounter, dict[str, Text]]:
    campaign = view.table.campaign
    names = campaign.characters.filter(key__in=templates).values_list("key", "name")
    return campaign.encounters.get(key=key), dict(names)


@region("table/encounter.html", *CAST, "plan")
def encounter(view: TableView, knowledge: Knowledge) -> PreparedEncounters | RunningEncounter | None:
    table = view.table
    if not knowledge.is_gm:
        return None
    if table.fight is None:
        return PreparedEncounters(fight="")
    if not (key := plan_of(table).encounter):
        return None
    reserves = waiting(table)
    row, names = _planned(view, key, tuple(each.template for each in reserves.values()))
    if not (row.notes or reserves):
        return None
    listed = [(place, names[each.template], len(each.who), each.side) for place, each in reserves.items()]
    return RunningEncounter(fight=table.fight.id, name=row.name, notes=row.notes, reserves=listed)

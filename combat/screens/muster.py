"""Whom the GM can bring into a fight: prepared encounters, their reserves, templates and others who are at hand."""

from typing import TypedDict

from combat.commands.fights.encounters import plan_of, waiting
from combat.commands.rooms.company import survivors
from combat.commands.rooms.disguises import worn_in_play
from combat.commands.rooms.posts import run_of
from combat.models import Character, Encounter
from combat.rules.encounters import Reserve
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Named
from combat.rules.words import Text, unnumbered
from combat.screens.encounter_leaf import Masked, masked_in
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.rooms import runs
from combat.screens.view import CAST, TableView, reads

RECENT_NPCS = 20
MOST_LOOKED_AT = 2000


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
    key: str
    name: str
    notes: str
    reserves: list[tuple[int, Text, int, str]]  # each one's place in the plan, template, number and side
    masked: list[Masked]
    is_mustering: bool  # its reserves are then offered above the roster


@reads("listing")
def _templates(view: TableView) -> list[Named]:
    templates = view.table.campaign.characters.filter(is_retired=False, role=Character.Role.TEMPLATE)
    return [Named(*row) for row in templates.values_list("key", "name")]


@reads("listing")
def _other_npcs(view: TableView, unlisted: tuple[str, ...], near: tuple[str, ...]) -> list[Named]:
    """Of earlier fights, only those who have a name of their own. An encounter's NPCs stay in their room."""
    characters, encounters = view.table.campaign.characters, runs(view).values()
    common = list(characters.filter(role=Character.Role.TEMPLATE).values_list("name", flat=True))
    common += [each.alias for run in encounters for each in run.disguises]
    placed = [post.who for run in encounters for post in run.posts if not post.has_begun]
    npcs = characters.filter(is_retired=False, role=Character.Role.NPC).exclude(key__in=unlisted).order_by("-id")
    return [
        Named(key, name)
        for key, name, seat in npcs.values_list("key", "name", "seat")[:MOST_LOOKED_AT]
        if seat or key in near or not (key in placed or unnumbered(name) in common)
    ][:RECENT_NPCS]


def _waiting(view: TableView) -> dict[int, Reserve]:
    """A placed reserve goes with his token."""
    placed = [who for reserve in plan_of(view.table).reserves if reserve.is_placed for who in reserve.who]
    view.reads("shown_map", *(f"token:{who}" for who in placed))
    return waiting(view.table)


@region("table/muster.html", *CAST, "plan")
def muster(view: TableView, knowledge: Knowledge) -> Muster | None:
    table = view.table
    if not knowledge.is_gm or table.fight is None:
        return None
    present = table.fight.present()
    unlisted = (*present, *(who for reserve in _waiting(view).values() for who in reserve.who))
    near = (*table.fight.fighters, *survivors(table))
    return Muster(
        is_open=table.fight.round == 0 and not plan_of(table).encounter,
        templates=_templates(view),
        party=[Named(each.key, each.name) for each in table.scene.party() if each.key not in present],
        npcs=_other_npcs(view, unlisted, near),
        sides=list(dict.fromkeys([FOES, PARTY, *(fighter.side for fighter in present.values())])),
    )


@reads("listing", "run")
def _planned(view: TableView, key: str, characters: tuple[str, ...]) -> tuple[Encounter, dict[str, Text], list[Masked]]:
    campaign = view.table.campaign
    names = campaign.characters.filter(key__in=characters).values_list("key", "name")
    row = campaign.encounters.get(key=key)
    return row, dict(names), masked_in(worn_in_play(run_of(row)))


@region("table/encounter.html", *CAST, "plan")
def encounter(view: TableView, knowledge: Knowledge) -> PreparedEncounters | RunningEncounter | None:
    table = view.table
    if not knowledge.is_gm:
        return None
    if table.fight is None:
        return PreparedEncounters(fight="")
    if not (key := plan_of(table).encounter):
        return None
    reserves = _waiting(view)
    namesakes = {place: each.template or each.who[0] for place, each in reserves.items()}
    row, names, masked = _planned(view, key, tuple(namesakes.values()))
    if not (row.notes or reserves or masked):
        return None
    listed = [(place, names[namesakes[place]], len(each.who), each.side) for place, each in reserves.items()]
    return RunningEncounter(
        fight=table.fight.id,
        key=key,
        name=row.name,
        notes=row.notes,
        reserves=listed,
        masked=masked,
        is_mustering=bool(reserves) and table.fight.round == 0,
    )

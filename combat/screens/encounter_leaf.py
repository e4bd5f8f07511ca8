"""An encounter as the GM reads it beside the map."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from combat.commands.fights.encounters import plan_of
from combat.commands.rooms.disguises import worn
from combat.commands.rooms.posts import can_fight, manned, run_of, tokens_on, unplaced
from combat.models import Encounter
from combat.rules.encounters import Disguise, Group, Run
from combat.rules.words import Text, unnumbered
from combat.store.table import Table


@dataclass
class Squad:
    """Placed NPCs who are alike."""

    name: Text
    alias: str
    side: str
    is_waiting: bool
    who: list[str] = field(default_factory=list)
    out: int = 0  # how many are down or gone
    is_fighting: bool = False


@dataclass
class Masked:
    alias: str
    name: Text
    who: list[str]


@dataclass
class Outline:
    squads: list[Squad]
    groups: list[tuple[int, Text, Group]]  # those not placed, each with its place in the list and its template's name
    masked: list[Masked]
    map_name: str
    is_map_retired: bool
    is_map_on_screen: bool
    is_map_shown: bool
    is_played: bool
    is_running: bool
    can_start: bool
    can_reset: bool


def masked_in(disguises: Iterable[Disguise]) -> list[Masked]:
    found: dict[tuple[str, str], Masked] = {}
    for each in disguises:
        found.setdefault((each.alias, repr(each.name)), Masked(each.alias, each.name, [])).who.append(each.who)
    return list(found.values())


def outline_of(encounter: Encounter) -> Outline:
    run = run_of(encounter)
    templates = [group["template"] for group in encounter.groups]
    table = Table.load(encounter.campaign_id, [*templates, *(post.who for post in run.posts)])
    posts = manned(run, tokens_on(table, encounter.map))
    battle_map = table.maps.row(encounter.map) if encounter.map else None
    is_running = plan_of(table).encounter == encounter.key
    present = {*run.arrivals, *(post.who for post in posts)}
    return Outline(
        squads=_squads(table, encounter, run),
        groups=[(place, table.scene.name(each.template), each) for place, each in unplaced(encounter, posts).items()],
        masked=masked_in(each for who, each in worn(run).items() if who in present),
        map_name=battle_map.name if battle_map else "",
        is_map_retired=battle_map is not None and battle_map.is_retired,
        is_map_on_screen=encounter.map == table.maps.seen_by(is_gm=True),
        is_map_shown=encounter.map == table.campaign.fight.shown_map,
        is_played=run.is_played,
        is_running=is_running,
        can_start=table.fight is None and not encounter.is_retired,
        can_reset=not is_running and (run.is_played or any(post.has_begun for post in posts)),
    )


def _squads(table: Table, encounter: Encounter, run: Run) -> list[Squad]:
    tokens, disguises = tokens_on(table, encounter.map), worn(run)
    squads: dict[str, Squad] = {}
    for post in manned(run, tokens):
        who, disguise = post.who, disguises.get(post.who)
        side = tokens[who].side if who in tokens else post.side
        name, alias = (disguise.name, disguise.alias) if disguise else (unnumbered(table.scene.name(who)), "")
        alike = Squad(name, alias, side, post.is_waiting)
        squad = squads.setdefault(repr(alike), alike)
        squad.who.append(who)
        squad.out += not can_fight(table, who, tokens)
        squad.is_fighting |= table.fight is not None and who in table.fight.fighters
    return list(squads.values())

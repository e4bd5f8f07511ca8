"""Preparing an encounter, starting it, and bringing in those who wait."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from combat import shapes
from combat.board.field import Field
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.fights.rounds import check_room, check_size, open_fight
from combat.commands.maps.outsiders import known_names, newcomers, number
from combat.commands.maps.places import add_token, start_of
from combat.commands.maps.shelf import show_map
from combat.commands.rooms.disguises import dress, worn_in_play
from combat.commands.rooms.posts import (
    can_fight,
    check_same_map,
    encounter_at,
    encounters_on,
    keep_run,
    manned,
    run_of,
    tokens_on,
)
from combat.models import Character, Encounter, Seat
from combat.rules.encounters import Group, Plan, Reserve, Run
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import Text, say, unnumbered
from combat.store.likenesses import free_names, stamp
from combat.store.links import keep_links_to
from combat.store.table import Table

MOST_ENCOUNTERS = 500
MOST_ARRIVALS = 1000  # that a reset still clears away


def plan_of(table: Table) -> Plan:
    """Empty unless an encounter started the present fight."""
    plan = shapes.load(Plan, table.campaign.fight.plan)
    return plan if table.fight and plan.fight == table.fight.id else Plan()


def waiting(table: Table) -> dict[int, Reserve]:
    """Each reserve that is still out of the fight, by its place in the plan."""
    left = {
        place: replace(reserve, who=[who for who in reserve.who if _is_waiting(table, reserve, who)])
        for place, reserve in enumerate(plan_of(table).reserves)
    }
    return {place: reserve for place, reserve in left.items() if reserve.who}


def _is_waiting(table: Table, reserve: Reserve, who: str) -> bool:
    if reserve.is_placed and not (table.maps.shown and who in table.maps.shown.tokens):
        return False
    return who not in table.scene.ongoing.fighters


@dataclass
class EditEncounter(TableCommand):
    """Creates it if its key is new. Preparation stays out of the way of the Undo button in play."""

    is_undoable: ClassVar[bool] = False
    key: str
    changes: dict[str, Any] = field(default_factory=dict)  # by column

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounters = table.campaign.encounters
        check_size(sum(group["count"] for group in self.changes.get("groups", ())))
        if earlier := encounters.filter(key=self.key).first():
            check_same_map(table, earlier, self.changes.get("map", earlier.map))
            if self.changes.get("name", earlier.name) != earlier.name:
                keep_links_to(table.campaign, earlier.name)
        encounter, is_new = encounters.update_or_create(key=self.key, defaults=self.changes)
        if is_new and encounters.count() > MOST_ENCOUNTERS:
            raise Refusal(say("A campaign holds at most %(count)s encounters.", count=MOST_ENCOUNTERS))
        saved = events.Created if is_new else events.Edited
        play.confide(saved(name=encounter.name, by=seat.name))


@dataclass
class StartEncounter(TableCommand):
    encounter: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = table.campaign.encounters.filter(key=self.encounter).first()
        if encounter is None:
            raise Refusal(say("There is no such encounter."))
        start_encounter(table, seat, play, encounter)


def start_encounter(table: Table, seat: Seat, play: Play, encounter: Encounter) -> None:
    """With exactly those whom it has placed, or else with its groups. Players get no word of those who wait."""
    if table.fight:
        raise Stale(say("A fight is already going on."))
    if encounter.map:
        show_map(table, encounter.map, play)
    encounter = encounter_at(table, encounter.key)
    if manned(run_of(encounter), tokens_on(table, encounter.map)):
        reserves = _start_placed(table, play, encounter)
    else:
        reserves = _start_groups(table, play, encounter)
    table.write({"plan": shapes.dump(Plan(encounter.key, reserves, table.scene.ongoing.id))})
    play.confide(events.EncounterStarted(name=encounter.name))


def _start_placed(table: Table, play: Play, encounter: Encounter) -> list[Reserve]:
    """Played again without a reset, it takes those who are still on their feet."""
    ground, run = table.maps.field(encounter.map), run_of(encounter)
    posts = [post for post in run.posts if can_fight(table, post.who, ground.tokens)]
    held = [post.who for post in posts if post.is_waiting and not ground.tokens[post.who].has_fought]
    first = [post.who for post in posts if post.who not in held]
    if not posts or (run.is_played and not first):
        raise Refusal(say("Nobody in this encounter is left standing. Reset it first."))
    check_size(len(table.scene.party()) + len(first))
    open_fight(table, play, lambda ground: _step_forward(ground, first))
    run = run_of(encounter)
    run.is_played = True
    for post in manned(run, ground.tokens):
        post.has_begun = True
    keep_run(table, encounter, run)
    reserves: dict[tuple[str, str], Reserve] = {}
    for who in held:
        side = ground.tokens[who].side
        alike = (repr(unnumbered(table.scene.name(who))), side)
        reserves.setdefault(alike, Reserve([], side, is_placed=True)).who.append(who)
    return list(reserves.values())


def _step_forward(ground: Field, npcs: list[str]) -> list[str]:
    """They are numbered, and `settle` reveals the hidden ones once they are in the fight."""
    tokens, characters = ground.tokens, ground.scene.characters
    unknown = [who for who in npcs if tokens[who].is_waiting or tokens[who].is_unmet]
    for who in unknown:
        characters[who].name = unnumbered(characters[who].name)
    number(ground, unknown)
    ground.setting.sighted = []  # or a foe who was glimpsed in another room would join
    return npcs


def _start_groups(table: Table, play: Play, encounter: Encounter) -> list[Reserve]:
    groups = shapes.load(list[Group], encounter.groups)
    table.rebuild(group.template for group in groups)
    others = encounters_on(table, table.campaign.fight.shown_map)
    elsewhere = {post.who for other in others for post in run_of(other).posts}
    open_fight(table, play, lambda ground: [who for who in newcomers(ground) if who not in elsewhere])
    _dismiss_unused_reserves(table, encounter)
    run, reserves = run_of(encounter), []
    for group in sorted(groups, key=lambda group: group.is_waiting):
        npcs = _stamp_group(table, run, group)
        if group.is_waiting:
            reserves.append(_hold(table, npcs, group))
        else:
            check_room(table, len(npcs))
            _send_in(table, play, npcs, table.scene.name(npcs[0]), group.side)
    run.is_played, run.disguises = True, worn_in_play(run)
    keep_run(table, encounter, run)
    return reserves


def _dismiss_unused_reserves(table: Table, encounter: Encounter) -> None:
    """If its last run left some waiting on the map, they would wait beside the new ones."""
    last, field = shapes.load(Plan, table.campaign.fight.plan), table.maps.shown
    if field and last.encounter == encounter.key:
        for who in (who for reserve in last.reserves if not reserve.is_placed for who in reserve.who):
            if who in field.tokens and field.tokens[who].is_waiting:
                del field.tokens[who]


def _stamp_group(table: Table, run: Run, group: Group) -> list[str]:
    name = table.scene.character(group.template).name
    npcs = [stamp(table, group.template, Character.Role.NPC, name) for _ in range(group.count)]
    dress(table, run, npcs, group)
    run.arrivals = [*run.arrivals, *npcs][-MOST_ARRIVALS:]
    return npcs


def _hold(table: Table, npcs: list[str], group: Group) -> Reserve:
    if field := table.maps.shown:
        for who in npcs:
            add_token(field, who, group.side, start_of(field, group.side), is_waiting=True)
    return Reserve(npcs, group.side, "" if group.alias else group.template)


def _send_in(table: Table, play: Play, npcs: list[str], name: Text, side: str) -> None:
    tokens = table.maps.shown.tokens if table.maps.shown else {}
    for who in npcs:
        table.scene.characters[who].name = ""  # or one who is in plain view would find his own name taken
    names = free_names(name, len(npcs), known_names(table))
    for who, numbered in zip(npcs, names, strict=True):
        table.scene.characters[who].name = numbered
        if who in tokens:
            tokens[who].is_unmet = False
        table.game.join(table.scene, who, side, play)
    play.tell(events.Joined(names=names, side=side))


@dataclass
class BringIn(TableCommand):
    """They are numbered only now, so that no gap in the numbers gives away those who still wait."""

    fight: str
    reserve: int

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        reserve = waiting(table).get(self.reserve)
        if table.scene.ongoing.id != self.fight or reserve is None:
            raise Stale(say("Too late: the table has moved on."))
        table.rebuild([reserve.template, *reserve.who])
        scene = table.scene
        check_room(table, len(reserve.who))
        name = scene.name(reserve.template) or unnumbered(scene.name(reserve.who[0]))
        _send_in(table, play, reserve.who, name, reserve.side)

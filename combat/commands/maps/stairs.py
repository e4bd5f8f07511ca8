"""Stairs, which link two maps and carry the party from one to the other."""

from dataclasses import dataclass, replace
from typing import ClassVar

from combat import shapes
from combat.board.cells import Cell
from combat.board.field import Field
from combat.board.furnishings import Stairs
from combat.board.layout import Layout
from combat.board.memory import Change
from combat.board.rooms import steps_around
from combat.board.setting import Setting
from combat.board.spots import read_cell
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.places import put_near, start_of, unmarked_start
from combat.commands.maps.shelf import redraw, show_map
from combat.commands.maps.watch import note_changes
from combat.models import Seat
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale, refuse_if
from combat.rules.scene import PARTY
from combat.rules.words import Phrase, say
from combat.store.table import Table

BESIDE, GATHERED = 2, 6  # straight steps from the stairs


def stairs_at(ground: Field, cell: Cell, held: list[str] | None) -> Stairs | None:
    """`held` are a player's characters, and None stands for the GM. A player finds only those in his sight."""
    found = next((each for each in ground.drawn.stairs if each.place == cell), None)
    if held is None:
        return found
    return found if ground.is_cell_seen_by(ground.watchers_for(held), cell) else None


def stairs_obstacle(ground: Field, stairs: Stairs, held: list[str]) -> Phrase | None:
    if ground.scene.fight:
        return say("Not during a fight.")
    beside, around = (steps_around(ground.layout, stairs.place, steps) for steps in (BESIDE, GATHERED))
    places = {who: ground.grid.mask(ground.tokens[who].footprint.cells) for who in ground.heroes.keys}
    if not any(places.get(who, 0) & beside for who in held):
        return say("Stand next to the stairs first.")
    return None if all(each & around for each in places.values()) else say("Gather the party at the stairs first.")


@dataclass
class AddStairs(TableCommand):
    """Their other end is put where the party would appear on that map."""

    map: str
    at: str
    leads_to: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground, other = table.maps.field(self.map), table.maps.layout(self.leads_to)
        cell, stairs_id = read_cell(ground.drawn, self.at), play.new_id()
        if self.leads_to == self.map:
            raise Refusal(say("Stairs lead to another map."))
        if stairs_at(ground, cell, None):
            raise Refusal(say("There are stairs there already."))
        starts = table.maps.row(self.leads_to).setting.get("starts", {})
        x, y = starts.get(PARTY, unmarked_start(other, PARTY))
        while (x, y) in (each.place for each in other.stairs) and x + 1 < other.columns:
            x += 1
        redraw(
            table,
            self.map,
            replace(ground.drawn, stairs=(*ground.drawn.stairs, Stairs(stairs_id, *cell, self.leads_to))),
        )
        redraw(table, self.leads_to, replace(other, stairs=(*other.stairs, Stairs(stairs_id, x, y, self.map))))
        if self.leads_to not in table.maps.fields:
            self._keep_from_memories(table, other)

    def _keep_from_memories(self, table: Table, was: Layout) -> None:
        """Only the open maps are watched."""
        setting, now = shapes.load(Setting, table.maps.row(self.leads_to).setting), table.maps.layout(self.leads_to)
        note_changes(setting, Change(was, was, now, now))
        table.write({f"memory:{self.leads_to}:{who}": shapes.dump(each) for who, each in setting.memories.items()})


@dataclass
class TakeStairs(TableCommand):
    gm_only: ClassVar[bool] = False
    map: str
    at: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map, is_gm=False)
        held = None if seat.is_gm else table.held_by(seat)
        if not (stairs := stairs_at(ground, read_cell(ground.drawn, self.at), held)):
            raise Stale(say("There are no stairs there."))
        if held is not None:
            refuse_if(stairs_obstacle(ground, stairs, held))
        if table.maps.row(stairs.map).is_retired:
            raise Refusal(say("These stairs lead to a map that has been retired."))
        followers = {who: ground.tokens[who] for who in ground.heroes.keys}
        show_map(table, stairs.map, play)
        arrival = table.maps.field(stairs.map)
        end = next((each for each in arrival.drawn.stairs if each.id == stairs.id), None)
        for who, token in followers.items():
            if who in arrival.tokens and not end:
                continue
            size = min(token.size, arrival.drawn.columns, arrival.drawn.rows)
            arrival.tokens[who] = replace(token, size=size, has_seen=[])
            put_near(arrival, who, end.place if end else start_of(arrival, PARTY))
        arrival.note_moved(list(arrival.tokens))
        play.tell(events.StairsTaken())

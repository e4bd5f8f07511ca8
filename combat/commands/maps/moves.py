"""Moving tokens. In a fight a move is a sealed plan, which the game carries out in its own time."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import ClassVar

from combat.board.cells import Cell
from combat.board.field import Field
from combat.board.following import follow
from combat.board.pins import Catch
from combat.board.setting import Plan
from combat.board.spots import read_cell
from combat.board.traps import first_trap
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.maps.allowances import allowance_of, appraise, note_plan
from combat.commands.maps.outsiders import minding_sight, strangers
from combat.commands.maps.places import put_near
from combat.commands.maps.tokens import placed, record, waive
from combat.commands.maps.watch import ask_about
from combat.commands.rights import may_read_orders
from combat.models import Seat
from combat.rules.battlefield import Pace
from combat.rules.play import Play
from combat.rules.prompts import AGAIN, MOVE
from combat.rules.refusals import Forbidden, Refusal, refuse_if
from combat.rules.words import say
from combat.store.table import Table

LONGEST_WALK = 150  # cells, with sight, since he looks around from each


def _is_anothers(table: Table, seat: Seat, who: str) -> bool:
    return table.scene.characters[who].is_seated and who not in table.held_by(seat)


def _tell_his_player(table: Table, seat: Seat, play: Play, who: str) -> None:
    """Whether or not the player had a plan, which is a secret."""
    if _is_anothers(table, seat, who):
        play.tell("move_ordered", name=table.scene.name(who))


@dataclass
class Move(TableCommand):
    gm_only: ClassVar[bool] = False
    map: str
    who: str
    to: str
    via: list[str] = field(default_factory=list)
    step: str = ""
    is_late: bool = False
    is_final: bool = True  # nobody waits for more of his move
    waives: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, [self.who])
        token, allowance = field.tokens[self.who], allowance_of(field, self.who)
        if allowance:
            table.scene.ongoing.step.check(self.step)
        if self.waives and allowance:
            if not seat.is_gm:
                raise Forbidden(say("Only the GM can do that."))
            waive(field, play, self.who, on=True)
        # The GM cannot add to a plan that he may not read, so his move replaces it.
        earlier = token.plan if may_read_orders(table, seat, self.who) else None
        found = appraise(field, self.who, self.to, self.via, as_planned=earlier is not None)
        refuse_if(found.obstacle)
        if allowance and found.pace:
            path = [*(earlier.path if earlier else ()), *found.route.cells[1:]]
            is_late = self.is_late and allowance.can_be_late
            token.plan = Plan(path, found.route.odometer.ticks, found.pace.key, is_late) if path else None
            note_plan(field, self.who, self.is_final)
            _tell_his_player(table, seat, play, self.who)
        else:
            self._walk_freely(table, seat, play, field, list(found.route.cells))
            field.note_moved([self.who])

    def _walk_freely(self, table: Table, seat: Seat, play: Play, ground: Field, path: list[Cell]) -> None:
        token = ground.tokens[self.who]
        if not seat.is_gm and any(each.who == self.who for each in ground.catches):
            raise Refusal(say("%(name)s stops short. Wait for the GM.", name=table.scene.name(self.who)))
        if ground.setting.sight and not seat.is_gm:
            if len(path) > LONGEST_WALK + 1:
                raise Refusal(say("That is too far for one walk: the limit is %(most)s cells.", most=LONGEST_WALK))
            explore(ground, self.who, path, play, [seat.pk])
            return
        end, catch = path[-1], None
        if not token.is_unplaced and first_trap(ground.setting.pins, token.footprint, path):
            stops = follow(ground.layout, ground.mover(self.who), path[1:], inf)
            stops, catch = ground.until_trapped(self.who, path, stops)
            end = path[max(stops)]
        with minding_sight(table, ground, play):
            token.put(end)
            token.is_unplaced = False
        ground.note_caught(catch)


def explore(
    ground: Field, who: str, path: list[Cell], play: Play, seats: Collection[int] = (), but_for: Collection[str] = ()
) -> None:
    """He goes as far as the way is really open, and stops at a trap, or at the first free place once he sees a foe."""
    stops, catch = ground.until_trapped(who, path, follow(ground.layout, ground.walker(who), path[1:], inf), but_for)
    token, watchers, free = ground.tokens[who], ground.watchers_for([who]), {path[step] for step in stops}
    unseen, met = set(strangers(ground)) - ground.seen_by(watchers), set[str]()

    def has_met_someone() -> bool:
        met.update(unseen & ground.seen_by(watchers) if unseen else ())
        return bool(met) and token.footprint.place in free

    ground.look_along(who, path[: max(stops) + 1], has_met_someone)
    ground.note_caught(catch)
    ask_about(ground, [each for each in ground.tokens if each in met], play)
    if seats and token.footprint.place != path[-1] and catch not in ground.newly_caught:
        play.tell_only(seats, events.Halted(name=ground.scene.name(who), has_met_someone=bool(met)))


@dataclass
class CancelMove(TableCommand):
    gm_only: ClassVar[bool] = False
    map: str
    who: str
    step: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, [self.who])
        table.scene.ongoing.step.check(self.step)
        field.tokens[self.who].plan = None
        if self.who in table.scene.ongoing.step.prompts:
            note_plan(field, self.who, is_final=False)
        _tell_his_player(table, seat, play, self.who)


@dataclass
class StayAndRepeat(TableCommand):
    """Ends his move where he stands. The game declares his last order for him once the moves are made."""

    gm_only: ClassVar[bool] = False
    step: str
    who: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        scene, step = table.scene, table.scene.ongoing.step
        prompt = step.prompt(self.step, self.who)
        if step.kind != MOVE or scene.ground is None:
            raise Refusal(say("This round's moves have been made."))
        last = table.game.footing.last_order(scene, self.who)
        if last is None:
            raise Refusal(say("%(name)s has no order to repeat.", name=scene.name(self.who)))
        refuse_if(last.obstacle)
        scene.ground.set_pace(self.who, "")
        prompt.answer, prompt.is_by_gm = [AGAIN], _is_anothers(table, seat, self.who)
        _tell_his_player(table, seat, play, self.who)


def in_formation(ground: Field, group: list[str], to: str) -> dict[str, Cell]:
    """Where each would stand if the first went there. Those in front come first, to make room for the rest."""
    (x, y), leader = read_cell(ground.drawn, to), ground.tokens[group[0]]
    across, down = x - leader.x, y - leader.y
    tokens = sorted(
        ((ground.tokens[who], who) for who in group), key=lambda each: -each[0].x * across - each[0].y * down
    )
    return {who: (token.x + across, token.y + down) for token, who in tokens}


def able(ground: Field, group: list[str]) -> Iterator[tuple[str, Pace]]:
    """Those who can plan a move, each with his ordinary pace. If nobody can, the first one's reason is the refusal."""
    allowances = {who: found for who in group if (found := allowance_of(ground, who))}
    obstacles = [each.obstacle for each in allowances.values() if each.obstacle]
    if len(obstacles) == len(allowances):
        raise Refusal(obstacles[0] if obstacles else say("Select someone first."))
    return ((who, each.paces[0]) for who, each in allowances.items() if not each.obstacle)


@dataclass
class MoveGroup(TableCommand):
    """They keep their formation, and each goes as far as his limit allows."""

    map: str
    step: str
    to: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        table.scene.ongoing.step.check(self.step)
        wishes = in_formation(field, self.who, self.to)
        for who, pace in able(field, list(wishes)):
            field.plan_way(who, wishes[who], [wishes[who]], pace)
            note_plan(field, who, is_final=True)
            _tell_his_player(table, seat, play, who)


def _put_down(ground: Field, who: str, place: Cell) -> None:
    """He has no way to be stopped on, so only a trap that he lands in catches him."""
    token = ground.tokens[who]
    start = token.footprint
    put_near(ground, who, place)
    found = first_trap(ground.setting.pins, start, [token.footprint.place])
    if found and ground.is_prey(who):
        ground.note_caught(Catch(found[0], who, [token.footprint.place]))


@dataclass
class PutTokens(TableCommand):
    """At once, through walls and past any limit."""

    map: str
    to: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        with minding_sight(table, field, play):
            for who, place in in_formation(field, self.who, self.to).items():
                was_seen = field.is_seen(field.tokens[who])
                _put_down(field, who, place)
                field.tokens[who].is_unplaced = False
                if allowance_of(field, who):
                    record(field, play, "put", [who], is_public=was_seen)
        field.note_moved(self.who)


@dataclass
class CloseIn(TableCommand):
    """Each makes for the target, or his nearest foe. With nobody named, all of the GM's who have not moved or shoot."""

    step: str
    who: list[str] = field(default_factory=list)
    target: str = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        scene, fight = table.scene, table.scene.ongoing
        fight.step.check(self.step)
        field = table.maps.field(table.campaign.fight.shown_map)
        mine = [who for who in fight.present() if not scene.characters[who].is_seated]
        for who, pace in able(field, self.who or mine):
            reach = field.footing.reach(scene, who)
            should_move = bool(self.who) or (reach and not field.intent(who))
            if should_move and (prey := self.target or field.nearest_foe(who)):
                field.plan_approach(who, prey, reach or 1, pace)
            note_plan(field, who, is_final=True)
            _tell_his_player(table, seat, play, who)

"""A map with the people on it: the battlefield that the rules ask for facts."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from math import atan2, dist, inf, pi

from combat.board import escape, sight, throws
from combat.board.cells import Cell
from combat.board.distance import gap
from combat.board.doorways import doors_along, doors_between
from combat.board.following import follow, way_towards
from combat.board.footprint import Footprint
from combat.board.ground import Ground
from combat.board.layout import Door, Layout
from combat.board.lookout import Lookout
from combat.board.marching import share_out
from combat.board.movement import reachable
from combat.board.mover import Mover
from combat.board.odometer import Odometer
from combat.board.pins import Catch
from combat.board.segments import Segment
from combat.board.setting import Blast, Overrule, Plan, Setting
from combat.board.shoving import shove, within
from combat.board.spans import span_between
from combat.board.spots import read_cell, written
from combat.board.traps import first_trap
from combat.board.ways import Ways
from combat.rules.battlefield import Footing, Intent, Pace, Span, Spot
from combat.rules.game import AnyScene
from combat.rules.refusals import Refusal
from combat.rules.words import say

MOST_WAYS = 6
MOST_TARGETS = 128


class Field(Lookout):
    """A player's character knows only what his player sees: hidden tokens and unseen walls neither block nor tell."""

    def __init__(self, drawn: Layout, setting: Setting, scene: AnyScene, footing: Footing) -> None:
        super().__init__(drawn, setting, scene)
        self.footing = footing
        self.opened_by_npcs: list[Door] = []  # in this command
        self.newly_caught: list[Catch] = []  # likewise
        self._ways: dict[object, Ways] = {}
        self._within_reach = lru_cache(maxsize=MOST_TARGETS)(sight.places_within_reach)

    def layout_for(self, who: str) -> Layout:
        if not self.is_players(who):
            return self.layout
        return self.chart(self.watchers_for([who])).layout if self.setting.sight else self.known

    def check_placed(self, who: str) -> None:
        if who not in self.tokens:
            raise Refusal(say("That character is not on this map."))

    def sees(self, who: str, other: str) -> bool:
        """The GM knows where everyone is, so his NPCs do. What their own eyes see is in a span."""
        if other not in self.tokens:
            return False
        return who == other or not self.is_players(who) or self.is_seen_by(who, self.tokens[other])

    def hides(self, who: str, other: str) -> bool:
        return bool(self.setting.sight) and other in self.tokens and not self.sees(who, other)

    def is_standing(self, who: str) -> bool:
        return not self.tokens[who].fate and self.footing.is_standing(self.scene, who)

    def _bodies(self, who: str) -> list[str]:
        known = self.seen_by(self.watchers_for([who])) if self.is_players(who) else self.tokens
        return [other for other in self.tokens if other != who and other in known and self.is_standing(other)]

    def mover(self, who: str, as_planned: bool = False) -> Mover:
        """As he reckons things to be. With sight, an NPC who fights counts on opening the doors in his way."""
        mover = self._among(who, self._bodies(who), as_planned)
        if not self.setting.sight:
            return replace(mover, revealed=self.revealed) if self.is_players(who) else mover
        if self.is_players(who):
            chart = self.chart(self.watchers_for([who]))
            return replace(mover, revealed=chart.walkable, reckoned=chart.layout)
        return replace(mover, reckoned=self.unlatched) if self._opens_doors(who) else mover

    def walker(self, who: str) -> Mover:
        """As things are. With sight he may find a door shut, or someone in his way whom he had not seen."""
        if not (self.setting.sight and self.is_players(who)):
            return self.mover(who)
        there = (other for other, token in self.tokens.items() if other != who and not token.is_hidden)
        return self._among(who, [other for other in there if self.is_standing(other)])

    def _among(self, who: str, others: list[str], as_planned: bool = False) -> Mover:
        token, bodies = self.tokens[who], [self.tokens[other] for other in others]
        return Mover(
            token.planned if as_planned else token.footprint,
            Odometer(token.plan.ticks if as_planned and token.plan else 0),
            enemies=tuple(other.footprint for other in bodies if other.side != token.side),
            allies=tuple(other.footprint for other in bodies if other.side == token.side),
        )

    def _opens_doors(self, who: str) -> bool:
        fight = self.scene.fight
        is_fighting = fight is not None and fight.round > 0 and who in fight.fighters
        return bool(self.setting.sight) and is_fighting and not self.is_players(who)

    def overrule(self, who: str, other: str) -> Overrule | None:
        if not self.setting.overrules:
            return None
        places = {each: self.tokens[each].footprint.place for each in (who, other)}
        return next((each for each in self.setting.overrules if each.places == places), None)

    def standpoint(self, who: str, as_planned: bool) -> Footprint:
        token = self.tokens[who]
        return token.planned if as_planned and token.plan and not token.plan.is_late else token.footprint

    def _span(self, who: str, start: Footprint, end: Footprint) -> Span:
        """From where he stands, he sees what is in the way. From where he only means to go, he must guess."""
        if self.setting.sight and start == self.tokens[who].footprint:
            return span_between(self.layout, start, end)
        return span_between(self.layout_for(who), start, end)

    def _to_his_eyes(self, who: str, other: str, start: Footprint, span: Span) -> Span:
        eyes, body = replace(self.eyes(who), footprint=start), self.tokens[other].footprint
        if self.setting.options.gloom_hinders:
            span = replace(span, gloom=self.vision.gloom(eyes, body))
        if self.is_players(who) or who == other:
            return span
        is_unseen = not self.vision.spots(eyes, body)
        return replace(span, is_unseen=is_unseen, is_hunted=other in self.tokens[who].has_seen)

    def span(self, who: str, other: str, as_planned: bool = False) -> Span | None:
        if who not in self.tokens or not self.sees(who, other):
            return None
        start = self.standpoint(who, as_planned)
        span = self._span(who, start, self.tokens[other].footprint)
        if self.setting.sight:
            span = self._to_his_eyes(who, other, start, span)
        if start == self.tokens[who].footprint and (word := self.overrule(who, other)):
            if word.metres is not None:
                span = replace(span, metres=word.metres, cells=round(word.metres / self.drawn.metres_per_cell))
            if word.is_blocked is not None:
                span = replace(span, is_blocked=word.is_blocked, is_barred=word.is_blocked, is_unseen=False)
        return span

    def span_to(self, who: str, spot: Spot, as_planned: bool = False) -> Span:
        self.check_placed(who)
        start, cell = self.standpoint(who, as_planned), read_cell(self.drawn, spot)
        if self.setting.sight and self.is_players(who) and not self.is_cell_seen_by(self.watchers_for([who]), cell):
            return replace(span_between(self.layout_for(who), start, Footprint(*cell)), is_unseen=True)
        return self._span(who, start, Footprint(*cell))

    def in_line(self, who: str, target: str) -> list[str]:
        if not self.footing.minds_line_of_fire or who not in self.tokens or not self.sees(who, target):
            return []
        if (word := self.overrule(who, target)) and word.is_line_clear:
            return []
        others = {other: self.tokens[other].footprint for other in self._bodies(who)}
        return sight.in_line_of_fire(self.tokens[who].footprint, self.tokens[target].footprint, others)

    def neighbours(self, who: str) -> list[str]:
        if who not in self.tokens:
            return []
        place = self.tokens[who].footprint
        near = (
            other
            for other, token in self.tokens.items()
            if other != who and (gap(place, token.footprint) <= 1 or self.overrule(who, other))
        )
        return [
            other for other in near if self.sees(other, who) and (span := self.span(who, other)) and span.is_within(1)
        ]

    def nearest_foe(self, who: str) -> str:
        token = self.tokens[who]
        fighters, centre = self.scene.ongoing.fighters, token.footprint.centre
        foes = (each for each, other in self.tokens.items() if other.side != token.side and each in fighters)
        standing = (each for each in foes if self.sees(who, each) and self.is_standing(each))
        return min(standing, key=lambda each: dist(centre, self.tokens[each].footprint.centre), default="")

    def intent(self, who: str) -> Intent | None:
        plan = self.tokens[who].plan if who in self.tokens else None
        return Intent(plan.pace, plan.is_late) if plan else None

    def limit(self, who: str, metres: float) -> float:
        return inf if self.tokens[who].is_waived else metres

    def plan_towards(self, who: str, aim: Cell, is_goal: Callable[[Cell], bool], pace: Pace) -> bool:
        """For goals that cannot be listed. It may search the whole map, which `plan_way` does not."""
        mover = self._planner(who)
        return self._plan(who, mover, way_towards(self.layout, mover, aim, is_goal), pace)

    def plan_way(self, who: str, aim: Cell, goals: Iterable[Cell], pace: Pace) -> bool:
        """Towards the nearest free goal, or else as near to `aim` as he can get. False if he stays where he is."""
        mover = self._planner(who)
        ways, taken = self._ways_for(self.layout, mover), Ground(self.layout, mover).on_ally
        path = ways.towards(mover.footprint.place, goals, aim, taken, self.limit(who, pace.metres))
        return self._plan(who, mover, path, pace)

    def _planner(self, who: str) -> Mover:
        """He keeps clear of where the GM's other tokens mean to go, so that they do not contest one spot."""
        mover = self.mover(who)
        if self.is_players(who):
            return mover
        others = (
            each for other, each in self.tokens.items() if each.plan and other != who and not self.is_players(other)
        )
        return replace(mover, allies=(*mover.allies, *(each.planned for each in others)))

    def _ways_for(self, layout: Layout, mover: Mover) -> Ways:
        """The key is all that bars a way, so those who are barred alike share their searches."""
        key = layout, mover.footprint.size, mover.enemies, mover.revealed, mover.reckoned
        self._ways[key] = ways = self._ways.pop(key, None) or Ways(Ground(layout, replace(mover, allies=())))
        if len(self._ways) > MOST_WAYS:
            del self._ways[next(iter(self._ways))]
        return ways

    def _plan(self, who: str, mover: Mover, path: list[Cell], pace: Pace) -> bool:
        steps, odometer = follow(self.layout, mover, path, self.limit(who, pace.metres)).popitem()
        self.tokens[who].plan = Plan(path[:steps], odometer.ticks, pace.key) if steps else None
        return bool(steps)

    def plan_approach(self, who: str, target: str, cells: int, pace: Pace) -> bool:
        if who not in self.tokens or not self.sees(who, target):
            return False
        token, prey = self.tokens[who], self.tokens[target].footprint
        places = self._striking_places(who, target, cells)
        moves = self.plan_way(who, prey.place, places, pace)
        if not (self._opens_doors(who) and token.planned.place in places):
            return moves
        if doors := doors_between(self.layout, token.planned, prey):
            token.plan = replace(token.plan or Plan([], 0, pace.key), opens=doors)
        return moves or bool(doors)

    def _striking_places(self, who: str, target: str, cells: int) -> list[Cell]:
        layout = self.unlatched if self._opens_doors(who) else self.layout_for(who)
        return self._within_reach(layout, self.tokens[who].size, self.tokens[target].footprint, cells)

    def within_reach(self, who: str, targets: list[str], cells: int, metres: float) -> list[str]:
        spans = {target: span for target in targets if (span := self.span(who, target))}
        found = [target for target, span in spans.items() if span.is_within(cells)]
        if not spans or not (limit := self.limit(who, metres)):
            return found
        most_cells = cells + limit / self.drawn.metres_per_cell
        if near := [target for target, span in spans.items() if target not in found and span.cells <= most_cells]:
            places = reachable(self.layout, self.mover(who), limit).keys()
            found += [target for target in near if not places.isdisjoint(self._striking_places(who, target, cells))]
        return found

    def _way_out(self, who: str, layout: Layout, metres: float) -> list[Cell] | None:
        return escape.way_out(layout, self._fugitive(who), metres)

    def _fugitive(self, who: str, as_planned: bool = False) -> Mover:
        """He runs on into what he has not seen."""
        mover = self.mover(who, as_planned)
        return replace(mover, revealed=None, reckoned=None) if self.is_players(who) else mover

    def knows_way_out(self, who: str, metres: float) -> bool:
        return who not in self.tokens or self._way_out(who, self.layout_for(who), metres) is not None

    def plan_flight(self, who: str, metres: float) -> bool:
        if who not in self.tokens:
            return True
        path, token = self._way_out(who, self.layout, metres), self.tokens[who]
        if path and not token.plan:
            token.plan = Plan(path, 0, "run")
        elif path and token.plan:  # where his own path ends, he runs on to the nearest way out
            onward = escape.way_out(self.layout, self._fugitive(who, as_planned=True), 0)
            token.plan = replace(token.plan, path=[*token.plan.path, *(onward or ())])
        return path is not None

    def set_pace(self, who: str, pace: str) -> None:
        if who in self.tokens and (plan := self.tokens[who].plan):
            self.tokens[who].plan = replace(plan, pace=pace) if pace else None

    def _stops(self, who: str, metres: float) -> dict[int, Odometer]:
        plan = self.tokens[who].plan
        return follow(self.layout, self.walker(who), plan.path if plan else [], self.limit(who, metres))

    def _path(self, who: str) -> list[Cell]:
        token = self.tokens[who]
        return [token.footprint.place, *(token.plan.path if token.plan else ())]

    def _go(self, who: str, path: list[Cell]) -> bool:
        """Takes a path from its start, and returns whether everyone saw all of it."""
        token = self.tokens[who]
        if self._opens_doors(who):
            self._open(doors_along(self.layout, token.footprint, path))
            if token.plan and path[-1] == token.planned.place:
                self._open(token.plan.opens)
        self.look_along(who, path)
        if len(path) > 1 and not token.is_hidden and all(map(self.is_revealed, path)):
            token.trail = path
        return bool(token.trail)

    def _open(self, doors: list[Segment]) -> None:
        for door in self.layout.doors:
            if door.closed and door.segment in doors and door.segment not in self.setting.locked:
                self.swing(door.segment)
                self.opened_by_npcs.append(door)

    def is_prey(self, who: str) -> bool:
        """Traps catch heroes, on the map that is in play."""
        return self.scene.ground is self and self.is_players(who)

    def until_trapped(
        self, who: str, path: list[Cell], stops: dict[int, Odometer], but_for: Collection[str] = ()
    ) -> tuple[dict[int, Odometer], Catch | None]:
        """A hero's stops up to the first trap on his way, and its catch if he gets that far."""
        way = path[: max(stops) + 1]
        found = first_trap(self.setting.pins, self.tokens[who].footprint, way, but_for) if self.is_prey(who) else None
        if found is None:
            return stops, None
        pin, step = found
        stops = {steps: odometer for steps, odometer in stops.items() if steps <= step}
        return stops, Catch(pin, who, way[max(stops) :])

    def note_caught(self, catch: Catch | None) -> None:
        if catch and self.tokens[catch.who].footprint.place == catch.onward[0]:
            self.setting.catches = [*(each for each in self.catches if each.who != catch.who), catch]
            self.newly_caught.append(catch)

    @property
    def catches(self) -> list[Catch]:
        return [each for each in self.setting.catches if each.who in self.tokens and each.pin in self.setting.pins]

    def release(self, pin: str) -> list[Catch]:
        held, self.setting.catches = self.catches, [each for each in self.catches if each.pin != pin]
        return [each for each in held if each.pin == pin]

    def walk(self, who: str, metres: float) -> float | None:
        if who not in self.tokens:
            return None
        stops, catch = self.until_trapped(who, self._path(who), self._stops(who, metres))
        steps, odometer = stops.popitem()
        is_seen = self._go(who, self._path(who)[: steps + 1])
        self.note_caught(catch)
        return odometer.metres(self.drawn) if is_seen else None

    def march(self, limits: dict[str, float], lead: Callable[[str, str], int]) -> dict[str, float]:
        stops = {who: self._stops(who, metres) for who, metres in limits.items() if self.intent(who)}
        paths, catches = {who: self._path(who) for who in stops}, {}
        for who, path in paths.items():
            stops[who], catches[who] = self.until_trapped(who, path, stops[who])
        places = {who: [self.tokens[who].footprint.at(paths[who][steps]) for steps in stops[who]] for who in stops}

        def lead_unless_secret(one: str, other: str) -> int:
            """A contest is public, so whoever the players cannot see gives way without one."""
            known = self.noticed() | set(self.heroes.keys)
            if one in known and other in known:
                return lead(one, other)
            return -1 if other in known else 1

        seen = {}
        for who, end in share_out(places, lead_unless_secret).items():
            steps, odometer = list(stops[who].items())[end]
            if self._go(who, paths[who][: steps + 1]):
                seen[who] = odometer.metres(self.drawn)
            self.note_caught(catches[who])
        return seen

    def scatter(self, who: str, spot: Spot, metres: int, hour: int) -> Spot:
        """Twelve o'clock is straight on, away from the thrower."""
        aim, (x, y) = read_cell(self.drawn, spot), self.tokens[who].footprint.centre
        bearing = atan2(aim[0] + 0.5 - x, y - aim[1] - 0.5) * 6 / pi
        return written(throws.landing(self.layout, aim, metres, hour + bearing))

    def burst(self, spot: Spot, radius: float) -> list[str]:
        centre = read_cell(self.drawn, spot)
        radius = min(radius, throws.MOST_RADIUS_CELLS * self.drawn.metres_per_cell)
        self.setting.blast = Blast(centre, radius)
        return self.standing_in(throws.burst(self.layout, centre, radius))

    def around(self, who: str, metres: float) -> dict[str, float]:
        return within(self.layout, self.tokens, who, metres)

    def push(self, who: str, pusher: str, metres: float) -> float:
        return shove(self, who, pusher, metres)

    def standing_in(self, cells: Iterable[Cell]) -> list[str]:
        area = set(cells)
        return [who for who, token in self.tokens.items() if area.intersection(token.footprint.cells)]

    def clear_plans(self) -> None:
        for token in self.tokens.values():
            token.plan, token.is_waived = None, False

    def clear_traces(self) -> None:
        self.setting.blast = None
        for token in self.tokens.values():
            token.trail = []

    def note_moved(self, movers: list[str]) -> None:
        if self.scene.ground is self:
            self.footing.after_move(self.scene, movers)

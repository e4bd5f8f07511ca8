"""Traps: making them, and what the GM says when someone has stepped on one."""

from dataclasses import dataclass
from math import inf
from typing import Annotated

from annotated_types import MaxLen

from combat.board.field import Field
from combat.board.following import follow
from combat.board.pins import Catch, OnSuccess, Trap, TrapName, TrapNotes, TrapSide, TrapWords
from combat.commands.base import TableCommand
from combat.commands.maps.moves import explore
from combat.commands.maps.outsiders import minding_sight
from combat.commands.pins import events
from combat.commands.pins.harm import affect, as_amount
from combat.commands.pins.placing import Key, add_pin, find_pin
from combat.commands.pins.tests import check_in
from combat.models import Seat
from combat.rules.notation.formula import Mistake
from combat.rules.notation.parsing import parse
from combat.rules.notation.pools import Cup
from combat.rules.notation.rolling import roll
from combat.rules.play import Play
from combat.rules.refusals import Malformed, Refusal, Stale
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store.pages import tidy_text
from combat.store.table import Table


def find_trap(ground: Field, pin: str) -> Trap:
    if trap := find_pin(ground, pin).trap:
        return trap
    raise Stale(say("That pin is gone."))


def _check_harm(harm: str) -> None:
    try:
        is_one_roll = parse(harm).repeats == 1
    except Mistake:
        is_one_roll = False
    if not is_one_roll:
        raise Malformed(say("“%(text)s” is not harm. Write a number, or dice such as 2d6+1.", text=harm))


@dataclass
class SaveTrap(TableCommand):
    """It changes the trap of `pin`, or else makes one `at` that place."""

    map: str
    name: TrapName = ""
    pin: Key = ""
    at: str = ""
    columns: TrapSide = 1
    rows: TrapSide = 1
    test: TrapWords = ""
    harm: TrapWords = ""
    effect: Annotated[str, MaxLen(20)] = ""
    on_success: OnSuccess = "none"
    notes: TrapNotes = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground, trap = table.maps.field(self.map), self._checked(table)
        if self.pin:
            trap.state = find_trap(ground, self.pin).state
            ground.setting.pins[self.pin].trap = trap
        else:
            add_pin(ground, play, self.at, "trap", trap=trap)

    def _checked(self, table: Table) -> Trap:
        name, test, harm = map(one_line, (self.name, self.test, self.harm))
        if not name:
            raise Malformed(say("A trap needs a name."))
        if test:
            check_in(table, test)
        if harm:
            _check_harm(harm)
        if self.effect and self.effect not in table.game.hazards.harms:
            raise Malformed(say("Choose what the roll does."))
        notes = tidy_text(self.notes)
        return Trap(name, self.columns, self.rows, test, harm, self.on_success, notes, effect=self.effect)


def victims(ground: Field, pin: str) -> list[str]:
    """Those whom it has stopped, and the other heroes who stand in it."""
    caught = [each.who for each in ground.catches if each.pin == pin]
    within = [who for who in ground.heroes.keys if ground.setting.pins[pin].lies_under(ground.tokens[who].footprint)]
    return list(dict.fromkeys(caught + within))


@dataclass
class SpringTrap(TableCommand):
    """The harm is rolled once. Each victim who is on his feet makes the test, and takes what he does not avoid."""

    map: str
    pin: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground, hazards = table.maps.field(self.map, is_gm=False), table.game.hazards
        trap, group = find_trap(ground, self.pin), victims(ground, self.pin)
        if trap.state != "armed":
            raise Stale(say("That trap is no longer armed."))
        if not group:
            raise Refusal(say("Nobody is standing in that trap."))
        check = check_in(table, trap.test) if trap.test else None
        result = roll(parse(trap.harm), Cup(play.dice)) if trap.harm else None
        play.tell(events.Sprung(names=[*map(table.scene.name, group)], trap=trap.name, result=result))
        harm = as_amount(result.outcomes[0].total) if result else 0
        when_passed = harm // 2 if trap.on_success == "half" else 0
        effect = trap.effect if trap.effect in hazards.harms else next(iter(hazards.harms))
        standing = filter(ground.is_standing, group)
        passed = [who for who in standing if check and hazards.attempt(table.scene, play, check, who)]
        for who in group:
            if amount := when_passed if who in passed else harm:
                affect(table, play, who, effect, amount)
        trap.state = "sprung"
        ground.release(self.pin)


def _go_on(table: Table, ground: Field, play: Play, catch: Catch) -> None:
    """Unless he has been moved since, or has planned another move."""
    who, path, token = catch.who, catch.onward, ground.tokens[catch.who]
    if (holder := table.holder(who)) and not holder.is_gm:
        play.tell_only([holder.pk], events.GoesOn(name=table.scene.name(who)))
    if len(path) < 2 or token.footprint.place != path[0] or token.plan or not ground.is_standing(who):
        return
    if ground.setting.sight and not table.fight:
        explore(ground, who, path, play, but_for=[catch.pin])
    else:
        stops = follow(ground.layout, ground.walker(who), path[1:], inf)
        stops, next_catch = ground.until_trapped(who, path, stops, but_for=[catch.pin])
        with minding_sight(table, ground, play):
            ground.look_along(who, path[: max(stops) + 1])
        ground.note_caught(next_catch)
    ground.note_moved([who])


@dataclass
class LetTrapPass(TableCommand):
    """It stays armed, and those whom it stopped finish their moves."""

    map: str
    pin: Key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map, is_gm=False)
        trap, caught = find_trap(ground, self.pin), ground.release(self.pin)
        if not caught:
            raise Stale(say("Too late: the table has moved on."))
        play.confide(events.LetPass(names=[table.scene.name(each.who) for each in caught], trap=trap.name))
        for catch in caught:
            _go_on(table, ground, play, catch)


@dataclass
class ArmTrap(TableCommand):
    """When it is disarmed, those whom it stopped finish their moves."""

    map: str
    pin: Key
    on: bool

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = table.maps.field(self.map)
        trap = find_trap(ground, self.pin)
        trap.state = "armed" if self.on else "disarmed"
        play.confide(events.TrapSet(trap=trap.name, is_armed=self.on))
        for catch in [] if self.on else ground.release(self.pin):
            _go_on(table, ground, play, catch)

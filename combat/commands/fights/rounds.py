"""Starting, staffing, stepping and ending a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from combat.board.field import Field
from combat.commands import events
from combat.commands.base import TableCommand
from combat.commands.fights import demo, proposals
from combat.commands.fights.leftovers import leaving_npcs_behind
from combat.commands.maps.outsiders import enrol, known_names, newcomers
from combat.commands.rooms.endings import close_encounters
from combat.commands.rooms.posts import note_places
from combat.models import Character, Seat
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.prompts import DECLARE, MOVE
from combat.rules.refusals import Refusal, Stale
from combat.rules.scene import FOES, MOST_FIGHTERS, PARTY, Side
from combat.rules.words import say
from combat.store.likenesses import free_names, stamp
from combat.store.table import Table


def check_size(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise Refusal(say("A fight holds at most %(count)s fighters.", count=MOST_FIGHTERS))


def check_room(table: Table, newcomers: int) -> None:
    check_size(len(table.scene.ongoing.fighters) + newcomers)


def _play_npcs(table: Table, play: Play) -> None:
    if demo.is_demo_fight(table):
        demo.play_the_unheld(table, play)
    elif table.campaign.plays_npcs:
        proposals.carry_out(table, proposals.proposals(table), play)


def open_fight(table: Table, play: Play, npcs_on: Callable[[Field], list[str]]) -> None:
    """With the party, and those of the map's NPCs that `npcs_on` chooses."""
    if table.fight:
        raise Stale(say("A fight is already going on."))
    note_places(table)
    table.game.open_fight(table.scene, play)
    for character in table.scene.party()[:MOST_FIGHTERS]:
        if table.game.can_fight(character):
            table.game.join(table.scene, character.key, PARTY, play)
    if field := table.maps.shown:
        enrol(table, field, npcs_on(field), play)
        field.note_moved(list(field.tokens))
    play.stage(events.Mustered())


@dataclass
class StartFight(TableCommand):
    """With the party, and the NPCs that it can see on the map, but for those left from an earlier fight."""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        open_fight(table, play, newcomers)


@dataclass
class Recruit(TableCommand):
    """Stamps NPCs from the template named in `who`."""

    who: str
    count: Annotated[int, between(1, MOST_FIGHTERS)] = 1
    side: Side = FOES
    new_side: Side | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        template, side = table.scene.character(self.who), self.new_side or self.side
        check_room(table, self.count)
        names = free_names(template.name, self.count, known_names(table))
        for name in names:
            table.game.join(table.scene, stamp(table, self.who, Character.Role.NPC, name), side, play)
        play.tell(events.Joined(names=names, side=side))


@dataclass
class Join(TableCommand):
    who: str
    side: Side | None = None

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        character = table.scene.character(self.who)
        if table.rows[self.who].role not in (Character.Role.PLAYER, Character.Role.NPC):
            raise Refusal(say("That character is not at this table."))
        check_room(table, 1)
        side = self.side or self._usual_side(table)
        table.game.join(table.scene, self.who, side, play)
        play.tell(events.Joined(names=[character.name], side=side))
        if field := table.maps.shown:
            field.note_moved([self.who])

    def _usual_side(self, table: Table) -> str:
        if not table.scene.characters[self.who].is_npc:
            return PARTY
        token = table.maps.shown.tokens.get(self.who) if table.maps.shown else None
        return token.side if token else FOES


@dataclass
class Leave(TableCommand):
    who: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.game.leave(table.scene, self.who, play)
        if table.maps.shown and table.scene.characters[self.who].is_npc:
            table.maps.shown.tokens.pop(self.who, None)
        play.tell(events.Left(name=table.scene.name(self.who)))


@dataclass
class Advance(TableCommand):
    """Closes the step, with defaults for whoever has not answered, and runs on until someone is needed."""

    step: str
    whole_round: bool = False  # in the demo: it runs on to the next round, and only a player can make it wait

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        table.scene.ongoing.step.check(self.step)
        table.campaign.is_held = False
        if self.whole_round:
            self._play_round(table, play)
        else:
            self._close_step(table, play)
        while table.is_ready():
            self._close_step(table, play)

    def _play_round(self, table: Table, play: Play) -> None:
        if not demo.is_demo_fight(table):
            raise Refusal(say("Only the demo's fight can be played for you."))
        this_round = table.scene.ongoing.round
        while not demo.awaited_heroes(table):
            self._close_step(table, play)
            if table.scene.ongoing.round != this_round:
                return
        demo.play_the_unheld(table, play)

    def _close_step(self, table: Table, play: Play) -> None:
        _play_npcs(table, play)
        play.opens_round |= table.scene.ongoing.step.kind == DECLARE
        table.game.advance(table.scene, play)


@dataclass
class ChooseDefaults(TableCommand):
    """For the GM's own characters. The players are still waited for."""

    step: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        step = table.scene.ongoing.step
        step.check(self.step)
        for who, prompt in step.prompts.items():
            is_unanswered = prompt.answer is None and (prompt.picks or step.kind == MOVE)
            if is_unanswered and not table.scene.characters[who].is_seated:
                prompt.choose(prompt.chosen)


@dataclass
class EndFight(TableCommand):
    """Blows that were rolled land first, with defaults for whoever has not chosen, unless the GM drops them."""

    fight: str
    drops_blows: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        if table.scene.ongoing.id != self.fight:
            raise Stale(say("Too late: the table has moved on."))
        if not self.drops_blows:
            self._land_blows(table, play)
        elif table.game.has_rolled_blows(table.scene):
            play.tell(events.BlowsDropped())
        fighters = set(table.scene.ongoing.fighters)
        with leaving_npcs_behind(table):
            table.game.end_fight(table.scene, play)
        close_encounters(table, self.fight, fighters, play)

    def _land_blows(self, table: Table, play: Play) -> None:
        while table.game.has_rolled_blows(table.scene):
            _play_npcs(table, play)
            table.game.land_blows(table.scene, play)

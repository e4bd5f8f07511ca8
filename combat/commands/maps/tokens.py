"""The GM's word on tokens: hiding, revealing, sizing and removing them, and overruling what the map says."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from combat.board.field import Field
from combat.board.setting import Overrule, Size
from combat.board.spots import read_cell
from combat.commands.base import TableCommand
from combat.commands.fights.rounds import Join, Leave
from combat.commands.maps.outsiders import number, outsiders
from combat.commands.maps.places import add_token, put_near
from combat.commands.rooms.disguises import dress
from combat.commands.rooms.posts import add_posts, encounter_at, keep_run, run_of
from combat.models import Character, Seat
from combat.rules.encounters import Alias, Group, Post
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.scene import FOES, MOST_FIGHTERS, Side
from combat.rules.tactics import TemperamentName
from combat.rules.words import say
from combat.store.likenesses import stamp
from combat.store.table import Table

MOST_TOKENS = 250


def placed(table: Table, seat: Seat, key: str, group: list[str]) -> Field:
    field = table.maps.field(key, seat.is_gm)
    if not group:
        raise Refusal(say("Select someone first."))
    for who in group:
        field.check_placed(who)
    return field


def record(ground: Field, play: Play, what: str, group: list[str], is_public: bool = True, **facts: object) -> None:
    """On the record, but for the GM alone if it would tell of a token that the players cannot see."""
    is_public = is_public and ground is ground.scene.ground and all(ground.is_seen(ground.tokens[who]) for who in group)
    names = [ground.scene.name(who) for who in group]
    (play.tell if is_public else play.confide)("map_ruling", what=what, names=names, **facts)


def waive(ground: Field, play: Play, who: str, on: bool) -> None:
    if ground.tokens[who].is_waived != on:
        ground.tokens[who].is_waived = on
        record(ground, play, "waived" if on else "limited", [who])


@dataclass
class WaiveLimit(TableCommand):
    map: str
    on: bool
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        for who in self.who:
            waive(field, play, who, self.on)


@dataclass
class LayAmbush(TableCommand):
    """Stamps NPCs from the template named in `who`. Players learn nothing of them until they are revealed."""

    map: str
    who: str
    at: str
    count: Annotated[int, between(1, MOST_FIGHTERS)] = 1
    side: Side = FOES
    encounter: str = ""  # the one that they belong to. The rest is as in a group of it.
    is_waiting: bool = False
    temperament: TemperamentName | Literal[""] = ""
    alias: Alias = ""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        self._post(table, self._stamp(table, table.maps.field(self.map)))
        play.confide("map_ruling", what="hid", names=[table.scene.name(self.who)] * self.count)

    def _stamp(self, table: Table, field: Field) -> list[str]:
        template = table.scene.character(self.who)
        if len(field.tokens) + self.count > MOST_TOKENS:
            raise Refusal(say("A map holds at most %(count)s tokens.", count=MOST_TOKENS))
        place = read_cell(field.drawn, self.at)
        group = [stamp(table, self.who, Character.Role.NPC, template.name) for _ in range(self.count)]
        for who in group:
            add_token(field, who, self.side, place, is_waiting=True)
        return group

    def _post(self, table: Table, npcs: list[str]) -> None:
        if not self.encounter:
            if self.alias:
                raise Refusal(say("Only an encounter's NPCs can go by another name. Choose an encounter."))
            return
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        dress(table, run, npcs, Group(self.who, temperament=self.temperament, alias=self.alias))
        keep_run(table, encounter, run)
        add_posts(table, encounter, self.map, [Post(who, self.who, self.is_waiting) for who in npcs])


@dataclass
class PlaceNpcs(LayAmbush):
    """They stand in the open, and players meet them when they come into sight."""

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = table.maps.field(self.map)
        npcs = self._stamp(table, field)
        if not self.is_waiting:
            for who in npcs:
                field.tokens[who].is_hidden = field.tokens[who].is_waiting = False
                field.tokens[who].is_unmet = True
        self._post(table, npcs)
        play.confide("map_ruling", what="placed", names=[table.scene.name(self.who)] * self.count)


@dataclass
class HideTokens(TableCommand):
    """Someone who is in the fight stays on the roster, and only his place is secret. The revealed join the fight."""

    map: str
    on: bool
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        fight = table.fight if field is table.scene.ground else None
        waiting = [] if self.on else [who for who in dict.fromkeys(self.who) if field.tokens[who].is_waiting]
        if field.setting.sight:  # they are met when someone sees them
            for who in waiting:
                field.tokens[who].is_unmet = not field.tokens[who].has_fought
        else:
            number(field, waiting)
        for who in self.who:
            token, is_fighting = field.tokens[who], fight is not None and who in fight.present()
            token.is_hidden, token.trail = self.on, []
            token.is_waiting = self.on and not is_fighting and table.scene.characters[who].is_npc
            if not self.on:
                plan, place = token.plan, token.footprint.place
                put_near(field, who, place)
                token.plan = plan if token.footprint.place == place else None
                if who in outsiders(field) and not field.setting.sight:
                    Join(who, token.side).apply(table, seat, play)
        field.note_moved(self.who)
        play.confide("map_ruling", what="hid" if self.on else "revealed", names=[*map(table.scene.name, self.who)])


@dataclass
class EnrolTokens(TableCommand):
    """Brings in those of them who are outside the fight."""

    map: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        group = [who for who in outsiders(field) if who in self.who]
        if not group:
            raise Stale(say("None of them is waiting outside a fight."))
        number(field, [who for who in group if field.tokens[who].is_waiting or field.tokens[who].is_unmet])
        for who in group:
            Join(who).apply(table, seat, play)


@dataclass
class RaiseTokens(TableCommand):
    """Those whom an earlier fight left down are on their feet again. Their scores stay as they are."""

    map: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        fallen = [who for who in dict.fromkeys(self.who) if field.tokens[who].fate]
        if not fallen:
            raise Stale(say("None of them was left down by an earlier fight."))
        for who in fallen:
            field.tokens[who].fate = ""
        record(field, play, "raised", fallen)


@dataclass
class ResizeToken(TableCommand):
    map: str
    who: str
    size: Size

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, [self.who])
        if self.size > min(field.drawn.columns, field.drawn.rows):
            raise Refusal(say("That is off the map."))
        field.tokens[self.who].size = self.size
        put_near(field, self.who, field.tokens[self.who].footprint.place)
        field.note_moved([self.who])


@dataclass
class RemoveTokens(TableCommand):
    """Whoever is in the fight leaves it too."""

    map: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        field = placed(table, seat, self.map, self.who)
        for who in dict.fromkeys(self.who):
            if field is table.scene.ground and table.fight and who in table.fight.present():
                Leave(who).apply(table, seat, play)
            field.tokens.pop(who, None)


@dataclass
class OverruleMap(TableCommand):
    """Says what lies between two tokens, until either moves. With nothing said, the map decides again."""

    map: str
    who: str
    target: str
    metres: Annotated[float, between(0, 9999)] | None = None
    sight: Literal["clear", "blocked"] | None = None
    is_line_clear: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        pair = [self.who, self.target]
        field = placed(table, seat, self.map, pair)
        if earlier := field.overrule(self.who, self.target):
            field.setting.overrules.remove(earlier)
        places = {who: field.tokens[who].footprint.place for who in pair}
        is_blocked = None if self.sight is None else self.sight == "blocked"
        word = Overrule(places, self.metres, is_blocked, self.is_line_clear)
        if word != Overrule(places):
            field.setting.overrules.append(word)
        field.note_moved([self.who])
        record(field, play, "overruled", pair, metres=self.metres, sight=self.sight, is_line_clear=self.is_line_clear)

"""After every command: what the heroes now see goes into their memories, and foes who came into view are met."""

from collections.abc import Collection

from combat.board.atlas import atlas_of
from combat.board.cells import Cell
from combat.board.field import Field
from combat.board.memory import Change, behind_his_back
from combat.board.pins import Catch
from combat.board.setting import Setting
from combat.commands import events
from combat.commands.maps.outsiders import enrol, introduce, newcomers, strangers
from combat.commands.pins.events import Caught, StoppedShort
from combat.rules.facts import EventFacts
from combat.rules.play import Play
from combat.store.table import Table


class Watch:
    """Made before a command, to note how the maps stood."""

    def __init__(self, table: Table) -> None:
        self.table = table
        watched = {key: field for key, field in table.maps.fields.items() if field.setting.sight}
        self.layouts = {key: (field.drawn, field.layout) for key, field in watched.items()}
        self.shown_map = table.campaign.fight.shown_map
        shown = table.maps.shown
        self.sighted = set(shown.setting.sighted) if shown and shown.setting.sight else set()
        self.noticed = shown.noticed() if shown and (shown.setting.sight or _has_unmet(shown)) else None

    def end(self, play: Play, is_undo: bool) -> None:
        """An undo puts back meetings and some memories along with the map. To the other memories it is news."""
        for key, field in self.table.maps.fields.items():
            if field.setting.sight:
                field.forget()
            if field.setting.sight and key in self.layouts:
                restored = [who for who in field.setting.memories if f"memory:{key}:{who}" in self.table.before]
                note_changes(field.setting, Change(*self.layouts[key], field.drawn, field.layout), restored)
        if not (shown := self.table.maps.shown):
            return
        if shown.setting.sight:
            shown.remember(shown.glimpse({}))
        while shown.opened_by_npcs:
            cells = atlas_of(shown.drawn).door(shown.opened_by_npcs.pop()).cells
            tell_witnesses(self.table, shown, play, cells, events.DoorOpened())
        while shown.newly_caught:
            self._tell_of(shown, shown.newly_caught.pop(0), play)
        if not is_undo and (shown.setting.sight or _has_unmet(shown)):
            self._meet(shown, play)

    def _tell_of(self, field: Field, catch: Catch, play: Play) -> None:
        name, trap = field.scene.name(catch.who), field.setting.pins[catch.pin].trap
        play.confide(Caught(name=name, trap=trap.name if trap else ""))
        if (holder := self.table.holder(catch.who)) and not holder.is_gm:
            play.tell_only([holder.pk], StoppedShort(name=name))

    def _meet(self, field: Field, play: Play) -> None:
        fight, noticed = self.table.fight, field.noticed()
        known_to_all = field.seen_by(field.watchers_for()).union(fight.fighters if fight else ())
        introduce(field, [who for who in field.tokens if who in known_to_all])
        is_new_map = self.table.campaign.fight.shown_map != self.shown_map
        if fight and not is_new_map:
            arrivals = [who for who in newcomers(field) if who not in (self.noticed or ())]
            for side, names in enrol(self.table, field, arrivals, play).items():
                play.tell(events.Joined(names=names, side=side))
                field.note_moved(arrivals)
        if field.setting.sight:
            foes = [] if fight else strangers(field)
            ask_about(field, [who for who in foes if who in noticed], play)
            glimpsed = set() if is_new_map else set(field.setting.sighted) - self.sighted
            field.setting.sighted = [who for who in field.setting.sighted if who in foes and who in noticed | glimpsed]
            _let_npcs_look(field)


def _has_unmet(field: Field) -> bool:
    return any(token.is_unmet for token in field.tokens.values())


def note_changes(setting: Setting, change: Change, but_for: Collection[str] = ()) -> None:
    if change.was != change.is_now and change.was.grid == change.is_now.grid:
        for who in setting.memories.keys() - but_for:
            setting.memories[who] = behind_his_back(setting.memories[who], change)


def ask_about(field: Field, foes: list[str], play: Play) -> None:
    """The GM is asked whether a fight begins."""
    if new := [who for who in foes if who not in field.setting.sighted]:
        if field.setting.sight == "party":
            introduce(field, new)
        field.setting.sighted += new
        play.confide(events.Sighted(names=[field.scene.name(who) for who in new]))


def _let_npcs_look(field: Field) -> None:
    fighters = field.scene.fight.fighters if field.scene.fight else {}
    heroes = [who for who in field.heroes.keys if who in fighters and not field.tokens[who].is_hidden]
    vision = field.vision
    for who, token in field.tokens.items():
        if who not in fighters or field.is_players(who):
            token.has_seen = []
            continue
        unseen = (hero for hero in heroes if hero not in token.has_seen)
        token.has_seen += [hero for hero in unseen if vision.spots(field.eyes(who), field.tokens[hero].footprint)]


def tell_witnesses(table: Table, field: Field, play: Play, cells: tuple[Cell, ...], facts: EventFacts) -> None:
    """With sight, only the GMs and those who see one of the cells are told."""
    if field is not table.maps.shown:
        play.confide(facts)
    elif not field.setting.sight or field.view(field.watchers_for()) & field.grid.mask(cells):
        play.tell(facts)
    else:
        views = {seat: field.view(field.watchers_for(table.held_by(seat))) for seat in table.seats.values()}
        witnesses = [seat.pk for seat, view in views.items() if seat.is_gm or view & field.grid.mask(cells)]
        play.tell_only(witnesses, facts)

"""Showing NPCs to the players under another name, and revealing the true one."""

from dataclasses import dataclass, field

from combat.commands import events as table_events
from combat.commands.base import TableCommand
from combat.commands.maps.outsiders import has_been_met, known_names
from combat.commands.rooms import events
from combat.commands.rooms.posts import encounter_at, keep_run, run_of
from combat.models import Encounter, Seat
from combat.rules.encounters import Alias, Disguise, Group, Run
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.typed_text import one_line
from combat.rules.words import Text, say, unnumbered
from combat.store.likenesses import free_names
from combat.store.table import Table


def worn(run: Run) -> dict[str, Disguise]:
    return {each.who: each for each in run.disguises if not each.is_lifted}


def worn_in_play(run: Run) -> list[Disguise]:
    """Without those of NPCs who were removed before the encounter began."""
    in_play = {*run.arrivals, *(post.who for post in run.posts if post.has_begun)}
    return [each for who, each in worn(run).items() if who in in_play]


def _is_known(table: Table, who: str) -> bool:
    if table.fight and who in table.fight.fighters:
        return True
    if (ground := table.maps.shown) and (token := ground.tokens.get(who)):
        return token.has_fought or has_been_met(ground, token)
    return table.rows[who].is_lootable or who in table.landmarks.on_the_card


def _rename(table: Table, group: list[str], name: Text) -> None:
    """Those whom the players have yet to meet get their numbers when they do."""
    characters, known = table.scene.characters, [who for who in group if _is_known(table, who)]
    for who in group:
        characters[who].name = ""  # or his old name would count as taken
    names = dict(zip(known, free_names(name, len(known), known_names(table)), strict=True))
    for who in group:
        characters[who].name = names.get(who, name)


def disguise(table: Table, run: Run, group: list[str], alias: str) -> None:
    """Changes the run, which the caller keeps."""
    if not (alias := one_line(alias)):
        raise Refusal(say("Give it a name."))
    earlier = worn(run)
    run.disguises = [each for each in run.disguises if each.who not in group]
    for who in group:
        true = earlier.get(who) or Disguise(who, "", unnumbered(table.scene.name(who)), table.rows[who].portrait)
        run.disguises.append(Disguise(who, alias, true.name, true.portrait))
    table.write({f"portrait:{who}": "" for who in group})
    _rename(table, group, alias)


def dress(table: Table, run: Run, npcs: list[str], group: Group) -> None:
    """Gives NPCs who have just been stamped what their group has of its own."""
    if group.temperament:
        for who in npcs:
            table.scene.characters[who].sheet.temperament = group.temperament
    if group.alias:
        disguise(table, run, npcs, group.alias)


def tell_name(run: Run, encounter: Encounter, play: Play) -> None:
    """An encounter's name may well say who is behind a disguise, so it waits for the last one."""
    if run.unnamed_fight and not worn_in_play(run):
        if encounter.tells_name:
            play.tell(events.EncounterNamed(name=encounter.name, fight=run.unnamed_fight))
        run.unnamed_fight = ""


@dataclass
class DisguiseNpcs(TableCommand):
    encounter: str
    alias: Alias
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        if not (group := [post.who for post in run.posts if post.who in self.who]):
            raise Stale(say("Too late: the table has moved on."))
        disguise(table, run, group, self.alias)
        keep_run(table, encounter, run)
        play.confide(table_events.Edited(name=encounter.name, by=seat.name))


@dataclass
class LiftDisguise(TableCommand):
    """Players are told only of those whom they have met."""

    encounter: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        if not (lifted := [each for who, each in worn(run).items() if who in self.who and who in table.rows]):
            raise Stale(say("Too late: the table has moved on."))
        aliases = {each.who: table.scene.name(each.who) for each in lifted}
        for each in lifted:
            if not each.is_lifted:
                self._lift(table, [other for other in lifted if other.name == each.name])
        for report, is_known in ((play.tell, True), (play.confide, False)):
            if group := [who for who in aliases if _is_known(table, who) == is_known]:
                names = [table.scene.name(who) for who in group]
                report(events.DisguiseLifted(aliases=[aliases[who] for who in group], names=names))
        tell_name(run, encounter, play)
        keep_run(table, encounter, run)

    def _lift(self, table: Table, namesakes: list[Disguise]) -> None:
        _rename(table, [each.who for each in namesakes], namesakes[0].name)
        table.write({f"portrait:{each.who}": each.portrait for each in namesakes})
        for each in namesakes:
            each.is_lifted = True

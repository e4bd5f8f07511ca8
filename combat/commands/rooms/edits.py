"""The GM's word on who belongs to a placed encounter, and putting one back as it was."""

from dataclasses import dataclass, field, replace

from combat import shapes
from combat.board.setting import Token
from combat.commands import events as table_events
from combat.commands.base import TableCommand
from combat.commands.fights.encounters import EditEncounter, plan_of
from combat.commands.maps.tokens import placed
from combat.commands.rooms import events
from combat.commands.rooms.posts import add_posts, encounter_at, encounters_on, keep_run, run_of, tokens_on
from combat.commands.rooms.unplayed import Fresh, unplayed
from combat.models import Character, Encounter, Seat
from combat.rules.encounters import Post, Run
from combat.rules.lamps import lamp_in
from combat.rules.play import Play
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import say, unnumbered
from combat.store.table import Table


def _check_out_of_fight(table: Table, group: list[str]) -> None:
    for who in group:
        if table.fight and who in table.fight.fighters:
            raise Refusal(say("%(name)s is in the fight. End it first.", name=table.scene.name(who)))


def _chosen(table: Table, run: Run, who: list[str]) -> list[str]:
    if not (group := [post.who for post in run.posts if post.who in who]):
        raise Stale(say("Too late: the table has moved on."))
    _check_out_of_fight(table, group)
    return group


def _release(run: Run, group: list[str]) -> None:
    run.posts = [post for post in run.posts if post.who not in group]
    run.disguises = [each for each in run.disguises if each.who not in group]


@dataclass
class GatherEncounter(TableCommand):
    """Gives tokens to an encounter, and takes them from any other. With a name, the encounter is a new one."""

    map: str
    encounter: str
    name: str = ""
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        ground = placed(table, seat, self.map, self.who)
        if not (group := [who for who in dict.fromkeys(self.who) if not ground.is_players(who)]):
            raise Refusal(say("An encounter is made of the GM's NPCs. Select some first."))
        _check_out_of_fight(table, group)
        if self.name:
            EditEncounter(self.encounter, {"name": self.name, "map": self.map, "tells_name": True}).apply(
                table, seat, play
            )
        encounter = encounter_at(table, self.encounter)
        moved = self._take_from_others(table, group)
        templates = table.campaign.characters.filter(role=Character.Role.TEMPLATE).order_by("is_retired", "id")
        named = list(templates.values_list("key", "name"))
        known = {post.who: post.template for post in moved.posts}
        for who in group:
            name = unnumbered(table.scene.name(who))
            known.setdefault(who, next((key for key, its in named if its == name), ""))
        add_posts(table, encounter, self.map, [Post(who, known[who]) for who in group])
        run = run_of(encounter)
        keep_run(table, encounter, replace(run, disguises=run.disguises + moved.disguises))
        if not self.name:
            play.confide(table_events.Edited(name=encounter.name, by=seat.name))

    def _take_from_others(self, table: Table, group: list[str]) -> Run:
        moved = Run()
        for other in encounters_on(table, self.map):
            if other.key != self.encounter:
                run = run_of(other)
                moved.posts += [post for post in run.posts if post.who in group]
                moved.disguises += [each for each in run.disguises if each.who in group]
                _release(run, group)
                keep_run(table, other, run)
        return moved


@dataclass
class RemovePosts(TableCommand):
    """Takes NPCs out of an encounter, and off its map."""

    encounter: str
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        group = _chosen(table, run, self.who)
        _release(run, group)
        _dismiss(table, group)
        keep_run(table, encounter, run)
        play.confide(table_events.Edited(name=encounter.name, by=seat.name))


def _dismiss(table: Table, npcs: list[str]) -> None:
    """One whom a player has taken over stays with the party."""
    characters = table.scene.characters
    group = [who for who in npcs if who in characters and not characters[who].is_seated]
    for who in group:
        characters[who].is_retired = True
    table.write(table.maps.change_tokens(group, lambda who, token: None))
    table.write({f"is_lootable:{who}": False for who in group})


@dataclass
class HoldBack(TableCommand):
    """Those who are held back stay hidden when the encounter starts, until the GM brings them in."""

    encounter: str
    on: bool
    who: list[str] = field(default_factory=list)

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        group = _chosen(table, run, self.who)
        run.posts = [replace(post, is_waiting=self.on) if post.who in group else post for post in run.posts]
        if self.on:
            table.write(table.maps.change_tokens(group, lambda _, its: replace(its, is_hidden=True, is_waiting=True)))
        keep_run(table, encounter, run)
        play.confide(table_events.Edited(name=encounter.name, by=seat.name))


@dataclass
class ResetEncounter(TableCommand):
    """Its placed NPCs are whole again, at their places, and those that its groups brought are gone."""

    encounter: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        encounter = encounter_at(table, self.encounter)
        run = run_of(encounter)
        everyone = [*run.arrivals, *(post.who for post in run.posts)]
        table.include(everyone)
        if plan_of(table).encounter == encounter.key:
            raise Refusal(say("End its fight first."))
        _check_out_of_fight(table, everyone)
        characters = table.scene.characters
        rows = {who: row for who, row in table.rows.items() if not (row.is_retired or characters[who].is_seated)}
        fresh = unplayed(table.game, table.scene.catalogue, run, tokens_on(table, encounter.map), rows)
        _dismiss(table, [who for who in run.arrivals if who not in fresh.npcs])
        for who, npc in fresh.npcs.items():
            _make_whole(table, who, npc)
        _put_back(table, encounter, fresh.tokens)
        keep_run(table, encounter, fresh.run)
        play.confide(events.EncounterReset(name=encounter.name))


def _make_whole(table: Table, who: str, npc: Fresh) -> None:
    character, game = table.scene.characters[who], table.game
    character.name = npc.name
    character.sheet = shapes.load(game.sheet, npc.sheet)
    character.condition = shapes.load(game.condition, npc.condition)
    character.lamp = lamp_in(npc.pack)
    table.write({f"pack:{who}": npc.pack, f"portrait:{who}": npc.portrait, f"is_lootable:{who}": False})


def _put_back(table: Table, encounter: Encounter, tokens: dict[str, Token]) -> None:
    if not tokens:
        return
    layout = table.maps.layout(encounter.map)
    for token in tokens.values():  # the map may have been cut smaller since
        token.size = min(token.size, layout.columns, layout.rows)
        token.put((min(token.x, layout.columns - token.size), min(token.y, layout.rows - token.size)))
    image = table.maps.change_tokens(list(tokens), lambda who, token: None)  # a fight may have gone on to other maps
    if ground := table.maps.fields.get(encounter.map):
        ground.tokens.update(tokens)
        ground.forget()
    else:
        image |= {f"token:{encounter.map}:{who}": shapes.dump(token) for who, token in tokens.items()}
    table.write(image)

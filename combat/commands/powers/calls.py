"""The NPCs whom a power has called are stamped, and join the fight beside their caller."""

from combat.commands.events import Joined
from combat.commands.fights.encounters import MOST_ARRIVALS, plan_of
from combat.commands.maps.outsiders import known_names
from combat.commands.maps.places import add_token
from combat.commands.powers.events import NobodyToCall, NoRoomToCall
from combat.commands.rooms.posts import encounter_at, keep_run, run_of
from combat.models import Character
from combat.rules.play import Play
from combat.rules.powers.summons import Summons
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.words import unnumbered
from combat.store.called import called_row
from combat.store.likenesses import free_names, stamp
from combat.store.table import Table


def answer_calls(table: Table, play: Play) -> None:
    """Nobody comes to a fight that the same command has ended."""
    while play.called and table.fight:
        _answer(table, play, play.called.pop(0))


def _answer(table: Table, play: Play, summons: Summons) -> None:
    row = called_row(table.campaign, summons.npc, summons.name)
    if row is None:
        play.confide(NobodyToCall(caller=table.scene.name(summons.caller), name=summons.name))
        return
    count = max(0, min(summons.count, MOST_FIGHTERS - len(table.scene.ongoing.fighters)))
    if count < summons.count:
        play.confide(NoRoomToCall(name=row.name, count=summons.count - count, most=MOST_FIGHTERS))
    if not count:
        return
    table.take_in(row)
    name = row.name if row.role == Character.Role.TEMPLATE else unnumbered(row.name)
    names = free_names(name, count, known_names(table))
    npcs = [stamp(table, row.key, Character.Role.NPC, each) for each in names]
    for who in npcs:
        table.game.join(table.scene, who, summons.side, play)
    if (field := table.maps.shown) and summons.caller in field.tokens:
        for who in npcs:
            add_token(field, who, summons.side, field.tokens[summons.caller].footprint.place)
        field.note_moved(npcs)
    play.tell(Joined(names=names, side=summons.side))
    _note_arrivals(table, npcs)


def _note_arrivals(table: Table, npcs: list[str]) -> None:
    """So that resetting the encounter clears them away."""
    key = plan_of(table).encounter
    if key and table.campaign.encounters.filter(key=key).exists():
        encounter = encounter_at(table, key)
        run = run_of(encounter)
        run.arrivals = [*run.arrivals, *npcs][-MOST_ARRIVALS:]
        keep_run(table, encounter, run)

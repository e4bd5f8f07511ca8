"""What the end of a fight does to the encounters that took part in it."""

from collections.abc import Collection

from combat import shapes
from combat.commands import events
from combat.commands.rooms.disguises import tell_name
from combat.commands.rooms.posts import encounter_at, encounters_on, keep_run, manned, run_of
from combat.rules.encounters import Plan
from combat.rules.play import Play
from combat.store.table import Table


def close_encounters(table: Table, fight: str, fighters: Collection[str], play: Play) -> None:
    plan = shapes.load(Plan, table.campaign.fight.plan)
    drawn_in = _mark_those_drawn_in(table, fighters)
    if plan.fight == fight:
        encounter = encounter_at(table, plan.encounter)
    elif len(drawn_in) == 1:
        encounter = encounter_at(table, drawn_in[0])
        play.confide(events.EncounterStarted(name=encounter.name))
    else:
        return
    run = run_of(encounter)
    run.unnamed_fight = fight if encounter.tells_name else ""
    tell_name(run, encounter, play)
    keep_run(table, encounter, run)


def _mark_those_drawn_in(table: Table, fighters: Collection[str]) -> list[str]:
    """An encounter is played once all of it but its reserves has fought. Returns those that now are."""
    played, tokens = [], table.maps.shown.tokens if table.maps.shown else {}
    for encounter in encounters_on(table, table.campaign.fight.shown_map):
        run = run_of(encounter)
        if not (drawn := [post for post in run.posts if post.who in fighters]):
            continue
        for post in drawn:
            post.has_begun = True
        if not run.is_played and all(post.has_begun or post.is_waiting for post in manned(run, tokens)):
            run.is_played = True
            played.append(encounter.key)
        keep_run(table, encounter, run)
    return played

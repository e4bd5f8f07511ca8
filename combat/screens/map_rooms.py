"""What the bar under the map offers the GM about encounters."""

from dataclasses import dataclass

from combat.board.field import Field
from combat.commands.rooms.posts import encounters_on, manned, run_of, unplaced
from combat.rules.encounters import Group
from combat.rules.views import Named
from combat.rules.words import Text
from combat.screens.region import Context
from combat.store.table import Table


@dataclass
class Unplaced:
    encounter: Named
    name: Text
    group: Group


def for_place(table: Table, field: Field, map_key: str) -> Context:
    """The encounters that NPCs can be placed for, the newest first, and their groups that await a place."""
    encounters = encounters_on(table, map_key)[::-1]
    groups = [
        (Named(each.key, each.name), group)
        for each in encounters
        if not run_of(each).is_played
        for group in unplaced(each, manned(run_of(each), field.tokens)).values()
    ]
    templates = table.campaign.characters.filter(key__in={group.template for _, group in groups})
    names = dict(templates.values_list("key", "name"))
    return {
        "encounters": [Named(each.key, each.name) for each in encounters],
        "unplaced": [Unplaced(encounter, names[group.template], group) for encounter, group in groups],
    }


def for_tokens(table: Table, field: Field, map_key: str, group: list[str]) -> Context:
    """The encounter that all the selected NPCs belong to, or else whether one can be made of them."""
    npcs = {who for who in group if not field.is_players(who)}
    if not npcs or (table.fight and not npcs.isdisjoint(table.fight.fighters)):
        return {}
    encounters = encounters_on(table, map_key)[::-1]
    theirs = next((each for each in encounters if npcs <= {post.who for post in run_of(each).posts}), None)
    return {
        "can_gather": True,
        "encounters": [Named(each.key, each.name) for each in encounters if each != theirs],
        "their_encounter": Named(theirs.key, theirs.name) if theirs else None,
    }

"""The GM's hand on the making of characters."""

from dataclasses import dataclass, fields
from typing import ClassVar

from combat import shapes
from combat.commands import events as table_events
from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import Changes, changed, put_entries
from combat.commands.heroes import events
from combat.models import Campaign, Seat
from combat.rules.catalogue import Entry
from combat.rules.games import CREATIONS
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.starter_set import content_of
from combat.rules.words import say
from combat.store.drafts import Drafting
from combat.store.equipment import catalogue_of
from combat.store.table import Table


@dataclass
class EditCreation(TableCommand):
    changes: Changes

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        rules = CREATIONS[table.game.key].rules_of(table.scene.world)
        edited = changed(rules, self.changes)
        if edited != rules:
            for each in fields(rules):
                setattr(rules, each.name, getattr(edited, each.name))
            play.tell(events.CreationChanged(by=seat.name))


def missing_archetypes(campaign: Campaign) -> list[Entry]:
    """The starter ones, for a campaign that is older than they are."""
    shape, held = CREATIONS[campaign.game_key].archetype, catalogue_of(campaign).entries
    return [
        shapes.load(shape, {"key": key, "source": "house", **data})
        for key, data in content_of(campaign.game_key)["archetype"].items()
        if key not in held or (held[key].retired and held[key].source == "house")
    ]


@dataclass
class AddArchetypes(TableCommand):
    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        missing = missing_archetypes(table.campaign)
        if not missing:
            raise Refusal(say("That has already been done."))
        put_entries(table, missing)
        play.confide(table_events.Imported(names=[each.name for each in missing]))


@dataclass
class GrantReroll(TableCommand):
    is_undoable: ClassVar[bool] = False
    seat: str  # its key

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        player = next((each for each in table.seats.values() if each.key == self.seat), None)
        if player is None:
            raise Refusal(say("That person is no longer at this table."))
        drafting = Drafting(table.campaign, player)
        if drafting.throws is None or drafting.can_roll:
            raise Refusal(say("%(name)s needs no leave to roll.", name=player.name))
        drafting.row.times_rolled = drafting.throws.rerolls
        drafting.row.save(update_fields=["times_rolled"])
        play.tell(events.RerollGranted(name=player.name))

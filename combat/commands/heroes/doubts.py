"""Why the GM should look at a character who was typed in or imported."""

from combat.models import Draft, Seat
from combat.rules.creation import Making
from combat.rules.games import CREATIONS
from combat.rules.protocols import SheetState
from combat.rules.words import Phrase, say
from combat.store.table import Table


def doubts_about(table: Table, sheet: SheetState, seat: Seat | None = None) -> list[Phrase]:
    """How he exceeds the rules of creation. Given his player's seat, also whether he leaves rolled dice aside."""
    creation = CREATIONS[table.game.key]
    making = Making(sheet, creation.rules_of(table.scene.world), table.scene.catalogue)
    doubts = creation.flaws(making)
    if seat and creation.throws(making.rules) and (draft := Draft.objects.filter(seat=seat).first()):
        making.rolls = draft.rolls
        if making.rolls and not creation.follows_rolls(making):
            doubts.append(say("These are not the attributes that %(name)s rolled.", name=seat.name))
    return doubts

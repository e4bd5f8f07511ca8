"""The two moments of a draft that go on the record: its dice, and its end."""

from dataclasses import dataclass, replace
from typing import ClassVar

from combat.commands.base import TableCommand
from combat.commands.campaigns.edits import check_party_room
from combat.commands.growth.control import is_locked
from combat.commands.growth.newcomers import admit
from combat.commands.heroes import events
from combat.models import Character, Seat
from combat.rules.creation import kept_faces
from combat.rules.faces import all_faces, of_face
from combat.rules.fields import referring_fields
from combat.rules.play import Play
from combat.rules.refusals import Forbidden, Refusal
from combat.rules.words import Phrase, say
from combat.store.drafts import Drafting
from combat.store.table import Table


def why_shut_out(seat: Seat) -> Phrase | None:
    if seat.role == Seat.Role.SPECTATOR:
        return say("Spectators only watch.")
    if is_locked(seat.campaign, seat):
        return say("The GM has locked the sheets, so only he can create a character.")
    return None


def obstacles(drafting: Drafting) -> list[Phrase]:
    """All that keeps the draft from becoming a character."""
    missing = [] if drafting.row.name else [say("Give the character a name.")]
    if drafting.must_roll:
        return [*missing, say("Roll the attributes first.")]
    return missing + drafting.creation.flaws(drafting.making)


@dataclass
class RollAttributes(TableCommand):
    """The dice stay with the seat until a character is made of them."""

    gm_only: ClassVar[bool] = False
    is_undoable: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        drafting = Drafting(table.campaign, seat)
        row, throws = drafting.row, drafting.throws
        if throws is None:
            raise Refusal(say("Attributes are not rolled in this campaign."))
        if not drafting.can_roll:
            raise Forbidden(say("You have rolled already. Only the GM can let you roll again."))
        is_again = bool(row.rolls)
        row.rolls = drafting.making.rolls = [each.faces for each in play.dice.roll(throws.rolls)]
        row.times_rolled = min(row.times_rolled, throws.rerolls) + 1
        drafting.making.sheet = drafting.creation.with_rolls(drafting.making, drafting.archetype)
        drafting.save()
        totals = [sum(kept_faces(faces, throws.kept)) for faces in row.rolls]
        sides = throws.rolls[0].sides
        play.tell(events.AttributesRolled(by=seat.name, rolls=row.rolls, totals=totals, sides=sides, is_again=is_again))


@dataclass
class MakeCharacter(TableCommand):
    """From the seat's draft, by the rules as they are now."""

    gm_only: ClassVar[bool] = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        drafting = Drafting(table.campaign, seat)
        if causes := obstacles(drafting):
            raise Refusal(causes[0])
        check_party_room(table)
        draft, sheet = drafting.row, drafting.making.sheet
        for name in referring_fields(sheet):
            if isinstance(ratings := getattr(sheet, name), dict):
                sheet = replace(sheet, **{name: {key: value for key, value in ratings.items() if value}})
        who = table.create(Character.Role.PLAYER, draft.name, sheet, None if seat.is_gm else seat)
        if draft.face in all_faces():
            table.rows[who].portrait = of_face(draft.face)
            table.rows[who].save(update_fields=["portrait"])
        draft.delete()
        admit(table, seat, play, who)

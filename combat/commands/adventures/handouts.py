"""A handout for chosen players. Nobody else learns that there is one."""

from dataclasses import dataclass
from typing import ClassVar

from combat.commands.adventures import events
from combat.commands.base import TableCommand
from combat.commands.campaigns.handouts import find_handout, grants_of
from combat.models import Grant, Seat
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store.table import Table


def _player(table: Table, key: str) -> Seat:
    player = table.campaign.seats.filter(key=key, role=Seat.Role.PLAYER, is_removed=False).first()
    if player is None:
        raise Refusal(say("That player is no longer at this table."))
    return player


@dataclass
class GiveHandout(TableCommand):
    """It opens on his screen, and stays among his handouts."""

    is_undoable: ClassVar[bool] = False
    handout: str
    seat: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        handout, player = find_handout(table.campaign, self.handout), _player(table, self.seat)
        if handout.shown_at:
            raise Refusal(say("The whole table can read it already. Hide it first."))
        if grants_of(handout).filter(seat=player).exists():
            return
        table.campaign.grants.create(kind=Grant.Kind.HANDOUT, thing=handout.key, seat=player)
        handout.is_on_table = True
        handout.save(update_fields=["is_on_table"])
        play.tell_only([player.pk], events.HandoutReceived(name=handout.name, key=handout.key))
        play.confide(events.HandoutGiven(name=handout.name, holder=player.name))


@dataclass
class TakeBackHandout(TableCommand):
    is_undoable: ClassVar[bool] = False
    handout: str
    seat: str

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        handout, player = find_handout(table.campaign, self.handout), _player(table, self.seat)
        taken, _ = grants_of(handout).filter(seat=player).delete()
        if not taken:
            return
        if not handout.shown_at and not grants_of(handout).exists():
            handout.is_on_table = False
            handout.save(update_fields=["is_on_table"])
        play.confide(events.HandoutTakenBack(name=handout.name, holder=player.name))

"""Harm and healing by amount, through the game's rules."""

from dataclasses import dataclass, field, replace
from math import floor
from typing import Annotated

from annotated_types import MaxLen

from combat.commands.base import TableCommand
from combat.commands.pins import events
from combat.models import Seat
from combat.rules.fields import between
from combat.rules.hazards import MOST_HARM
from combat.rules.play import Event, Play
from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import say
from combat.store.table import Table


def as_amount(total: float) -> int:
    return max(0, min(floor(total), MOST_HARM))


def affect(table: Table, play: Play, who: str, effect: str, amount: int) -> Refusal | None:
    """Returns why the rules let it do nothing to him, if so. Of an NPC whom they have not met, players hear nothing."""
    is_known = table.scene.is_in_view(who)
    own = play if is_known else replace(play, events=[])
    try:
        table.game.hazards.affect(table.scene, own, who, effect, amount)
    except Refusal as refusal:
        play.confide(events.Unaffected(name=table.scene.name(who)))
        return refusal
    if not is_known:
        play.events += [Event(each.kind, each.facts, "gm") for each in own.events if each.audience in ("all", "gm")]
    return None


@dataclass
class ApplyRoll(TableCommand):
    """Those whom it cannot change, such as the dead, are passed over."""

    amount: Annotated[int, between(1, MOST_HARM)]
    effect: Annotated[str, MaxLen(20)]
    who: list[str] = field(default_factory=list)
    is_halved: bool = False

    def apply(self, table: Table, seat: Seat, play: Play) -> None:
        effects, group = table.game.hazards.effects, list(dict.fromkeys(self.who))
        if self.effect not in effects:
            raise Malformed(say("Choose what the roll does."))
        if not group:
            raise Refusal(say("Select someone first."))
        amount = self.amount // 2 if self.is_halved else self.amount
        if amount == 0:
            raise Refusal(say("Harm or healing is at least 1."))
        names = [table.scene.character(who).name for who in group]
        play.confide(events.RollApplied(names=names, amount=amount, heals=effects[self.effect].heals))
        refusals = [refusal for who in group if (refusal := affect(table, play, who, self.effect, amount))]
        if len(refusals) == len(group):
            raise refusals[0]

"""A message becomes one journal entry that cannot be undone and has no before-image, so undo never sees it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from combat import shapes
from combat.commands.chat.drafts import BLIND, EVERYONE, GMS, Draft
from combat.commands.chat.inline import Line
from combat.commands.dice.real_dice import chance
from combat.commands.people.seats import seat_by_key
from combat.models import Seat, Villager
from combat.models.keys import new_token
from combat.rules.notation.formula import Mistake
from combat.rules.notation.parsing import parse
from combat.rules.notation.pools import Cup
from combat.rules.notation.rolling import roll
from combat.rules.play import Event
from combat.rules.words import say
from combat.store import villagers
from combat.store.table import Table

LONGEST_MESSAGE = 2000
# Controls, and the marks that would turn the rest of a line backwards.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass
class Chat:
    gm_only: ClassVar[bool] = False
    text: str = ""
    to: str = EVERYONE
    who: list[str] = field(default_factory=list)  # the character or the villager who speaks, if any

    def post(self, table: Table, seat: Seat, command_id: str) -> None:
        draft = self._read(table, seat)
        recipient = None if draft.to in (EVERYONE, GMS, BLIND) else seat_by_key(table, draft.to)
        heading = {
            "sender": seat.name,
            "voice": draft.voice,
            "to": "seat" if recipient else draft.to,
            "recipient": recipient.name if recipient else "",
        }
        if (villager := _villager_heard(table, draft)) and villager.portrait:
            heading["portrait"] = villager.portrait
        events = _roll(draft, heading) if draft.kind == "rolled" else _speak(draft, heading)
        table.record(
            actor=seat.name,
            command="chat",
            command_id=command_id or new_token(),
            fight=table.fight.id if table.fight else "",
            events=[shapes.dump(event) for event in events],
            before={},
            for_gm=recipient is None,
            for_players=draft.to == EVERYONE,
            sender=None if draft.to == EVERYONE else seat,
            recipient=recipient,
            is_staged=False,
            opens_round=False,
            is_undoable=False,
        )

    def _read(self, table: Table, seat: Seat) -> Draft:
        if len(self.text) > LONGEST_MESSAGE:
            cause = say("That message is too long: the limit is %(most)s characters.", most=LONGEST_MESSAGE)
            raise Mistake(cause, (LONGEST_MESSAGE, len(self.text)))
        draft = Draft(UNPRINTABLE.sub(" ", self.text), self.to, "")
        if self.who and self.who[0] not in table.rows:
            draft.villager = villagers.living(table.campaign).filter(key=self.who[0]).first()
        if self.who:
            draft.voice = (draft.villager or table.scene.character(self.who[0])).name
        draft.obey_slashes(table, seat)
        return draft


def _villager_heard(table: Table, draft: Draft) -> Villager | None:
    """It comes before any dice, since a command that writes such a row is run again."""
    villager = draft.villager
    if draft.is_new_voice:
        villager = villagers.remember(table.campaign, villagers.tidy_name(str(draft.voice)))
    if villager and draft.to == EVERYONE and not villager.is_met:
        villager.is_met = True
        villager.save()
    return villager


def _speak(draft: Draft, heading: dict[str, Any]) -> list[Event]:
    if not draft.words:
        raise Mistake(say("Type a message first."), (len(draft.typed), len(draft.typed)))
    kind, facts = f"chat_{draft.kind}", {**heading, "text": draft.words}
    line = Line(draft.typed, draft.start)
    if not line.formulas:
        return [Event(kind, facts | {"to": GMS} if draft.to == BLIND else facts)]
    pieces = _thrown(draft, lambda cup: list(map(shapes.dump, line.rolled(cup))))
    if draft.to == BLIND:
        return [Event(kind, {**facts, "pieces": pieces}, "gm"), Event(kind, facts, "players")]
    return [Event(kind, {**facts, "pieces": pieces})]


def _roll(draft: Draft, heading: dict[str, Any]) -> list[Event]:
    formula, facts = parse(draft.typed, draft.start), {**heading, "text": draft.words}
    line = Line(draft.typed, draft.start, rolls_from=len(draft.typed.rstrip()) - len(formula.comment))

    def throw(cup: Cup) -> dict[str, Any]:
        thrown = {"result": shapes.dump(roll(formula, cup))}
        if line.formulas:
            thrown["pieces"] = list(map(shapes.dump, line.rolled(cup)))
        return thrown

    rolled = facts | (_thrown(draft, throw) or {"result": None})
    if draft.to == BLIND:
        return [Event("chat_rolled", rolled, "gm"), Event("chat_rolled_blind", facts, "players")]
    return [Event("chat_rolled", rolled)]


def _thrown(draft: Draft, throw: Callable[[Cup], Any]) -> Any:
    """None if a blind roll failed: refusing 1/(d6-1) would tell its roller what he rolled."""
    cup = Cup(chance)
    try:
        return throw(cup)
    except Mistake:
        if draft.to != BLIND or not cup.thrown:
            raise
        return None

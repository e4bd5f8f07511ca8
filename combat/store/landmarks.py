"""The few journal entries that the table keeps pointing at: the one on stage, and those that undo would reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property  # the standard one makes all threads queue, before Python 3.12

from combat.deeds import name_of_deed, roll_commands
from combat.models import Campaign, JournalEntry
from combat.rules.events import FighterSummary, Summary
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.words import Phrase

MOST_STEPS_BACK = 2000


def undoable(campaign: Campaign) -> QuerySet[JournalEntry]:
    return campaign.journal.filter(is_undoable=True, is_undone=False).order_by("-number")


def redoable(campaign: Campaign) -> JournalEntry | None:
    """The last undo, if nothing has been done since."""
    recent = campaign.journal.filter(number__gt=campaign.version - MOST_STEPS_BACK)
    moves = recent.filter(Q(is_undoable=True) | Q(command="undo")).exclude(command="undo", is_undone=True)
    last = moves.order_by("-number").only("campaign", "number", "command").first()
    return last if last and last.command == "undo" else None


def _on_stage(entry: JournalEntry) -> dict[str, Any]:
    """Staged events are public."""
    events = [event for event in entry.events if event["staged"]]
    return {"events": events, "number": entry.number, "command": entry.command}


def _call_of(staged: dict[str, Any]) -> str:
    """The GM's request that it answers, if any."""
    return str(staged["events"][0]["facts"].get("call", "")) if staged.get("events") else ""


@dataclass(frozen=True)
class Ending:
    """The entry that ended a fight."""

    number: int = 0
    fighters: Sequence[FighterSummary] = ()  # none, if it is from before their keys were recorded


def _ending(entry: JournalEntry) -> Ending:
    summaries = [event["facts"] for event in entry.events if event["kind"] == Summary.kind]
    return Ending(entry.number, [each for facts in summaries for each in facts["fighters"] if "who" in each])


@dataclass(frozen=True)
class Deed:
    number: int
    name: Phrase


class Landmarks:
    """Each is read once, and then follows the entries that are written. A number is 0 when there is no such entry."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._last_deeds: dict[str, Deed | None] = {}

    @cached_property
    def stage(self) -> dict[str, Any]:
        staged = self.campaign.journal.filter(is_staged=True, is_undone=False).defer("before")
        entry = staged.order_by("-number").first()
        return _on_stage(entry) if entry else {}

    @cached_property
    def round_so_far(self) -> list[dict[str, Any]]:
        """What has been staged since the declarations were last unsealed."""
        if not self.reveal:
            return []
        staged = self.campaign.journal.filter(is_staged=True, is_undone=False, number__gte=self.reveal)
        return [_on_stage(entry) for entry in staged.defer("before").order_by("number")]

    @cached_property
    def earlier_answers(self) -> list[dict[str, Any]]:
        """The other rolls that were asked for together with the one on stage."""
        if not (call := _call_of(self.stage)):
            return []
        staged = self.campaign.journal.filter(is_staged=True, is_undone=False, number__lt=self.stage["number"])
        recent = map(_on_stage, staged.defer("before").order_by("-number")[:MOST_FIGHTERS])
        return [each for each in recent if _call_of(each) == call][::-1]

    @cached_property
    def ending(self) -> Ending:
        endings = self.campaign.journal.filter(is_staged=True, is_undone=False, command="end_fight").defer("before")
        entry = endings.order_by("-number").first()
        return _ending(entry) if entry else Ending()

    @property
    def on_the_card(self) -> list[str]:
        """The fighters of the last fight, while its card is on stage."""
        is_shown = any(event["kind"] == Summary.kind for event in self.stage.get("events", ()))
        return [each["who"] for each in self.ending.fighters] if is_shown else []

    @cached_property
    def undo(self) -> int:
        return undoable(self.campaign).values_list("number", flat=True).first() or 0

    @cached_property
    def redo(self) -> int:
        entry = redoable(self.campaign)
        return entry.number if entry else 0

    @cached_property
    def reveal(self) -> int:
        reveals = self.campaign.journal.filter(opens_round=True, is_undone=False).order_by("-number")
        return reveals.values_list("number", flat=True).first() or 0

    def last_deed(self, actor: str) -> Deed | None:
        """What this GM's Undo button takes back: his own last action or the last roll, whichever came later."""
        if actor not in self._last_deeds:
            his = undoable(self.campaign).filter(Q(actor=actor) | Q(command__in=roll_commands(self.campaign.game_key)))
            entry = his.only("campaign", "number", "command", "opens_round").first()
            self._last_deeds[actor] = self._deed(entry) if entry else None
        return self._last_deeds[actor]

    def _deed(self, entry: JournalEntry) -> Deed:
        return Deed(entry.number, name_of_deed(self.campaign.game_key, entry.command, entry.opens_round))

    def note(self, entry: JournalEntry) -> None:
        if entry.is_staged:
            self.stage = _on_stage(entry)
            vars(self).pop("earlier_answers", None)
        self._note_in_round(entry)
        if entry.command == "end_fight" and entry.is_staged:
            self.ending = _ending(entry)
        if entry.is_undoable:
            self.undo, self.redo = entry.number, 0
            is_roll = entry.command in roll_commands(self.campaign.game_key)
            for actor in self._last_deeds if is_roll else [entry.actor]:
                self._last_deeds[actor] = self._deed(entry)
        if entry.command == "undo":
            self.redo = entry.number
        if entry.opens_round:
            self.reveal = entry.number

    def _note_in_round(self, entry: JournalEntry) -> None:
        """It is followed only once it has been read, which a game that stages a round at once never does."""
        if entry.opens_round or not entry.fight:
            vars(self).pop("round_so_far", None)
        elif entry.is_staged and "round_so_far" in vars(self):
            self.round_so_far = [*self.round_so_far, self.stage]

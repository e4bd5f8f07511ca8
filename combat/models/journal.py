from collections.abc import Iterable

from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.seat import Seat


def seats_column(seats: Iterable[int]) -> str:
    """As "<3><17>", in which either database can look for one seat, with no join."""
    return "".join(f"<{seat}>" for seat in sorted(set(seats)))


def told_to(seat: int) -> models.Q:
    return models.Q(for_seats__contains=seats_column([seat]))


def _index_of_standing(flag: str) -> models.Index:
    return models.Index(fields=["campaign", "number"], condition=models.Q(is_undone=False, **{flag: True}), name=flag)


class JournalEntry(models.Model):
    """History, never replayed: a corrected rule must not rewrite old fights."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="journal")
    number = models.PositiveBigIntegerField()  # the campaign's version once this was done
    at = models.DateTimeField(auto_now_add=True)
    actor = models.CharField(max_length=150)  # empty when the table moved on by itself
    command = models.CharField(max_length=40)
    command_id = models.CharField(max_length=64)
    fight = models.CharField(max_length=40)

    events = DocumentField(kind="events")
    before = DocumentField(kind="image")

    for_gm = models.BooleanField()
    for_players = models.BooleanField()
    for_seats = models.TextField(default="")  # every seat that any of its events names as its audience
    # Set on whispers and hidden rolls only. With neither flag above, the entry is theirs alone: not even the GM's.
    sender = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    recipient = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    is_staged = models.BooleanField()
    opens_round = models.BooleanField()  # it unsealed the declarations
    is_undoable = models.BooleanField()
    is_undone = models.BooleanField(default=False)

    class Meta:
        # So that a long journal is never scanned for its last entry of a kind.
        indexes = [
            *map(_index_of_standing, ("is_staged", "is_undoable", "opens_round")),
            models.Index(fields=["campaign", "command", "number"], name="by_command"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_entry_per_version"),
            models.UniqueConstraint(fields=["campaign", "command_id"], name="a_command_applies_once"),
        ]

    def __str__(self) -> str:
        return f"{self.number}: {self.command}"

    @property
    def seats_told(self) -> list[int]:
        return [int(seat) for seat in self.for_seats[1:-1].split("><") if seat]

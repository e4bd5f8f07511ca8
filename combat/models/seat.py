from collections.abc import Callable

from django.conf import settings
from django.db import models

from combat.models.campaign import Campaign
from combat.models.keys import new_key, new_token


class Seats(models.Manager["Seat"]):
    def get_queryset(self) -> "models.QuerySet[Seat]":
        """Every way in needs a seat, so this alone shuts a deleted campaign."""
        return super().get_queryset().filter(campaign__deleted_at=None)


class Seat(models.Model):
    """One person at one campaign, on any number of devices."""

    class Role(models.TextChoices):
        GM = "gm"
        PLAYER = "player"
        SPECTATOR = "spectator"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    key = models.CharField(max_length=20, unique=True, default=new_key)
    token = models.CharField(max_length=40, unique=True, default=new_token)
    name = models.CharField(max_length=150)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats")  # the owner's
    is_removed = models.BooleanField(default=False)
    is_screen = models.BooleanField(default=False)  # a spectator that is a TV or a stream, and no person

    chooses_by_default = models.BooleanField(default=False)
    is_away = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    shows_checklist = models.BooleanField(default=False)  # a GM's first steps

    objects = Seats()

    # Not stored. A socket that outlives its request sets it, to say whether its browser still holds the seat.
    is_held_at: Callable[[object], bool] | None = None

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == self.Role.GM

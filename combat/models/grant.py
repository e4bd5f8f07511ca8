from django.db import models

from combat.models.campaign import Campaign
from combat.models.seat import Seat


class Grant(models.Model):
    """Lets one seat read a page or a handout that is not for the whole table."""

    class Kind(models.TextChoices):
        PAGE = "page"
        HANDOUT = "handout"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="grants")
    kind = models.CharField(max_length=10, choices=Kind)
    thing = models.CharField(max_length=40)  # its key
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="grants")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["seat", "kind", "thing"], name="one_grant_per_thing")]

    def __str__(self) -> str:
        return f"{self.kind} {self.thing} for {self.seat}"

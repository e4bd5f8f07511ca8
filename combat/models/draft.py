from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.seat import Seat


class Draft(models.Model):
    """The character that a seat is making. It is no undoable part, so no undo takes back its dice."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="drafts")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="drafts")
    step = models.CharField(max_length=20, default="")  # the last that was open
    name = models.CharField(max_length=60, default="")
    face = models.CharField(max_length=40, default="")
    archetype = models.CharField(max_length=40, default="")  # an entry's key, or empty from scratch
    sheet = DocumentField(kind="sheet")
    rolls = DocumentField(kind="rolls", default=list)  # the faces of each roll for an attribute
    times_rolled = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["seat"], name="one_draft_per_seat")]

    def __str__(self) -> str:
        return f"{self.name} by {self.seat}"

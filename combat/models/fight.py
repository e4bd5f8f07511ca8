from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField


class Fight(models.Model):
    """The campaign's present fight, with no state between fights, and its map. Past fights live in the journal."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="fight")
    state = DocumentField(kind="fight")
    plan = DocumentField(kind="plan", default=dict)  # a `rules.encounters.Plan`, if an encounter started it
    shown_map = models.CharField(max_length=40, default="")  # a map's key, or empty
    drafted_map = models.CharField(max_length=40, default="")  # the one that the GM has open in private
    backdrop = models.CharField(max_length=40, default="")  # a picture's key, behind a scene with no map

    def __str__(self) -> str:
        return f"Fight in {self.campaign}"

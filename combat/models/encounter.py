from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.keys import new_key


class Encounter(models.Model):
    """A fight prepared ahead. Players learn at most its name."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    groups = DocumentField(kind="groups", default=list)  # of `rules.encounters.Group`
    notes = models.TextField(default="")
    map = models.CharField(max_length=40, default="")  # a battle map's key, or empty
    run = DocumentField(kind="run", default=dict)  # a `rules.encounters.Run`
    tells_name = models.BooleanField(default=False)  # to the players, once its fight is over

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_encounter_per_key")]

    def __str__(self) -> str:
        return self.name

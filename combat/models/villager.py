from django.db import models

from combat.models.campaign import Campaign
from combat.models.keys import new_key


class Villager(models.Model):
    """Someone whom the GM speaks as, and who needs no sheet."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="villagers")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    portrait = models.CharField(max_length=40, default="")  # as a character's
    page = models.CharField(max_length=40, default="")  # a page's key, or empty
    is_met = models.BooleanField(default=False)  # he has spoken to the table, so players may see his face

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_villager_per_key")]

    def __str__(self) -> str:
        return self.name

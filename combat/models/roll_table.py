from django.db import models

from combat.models.campaign import Campaign
from combat.models.keys import new_key


class RollTable(models.Model):
    """A table of the GM's own, such as rumours or wandering foes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="roll_tables")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    text = models.TextField(default="")  # as he pasted it

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_roll_table_per_key")]

    def __str__(self) -> str:
        return self.name

from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.keys import new_key


class Container(models.Model):
    """A chest, a sack or the party's stash."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="containers")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    contents = DocumentField(kind="contents", default=dict)  # a `rules.treasure.Contents`

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_container_per_key")]

    def __str__(self) -> str:
        return self.name

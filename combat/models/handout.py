from django.db import models

from combat.models.campaign import Campaign
from combat.models.keys import new_key


class Handouts(models.Manager["Handout"]):
    def readable(self, is_gm: bool) -> "models.QuerySet[Handout]":
        return self.all() if is_gm else self.filter(shown_at__gt=0, is_retired=False)


class Handout(models.Model):
    """A text, a picture or both, which only the GM can reach until it is shown."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="handouts")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    text = models.TextField(default="")
    picture = models.CharField(max_length=40, default="")  # a picture's key, or empty
    shown_at = models.PositiveBigIntegerField(default=0)  # the campaign's version when last shown; 0 while secret
    is_on_table = models.BooleanField(default=False)
    is_markdown = models.BooleanField(default=False)  # one from an earlier release is plain text

    objects = Handouts()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_handout_per_key")]

    def __str__(self) -> str:
        return self.name

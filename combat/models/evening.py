from django.db import models

from combat.models.campaign import Campaign
from combat.models.keys import new_key


class Evening(models.Model):
    """One sitting of the table. The entries of the journal between its two numbers are its own."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="evenings")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    opened_at = models.DateTimeField()
    first_entry = models.PositiveBigIntegerField()
    last_entry = models.PositiveBigIntegerField(default=0)  # 0 while it is open
    recap = models.CharField(max_length=40, default="")  # a page's key, or empty
    is_on_table = models.BooleanField(default=False)  # its recap is being shown as "Previously"
    shown_text = models.TextField(default="")  # as it read when it was shown, so that the table sees no later typing

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_evening_per_key")]

    def __str__(self) -> str:
        return self.name

from django.db import models

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.keys import new_key
from combat.models.seat import Seat
from combat.wording import show


class Character(models.Model):
    """His build and his present condition, in and out of fights."""

    class Role(models.TextChoices):
        PLAYER = "player"
        NPC = "npc"
        READY = "ready"  # stamps player characters
        TEMPLATE = "template"  # stamps NPCs

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    key = models.CharField(max_length=40, default=new_key)
    role = models.CharField(max_length=10, choices=Role)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    source = models.CharField(max_length=10, default="own")
    name = models.JSONField()
    is_retired = models.BooleanField(default=False)
    sheet = DocumentField(kind="sheet")
    condition = DocumentField(kind="condition")
    pack = DocumentField(kind="pack", default=list)  # of `rules.inventory.Item`: all that is not equipped on the sheet
    is_lootable = models.BooleanField(default=False)
    is_offered = models.BooleanField(default=False)  # any player may take him; without it, the GM plays the unheld
    portrait = models.CharField(max_length=40, default="")  # a picture's key, or empty
    notes = models.TextField(default="")  # for his player and the GM
    career = DocumentField(kind="career", default=dict)  # `rules.careers.Career`
    requests = DocumentField(kind="requests", default=list)  # of `rules.careers.Request`
    has_requests = models.BooleanField(default=False)  # so that they are found without reading every character

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_character_per_key")]
        indexes = [models.Index(fields=["campaign", "role"])]

    def __str__(self) -> str:
        return show(self.name)

from django.db import models

from combat.models.campaign import Campaign
from combat.models.grant import Grant
from combat.models.keys import new_key
from combat.models.seat import Seat


class Handouts(models.Manager["Handout"]):
    def readable(self, is_gm: bool) -> "models.QuerySet[Handout]":
        return self.all() if is_gm else self.filter(shown_at__gt=0, is_retired=False)

    def readable_by(self, seat: Seat) -> "models.QuerySet[Handout]":
        """Those that were shown to the table, and those that were given to this seat."""
        return self.all() if seat.is_gm else self.readable_by_player(seat.pk)

    def readable_by_player(self, seat_id: int) -> "models.QuerySet[Handout]":
        given = Grant.objects.filter(seat=seat_id, kind=Grant.Kind.HANDOUT).values("thing")
        return self.filter(models.Q(shown_at__gt=0) | models.Q(key__in=given), is_retired=False)


class Handout(models.Model):
    """A text, a picture or both, which only the GM can reach until it is shown."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="handouts")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=60)
    is_retired = models.BooleanField(default=False)
    text = models.TextField(default="")
    picture = models.CharField(max_length=40, default="")  # a picture's key, or empty
    shown_at = models.PositiveBigIntegerField(default=0)  # the campaign's version when last shown; 0 while secret
    is_on_table = models.BooleanField(default=False)  # while it is secret, only before those who were given it
    is_markdown = models.BooleanField(default=False)  # one from an earlier release is plain text

    objects = Handouts()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_handout_per_key")]

    def __str__(self) -> str:
        return self.name

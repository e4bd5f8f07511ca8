from datetime import timedelta
from math import ceil

from django.conf import settings
from django.db import models
from django.utils import timezone

from combat.models.document import DocumentField
from combat.models.keys import new_key, new_token
from combat.rules.game import Game
from combat.rules.games import GAMES
from combat.wording import show

DAYS_TO_RESTORE = 30


class Campaign(models.Model):
    class Control(models.TextChoices):
        """What becomes of a player's change to a sheet."""

        FREE = "free"
        APPROVAL = "approval"
        LOCKED = "locked"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="campaigns")
    name = models.JSONField()
    game_key = models.CharField(max_length=20)
    invite_token = models.CharField(max_length=40, unique=True, default=new_token)
    is_demo = models.BooleanField(default=False)
    created = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True)  # while it is set, nobody has a seat here

    version = models.PositiveBigIntegerField(default=0)  # only rises, even through an undo
    equipment_stamp = models.CharField(max_length=20, default=new_key)  # replaced whenever equipment changes
    world = DocumentField(kind="world", default=dict)
    awaited_rolls = DocumentField(kind="awaited_rolls", default=list)
    read_aloud = models.TextField(default="")  # the passage that is on the table, in Markdown
    advancement = DocumentField(kind="advancement", default=dict)  # `rules.advancement.HouseRules`
    sheet_control = models.CharField(max_length=10, choices=Control, default=Control.FREE)

    is_held = models.BooleanField(default=False)  # after an undo, a complete step waits for the GM
    cover_lifted = models.BooleanField(default=False)
    npc_numbers = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    shows_odds = models.BooleanField(default=True)
    plays_npcs = models.BooleanField(default=False)  # the table gives them their proposed orders
    approves_newcomers = models.BooleanField(default=False)  # the invitation only lets them knock
    calls_phones = models.BooleanField(default=False)  # while it is off, no command looks for subscriptions

    def __str__(self) -> str:
        return show(self.name)

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def days_to_restore(self) -> int:
        assert self.deleted_at
        return ceil(DAYS_TO_RESTORE - (timezone.now() - self.deleted_at) / timedelta(days=1))

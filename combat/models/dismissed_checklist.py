from django.conf import settings
from django.db import models


class DismissedChecklist(models.Model):
    """This GM has put his first steps away, so the campaigns that he makes later start without them."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.user)

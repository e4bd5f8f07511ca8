from django.db import models
from django.utils import timezone

from combat.models.campaign import Campaign
from combat.models.document import DocumentField
from combat.models.keys import new_key


class Page(models.Model):
    """A page of the campaign's notes, in Markdown."""

    class Sharing(models.TextChoices):
        GM = "gm"
        CHOSEN = "chosen"  # read by the seats that have a grant
        EVERYONE = "everyone"  # read by the whole table
        PARTY = "party"  # and written by every player too

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    key = models.CharField(max_length=40, default=new_key)
    name = models.CharField(max_length=120)
    folder = models.CharField(max_length=240, default="")  # as "Tomb/Upper floor"
    is_retired = models.BooleanField(default=False)
    sharing = models.CharField(max_length=10, choices=Sharing, default=Sharing.GM)
    text = models.TextField(default="")
    links = DocumentField(kind="links", default=dict)  # "<kind>:<key>" by folded name, so that renaming keeps them

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_page_per_key")]

    def __str__(self) -> str:
        return self.name


class PageVersion(models.Model):
    """A page's text as one person left it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="page_versions")
    page = models.CharField(max_length=40)  # its key
    author = models.CharField(max_length=150)
    began_at = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "page"])]

    def __str__(self) -> str:
        return f"{self.page} by {self.author}"


class PagePicture(models.Model):
    """A page shows only the pictures that were put in it, whatever key someone types."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="page_pictures")
    page = models.CharField(max_length=40)  # its key
    picture = models.CharField(max_length=40)  # its key

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "page", "picture"], name="a_picture_is_put_in_once")]

    def __str__(self) -> str:
        return f"{self.picture} in {self.page}"

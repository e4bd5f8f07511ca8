"""Keeps portraits and handouts' pictures for as long as something shows them."""

from combat.models import Campaign, Fight

MEDIA_TYPE = "image/jpeg"


def keep(campaign: Campaign, data: bytes) -> str:
    """No data is no picture, whose key is empty."""
    return campaign.pictures.create(media_type=MEDIA_TYPE, data=data).key if data else ""


def release(campaign: Campaign, key: str) -> None:
    holders = (
        campaign.characters.filter(portrait=key),
        campaign.handouts.filter(picture=key),
        campaign.maps.filter(picture=key),
        campaign.page_pictures.filter(picture=key),
        campaign.villagers.filter(portrait=key),
        campaign.encounters.filter(run__contains=key),  # the true face of an NPC in disguise
        Fight.objects.filter(campaign=campaign, backdrop=key),
    )
    if key and not any(each.exists() for each in holders):
        campaign.pictures.filter(key=key).delete()

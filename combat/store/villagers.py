"""The people whom the GM speaks as, and their portraits."""

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from combat.models import Campaign, JournalEntry, Villager
from combat.rules.faces import face_in
from combat.rules.refusals import Malformed, Refusal
from combat.rules.searching import fold
from combat.rules.typed_text import one_line
from combat.rules.words import say
from combat.store import pictures

MOST_VILLAGERS = 2000
LONGEST_NAME = 60


def tidy_name(name: str) -> str:
    """It also serves for evenings and places."""
    name = one_line(name)
    if len(name) > LONGEST_NAME:
        raise Malformed(say("That name is too long: the limit is %(most)s characters.", most=LONGEST_NAME))
    return name


def in_order(villagers: QuerySet[Villager]) -> list[Villager]:
    return sorted(villagers, key=lambda each: fold(each.name))


def living(campaign: Campaign) -> QuerySet[Villager]:
    return campaign.villagers.filter(is_retired=False)


def found(campaign: Campaign, key: str) -> Villager:
    if (villager := campaign.villagers.filter(key=key).first()) is None:
        raise Refusal(say("There is no such villager."))
    return villager


def called(villagers: QuerySet[Villager], name: str) -> Villager | None:
    wanted = fold(name)
    return next((each for each in villagers if fold(each.name) == wanted), None)


def has_room(campaign: Campaign) -> bool:
    return campaign.villagers.count() < MOST_VILLAGERS


def remember(campaign: Campaign, name: str) -> Villager | None:
    """For a name that the GM has just spoken as. With no room left, it is only not remembered."""
    if villager := called(campaign.villagers.order_by("is_retired", "id"), name):
        villager.is_retired = False
        villager.save()
        return villager
    return campaign.villagers.create(name=name) if has_room(campaign) else None


def talk_naming(entries: QuerySet[JournalEntry], picture: str) -> QuerySet[JournalEntry]:
    """A first sifting, by the stored text: the key may also be something that was typed."""
    return entries.filter(command="chat").alias(stored=Cast("events", TextField())).filter(stored__contains=picture)


def replace_portrait(campaign: Campaign, villager: Villager, portrait: str) -> None:
    """A picture with which he has spoken is kept, for those lines of the log."""
    former, villager.portrait = villager.portrait, portrait
    villager.save()
    if former and not face_in(former) and not talk_naming(campaign.journal.all(), former).exists():
        pictures.release(campaign, former)

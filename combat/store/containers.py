"""Between containers' rows and their contents."""

from dataclasses import dataclass

from django.db.models import QuerySet

from combat import shapes
from combat.models import Campaign, Container, Seat
from combat.rules.refusals import Stale
from combat.rules.treasure import STASH, STASH_NAME, Contents
from combat.rules.words import Text, say
from combat.store.parts import CONTAINERS
from combat.store.table import Table

MOST_CONTAINERS = 2000


@dataclass
class Chest:
    """Any container, as it now is."""

    key: str
    name: Text
    contents: Contents

    @classmethod
    def of(cls, row: Container) -> "Chest":
        return cls(row.key, STASH_NAME if row.key == STASH else row.name, shapes.load(Contents, row.contents))

    @property
    def is_stash(self) -> bool:
        return self.key == STASH

    @property
    def is_public(self) -> bool:
        return self.is_stash or self.contents.is_open

    @property
    def is_in_play(self) -> bool:
        return self.is_stash or self.contents.was_opened


def prepared(campaign: Campaign) -> QuerySet[Container]:
    """The GM's own: not the stash, nor those that he has removed."""
    return campaign.containers.filter(is_retired=False).exclude(key=STASH)


def open_to_the_party(campaign: Campaign) -> list[Chest]:
    """The search spares reading every other container."""
    return [Chest.of(row) for row in prepared(campaign).filter(contents__contains='"is_open":true')]


def stash_of(campaign: Campaign) -> Chest:
    """Its row is made when something is first put in it."""
    return Chest.of(campaign.containers.filter(key=STASH).first() or Container(key=STASH))


def seen_by(seat: Seat, key: str) -> Chest | None:
    if key == STASH:
        return stash_of(seat.campaign)
    if row := prepared(seat.campaign).filter(key=key).first():
        chest = Chest.of(row)
        return chest if seat.is_gm or chest.is_public else None
    return None


def at_hand(table: Table, seat: Seat, key: str) -> Chest:
    """For a command. To a player, a secret one is refused exactly as one that does not exist."""
    if key == STASH:
        table.campaign.containers.get_or_create(key=STASH, defaults={"name": "Party stash"})
    if key == STASH or prepared(table.campaign).filter(key=key).exists():
        chest = Chest.of(table.prepared(CONTAINERS, key))
        if seat.is_gm or chest.is_public:
            return chest
    raise Stale(say("That container is no longer open."))


def store(table: Table, chest: Chest) -> None:
    table.write({f"contents:{chest.key}": shapes.dump(chest.contents)})

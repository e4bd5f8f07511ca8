"""Any stored event of a game's table, as prose."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from combat.narration import (
    adventures,
    bestiary,
    campaign,
    chat,
    evenings,
    fights,
    growth,
    heroes,
    maps,
    notes,
    people,
    pins,
    powers,
    rooms,
    secrets,
    treasure,
    village,
)
from combat.rules.facts import Facts
from combat.rules.games import GAMES
from combat.rules.prose import Section
from combat.rules.wordings import Wordings

StoredEvent = Mapping[str, Any]
AT_ANY_TABLE = Wordings(
    campaign.WORDINGS,
    chat.WORDINGS,
    fights.WORDINGS,
    maps.WORDINGS,
    people.WORDINGS,
    notes.WORDINGS,
    pins.WORDINGS,
    rooms.WORDINGS,
    treasure.WORDINGS,
    evenings.WORDINGS,
    village.WORDINGS,
    adventures.WORDINGS,
    powers.WORDINGS,
    bestiary.WORDINGS,
    secrets.WORDINGS,
    heroes.WORDINGS,
    growth.WORDINGS,
)


@cache
def wordings_of(game: str) -> Wordings:
    return Wordings(GAMES[game].wordings, AT_ANY_TABLE, fights.in_the_terms_of(game))


def tell(game: str, event: StoredEvent) -> Section:
    return wordings_of(game).tell(event["kind"], event["facts"])


def facts_of(game: str, event: StoredEvent) -> Facts:
    return wordings_of(game).read(event["kind"], event["facts"])

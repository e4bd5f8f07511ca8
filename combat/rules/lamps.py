"""The lights that a character can carry, and seeing without one. Their ranges are house content."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from combat.rules.fields import Ask, between
from combat.rules.searching import fold
from combat.rules.words import Phrase, say

DarkSight = Annotated[
    int,
    between(0, 999),
    Ask(say("Sees in the dark, in metres"), group=say("Senses"), hint=say("On a dim or dark map. House content.")),
]


@dataclass(frozen=True)
class Lamp:
    name: Phrase
    metres: float
    colour: str
    words: str  # any of which, in an item's name, makes it one


LAMPS = {
    "lantern": Lamp(say("Lantern"), 9, "#ffd48a", "lanterns?|lamps?|lanternas?|lampiao|lampioes|lamparinas?|candeias?"),
    "torch": Lamp(say("Torch"), 6, "#ffa245", "torch|torches|tochas?|archotes?"),
    "candle": Lamp(say("Candle"), 3, "#ffc06b", "candles?|velas?"),
}
# Oil for a lantern is no lantern.
SUPPLIES = "oil|oleo|azeite|wicks?|pavios?"


def lamp_named(text: str) -> str:
    """Its key, or nothing."""
    words = fold(text)
    if re.search(rf"^({SUPPLIES})\b|\b(lantern|lamp) ({SUPPLIES})\b", words):
        return ""
    return next((key for key, lamp in LAMPS.items() if re.search(rf"\b({lamp.words})\b", words)), "")


def lamp_in(pack: Iterable[Mapping[str, Any]]) -> str:
    """The one that is lit, in a pack as it is stored."""
    return next((lamp_named(item["text"]) for item in pack if item.get("is_lit")), "")

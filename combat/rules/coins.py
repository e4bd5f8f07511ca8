"""Coins, and their sums. Neither game's rules name any, so these three are house content."""

import re
from dataclasses import dataclass
from typing import Literal

from combat.rules.words import Text

CoinKey = Literal["gold", "silver", "copper"]
Coins = dict[CoinKey, int]  # how many of each


@dataclass(frozen=True)
class Coin:
    name: Text
    many: Text
    metal: Text
    worth: int  # in copper
    words: str  # what people call it


COINS: dict[CoinKey, Coin] = {  # largest first
    "gold": Coin(
        {"en": "Gold coin", "pt": "Moeda de ouro"},
        {"en": "gold coins", "pt": "moedas de ouro"},
        {"en": "gold", "pt": "ouro"},
        100,
        "gold|ouros?|gp|po",
    ),
    "silver": Coin(
        {"en": "Silver coin", "pt": "Moeda de prata"},
        {"en": "silver coins", "pt": "moedas de prata"},
        {"en": "silver", "pt": "prata"},
        10,
        "silver|pratas?|sp|pp",
    ),
    "copper": Coin(
        {"en": "Copper coin", "pt": "Moeda de cobre"},
        {"en": "copper coins", "pt": "moedas de cobre"},
        {"en": "copper", "pt": "cobre"},
        1,
        "coppers?|cobres?|cp|pc",
    ),
}


def name_of_many(name: Text) -> Text | None:
    """“gold coins” for “Gold coin”, and None for anything that is no coin."""
    return next((coin.many for coin in COINS.values() if coin.name == name), None)


def coin_named(text: str) -> CoinKey | None:
    """The whole text must name it: a gold ring is no coin."""
    words = " ".join(text.casefold().split()).rstrip(".")
    for key, coin in COINS.items():
        if re.fullmatch(rf"((moedas?|pe[cç]as?) )?(de )?({coin.words})( coins?| pieces?)?", words):
            return key
    return None


def worth(coins: Coins) -> int:
    return sum(COINS[key].worth * count for key, count in coins.items())


def in_gold(coins: Coins) -> Text:
    figure = f"{worth(coins) / COINS['gold'].worth:.2f}".rstrip("0").rstrip(".")
    return {"en": figure, "pt": figure.replace(".", ",")}


def fewest(copper: int) -> Coins:
    coins: Coins = {}
    for key, coin in COINS.items():
        coins[key], copper = divmod(copper, coin.worth)
    return _held(coins)


def split(coins: Coins, ways: int) -> tuple[Coins, Coins]:
    """Each one's share, and what is left. Coins that do not divide are changed into the next smaller."""
    share: Coins = {}
    odd = 0  # in copper
    for key, coin in COINS.items():
        share[key], left = divmod(coins.get(key, 0) + odd // coin.worth, ways)
        odd = left * coin.worth
    return _held(share), fewest(odd)


def after_paying(coins: Coins, coin: CoinKey, count: int) -> Coins:
    """Pays in that coin as far as it goes, then from the smallest up, and takes the change. There must be enough."""
    left, owed = dict(coins), COINS[coin].worth * count
    for key in (coin, *reversed(COINS)):
        needed = max(0, -(-owed // COINS[key].worth))
        paid = min(left.get(key, 0), needed)
        left[key] = left.get(key, 0) - paid
        owed -= paid * COINS[key].worth
    for key, change in fewest(-owed).items():
        left[key] += change
    return _held(left)


def _held(coins: Coins) -> Coins:
    return {key: count for key, count in coins.items() if count}

"""The icons on the rim of a token or a portrait."""

from combat.rules.game import Game
from combat.rules.views import Card

MOST_SIGNS, HIDDEN_SIGN, MORE_SIGN = 3, "eye-off", "ellipsis"


def signs_on(game: Game, shown: Card, is_hidden: bool = False) -> list[str]:
    """His state has one only where no gauge tells it."""
    signs = [HIDDEN_SIGN] if is_hidden else []
    if shown.is_down or not shown.scores:
        signs.append(game.status_icons.get(shown.status, ""))
    if not shown.is_down:
        signs += shown.signs
    signs = list(dict.fromkeys(filter(None, signs)))
    return signs if len(signs) <= MOST_SIGNS else [*signs[: MOST_SIGNS - 1], MORE_SIGN]

"""Chances and averages, as people read them."""

from math import ceil

from django.utils.formats import number_format

from combat.rules.odds import Bar, Chance
from combat.rules.words import Phrase

CERTAIN = 1 - 1e-12  # a sum of every outcome's chance may fall short of 1 by rounding


def percent(chance: float) -> str:
    """Only what is impossible or certain is shown as 0% or 100%."""
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < CERTAIN else f"{chance:.0%}"


def at_least(chance: float) -> str:
    """Rounded down, so that it stays true."""
    if not (tenths := int(chance * 1000)):
        return "≥0%"
    return f"≥{tenths // 10 if tenths >= 10 else average(tenths / 10)}%"


def figure_of(bar: Bar) -> str:
    if bar.is_floor:
        return at_least(bar.chance)
    return f"≤{ceil(bar.chance * 100)}%" if bar.is_ceiling else percent(bar.chance)


def average(value: float) -> str:
    return number_format(f"{value:.1f}", 1)


def worded(phrase: Phrase) -> Phrase:
    return Phrase(phrase.message, {name: _figure(value) for name, value in phrase.values.items()})


def _figure(value: object) -> object:
    if isinstance(value, Phrase):
        return worded(value)
    if isinstance(value, Chance):
        return percent(value)
    return average(value) if isinstance(value, float) else value

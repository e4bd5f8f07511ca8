"""The card that ends a fight, in any game: the sides, each fighter's fate and figures, and what stood out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from combat.rules.events import Summary
from combat.rules.glossary import Glossary
from combat.rules.prose import Icon, Span, Words, say_count, spaced
from combat.rules.results import ending, side_name
from combat.rules.scene import PARTY
from combat.rules.words import Phrase, Text, say

STANDING = "standing"
MOST_HIGHLIGHTS = 2
MOST_IN_FULL = 6  # with more fighters, their faces are smaller


@dataclass
class Veteran:
    who: str  # blank in entries from before keys were recorded
    name: Text
    side: str
    fate: Phrase
    is_standing: bool
    tally: Mapping[str, Any]  # the game's own. Every game counts "dealt" and "taken".
    remark: Span | None = None


@dataclass
class Company:
    side: str
    name: Words
    has_won: bool
    veterans: list[Veteran]


@dataclass
class FightCard:
    title: Phrase
    length: Span
    units: Phrase  # what its figures count
    highlights: list[Span]
    companies: list[Company]
    style: str
    is_bloodless: bool = False  # it ended before its first round, so it has no figures to show


def veterans_of(summary: Summary, glossary: Glossary) -> list[Veteran]:
    return [
        Veteran(
            who=each.get("who", ""),
            name=each["name"],
            side=each["side"],
            fate=glossary.term(each["status"]),
            is_standing=each["status"] == STANDING,
            tally=cast(Mapping[str, Any], each["tally"]),
        )
        for each in summary.fighters
    ]


def foremost(veterans: Iterable[Veteran], figure: Callable[[Veteran], int]) -> Veteran | None:
    """Nobody, if the highest figure is shared or is 0."""
    ranked = sorted(veterans, key=figure, reverse=True)
    if not ranked or not figure(ranked[0]):
        return None
    return None if ranked[1:] and figure(ranked[1]) == figure(ranked[0]) else ranked[0]


def highlight(icon: str, words: Words) -> Span:
    return spaced(Icon(icon), words)


def _endurance(veterans: Sequence[Veteran]) -> list[Span]:
    found = []
    if (battered := foremost(veterans, lambda each: each.tally["taken"])) and battered.is_standing:
        found.append(highlight("shield", say("%(name)s took the most, and still stands.", name=battered.name)))
    untouched = [each for each in veterans if each.is_standing and each.tally["dealt"] and not each.tally["taken"]]
    if len(untouched) == 1:
        found.append(highlight("sparkles", say("%(name)s came through without a scratch.", name=untouched[0].name)))
    return found


def fight_card(summary: Summary, veterans: Sequence[Veteran], units: Phrase, highlights: Sequence[Span]) -> FightCard:
    """The game's own highlights come before those that any fight may have."""
    sides = sorted(dict.fromkeys(each.side for each in veterans), key=lambda side: side != summary.winner)
    cheered = [each for each in veterans if each.side == (summary.winner or PARTY)]
    return FightCard(
        title=ending(summary),
        length=spaced(say_count("After %(count)s round.", "After %(count)s rounds.", summary.rounds)),
        units=units,
        highlights=[*highlights, *_endurance(cheered)][:MOST_HIGHLIGHTS],
        companies=[
            Company(side, side_name(side), side == summary.winner, [each for each in veterans if each.side == side])
            for side in sides
        ],
        style="crowded" if len(veterans) > MOST_IN_FULL else "roomy",
        is_bloodless=not summary.rounds and all(each.is_standing and not each.tally["taken"] for each in veterans),
    )

"""What traps and notes need of a game: its tests by name, and harm and healing by amount."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from combat.rules.catalogue import Catalogue
from combat.rules.play import Play
from combat.rules.prose import Words
from combat.rules.secrecy import Secrecy
from combat.rules.words import Phrase, Text, say

SceneT = TypeVar("SceneT")

MOST_HARM = 999


@dataclass(frozen=True)
class Check:
    """A test or a save, in the game's own keys."""

    trait: str
    difficulty: str


@dataclass(frozen=True)
class Effect:
    name: Phrase
    heals: bool = False


@dataclass(frozen=True, kw_only=True)
class Hazards(Generic[SceneT]):
    traits: Callable[[Catalogue], list[tuple[str, Phrase | Text]]]  # a trait may be listed under several names
    grades: Mapping[str, Phrase] = field(default_factory=dict)  # difficulties that are words, by key
    check: Callable[[str, str], Check | None]  # of a trait, and a difficulty that may be blank or unfit
    title: Callable[[Check, Catalogue], Words]
    example: Phrase
    ask: Callable[[SceneT, Play, Check, list[str], Secrecy], None]
    attempt: Callable[[SceneT, Play, Check, str], bool]  # at once, and in the open
    effects: Mapping[str, Effect]  # the first is a trap's, unless it says otherwise
    affect: Callable[[SceneT, Play, str, str, int], None]  # who, effect and amount. It refuses before any change.

    @property
    def harms(self) -> dict[str, Phrase]:
        return {key: each.name for key, each in self.effects.items() if not each.heals}


NO_HAZARDS = Hazards[Any](
    traits=lambda catalogue: [],
    check=lambda trait, difficulty: None,
    title=lambda check, catalogue: None,
    example=say("Test of"),
    ask=lambda *asked: None,
    attempt=lambda *asked: False,
    effects={},
    affect=lambda *asked: None,
)


def number_between(written: str, least: int, most: int) -> bool:
    return written.isascii() and written.isdigit() and len(written) <= 3 and least <= int(written) <= most

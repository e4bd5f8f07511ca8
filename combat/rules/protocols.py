"""What shared code reads and writes in a game's stored dataclasses. The rest of each is the game's own business."""

from collections.abc import Mapping
from dataclasses import Field
from typing import Any, ClassVar, Protocol

from combat.rules.lasting import Lasting
from combat.rules.prompts import Step
from combat.rules.tactics import TemperamentName
from combat.rules.words import Text


class Stored(Protocol):
    """A dataclass. The store finds the members named below in its JSON, so they are fields and never computed."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


class SheetState(Stored, Protocol):
    """A character's build. Every field has a default, which makes the blank sheet."""

    concept: Text
    temperament: TemperamentName
    dark_sight: int
    # Keys in the catalogue, or blank. The simulator tries others in their place.
    armour: str
    shield: str


class ConditionState(Stored, Protocol):
    in_hand: str  # a weapon's key, or blank
    lasting: list[Lasting]


class Fighter(Stored, Protocol):
    gone: str  # blank while he is present, "fled" if he ran away, or another word of the game's

    @property
    def side(self) -> str: ...


class FightState(Stored, Protocol):
    id: str
    round: int  # 0 until the first round
    step: Step
    declarations: dict[str, Any]  # by fighter. Shared code seals, withdraws and stores them, and never looks inside.

    @property
    def fighters(self) -> Mapping[str, Fighter]:
        """Everyone who has joined, in that order."""

    def present(self) -> Mapping[str, Fighter]:
        """Those who are not gone."""


class WorldState(Stored, Protocol):
    """The campaign around the fight. Every field has a default, which makes a new campaign's."""

    calls: list[Any]  # the game's own sort of `calling.Call`
    verdicts: dict[str, bool]  # the GM's word on someone's next roll

    @property
    def day(self) -> int: ...

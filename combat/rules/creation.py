"""What making a character needs from a game. The games' texts have no such rules, so all of it is house content.

A game lays each step out as groups of controls. A control carries the changes that it makes to the sheet, so a
browser only ever names one that it was offered.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Generic, TypeVar

from annotated_types import MaxLen

from combat.rules.catalogue import Catalogue, Entry, Gear
from combat.rules.dice import Roll
from combat.rules.fields import between
from combat.rules.prose import Words
from combat.rules.words import Phrase, Text, say

SheetT = TypeVar("SheetT")
RulesT = TypeVar("RulesT")
G = TypeVar("G", bound=Gear)

Changes = dict[str, Any]  # new values, by the names of the sheet's fields
SWAPS = say("One too many takes the place of the first.")
Figures = list[tuple[Words, Words]]
Rolls = Annotated[list[Annotated[list[Annotated[int, between(1, 100)]], MaxLen(20)]], MaxLen(20)]


@dataclass
class Making(Generic[SheetT, RulesT]):
    sheet: SheetT
    rules: RulesT
    catalogue: Catalogue  # without secret and retired entries
    rolls: list[list[int]] = field(default_factory=list)


@dataclass
class Allowance:
    label: Phrase
    spent: int
    most: int
    is_points: bool = False  # meant to be spent to the last

    @property
    def left(self) -> int:
        return self.most - self.spent

    def flaw(self) -> Phrase | None:
        if self.left >= 0:
            return None
        return say("%(what)s: %(value)s, and the limit is %(most)s.", what=self.label, value=self.spent, most=self.most)


@dataclass
class Dial:
    """A number to raise or lower. It goes no further where it has no changes."""

    key: str
    label: Text | Phrase
    value: Words
    less: Changes | None
    more: Changes | None
    note: Words = None
    faces: Sequence[int] = ()  # of the d6 that gave it


@dataclass
class Option:
    """An entry to take or put down. It cannot be taken if it has no changes."""

    entry: Entry
    is_chosen: bool
    changes: Changes | None
    figures: Figures = field(default_factory=list)
    note: Words = None


@dataclass
class Group:
    key: str
    title: Phrase
    dials: list[Dial] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    allowance: Allowance | None = None
    hint: Words = None
    is_wide: bool = False  # its options have too much to say for two to share a phone's row

    @property
    def awaits_choice(self) -> bool:
        return not any(each.is_chosen for each in self.options) and any(each.changes for each in self.options)


@dataclass
class Throws:
    """The dice that a new character's attributes come from."""

    rolls: list[Roll]
    kept: int  # the highest faces of each roll that count
    rerolls: int


@dataclass(frozen=True, kw_only=True)
class Creation(Generic[SheetT, RulesT]):
    archetype: type[Entry]
    rules_of: Callable[[Any], RulesT]  # given the world
    # The sheet that an archetype gives, or that one from scratch begins with.
    start: Callable[[Making[SheetT, RulesT], Any], SheetT]
    attributes: Callable[[Making[SheetT, RulesT]], list[Group]]
    gear: Callable[[Making[SheetT, RulesT]], list[Group]]
    powers: Callable[[Making[SheetT, RulesT]], list[Group]]
    figures: Callable[[Making[SheetT, RulesT]], Figures]  # the few that matter most in a fight
    # One line on an archetype's card, beside its figures.
    strengths: Callable[[Any], Words]
    limits: Callable[[Making[SheetT, RulesT]], list[Allowance]]  # every one that the rules set, used or not
    throws: Callable[[RulesT], Throws | None] = lambda rules: None
    # The sheet with the rolls as its attributes, and whether a sheet has them.
    with_rolls: Callable[[Making[SheetT, RulesT], Any], SheetT] = lambda making, archetype: making.sheet
    follows_rolls: Callable[[Making[SheetT, RulesT]], bool] = lambda making: True

    def flaws(self, making: Making[SheetT, RulesT]) -> list[Phrase]:
        return [flaw for limit in self.limits(making) if (flaw := limit.flaw())]


def kept_faces(faces: Sequence[int], kept: int) -> list[int]:
    return sorted(faces, reverse=True)[:kept]


def field_dial(sheet: object, name: str, label: Phrase, least: int, most: int, note: Words = None) -> Dial:
    value: int = getattr(sheet, name)
    less, more = {name: value - 1}, {name: value + 1}
    return Dial(name, label, value, less if value > least else None, more if value < most else None, note)


def one_of(sheet: object, name: str, entry: Entry) -> Option:
    """For a field that holds one key, or none."""
    is_chosen = getattr(sheet, name) == entry.key
    return Option(entry, is_chosen, {name: "" if is_chosen else entry.key})


def some_of(sheet: object, name: str, entry: Entry, most: int) -> Option:
    """For a field that holds several keys. One too many takes the place of the first."""
    keys: list[str] = getattr(sheet, name)
    if entry.key in keys:
        return Option(entry, True, {name: [key for key in keys if key != entry.key]})
    taken = [*keys, entry.key] if len(keys) < most else [entry.key, *keys[1:most]]
    return Option(entry, False, {name: taken} if most > 0 else None)


def on_offer(catalogue: Catalogue, kind: type[G]) -> list[G]:
    return [each for each in catalogue.all(kind) if not each.innate]


def shared_figures(archetype: Entry | None, sheet: Any) -> Changes:
    """An archetype's fields that a sheet has too."""
    names = {each.name for each in fields(sheet)}
    return {name: copy(value) for name, value in vars(archetype).items() if name in names} if archetype else {}

"""What the table needs from a game. The games share this protocol and no base class."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol

from combat.rules.battlefield import Footing, Offer
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.commands import Command, Commands
from combat.rules.glossary import Glossary
from combat.rules.hazards import NO_HAZARDS, Hazards
from combat.rules.inventory import Inventory, Item
from combat.rules.odds import Odds
from combat.rules.play import Play
from combat.rules.powers.vocabulary import Vocabulary
from combat.rules.protocols import ConditionState, Fighter, FightState, SheetState, WorldState
from combat.rules.scene import Character, ConditionT, FightT, Scene, SheetT, WorldT
from combat.rules.tactics import Tactics
from combat.rules.views import Card, Hand, Viewer
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase

__all__ = ["AnyScene", "AsText", "Command", "FightState", "Fighter", "Game", "Kind", "Kinds", "Script"]

AnyScene = Scene[SheetState, ConditionState, FightState, WorldState]
Panel = Mapping[str, object]  # what one of the game's own templates is given


class Script(Protocol):
    """A scenario file: a fight with its dice written down."""

    expect: dict[str, dict[str, Any]]

    def perform(self, play: Play) -> dict[str, dict[str, Any]]: ...


@dataclass(frozen=True)
class AsText:
    """How a table's rows are read from text, and written out in a language."""

    read: Callable[[Any, str], list[Any]]
    write: Callable[[Any, str], str]
    hint: Phrase


@dataclass(frozen=True)
class Kind:
    shape: type[Entry]
    one: Phrase
    many: Phrase
    as_text: AsText | None = None  # for the tables that the rules look up by key: they are pasted over, never added


class Kinds(dict[str, Kind]):
    """A game's kinds of entry, by their stored names. The simulator offers the three that are required."""

    def __init__(self, *, weapon: Kind, armour: Kind, shield: Kind, **own: Kind) -> None:
        super().__init__(weapon=weapon, armour=armour, shield=shield, **own)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[SheetT, ConditionT, FightT, WorldT]):
    """Engine functions change the scene that they are given. After a refusal, the caller throws it away.

    A game names its four stored dataclasses. A plain `Game` is any game, seen through `combat.rules.protocols`.
    """

    key: str
    name: str
    tagline: Phrase
    terms: Mapping[str, Phrase]
    score_icons: Mapping[str, str]
    status_icons: Mapping[str, str] = field(default_factory=dict)  # for tokens
    content: Path

    sheet: type[SheetT]
    condition: type[ConditionT]
    fight: type[FightT]
    world: type[WorldT]
    kinds: Kinds
    commands: Commands[Scene[SheetT, ConditionT, FightT, WorldT]]
    script: type[Script]

    fresh_condition: Callable[[SheetT, Catalogue], ConditionT]
    after_edit: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], str], None]
    # After an edit, given the sheet as it was.
    follow_sheet: Callable[[Character[SheetT, ConditionT], SheetT], None] = lambda character, before: None
    after_handover: Callable[[Inventory[ConditionT], Inventory[ConditionT], Item], None] = lambda giver, taker, item: (
        None
    )
    can_fight: Callable[[Character[SheetT, ConditionT]], bool]
    open_fight: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Play], None]
    join: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], str, str, Play], None]
    leave: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], str, Play], None]
    advance: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Play], None]
    end_fight: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Play], None]
    # Whether rolled blows wait on a choice, and one step towards landing them, with defaults for the silent.
    has_rolled_blows: Callable[[Scene[SheetT, ConditionT, FightT, WorldT]], bool] = lambda scene: False
    land_blows: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Play], None] = lambda scene, play: None
    footing: Footing[Scene[SheetT, ConditionT, FightT, WorldT]]
    # With no map: who is in melee with whom, by what everyone has seen, and what one fighter can do about another.
    melees: Callable[[Scene[SheetT, ConditionT, FightT, WorldT]], list[tuple[str, str]]] = lambda scene: []
    offers_to: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], str, str], list[Offer]] = lambda *asked: []
    target_of: Callable[[Any], str] = lambda declaration: ""

    # Of a command that has not been sent.
    odds: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer, object], Odds | None]
    tactics: Tactics[Scene[SheetT, ConditionT, FightT, WorldT], SheetT]
    is_decided: Callable[[Scene[SheetT, ConditionT, FightT, WorldT]], bool]
    expects: Callable[[WorldT], Iterable[str]]  # the characters that the world refers to
    # Those who are out of the fight, but still in play.
    busy_elsewhere: Callable[[Scene[SheetT, ConditionT, FightT, WorldT]], Iterable[str]] = lambda scene: ()
    card: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer, str], Card]
    cards: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer], list[Card]]
    declaration_panel: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer, str], Panel]
    # The dice that a fighter's open choice is about. Everyone has seen them rolled.
    hands: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], str], list[Hand]] = lambda scene, who: []
    sheet_panel: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer, str], Panel]
    panels: Callable[[Scene[SheetT, ConditionT, FightT, WorldT], Viewer], Mapping[str, Panel]]
    stages_by_counts: bool = False  # a round takes many entries, so its reveal is also given the earlier ones
    hazards: Hazards[Scene[SheetT, ConditionT, FightT, WorldT]] = NO_HAZARDS
    powers: Vocabulary = field(default_factory=Vocabulary)
    wordings: Wordings = field(default_factory=Wordings)  # of its own events
    describers: Mapping[str, Callable[..., object]] = field(default_factory=dict)  # what its templates may call

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.terms, self.score_icons)

    def kind_of(self, entry: Entry) -> str:
        return next(key for key, kind in self.kinds.items() if type(entry) is kind.shape)

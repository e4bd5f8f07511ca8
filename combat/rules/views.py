"""The shapes in which any game shows itself. Views are built from allowed fields, never by deleting secrets."""

from dataclasses import dataclass, field

from combat.rules.scene import Character
from combat.rules.words import Phrase, Text


@dataclass(frozen=True)
class Viewer:
    is_gm: bool = False
    plays: frozenset[str] = frozenset()
    unsealed: frozenset[str] = frozenset()  # whose declarations and choices he may read before the reveal
    sees_npc_numbers: bool = False
    focus: str = ""

    def can_act_for(self, who: str) -> bool:
        return self.is_gm or who in self.plays

    def can_count(self, character: Character) -> bool:
        return self.is_gm or self.sees_npc_numbers or not character.is_npc or character.key in self.plays


@dataclass
class Score:
    term: str
    value: int
    most: int
    set_by: str = "set_score"  # the command with which this viewer may change it, if any
    fells: bool = False  # rules apply at 0, so his field asks there whether a number is only a correction


@dataclass
class Named:
    key: str
    name: Text | Phrase
    obstacle: Phrase | None = None


@dataclass(kw_only=True)
class Pictured:
    """A menu that shows its targets' faces. The rules know none, so the screen fills them in."""

    faces: dict[str, str] = field(default_factory=dict)  # the address of each fighter's


@dataclass
class Hand:
    """Dice that a choice is about, and whose they are."""

    name: Text
    dice: list[int]
    target: Text = ""  # whom they strike, once that is settled


@dataclass
class Card:
    """A row of the roster."""

    key: str
    name: Text
    status: str  # a term, and all that is shown of hidden scores
    is_down: bool
    scores: list[Score]
    figures: list[Phrase]
    tags: list[Phrase | Text] = field(default_factory=list)
    side: str = ""
    is_leader: bool = False
    order: object = None  # shown by the game's own `order` macro
    signs: list[str] = field(default_factory=list)  # icons for those of his tags that a token shows
    drawn_tags: list[Phrase | Text] = field(default_factory=list)  # those that the scene draws as lines

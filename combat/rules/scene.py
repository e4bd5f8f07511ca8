"""Everything that a command may read or change."""

from dataclasses import dataclass
from typing import Annotated, Generic

from annotated_types import MaxLen, MinLen
from typing_extensions import TypeVar

from combat.rules.battlefield import Battlefield
from combat.rules.catalogue import Catalogue
from combat.rules.events import Ruling
from combat.rules.play import Play
from combat.rules.protocols import ConditionState, FightState, SheetState, WorldState
from combat.rules.refusals import Refusal, Stale
from combat.rules.words import Text, say

# Covariant, so that shared code takes any game's scene. It only ever hands a scene back to the game that made it.
SheetT = TypeVar("SheetT", bound=SheetState, default=SheetState, covariant=True)
ConditionT = TypeVar("ConditionT", bound=ConditionState, default=ConditionState, covariant=True)
FightT = TypeVar("FightT", bound=FightState, default=FightState, covariant=True)
WorldT = TypeVar("WorldT", bound=WorldState, default=WorldState, covariant=True)

Side = Annotated[str, MinLen(1), MaxLen(40)]  # PARTY, FOES, or a name that the GM gives
PARTY = "party"
FOES = "foes"
SIDES = {PARTY: say("Party"), FOES: say("Foes")}
MOST_FIGHTERS = 120


@dataclass
class Character(Generic[SheetT, ConditionT]):
    key: str
    name: Text
    sheet: SheetT
    condition: ConditionT
    is_npc: bool = False
    is_seated: bool = False  # a player holds him; otherwise the GM does
    is_retired: bool = False
    holder: int = 0  # tells apart the players who hold characters
    lamp: str = ""  # the key of the light that he carries lit


@dataclass
class Scene(Generic[SheetT, ConditionT, FightT, WorldT]):
    characters: dict[str, Character[SheetT, ConditionT]]
    catalogue: Catalogue
    world: WorldT
    fight: FightT | None = None
    ground: Battlefield | None = None

    def character(self, key: str) -> Character[SheetT, ConditionT]:
        if key not in self.characters:
            raise Refusal(say("That character is not at this table."))
        return self.characters[key]

    def name(self, key: str) -> Text:
        return self.characters[key].name if key in self.characters else ""

    def party(self) -> list[Character[SheetT, ConditionT]]:
        return [each for each in self.characters.values() if not each.is_npc and not each.is_retired]

    def is_in_view(self, who: str) -> bool:
        """Whether the players know of him now. An NPC who is not in the fight may be lying in wait."""
        character = self.characters[who]
        is_fighting = self.fight is not None and who in self.fight.fighters
        return not character.is_npc or character.is_seated or is_fighting

    def record(self, play: Play, who: str, term: str, before: object, after: object, secret: bool = False) -> None:
        """A ruling about someone. Only an NPC's figures can be secret."""
        character = self.characters[who]
        has_nowhere_to_hide = self.fight is None and self.ground is None
        ruling = Ruling(name=character.name, term=term, before=before, after=after)
        if not (self.is_in_view(who) or has_nowhere_to_hide):
            play.confide(ruling)
        elif secret and character.is_npc:
            play.tell_in_secret(ruling, character.name)
        else:
            play.tell(ruling)

    @property
    def ongoing(self) -> FightT:
        if self.fight is None:
            raise Stale(say("There is no fight going on."))
        return self.fight

    def check_at_peace(self) -> None:
        if self.fight is not None:
            raise Refusal(say("Not during a fight."))

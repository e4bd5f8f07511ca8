"""A call for NPCs. The rules only ask: the table or the simulator makes them once the command is through."""

from dataclasses import dataclass

from combat.rules.words import Text


@dataclass(frozen=True)
class Summons:
    caller: str
    side: str
    npc: str  # a character's key
    name: Text  # finds him where no character has that key, as in a copy from another campaign
    count: int

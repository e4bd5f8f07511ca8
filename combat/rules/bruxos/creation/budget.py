"""How a new character is rolled, and what he may have. The GM sets it, and all of it is house content."""

from dataclasses import dataclass
from typing import Annotated

from combat.rules.fields import Ask, between
from combat.rules.words import say

Count = Annotated[int, between(0, 20)]
TRAINING = say("One point buys +1 to attack or to saving throws, a larger hit die, 1 Blood above 6, or a spell.")


@dataclass
class Budget:
    is_on: Annotated[bool, Ask(say("Hold new characters to these rules"))] = False
    offers_archetypes: Annotated[bool, Ask(say("Offer archetypes"))] = True
    dice: Annotated[
        int, between(3, 6), Ask(say("Dice for each attribute"), say("Attributes"), say("The three highest count."))
    ] = 3
    rerolls: Annotated[Count, Ask(say("Times a player may roll again"))] = 0
    arranges: Annotated[bool, Ask(say("The player arranges the rolls"))] = True
    training_points: Annotated[int, between(0, 99), Ask(say("Training points"), say("Training"), TRAINING)] = 6
    highest_bonus: Annotated[Count, Ask(say("Highest bonus"))] = 2
    weapons: Annotated[Count, Ask(say("Weapons"), group=say("Equipment"))] = 3
    best_armour: Annotated[int, between(10, 40), Ask(say("Armour class of the best armour"))] = 14


# While the budget is off, only the sheet's own bounds hold.
UNLIMITED = Budget(training_points=9999, highest_bonus=30, weapons=9999, best_armour=40)

"""What a new character may have. The GM sets it, and all its figures are house content."""

from dataclasses import dataclass
from typing import Annotated

from combat.rules.fields import Ask, between
from combat.rules.words import say

Points = Annotated[int, between(0, 300)]
Highest = Annotated[int, between(1, 20)]
Score = Annotated[int, between(1, 99)]
Count = Annotated[int, between(0, 20)]


@dataclass
class Budget:
    is_on: Annotated[bool, Ask(say("Hold new characters to these rules"))] = False
    offers_archetypes: Annotated[bool, Ask(say("Offer archetypes"))] = True
    level: Annotated[Count, Ask(say("Starting level"), group=say("Attributes"))] = 1
    attribute_points: Annotated[Points, Ask(say("Attribute points"))] = 14
    highest_attribute: Annotated[Highest, Ask(say("Highest attribute"))] = 4
    score_points: Annotated[Points, Ask(say("Score points"), group=say("Maximum scores"))] = 18
    highest_vigor: Annotated[Score, Ask(say("Highest Vigor"))] = 10
    highest_health: Annotated[Score, Ask(say("Highest Health"))] = 7
    highest_morale: Annotated[Score, Ask(say("Highest Morale"))] = 5
    proficiency_points: Annotated[Points, Ask(say("Proficiency points"), group=say("Training"))] = 5
    skill_points: Annotated[Points, Ask(say("Skill points"))] = 7
    highest_rating: Annotated[Highest, Ask(say("Highest proficiency or skill"))] = 3
    techniques: Annotated[Count, Ask(say("Techniques"))] = 1
    weapons: Annotated[Count, Ask(say("Weapons"), group=say("Equipment"))] = 2
    armour_weight: Annotated[Count, Ask(say("Weight of the heaviest armour"))] = 1


# While the budget is off, only the sheet's own bounds hold.
UNLIMITED = Budget(
    level=20,
    attribute_points=9999,
    highest_attribute=20,
    score_points=9999,
    highest_vigor=99,
    highest_health=99,
    highest_morale=99,
    proficiency_points=9999,
    skill_points=9999,
    highest_rating=20,
    techniques=9999,
    weapons=9999,
    armour_weight=20,
)

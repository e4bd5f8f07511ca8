"""A starting point for a new character, who may then change any of it."""

from dataclasses import dataclass, field
from typing import Annotated

from combat.rules.astellas.gear import Armour, Proficiency, Shield, Skill, Weapon
from combat.rules.astellas.sheet import Maximum, Rating
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.catalogue import Entry
from combat.rules.fields import Ask, Refers
from combat.rules.words import say


@dataclass(kw_only=True)
class Archetype(Entry):
    strength: Annotated[Rating, Ask(ATTRIBUTES["strength"], group=say("Attributes"))] = 2
    dexterity: Annotated[Rating, Ask(ATTRIBUTES["dexterity"])] = 2
    constitution: Annotated[Rating, Ask(ATTRIBUTES["constitution"])] = 2
    perception: Annotated[Rating, Ask(ATTRIBUTES["perception"])] = 2
    charisma: Annotated[Rating, Ask(ATTRIBUTES["charisma"])] = 2
    willpower: Annotated[Rating, Ask(ATTRIBUTES["willpower"])] = 2
    vigor: Annotated[Maximum, Ask(SCORES["vigor"], group=say("Maximum scores"))] = 8
    health: Annotated[Maximum, Ask(SCORES["health"])] = 6
    morale: Annotated[Maximum, Ask(SCORES["morale"])] = 3
    armour: Annotated[str, Refers((Armour,)), Ask(say("Armour"), group=say("Defence"))] = ""
    shield: Annotated[str, Refers((Shield,)), Ask(say("Shield"))] = ""
    weapons: Annotated[list[str], Refers((Weapon,)), Ask(say("Weapons"))] = field(default_factory=list)
    proficiencies: Annotated[dict[str, Rating], Refers((Proficiency,)), Ask(say("Proficiencies"))] = field(
        default_factory=dict
    )
    skills: Annotated[dict[str, Rating], Refers((Skill,)), Ask(say("Skills"))] = field(default_factory=dict)
    techniques: Annotated[list[str], Refers((Technique,)), Ask(say("Techniques"))] = field(default_factory=list)

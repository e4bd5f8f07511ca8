"""A starting point for a new character, who may then change any of it. Its name is his class."""

from dataclasses import dataclass, field
from typing import Annotated

from combat.rules.bruxos.gear import Armour, Shield, Weapon
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.terms import ATTRIBUTES
from combat.rules.catalogue import Entry
from combat.rules.fields import Ask, OneOf, Refers, between
from combat.rules.words import say

Attribute = Annotated[str, OneOf(ATTRIBUTES)]
Bonus = Annotated[int, between(0, 30)]


@dataclass(kw_only=True)
class Archetype(Entry):
    best: Annotated[Attribute, Ask(say("Takes the best roll"), group=say("Attributes"))] = "strength"
    second: Annotated[Attribute, Ask(say("Takes the second best roll"))] = "agility"
    attack_bonus: Annotated[Bonus, Ask(say("Attack bonus"), group=say("Training"))] = 0
    save_bonus: Annotated[Bonus, Ask(say("Saving throw bonus"))] = 0
    hit_die: Annotated[int, between(2, 20), Ask(say("Hit die"), hint=say("Its sides: 8 for a d8."))] = 6
    blood: Annotated[int, between(1, 999), Ask(say("Blood"))] = 6
    armour: Annotated[str, Refers((Armour,)), Ask(say("Armour"), group=say("Equipment"))] = ""
    shield: Annotated[str, Refers((Shield,)), Ask(say("Shield"))] = ""
    weapons: Annotated[list[str], Refers((Weapon,)), Ask(say("Weapons"))] = field(default_factory=list)
    spells: Annotated[list[str], Refers((Terms,)), Ask(say("Spells"))] = field(default_factory=list)

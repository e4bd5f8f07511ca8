"""Weapons, armour and shields."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from combat.rules.bruxos.abilities import WeaponEffect
from combat.rules.bruxos.formula import formula_flaw
from combat.rules.catalogue import Gear
from combat.rules.fields import Ask, OneOf, Refers, between
from combat.rules.words import Phrase, say

WeaponKind = Literal["melee", "thrown", "missile", "area"]
WeaponSize = Literal["small", "medium", "large"]
ArmourWeight = Literal["none", "light", "medium", "heavy"]
Metres = Annotated[int, between(0, 999)]

KINDS = {"melee": say("Melee"), "thrown": say("Thrown"), "missile": say("Missile"), "area": say("Thrown at an area")}
SIZES = {"small": say("Small weapon"), "medium": say("Medium weapon"), "large": say("Large weapon")}
WEIGHTS = {
    "none": say("No armour"),
    "light": say("Light armour"),
    "medium": say("Medium armour"),
    "heavy": say("Heavy armour"),
}


@dataclass(kw_only=True)
class Weapon(Gear):
    kind: Annotated[WeaponKind, OneOf(KINDS), Ask(say("Kind of weapon"), group=say("Figures"))] = "melee"
    size: Annotated[WeaponSize, OneOf(SIZES), Ask(say("Size"))] = "medium"
    damage: Annotated[str, Ask(say("Damage"), hint=say("Such as 1d8 or 2d6+1."), length=12)] = "1d6"
    reach: Annotated[bool, Ask(say("It has reach"))] = False
    non_lethal: Annotated[bool, Ask(say("It knocks out instead of killing"))] = False
    short: Annotated[Metres, Ask(say("Short range, in metres"), group=say("At a distance"))] = 0
    medium: Annotated[Metres, Ask(say("Medium range, in metres"))] = 0
    long: Annotated[Metres, Ask(say("Long range, in metres"))] = 0
    radius: Annotated[Metres, Ask(say("Radius of the area, in metres"))] = 0
    ammunition: Annotated[int, between(0, 99), Ask(say("Ammunition"), hint=say("0 is not counted."))] = 0
    loads: Annotated[bool, Ask(say("It is kept loaded, as a crossbow is"))] = False
    mighty: Annotated[bool, Ask(say("A missile weapon made to add Strength"))] = False
    effects: Annotated[list[str], Refers((WeaponEffect,)), Ask(say("Effects"))] = field(default_factory=list)

    def flaw(self) -> Phrase | None:
        if self.kind != "melee" and not 0 < self.short <= self.medium <= self.long:
            return say("A weapon used at a distance needs short, medium and long ranges, in rising order.")
        return formula_flaw(self.damage)

    def fits(self, slot: str) -> bool:
        return slot != "off_hand" or (self.kind == "melee" and self.size == "small")

    @property
    def adds_strength(self) -> bool:
        return self.kind in ("melee", "thrown") or self.mighty


@dataclass(kw_only=True)
class Armour(Gear):
    weight: Annotated[ArmourWeight, OneOf(WEIGHTS), Ask(say("Armour type"), group=say("Figures"))] = "light"
    figure: Annotated[int, between(0, 40), Ask(say("Armour class"), hint=say("Before Agility and a shield."))] = 12


@dataclass(kw_only=True)
class Shield(Gear):
    bonus: Annotated[int, between(0, 10), Ask(say("Bonus to armour class"), group=say("Figures"))] = 1


NO_ARMOUR = Armour(name={"en": "No armour", "pt": "Sem armadura"}, weight="none", figure=10, source="house")
FISTS = Weapon(
    key="fists", name={"en": "Fists", "pt": "Punhos"}, size="small", damage="1d3", non_lethal=True, source="text"
)

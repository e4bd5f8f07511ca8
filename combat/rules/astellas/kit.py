"""What a sheet's keys stand for. At a table a kit is made when it is asked for, and a simulation keeps each one."""

from functools import cached_property

from combat.rules.astellas.gear import Armour, Shield, Weapon
from combat.rules.astellas.sheet import Sheet, armour_of, attack_parts, gear_circumstances, gear_cover, shield_of
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.catalogue import Catalogue
from combat.rules.sums import Part, Sum, add_up


class Kit:
    """It sees no condition and no fight, so nothing that happens in one can change it."""

    def __init__(self, sheet: Sheet, catalogue: Catalogue) -> None:
        self.sheet, self.catalogue = sheet, catalogue
        self._attacks: dict[tuple[str, str], Sum] = {}

    def attack(self, weapon: Weapon, armour: Armour) -> Sum:
        """His dice with that weapon against someone in that armour, which may be fewer than none."""
        pair = weapon.key, armour.key
        if pair not in self._attacks:
            protection = Part("protection", -armour.protection, armour.name)
            self._attacks[pair] = add_up([*attack_parts(self.sheet, weapon, armour.armour_class), protection])
        return self._attacks[pair]

    @cached_property
    def armour(self) -> Armour:
        return armour_of(self.sheet, self.catalogue)

    @cached_property
    def shield(self) -> Shield | None:
        return shield_of(self.sheet, self.catalogue)

    @cached_property
    def cover(self) -> Sum:
        return gear_cover(self.sheet, self.catalogue)

    @cached_property
    def worn_weight(self) -> int:
        return self.armour.weight + (self.shield.weight if self.shield else 0)

    @cached_property
    def circumstances(self) -> frozenset[str]:
        return frozenset(gear_circumstances(self.sheet, self.catalogue))

    @cached_property
    def has_a_bow(self) -> bool:
        return any(weapon.ranged for weapon in self.catalogue.pick(Weapon, self.sheet.weapons))

    @cached_property
    def techniques(self) -> list[Technique]:
        return self.catalogue.pick(Technique, self.sheet.techniques)

    @cached_property
    def techniques_when(self) -> dict[str, list[Technique]]:
        """Only the moments for which he has any."""
        found: dict[str, list[Technique]] = {}
        for technique in self.techniques:
            found.setdefault(technique.power.when, []).append(technique)
        return found

    @cached_property
    def answers_blows(self) -> bool:
        return "hitting" in self.techniques_when or "being_hit" in self.techniques_when


def kit_of(scene: Scene, who: str) -> Kit:
    return scene.catalogue.derive(Kit, scene.characters[who].sheet)

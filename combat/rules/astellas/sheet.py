"""A character's build, his present condition, and the figures that follow from them."""

from dataclasses import dataclass, field
from typing import Annotated

from combat.rules import scene
from combat.rules.astellas.gear import BARE_HANDS, NO_ARMOUR, Armour, ArmourClass, Proficiency, Shield, Skill, Weapon
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.astellas.vocabulary import holds_in
from combat.rules.catalogue import Catalogue
from combat.rules.fields import Ask, Refers, between
from combat.rules.lamps import DarkSight
from combat.rules.lasting import Lasting
from combat.rules.powers.uses import DayUses
from combat.rules.refusals import Refusal
from combat.rules.sums import Part, Sum, add_up
from combat.rules.tactics import Temperament
from combat.rules.words import Text, say

Rating = Annotated[int, between(0, 20)]
Maximum = Annotated[int, between(1, 99)]
MOST_WOUNDS = 30
WORST_SEVERITY = 99


@dataclass
class Persona:
    concept: Annotated[Text, Ask(say("Concept"), length=120)] = ""
    level: Annotated[Rating, Ask(say("Level"))] = 1
    leader: Annotated[bool, Ask(say("Leads the side"))] = False
    temperament: Temperament = "steady"


@dataclass
class Build:
    """All that an archetype gives a sheet."""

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


@dataclass
class Sheet(Build, Persona):  # the last base's fields come first
    dark_sight: DarkSight = 0


@dataclass
class Wound:
    id: str
    severity: int
    treated_on: int = 0


@dataclass
class Condition:
    vigor: int
    health: int
    morale: int
    wounds: list[Wound] = field(default_factory=list)
    in_hand: str = ""
    disarmed: bool = False
    captured: bool = False
    unconscious: bool = False
    dead: bool = False
    healed_on: int = 0  # the day of his last Constitution test against a wound
    uses: DayUses = field(default_factory=dict)
    used_on: int = 0  # the day of those uses
    lasting: list[Lasting] = field(default_factory=list)

    @property
    def is_helpless(self) -> bool:
        return self.captured or self.unconscious or self.dead


Character = scene.Character[Sheet, Condition]


def armour_of(sheet: Sheet, catalogue: Catalogue) -> Armour:
    return catalogue.get(Armour, sheet.armour) or NO_ARMOUR


def shield_of(sheet: Sheet, catalogue: Catalogue) -> Shield | None:
    return catalogue.get(Shield, sheet.shield)


def weapons_of(character: Character, catalogue: Catalogue) -> list[Weapon]:
    carried = [] if character.condition.disarmed else catalogue.pick(Weapon, character.sheet.weapons)
    return [*carried, BARE_HANDS]


def carried(character: Character, catalogue: Catalogue, key: str) -> Weapon | None:
    """One of `weapons_of`, by its key."""
    is_his = key in character.sheet.weapons and not character.condition.disarmed
    if is_his and (weapon := catalogue.get(Weapon, key)):
        return weapon
    return BARE_HANDS if key == BARE_HANDS.key else None


def weapon_in_use(character: Character, catalogue: Catalogue, ranged: bool | None = None) -> Weapon:
    """The one in hand if it is of the wanted sort, or else the first such on the sheet."""
    held = carried(character, catalogue, character.condition.in_hand)
    if held and (ranged is None or held.ranged == ranged):
        return held
    for key in () if character.condition.disarmed else character.sheet.weapons:
        if (weapon := catalogue.get(Weapon, key)) and (ranged is None or weapon.ranged == ranged):
            return weapon
    return BARE_HANDS


def attack_parts(sheet: Sheet, weapon: Weapon, against: ArmourClass) -> list[Part]:
    return [
        Part(f"attack_{against}", weapon.attack(against), weapon.name),
        Part("proficiency", sheet.proficiencies.get(weapon.proficiency, 0)),
    ]


def total_weight(sheet: Sheet, weapon: Weapon, catalogue: Catalogue) -> Sum:
    worn = [weapon, armour_of(sheet, catalogue), shield_of(sheet, catalogue)]
    return add_up([Part("weight", item.weight, item.name) for item in worn if item])


def gear_cover(sheet: Sheet, catalogue: Catalogue) -> Sum:
    return add_up(worn_cover(armour_of(sheet, catalogue), shield_of(sheet, catalogue)))


def worn_cover(armour: Armour, shield: Shield | None) -> list[Part]:
    parts = [Part("cover", armour.cover, armour.name)]
    if shield and shield.cover:
        parts.append(Part("cover", shield.cover, shield.name))
    return parts


def gear_circumstances(sheet: Sheet, catalogue: Catalogue) -> set[str]:
    holding = {"always"}
    if shield_of(sheet, catalogue):
        holding.add("shielded")
    if armour_of(sheet, catalogue).armour_class == "L":
        holding.add("light_armour")
    return holding


def maximum(sheet: Sheet, score: str, catalogue: Catalogue) -> Sum:
    result = add_up([Part("base", getattr(sheet, score))])
    for technique in catalogue.pick(Technique, sheet.techniques):
        for effect in technique.power.effects:
            raises = effect.does == "raise_maximum" and effect.score == score
            if raises and holds_in(technique.power, gear_circumstances(sheet, catalogue)):
                result.add("technique", effect.number, technique.name)
    return result


def change_score(character: Character, score: str, by: int, catalogue: Catalogue) -> int:
    """Returns how far it really moved."""
    before: int = getattr(character.condition, score)
    after = max(0, before + by) if by < 0 else min(before + by, maximum(character.sheet, score, catalogue).total)
    setattr(character.condition, score, after)
    return after - before


def check_room_for_a_wound(character: Character) -> None:
    if len(character.condition.wounds) >= MOST_WOUNDS:
        raise Refusal(say("A sheet holds at most %(count)s wounds.", count=MOST_WOUNDS))


def fresh_condition(sheet: Sheet, catalogue: Catalogue) -> Condition:
    vigor, health, morale = (maximum(sheet, score, catalogue).total for score in SCORES)
    return Condition(vigor, health, morale)


def initiative(sheet: Sheet) -> Sum:
    return add_up([Part("level", sheet.level), Part("perception", sheet.perception)])


def rating(sheet: Sheet, trait: str, catalogue: Catalogue) -> Part:
    """An attribute or a skill."""
    if trait in ATTRIBUTES:
        return Part(trait, getattr(sheet, trait))
    if skill := catalogue.get(Skill, trait):
        return Part("skill", sheet.skills.get(trait, 0), skill.name)
    raise Refusal(say("Choose an attribute or a skill."))

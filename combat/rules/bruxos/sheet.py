"""A character's build, his present condition, and the figures that follow from them."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Annotated, Literal

from combat.rules import scene
from combat.rules.bruxos.abilities import Ability
from combat.rules.bruxos.gear import NO_ARMOUR, Armour, Shield, Weapon
from combat.rules.bruxos.manoeuvre import Difficulty, Terms
from combat.rules.bruxos.terms import ATTRIBUTES, SCORES
from combat.rules.catalogue import Catalogue
from combat.rules.fields import Ask, OneOf, Refers, between
from combat.rules.lamps import DarkSight
from combat.rules.lasting import Lasting
from combat.rules.powers.uses import DayUses
from combat.rules.tactics import Temperament
from combat.rules.words import Text, say

Status = Literal["standing", "dying", "unconscious", "dead"]
Rating = Annotated[int, between(1, 30)]

ADJUSTMENT_STEPS = (3, 5, 8, 12, 15, 17)  # the highest score of each Adjustment from −3 to +2
BODY_SIZES = {"small": say("Small"), "human": say("Man-sized"), "large": say("Large"), "huge": say("Huge")}
BULK = {"small": 1, "human": 2, "large": 4, "huge": 8}


@dataclass
class Sheet:
    calling: Annotated[Text, Ask(say("Class"))] = ""
    concept: Annotated[Text, Ask(say("Concept"), length=120)] = ""
    level: Annotated[Rating, Ask(say("Level"))] = field(default=1, kw_only=True)
    strength: Annotated[Rating, Ask(ATTRIBUTES["strength"], group=say("Attributes"))] = 10
    agility: Annotated[Rating, Ask(ATTRIBUTES["agility"])] = 10
    intellect: Annotated[Rating, Ask(ATTRIBUTES["intellect"])] = 10
    luck: Annotated[Rating, Ask(ATTRIBUTES["luck"])] = 10
    resistance: Annotated[int, between(0, 999), Ask(SCORES["resistance"], group=say("Maximum scores"))] = 6
    blood: Annotated[int, between(1, 999), Ask(SCORES["blood"])] = 6
    attack_bonus: Annotated[int, between(-10, 30), Ask(say("Attack bonus"), group=say("In a fight"))] = 0
    hit_die: Annotated[int, between(2, 20), Ask(say("Hit die"), hint=say("Its sides: 8 for a d8."))] = 6
    save_bonus: Annotated[int, between(-10, 30), Ask(say("Saving throw bonus"))] = 0
    movement: Annotated[int, between(0, 200), Ask(say("Movement, in metres"))] = 10
    armour: Annotated[str, Refers((Armour,)), Ask(say("Armour"), group=say("Equipment"))] = ""
    shield: Annotated[str, Refers((Shield,)), Ask(say("Shield"))] = ""
    off_hand: Annotated[str, Refers((Weapon,)), Ask(say("Second weapon"), hint=say("A small melee weapon."))] = ""
    weapons: Annotated[list[str], Refers((Weapon,)), Ask(say("Weapons"))] = field(default_factory=list)
    # Anyone can still cast in free words, for the GM to give terms to. These need no ruling.
    spells: Annotated[list[str], Refers((Terms,)), Ask(say("Known spells and manoeuvres"))] = field(
        default_factory=list, kw_only=True
    )
    powers: Annotated[list[str], Refers((Ability,)), Ask(say("Powers"))] = field(default_factory=list, kw_only=True)
    morale: Annotated[int, between(2, 12), Ask(say("Morale"), group=say("For the GM's characters"))] = 7
    size: Annotated[Literal["small", "human", "large", "huge"], OneOf(BODY_SIZES), Ask(say("Size"))] = "human"
    leader: Annotated[bool, Ask(say("Leader or key member"))] = False
    temperament: Temperament = "steady"
    dark_sight: DarkSight = 0


@dataclass
class Sequela:
    id: str
    text: Text
    place: str
    does: str = "tale"
    amount: int = 0


@dataclass
class Uncorrected:
    """His state before a correction took his Blood to 0 or up from it. It is good until the clock moves."""

    clock: int
    status: Status
    until: int
    rescue: Difficulty
    place: str
    was_left_behind: bool = False  # among the fallen of an earlier fight


@dataclass
class Condition:
    resistance: int
    blood: int
    luck: int
    status: Status = "standing"
    until: int = 0  # on the world's clock: when the dying die, and the unconscious wake
    rescue: Difficulty = "hard"
    place: str = ""  # of the wound that felled him, if it is evident
    sequelae: list[Sequela] = field(default_factory=list)
    in_hand: str = ""
    ammunition: dict[str, int] = field(default_factory=dict)  # by weapon; full until first used
    unloaded: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    uncorrected: Uncorrected | None = None
    uses: DayUses = field(default_factory=dict)
    lasting: list[Lasting] = field(default_factory=list)


Character = scene.Character[Sheet, Condition]


def fresh_condition(sheet: Sheet, catalogue: Catalogue) -> Condition:
    return Condition(sheet.resistance, sheet.blood, sheet.luck)


def follow_sheet(character: Character, before: Sheet) -> None:
    """Luck is an attribute as well as a store of points, so editing it moves both. What was spent stays spent."""
    change_score(character, "luck", character.sheet.luck - before.luck)


def adjustment(score: int) -> int:
    return bisect_left(ADJUSTMENT_STEPS, score) - 3


def armour_of(sheet: Sheet, catalogue: Catalogue) -> Armour:
    return catalogue.get(Armour, sheet.armour) or NO_ARMOUR


def shield_of(sheet: Sheet, catalogue: Catalogue) -> Shield | None:
    return catalogue.get(Shield, sheet.shield)


def shots_left(character: Character, weapon: Weapon) -> int | None:
    """None if they are not counted."""
    return character.condition.ammunition.get(weapon.key, weapon.ammunition) if weapon.ammunition else None


def points_lost(character: Character) -> int:
    """Of Resistance and Blood together."""
    sheet, condition = character.sheet, character.condition
    return sheet.resistance + sheet.blood - condition.resistance - condition.blood


def change_score(character: Character, score: str, by: int) -> int:
    """Returns how far it really moved."""
    before: int = getattr(character.condition, score)
    after: int = max(0, min(before + by, getattr(character.sheet, score)))
    setattr(character.condition, score, after)
    return after - before

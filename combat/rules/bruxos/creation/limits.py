"""A sheet, measured against the budget."""

from combat.rules import creation
from combat.rules.bruxos.creation.budget import UNLIMITED, Budget
from combat.rules.bruxos.sheet import Sheet, armour_of
from combat.rules.bruxos.terms import ATTRIBUTES, SCORES
from combat.rules.creation import Allowance
from combat.rules.words import say

Making = creation.Making[Sheet, Budget]

HIT_DICE = (4, 6, 8, 10, 12)
FREE_BLOOD = 6
BEST_ROLL = 18
LIKELY_TOTAL = 60  # four rolls of 3d6 seldom add up to more


def budget_of(making: Making) -> Budget:
    return making.rules if making.rules.is_on else UNLIMITED


def training(making: Making) -> Allowance:
    sheet = making.sheet
    larger_dice = sum(sheet.hit_die > sides for sides in HIT_DICE)
    bought = (sheet.attack_bonus, sheet.save_bonus, larger_dice, sheet.blood - FREE_BLOOD, len(sheet.spells))
    spent = sum(max(0, each) for each in bought)
    return Allowance(say("Training points"), spent, budget_of(making).training_points, is_points=True)


def weapons(making: Making) -> Allowance:
    return Allowance(say("Weapons"), len(making.sheet.weapons), budget_of(making).weapons)


def limits(making: Making) -> list[Allowance]:
    sheet, budget = making.sheet, making.rules
    if not budget.is_on:
        return []
    total = sum(getattr(sheet, name) for name in ATTRIBUTES)
    unrolled = [] if making.rolls else [Allowance(say("Sum of the attributes"), total, LIKELY_TOTAL)]
    return [
        Allowance(say("Level"), sheet.level, 1),
        *(Allowance(label, getattr(sheet, name), BEST_ROLL) for name, label in ATTRIBUTES.items()),
        *unrolled,
        training(making),
        Allowance(say("Attack bonus"), sheet.attack_bonus, budget.highest_bonus),
        Allowance(say("Saving throw bonus"), sheet.save_bonus, budget.highest_bonus),
        Allowance(SCORES["resistance"], sheet.resistance, sheet.hit_die),
        Allowance(say("Movement, in metres"), sheet.movement, Sheet.movement),
        Allowance(say("Powers"), len(sheet.powers), 0),
        weapons(making),
        Allowance(say("Armour class of the armour"), armour_of(sheet, making.catalogue).figure, budget.best_armour),
        Allowance(say("Sees in the dark, in metres"), sheet.dark_sight, 0),
    ]

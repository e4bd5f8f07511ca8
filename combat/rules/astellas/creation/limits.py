"""A sheet, measured against the budget."""

from combat.rules import creation
from combat.rules.astellas.creation.budget import UNLIMITED, Budget
from combat.rules.astellas.sheet import Sheet, armour_of
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.creation import Allowance
from combat.rules.words import say

Making = creation.Making[Sheet, Budget]


def budget_of(making: Making) -> Budget:
    return making.rules if making.rules.is_on else UNLIMITED


def highest_score(budget: Budget, score: str) -> int:
    highest: int = getattr(budget, f"highest_{score}")
    return highest


def allowances(making: Making) -> dict[str, Allowance]:
    """By the keys of the groups that spend them."""
    sheet, budget = making.sheet, budget_of(making)
    attributes, scores = (sum(getattr(sheet, name) for name in names) for names in (ATTRIBUTES, SCORES))
    proficiencies, skills = sum(sheet.proficiencies.values()), sum(sheet.skills.values())
    return {
        "attributes": Allowance(say("Attribute points"), attributes, budget.attribute_points, is_points=True),
        "scores": Allowance(say("Score points"), scores, budget.score_points, is_points=True),
        "proficiencies": Allowance(say("Proficiency points"), proficiencies, budget.proficiency_points, is_points=True),
        "skills": Allowance(say("Skill points"), skills, budget.skill_points, is_points=True),
        "weapons": Allowance(say("Weapons"), len(sheet.weapons), budget.weapons),
        "techniques": Allowance(say("Techniques"), len(sheet.techniques), budget.techniques),
    }


def limits(making: Making) -> list[Allowance]:
    sheet, budget = making.sheet, making.rules
    if not budget.is_on:
        return []
    best_rating = max([0, *sheet.proficiencies.values(), *sheet.skills.values()])
    return [
        Allowance(say("Level"), sheet.level, budget.level),
        *(Allowance(label, getattr(sheet, name), budget.highest_attribute) for name, label in ATTRIBUTES.items()),
        *(Allowance(label, getattr(sheet, name), highest_score(budget, name)) for name, label in SCORES.items()),
        *allowances(making).values(),
        Allowance(say("Highest proficiency or skill"), best_rating, budget.highest_rating),
        Allowance(say("Weight of the armour"), armour_of(sheet, making.catalogue).weight, budget.armour_weight),
        Allowance(say("Sees in the dark, in metres"), sheet.dark_sight, 0),
    ]

"""What a level brings. All of it is house content: the game's text has a Level, and says nothing of gaining one."""

from combat.rules.advancement import Advancement, Chosen, Option, Points, Rate, raised
from combat.rules.astellas.gear import ARMOUR_CLASSES, BARE_HANDS, Proficiency, Skill, Weapon
from combat.rules.astellas.sheet import Character, Sheet, maximum
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.astellas.words.entries import sentence
from combat.rules.catalogue import Catalogue
from combat.rules.differences import Difference
from combat.rules.prose import Words, listed
from combat.rules.words import say

HIGHEST_RATING = 20
USES = {
    "strength": say("Tests and contests of might."),
    "dexterity": say("Tests and contests of speed and balance."),
    "constitution": say("Catching breath restores more Vigor. It resists pain and heals wounds."),
    "perception": say("Initiative, aiming and noticing things."),
    "charisma": say("Commanding allies, and keeping fallen foes down."),
    "willpower": say("Rallying after a fall."),
}


def _attributes(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    below = [key for key in ATTRIBUTES if getattr(sheet, key) < min(ceiling, HIGHEST_RATING)]
    return [Option(ATTRIBUTES[key], raised(sheet, key), USES[key]) for key in below]


def _one_more(field: str, ratings: dict[str, int], key: str) -> Difference:
    return Difference(field, ratings.get(key), ratings.get(key, 0) + 1, key)


def _best_first(
    ratings: dict[str, int], entries: list[Proficiency] | list[Skill], ceiling: int
) -> list[Proficiency | Skill]:
    below = [each for each in entries if ratings.get(each.key, 0) < min(ceiling, HIGHEST_RATING)]
    return sorted(below, key=lambda each: -ratings.get(each.key, 0))


def _proficiencies(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    ratings = sheet.proficiencies
    return [
        Option(each.name, _one_more("proficiencies", ratings, each.key), _dice_with(sheet, catalogue, each.key))
        for each in _best_first(ratings, catalogue.all(Proficiency), ceiling)
    ]


def _dice_with(sheet: Sheet, catalogue: Catalogue, proficiency: str) -> Words:
    rating = sheet.proficiencies.get(proficiency, 0) + 1
    weapons = [each for each in (*catalogue.pick(Weapon, sheet.weapons), BARE_HANDS) if each.proficiency == proficiency]
    if not weapons:
        return say("One more die with such weapons. You carry none.")
    return listed((_pools(weapon, rating) for weapon in weapons), " ")


def _pools(weapon: Weapon, rating: int) -> Words:
    dice = "/".join(str(max(0, attack + rating)) for attack in (weapon.light, weapon.medium, weapon.heavy))
    return say(
        "%(weapon)s: %(dice)s dice against %(classes)s.",
        weapon=weapon.name,
        dice=dice,
        classes="/".join(ARMOUR_CLASSES),
    )


def _skills(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    return [
        Option(
            each.name,
            _one_more("skills", sheet.skills, each.key),
            each.description or say("One more die in its tests."),
        )
        for each in _best_first(sheet.skills, catalogue.all(Skill), ceiling)
    ]


def _techniques(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    return [
        Option(each.name, Difference("techniques", False, True, each.key), sentence(each, catalogue))
        for each in catalogue.all(Technique)
        if each.key not in sheet.techniques
    ]


def _after_level(character: Character, before: Sheet, catalogue: Catalogue) -> None:
    """A score rises with its maximum. At 0 he is down, and a level does not get him up."""
    for score in SCORES:
        if now := getattr(character.condition, score):
            rise = maximum(character.sheet, score, catalogue).total - maximum(before, score, catalogue).total
            setattr(character.condition, score, now + rise)


ADVANCEMENT = Advancement(
    thresholds=(100, 300, 600, 1000, 1500, 2100, 2800, 3600, 4500),
    gains={
        "vigor": Points(SCORES["vigor"], Rate(1, every=1)),
        "health": Points(SCORES["health"], Rate(1, every=3)),
        "morale": Points(SCORES["morale"], Rate(1, every=4)),
        "attributes": Chosen(say("Attributes"), Rate(1, every=3, ceiling=5), say("Raise an attribute"), _attributes),
        "proficiencies": Chosen(
            say("Proficiencies"), Rate(1, every=2, ceiling=6), say("Raise a proficiency"), _proficiencies
        ),
        "skills": Chosen(say("Skills"), Rate(1, every=1, ceiling=6), say("Raise a skill"), _skills),
        "techniques": Chosen(say("Techniques"), Rate(1, every=2), say("Learn a technique"), _techniques),
    },
    after_level=_after_level,
)

"""The choices that make an Astellas character, each with the figures that it gives."""

from dataclasses import replace

from combat.rules.astellas.creation.archetype import Archetype
from combat.rules.astellas.creation.budget import Budget
from combat.rules.astellas.creation.limits import Making, allowances, budget_of, highest_score, limits
from combat.rules.astellas.gear import BARE_HANDS, Armour, ArmourClass, Proficiency, Shield, Skill, Weapon
from combat.rules.astellas.sheet import Sheet, armour_of, attack_parts, gear_cover, maximum, total_weight
from combat.rules.astellas.techniques import Effect, Technique
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.astellas.words import entries
from combat.rules.catalogue import Entry
from combat.rules.creation import (
    SWAPS,
    Creation,
    Dial,
    Figures,
    Group,
    Option,
    field_dial,
    on_offer,
    one_of,
    shared_figures,
    some_of,
)
from combat.rules.prose import Words, labelled, listed
from combat.rules.sums import add_up
from combat.rules.words import Phrase, say

CLASSES: tuple[ArmourClass, ...] = ("L", "M", "P")
USES = {
    "strength": say("Tests of force, and heavy blows."),
    "dexterity": say("Tests of agility, and feints."),
    "constitution": say("Vigor regained by catching breath, and resisting pain."),
    "perception": say("Initiative, aiming and noticing."),
    "charisma": say("Commanding the fallen, and daunting foes."),
    "willpower": say("Getting up again when exhausted."),
    "vigor": say("Lost to each 4, and to your Weight as you attack."),
    "health": say("Lost to each 5. At 0 you are wounded, and fall."),
    "morale": say("Lost with each fall. At 0 you give up."),
}


def start(making: Making, archetype: Archetype | None) -> Sheet:
    sheet = Sheet(level=making.rules.level, concept=making.sheet.concept)
    return replace(sheet, **shared_figures(archetype, sheet))


def _group(making: Making, key: str, title: Phrase, hint: Words = None) -> Group:
    return Group(key, title, allowance=allowances(making).get(key) if making.rules.is_on else None, hint=hint)


def _within(making: Making, key: str, value: int, highest: int) -> int:
    """How high a number may go, with the points that are left."""
    return min(highest, value + allowances(making)[key].left)


def attributes(making: Making) -> list[Group]:
    sheet, budget = making.sheet, budget_of(making)
    rated = _group(making, "attributes", say("Attributes"), say("A test rolls one die for each point."))
    for name, label in ATTRIBUTES.items():
        most = _within(making, "attributes", getattr(sheet, name), budget.highest_attribute)
        rated.dials.append(field_dial(sheet, name, label, 1, most, USES[name]))
    scores = _group(making, "scores", say("Maximum scores"))
    for name, label in SCORES.items():
        most = _within(making, "scores", getattr(sheet, name), highest_score(budget, name))
        scores.dials.append(field_dial(sheet, name, label, 1, most, USES[name]))
    return [rated, scores]


def _rating(making: Making, field: str, entry: Entry, note: Words) -> Dial:
    ratings: dict[str, int] = getattr(making.sheet, field)
    value = ratings.get(entry.key, 0)
    most = _within(making, field, value, budget_of(making).highest_rating)
    less, more = ({field: {**ratings, entry.key: value + by}} for by in (-1, 1))
    return Dial(entry.key, entry.name, value, less if value else None, more if value < most else None, note)


def _dice(sheet: Sheet, weapon: Weapon) -> list[int]:
    return [add_up(attack_parts(sheet, weapon, against), least=0).total for against in CLASSES]


def _proficiencies_of(making: Making, weapons: list[str]) -> list[str]:
    return [each.proficiency for each in making.catalogue.pick(Weapon, weapons) if each.proficiency]


def _proficiencies_for(making: Making, weapons: list[str]) -> dict[str, int]:
    """The points of a weapon that is put down come back, and one that is taken up gets those that are spare."""
    sheet, rules = making.sheet, making.rules
    had, has = _proficiencies_of(making, sheet.weapons), _proficiencies_of(making, weapons)
    ratings = {key: value for key, value in sheet.proficiencies.items() if key in has or key not in had}
    for key in has:
        spare = max(0, rules.proficiency_points - sum(ratings.values()))
        if not ratings.get(key):
            ratings[key] = min(spare, rules.highest_rating)
    return ratings


def _weapon(making: Making, weapon: Weapon) -> Option:
    option, armed = some_of(making.sheet, "weapons", weapon, budget_of(making).weapons), making.sheet
    if option.changes:
        option.changes["proficiencies"] = _proficiencies_for(making, option.changes["weapons"])
        if not option.is_chosen:
            armed = replace(armed, **option.changes)
    option.figures = [*zip(CLASSES, _dice(armed, weapon), strict=True), (say("Weight"), weapon.weight)]
    proficiency = making.catalogue.get(Proficiency, weapon.proficiency)
    option.note = listed(
        [proficiency.name if proficiency else None, say("It shoots") if weapon.ranged else None], " · "
    )
    return option


def _proficiency(making: Making, proficiency: Proficiency) -> Dial:
    effects = [each.name for each in making.catalogue.all(Effect) if proficiency.key in each.proficiencies]
    note = labelled(say("Weapon effects"), listed(effects)) if effects else None
    return _rating(making, "proficiencies", proficiency, note)


def _worn(making: Making, field: str, entry: Armour | Shield) -> Option:
    return replace(one_of(making.sheet, field, entry), figures=entries.figures(entry))


def gear(making: Making) -> list[Group]:
    sheet, catalogue = making.sheet, making.catalogue
    dice = say("L, M and P are your dice against each armour type, before the foe's Protection.")
    weapons = _group(making, "weapons", say("Weapons"), listed([dice, SWAPS if making.rules.is_on else None], " "))
    weapons.options = [_weapon(making, each) for each in on_offer(catalogue, Weapon)]
    used = [each.proficiency for each in (*catalogue.pick(Weapon, sheet.weapons), BARE_HANDS)]
    trained = _group(making, "proficiencies", say("Proficiencies"), say("Each point is one more die with its weapons."))
    trained.dials = [
        _proficiency(making, each) for each in catalogue.all(Proficiency) if each.key in (*used, *sheet.proficiencies)
    ]
    protects = say("Protection takes dice from the foe, and Cover lowers his best ones. Each attack costs your Weight.")
    armour = _group(making, "armour", say("Armour"), protects)
    armour.is_wide = True
    armour.options = [
        _worn(making, "armour", each)
        for each in on_offer(catalogue, Armour)
        if each.weight <= budget_of(making).armour_weight or each.key == sheet.armour
    ]
    shields = _group(making, "shield", say("Shield"))
    shields.options = [_worn(making, "shield", each) for each in on_offer(catalogue, Shield)]
    return [weapons, trained, armour, shields]


def powers(making: Making) -> list[Group]:
    sheet, catalogue = making.sheet, making.catalogue
    techniques = _group(making, "techniques", say("Techniques"), SWAPS if making.rules.is_on else None)
    techniques.is_wide = True
    techniques.options = [
        some_of(sheet, "techniques", each, budget_of(making).techniques) for each in catalogue.all(Technique)
    ]
    skills = _group(making, "skills", say("Skills"), say("A test rolls one die for each point."))
    skills.dials = [_rating(making, "skills", each, each.description) for each in catalogue.all(Skill)]
    return [techniques, skills]


def figures(making: Making) -> Figures:
    sheet, catalogue = making.sheet, making.catalogue
    weapon, armour = next(iter(catalogue.pick(Weapon, sheet.weapons)), BARE_HANDS), armour_of(sheet, catalogue)
    return [
        *((label, maximum(sheet, score, catalogue).total) for score, label in SCORES.items()),
        (say("Dice"), listed(map(str, _dice(sheet, weapon)), "/")),
        (say("Protection"), f"{armour.armour_class} {armour.protection}"),
        (say("Cover"), gear_cover(sheet, catalogue).total),
        (say("Weight"), total_weight(sheet, weapon, catalogue).total),
    ]


def strengths(archetype: Archetype) -> Words:
    best = sorted(ATTRIBUTES, key=lambda name: -getattr(archetype, name))[:2]
    return listed(listed([ATTRIBUTES[name], str(getattr(archetype, name))], " ") for name in best)


CREATION = Creation[Sheet, Budget](
    archetype=Archetype,
    rules_of=lambda world: world.creation,
    start=start,
    attributes=attributes,
    gear=gear,
    powers=powers,
    figures=figures,
    strengths=strengths,
    limits=limits,
)

"""What a level brings. All of it is house content: the game's text covers only combat."""

from combat.rules.advancement import Advancement, Chosen, Option, Points, Rate, Rolled, raised
from combat.rules.bruxos.sheet import Character, Sheet, adjustment
from combat.rules.bruxos.spellbook import spells_in
from combat.rules.bruxos.terms import ATTRIBUTES, SCORES
from combat.rules.bruxos.words.powers import power_sentence
from combat.rules.catalogue import Catalogue
from combat.rules.differences import Difference
from combat.rules.glossary import signed
from combat.rules.prose import Words, spaced
from combat.rules.words import say

HIGHEST_RATING = 30
USES = {
    "strength": say("Hitting in melee, and damage."),
    "agility": say("Armour class, initiative and shooting."),
    "intellect": say("Tests of wit, and against surprise."),
    "luck": say("Points to spend, criticals, and the test against death."),
}


def _attributes(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    return [
        Option(name, raised(sheet, key), spaced(USES[key], _adjustment_after(getattr(sheet, key))))
        for key, name in ATTRIBUTES.items()
        if getattr(sheet, key) < min(ceiling, HIGHEST_RATING)
    ]


def _adjustment_after(score: int) -> Words:
    before, after = signed(adjustment(score)), signed(adjustment(score + 1))
    if before == after:
        return say("Its Adjustment stays %(before)s.", before=before)
    return say("Its Adjustment goes from %(before)s to %(after)s.", before=before, after=after)


def _spells(sheet: Sheet, catalogue: Catalogue, ceiling: int) -> list[Option]:
    """Only for someone who knows one already."""
    if not sheet.spells:
        return []
    return [
        Option(each.name, Difference("spells", False, True, each.key), power_sentence(each))
        for each in spells_in(catalogue)
        if each.key not in sheet.spells
    ]


def _after_level(character: Character, before: Sheet, catalogue: Catalogue) -> None:
    """A score rises with its maximum, but a level does not get the fallen up. Luck follows any edit by itself."""
    if character.condition.status == "standing":
        character.condition.resistance += character.sheet.resistance - before.resistance
        character.condition.blood += character.sheet.blood - before.blood


ADVANCEMENT = Advancement(
    thresholds=(100, 300, 600, 1000, 1500, 2100, 2800, 3600, 4500),
    gains={
        "resistance": Rolled(say("Hit dice of Resistance"), Rate(1, every=1), lambda sheet: sheet.hit_die),
        "blood": Points(SCORES["blood"], Rate(1, every=3)),
        "attack_bonus": Points(say("Attack bonus"), Rate(1, every=2)),
        "save_bonus": Points(say("Saving throw bonus"), Rate(1, every=3)),
        "attributes": Chosen(say("Attributes"), Rate(1, every=2, ceiling=18), say("Raise an attribute"), _attributes),
        "spells": Chosen(say("Spells, for someone who knows one"), Rate(1, every=1), say("Learn a spell"), _spells),
    },
    after_level=_after_level,
)

"""The whole sheet, for its owner and the GM."""

from typing import Any, TypedDict

from combat.rules.astellas.effects import effects_of
from combat.rules.astellas.exchange import UNTIL_CLEARED
from combat.rules.astellas.gear import Proficiency, Skill
from combat.rules.astellas.sheet import (
    armour_of,
    attack_parts,
    gear_cover,
    initiative,
    maximum,
    shield_of,
    total_weight,
    weapon_in_use,
    weapons_of,
)
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.astellas.using import uses_left
from combat.rules.astellas.view.cards import card, mark_label
from combat.rules.lasting import still_holding
from combat.rules.prose import Span, listed
from combat.rules.scene import FOES, PARTY
from combat.rules.sums import add_up
from combat.rules.views import Named, Viewer
from combat.rules.words import Text, say


class AllyInLine(TypedDict):
    name: Text
    is_on: bool
    sent: str  # by a press, which clears the line if he is in it


def traits(scene: Scene) -> list[Named]:
    skills = [Named(skill.key, skill.name) for skill in scene.catalogue.all(Skill)]
    return [*(Named(key, name) for key, name in ATTRIBUTES.items()), *skills]


def sheet_panel(scene: Scene, viewer: Viewer, who: str) -> dict[str, Any]:
    character, catalogue = scene.characters[who], scene.catalogue
    sheet = character.sheet
    in_hand = weapon_in_use(character, catalogue)
    maxima = {score: maximum(sheet, score, catalogue) for score in SCORES}
    return {
        "card": card(scene, viewer, who),
        "sheet": sheet,
        "wounds": character.condition.wounds,
        "maxima": maxima,
        "altered_maxima": {score: most for score, most in maxima.items() if len(most.parts) > 1},
        "initiative": initiative(sheet),
        "attributes": [(key, name, getattr(sheet, key)) for key, name in ATTRIBUTES.items()],
        "skills": [(skill.key, skill.name, sheet.skills.get(skill.key, 0)) for skill in catalogue.all(Skill)],
        "proficiencies": [
            (each.name, sheet.proficiencies[each.key]) for each in catalogue.pick(Proficiency, sheet.proficiencies)
        ],
        "weapons": [
            {
                "weapon": weapon,
                "attacks": {kind: add_up(attack_parts(sheet, weapon, kind)) for kind in ("L", "M", "P")},
                "weight": total_weight(sheet, weapon, catalogue),
                "effects": effects_of(scene, weapon),
                "in_hand": weapon is in_hand,
            }
            for weapon in weapons_of(character, catalogue)
        ],
        "armour": armour_of(sheet, catalogue),
        "shield": shield_of(sheet, catalogue),
        "cover": gear_cover(sheet, catalogue),
        "powers": [
            (each, catalogue.pick(Skill, each.needs()), uses_left(scene, who, each))
            for each in catalogue.pick(Technique, sheet.techniques)
        ],
        "durations": _durations(scene, who),
        "rulings": _rulings(scene, who) if viewer.is_gm else None,
    }


def _durations(scene: Scene, who: str) -> list[Span]:
    fighter = scene.fight.present().get(who) if scene.fight else None
    return [
        listed([mark_label(mark), say("until the end of round %(number)s.", number=mark.until)])
        for mark in (fighter.marks if fighter else ())
        if mark.until != UNTIL_CLEARED
    ]


def _rulings(scene: Scene, who: str) -> dict[str, Any]:
    present = scene.fight.present() if scene.fight else {}
    fighter = present.get(who)
    allies = [other for other in present if fighter and other != who and present[other].side == fighter.side]
    return {
        "condition": scene.characters[who].condition,
        "lasting": still_holding(scene.characters[who].condition.lasting, scene.world.day),
        "fighter": fighter,
        "marks": [Named(mark.id, mark_label(mark)) for mark in fighter.marks if mark.id] if fighter else [],
        "allies": [Named(other, scene.name(other)) for other in allies],
        "line_of_fire": [_in_line(scene, who, other) for other in allies],
        "sides": list(dict.fromkeys([PARTY, FOES, *(each.side for each in present.values())])),
        "verdict": scene.world.verdicts.get(who),
    }


def _in_line(scene: Scene, who: str, ally: str) -> AllyInLine:
    is_on = scene.ongoing.fighters[who].in_line == ally
    return {"name": scene.name(ally), "is_on": is_on, "sent": "" if is_on else ally}

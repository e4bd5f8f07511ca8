"""The whole sheet, for its owner and the GM."""

from typing import Any

from combat.rules.bruxos.abilities import WeaponEffect
from combat.rules.bruxos.aiming import reached_by
from combat.rules.bruxos.arms import at_hand, carried, weapon_named
from combat.rules.bruxos.changing import change_obstacle
from combat.rules.bruxos.closing import out_of_reach
from combat.rules.bruxos.figures import armour_class, movement, score
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.legality import is_strike
from combat.rules.bruxos.morale import testable
from combat.rules.bruxos.movement import metres_allowed
from combat.rules.bruxos.order import describe
from combat.rules.bruxos.sheet import Sheet, adjustment, armour_of, shield_of
from combat.rules.bruxos.state import Scene, is_up, yet_to_act
from combat.rules.bruxos.terms import ATTRIBUTES, TERMS
from combat.rules.bruxos.trials import TEST_SIDES
from combat.rules.bruxos.view.cards import card, mark_tag
from combat.rules.bruxos.view.countdown import terms_form
from combat.rules.bruxos.view.menu import menu, move_panel
from combat.rules.bruxos.view.powers import held_by
from combat.rules.bruxos.view.weapons import Armed, armed
from combat.rules.bruxos.wish import chips_for
from combat.rules.glossary import signed
from combat.rules.lasting import still_holding
from combat.rules.scene import FOES, PARTY
from combat.rules.views import Named, Viewer
from combat.rules.words import Phrase, Text, say


def sheet_panel(scene: Scene, viewer: Viewer, who: str) -> dict[str, Any]:
    character, catalogue = scene.characters[who], scene.catalogue
    sheet, scores = character.sheet, {key: score(scene, who, key) for key in ATTRIBUTES}
    weapons = [armed(scene, who, each) for each in carried(scene, who)]
    in_hand = at_hand(scene, who)[0].key
    return {
        "card": card(scene, viewer, who),
        "sheet": sheet,
        "condition": character.condition,
        "attributes": [(key, value, adjustment(value)) for key, value in scores.items()],
        "difficulties": TEST_SIDES,
        "armour_class": armour_class(scene, who),
        "movement": movement(scene, who),
        "running": metres_allowed(scene, who, "run"),
        "weapons": weapons,
        "tendings": {each.weapon.key: _tendings(scene, who, each, in_hand) for each in weapons},
        "weapon_effects": {each.weapon.key: catalogue.pick(WeaponEffect, each.weapon.effects) for each in weapons},
        "powers": held_by(scene, who),
        "class_figures": _class_figures(sheet),
        "in_hand": in_hand,
        "armour": armour_of(sheet, catalogue),
        "shield": shield_of(sheet, catalogue),
        "second": catalogue.get(Weapon, sheet.off_hand),
        "is_fighting": _is_fighting(scene),
        "action": _action(scene, who) if viewer.is_gm and scene.fight else None,
        "rulings": _rulings(scene, who) if viewer.is_gm else None,
    }


def _is_fighting(scene: Scene) -> bool:
    return bool(scene.fight and scene.fight.round)


def _tendings(scene: Scene, who: str, held: Armed, in_hand: str) -> list[tuple[str, Phrase]]:
    """What can be done with a weapon without an action."""
    key, condition = held.weapon.key, scene.characters[who].condition
    offered = []
    if key not in (in_hand, "fists") and held.weapon.kind != "area" and not held.obstacle:
        offered.append(("hold", say("Take in hand")))
    if key in condition.unloaded and not _is_fighting(scene):
        offered.append(("load", TERMS["reload"]))
    if key in condition.broken and not _is_fighting(scene):
        offered.append(("mend", say("Mend")))
    return offered


def _class_figures(sheet: Sheet) -> list[tuple[Phrase, Text]]:
    calling = [(say("Class"), sheet.calling)] if sheet.calling else []
    return [
        *calling,
        (say("Level"), str(sheet.level)),
        (say("Attack bonus"), signed(sheet.attack_bonus)),
        (say("Hit die"), f"d{sheet.hit_die}"),
    ]


def _action(scene: Scene, who: str) -> dict[str, Any] | None:
    """A revealed action that the GM can still rule on."""
    fight = scene.ongoing
    if not fight.is_revealed or who not in yet_to_act(scene):
        return None
    declaration = fight.declarations[who]
    weapon = weapon_named(scene, declaration.weapon) if is_strike(declaration) else None
    bands = ["short", "medium", "long"] if weapon and weapon.kind != "melee" else ["short"]
    caught = _caught(scene, who)
    return {
        "step": fight.step.id,
        "order": describe(scene, declaration),
        "initiative": fight.initiatives[who].value.total,
        "die": fight.initiatives[who].sides if who not in fight.acting else 0,
        "has_roll": bool(declaration.target or declaration.action == "area")
        and declaration.action not in ("aid", "finish"),
        "is_area": declaration.action == "area",
        "is_power": declaration.action == "power" and bool(declaration.terms and declaration.terms.on_targets),
        "move": move_panel(scene, who),
        "change_difficulty": fight.initiatives[who].change_difficulty,
        "chips": [(each, each in declaration.modifiers) for each in chips_for(scene, declaration)],
        "band": _band_now(scene, who),
        "bands": [*bands, *["reach"] * weapon.reach, "beyond"] if weapon else [],
        "caught": [(Named(each, scene.name(each)), each in caught) for each in fight.present()],
        "terms": terms_form(scene, who),
        "change": None if change_obstacle(scene, who) else menu(scene, who, "change_action"),
    }


def _caught(scene: Scene, who: str) -> list[str]:
    declaration = scene.ongoing.declarations[who]
    is_measured = declaration.action == "power" and not declaration.aim.spot  # measuring at a spot marks the map
    return reached_by(scene, who, declaration) if is_measured else declaration.aim.caught


def _band_now(scene: Scene, who: str) -> str:
    """With no map, the metres moved may have put the target out of reach since it was declared."""
    declaration = scene.ongoing.declarations[who]
    return "beyond" if not scene.ground and out_of_reach(scene, who, declaration) else declaration.aim.band


def _rulings(scene: Scene, who: str) -> dict[str, Any]:
    present = scene.fight.present() if scene.fight else {}
    fighter = present.get(who)
    rivals = [other for other in present if fighter and other != who and is_up(scene, other) and is_up(scene, who)]
    close = scene.ongoing.melees.of(who) if fighter else []
    return {
        "fighter": fighter,
        "is_yet_to_act": fighter is not None and who in yet_to_act(scene),
        "melees": [
            (Named(other, scene.name(other)), other in close)
            for other in rivals
            if other in close or present[other].side != present[who].side
        ],
        "sides": list(dict.fromkeys([PARTY, FOES, *(each.side for each in present.values())])),
        "marks": {mark.key: mark_tag(mark) for mark in fighter.marks} if fighter else {},
        "lasting": still_holding(scene.characters[who].condition.lasting, scene.world.day),
        "has_conditions": bool(fighter and (fighter.marks or fighter.dropped or fighter.unfinished)),
        "can_set_rescue": scene.characters[who].condition.status in ("dying", "dead"),
        "has_morale": fighter is not None and who in testable(scene, fighter.side),
        "verdict": scene.world.verdicts.get(who),
    }

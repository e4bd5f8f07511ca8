"""What a tap on the map offers a fighter, and the rest of what a map needs from the game."""

from combat.rules.battlefield import Footing, Offer, Spot
from combat.rules.bruxos import on_map
from combat.rules.bruxos.arms import carried, weapon_obstacle
from combat.rules.bruxos.changing import after_new_move, change_obstacle
from combat.rules.bruxos.closing import warning
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.ground import Aim
from combat.rules.bruxos.legality import obstacle, overtaken
from combat.rules.bruxos.movement import find_melees
from combat.rules.bruxos.spellbook import known
from combat.rules.bruxos.state import Declaration, Scene, is_up
from combat.rules.bruxos.terms import TERMS
from combat.rules.bruxos.view.powers import powers_at, powers_on
from combat.rules.play import Play
from combat.rules.prompts import DECLARE
from combat.rules.words import Phrase, Text, say

METRES_WIDE = {"small": 1, "human": 1, "large": 2, "huge": 3}


def _offer(scene: Scene, who: str, wish: Declaration, weapon: Weapon | None = None) -> Offer:
    found = on_map.foresee(scene, who, wish) or (None if weapon else obstacle(scene, who, wish))
    detail: Text | Phrase = weapon.name if weapon else ""
    if weapon and wish.aim.band in ("medium", "long"):
        detail = say("%(weapon)s, %(range)s", weapon=weapon.name, range=TERMS[wish.aim.band])
    radius = weapon.radius if weapon else 0
    if wish.terms:
        detail = wish.terms.name
        radius = wish.terms.power.radius if wish.aim.spot else 0
    is_change = scene.ongoing.step.kind != DECLARE
    if is_change:
        detail = say("%(detail)s (a change: hard Agility test)", detail=detail)
    values = {"action": wish.action, "target": wish.target, "weapon": wish.weapon, "spot": wish.aim.spot}
    if wish.power:
        values["power"] = wish.power
    command = "change_action" if is_change else "declare"
    caution = None if found else warning(scene, who, wish)
    return Offer(wish.action, detail, command, values, found, radius, caution)


def _usable(scene: Scene, who: str) -> list[Weapon]:
    return [each for each in carried(scene, who) if not weapon_obstacle(scene, who, each)]


def _can_choose(scene: Scene, who: str) -> bool:
    step = scene.ongoing.step
    return not step.prompts[who].is_automatic if step.kind == DECLARE else not change_obstacle(scene, who)


def offers_at(scene: Scene, who: str, target: str) -> list[Offer]:
    fighters = scene.ongoing.fighters
    if not _can_choose(scene, who):
        return []
    if not is_up(scene, target):
        wishes = [Declaration(action, target) for action in ("aid", "finish")]
        return [_offer(scene, who, wish) for wish in wishes if not overtaken(scene, who, wish)]
    weapons = [
        each for each in _usable(scene, who) if each.kind != "area" and fighters[target].side != fighters[who].side
    ]
    strikes = [_offer(scene, who, Declaration("attack", target, each.key), each) for each in weapons]
    return strikes + [_offer(scene, who, wish) for wish in powers_on(scene, who, target)]


def offers_on(scene: Scene, who: str, spot: Spot) -> list[Offer]:
    flasks = [each for each in _usable(scene, who) if each.kind == "area" and _can_choose(scene, who)]
    throws = [_offer(scene, who, Declaration("area", weapon=each.key, aim=Aim(spot=spot)), each) for each in flasks]
    wishes = powers_at(scene, who, spot) if known(scene, who) and _can_choose(scene, who) else []
    return throws + [_offer(scene, who, wish) for wish in wishes]


def after_plan(scene: Scene, who: str) -> None:
    on_map.after_plan(scene, who)
    after_new_move(scene, who)


def after_map_change(scene: Scene, play: Play) -> None:
    """Metres that were counted with no map mean nothing on one, or after it."""
    for fighter in scene.fight.fighters.values() if scene.fight else ():
        fighter.offset = 0


FOOTING = Footing[Scene](
    allowance=on_map.allowance,
    is_standing=lambda scene, who: bool(scene.characters[who].condition.status == "standing"),
    metres_wide=lambda scene, who: METRES_WIDE[scene.characters[who].sheet.size],
    reach=on_map.reach,
    minds_line_of_fire=False,
    after_plan=after_plan,
    after_map_change=after_map_change,
    after_move=find_melees,
    offers_at=offers_at,
    offers_on=offers_on,
)

"""Astellas on a map: a phase of sealed moves before the declarations."""

from combat.rules.astellas import legality
from combat.rules.astellas.declaring import describe, open_declarations, open_moves
from combat.rules.astellas.exchange import Contest
from combat.rules.astellas.gear import RUNNING
from combat.rules.astellas.sheet import weapon_in_use, weapons_of
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.trials import contest
from combat.rules.astellas.vocabulary import takes_the_action
from combat.rules.battlefield import Allowance, Footing, LastOrder, Offer, Pace, Spot
from combat.rules.play import Play
from combat.rules.prompts import DECLARE, MOVE, Prompt
from combat.rules.sealing import seal
from combat.rules.words import Text, say

STRIDE = Pace("walk", 6, say("Move"))
CRAWL = Pace("crawl", 2, say("Crawl"))
NOT_FOR_STAYING = ("flee", "surrender")


def allowance(scene: Scene, who: str) -> Allowance:
    fight, name = scene.ongoing, scene.name(who)
    if scene.characters[who].condition.is_helpless:
        return Allowance(obstacle=say("%(name)s is out of the fight.", name=name))
    if fight.fighters[who].surprised:
        return Allowance(obstacle=say("%(name)s is surprised, and can only defend.", name=name))
    if fight.step.kind != MOVE:
        return Allowance(obstacle=say("This round's moves have been made."))
    return Allowance([CRAWL if fight.fighters[who].down else STRIDE])


def march(scene: Scene, play: Play) -> None:
    contests: list[Contest] = []

    def race(one: str, other: str) -> int:
        contests.append(contest(scene, play, one, RUNNING, other, RUNNING))
        return contests[-1].lead

    if scene.ground:
        limits = {who: pace.metres for who in scene.ongoing.present() for pace in allowance(scene, who).paces}
        scene.ground.clear_traces()
        walked = scene.ground.march(limits, race)
        scene.ground.clear_plans()
        for number, each in enumerate(contests, start=1):
            play.tell("one_spot", names=[each.first.name, each.second.name])
            (play.stage if number == len(contests) else play.tell)("contest", contest=each)
        if walked:
            play.tell("marched", moves=[{"name": scene.name(who), "metres": metres} for who, metres in walked.items()])
        if crawlers := [scene.name(who) for who in walked if scene.ongoing.fighters[who].down]:
            play.tell("crawled", names=crawlers)
    moves = scene.ongoing.step.prompts
    open_declarations(scene, play)
    for who, move in moves.items():
        if move.repeats:
            _repeat(scene, who, move)


def _repeat(scene: Scene, who: str, move: Prompt) -> None:
    prompt, last = scene.ongoing.step.prompts[who], scene.ongoing.fighters[who].last
    if last is None or legality.obstacle(scene, who, last):
        prompt.could_not_repeat = True
    else:
        seal(scene, who, last)
        prompt.is_by_gm = move.is_by_gm


def last_order(scene: Scene, who: str) -> LastOrder | None:
    last = scene.ongoing.fighter(who).last
    if last is None or last.action in NOT_FOR_STAYING:
        return None
    return LastOrder(describe(scene, who, last), legality.obstacle(scene, who, last))


def after_map_change(scene: Scene, play: Play) -> None:
    """A round in which nobody has declared yet starts over, with or without its moves."""
    fight = scene.fight
    if fight and fight.step.kind in (MOVE, DECLARE) and not fight.declarations:
        (open_moves if scene.ground else open_declarations)(scene, play)


def is_standing(scene: Scene, who: str) -> bool:
    fighter = scene.fight.fighters.get(who) if scene.fight else None
    return not (fighter.down if fighter else scene.characters[who].condition.is_helpless)


def reach(scene: Scene, who: str) -> int:
    """The fallen have none, so an order to close in does not set them crawling."""
    weapon = weapon_in_use(scene.characters[who], scene.catalogue)
    return 0 if weapon.ranged or not is_standing(scene, who) else weapon.reach


def offers_at(scene: Scene, who: str, target: str) -> list[Offer]:
    fight = scene.ongoing
    if fight.step.kind != DECLARE or fight.fighters[who].down:
        return []
    is_ally, is_down = fight.fighters[target].side == fight.fighters[who].side, fight.fighters[target].down
    powers = _powers_at(scene, who, target)
    if is_down:
        actions = legality.AT_FALLEN_ALLIES if is_ally else legality.AT_FALLEN_FOES
        wishes = [(Declaration(action, target), "") for action in actions]
        named = [(wish, name) for wish, name in wishes if not legality.obstacle(scene, who, wish)] or wishes[:1]
        return [_offer(scene, who, wish, name) for wish, name in named] + powers
    return [
        _offer(scene, who, Declaration("shoot" if weapon.ranged else "attack", target, weapon.key), weapon.name)
        for weapon in weapons_of(scene.characters[who], scene.catalogue)
        if not is_ally
    ] + powers


def _declarable(scene: Scene, who: str) -> list[Technique]:
    known = scene.catalogue.pick(Technique, scene.characters[who].sheet.techniques)
    return [each for each in known if takes_the_action(each.power)]


def _powers_at(scene: Scene, who: str, target: str) -> list[Offer]:
    """Those that have a range. The others have nothing to do with the map."""
    return [
        _power_offer(scene, who, each, Declaration("technique", target, technique=each.key))
        for each in _declarable(scene, who)
        if each.power.metres and target in legality.technique_targets(scene, who, each)
    ]


def offers_on(scene: Scene, who: str, spot: Spot) -> list[Offer]:
    if scene.ongoing.step.kind != DECLARE or scene.ongoing.fighters[who].down:
        return []
    return [
        _power_offer(scene, who, each, Declaration("technique", who, technique=each.key, spot=spot))
        for each in _declarable(scene, who)
        if each.power.whom == "area" and each.power.metres
    ]


def _power_offer(scene: Scene, who: str, technique: Technique, wish: Declaration) -> Offer:
    values = {"action": wish.action, "target": wish.target, "technique": wish.technique, "spot": wish.spot}
    radius = technique.power.radius if wish.spot else 0
    return Offer(wish.action, technique.name, "declare", values, legality.obstacle(scene, who, wish), radius)


def _offer(scene: Scene, who: str, wish: Declaration, detail: Text) -> Offer:
    values = {"action": wish.action, "target": wish.target, "weapon": wish.weapon}
    return Offer(wish.action, detail, "declare", values, legality.obstacle(scene, who, wish))


FOOTING = Footing[Scene](
    allowance=allowance,
    is_standing=is_standing,
    reach=reach,
    after_map_change=after_map_change,
    offers_at=offers_at,
    offers_on=offers_on,
    last_order=last_order,
)

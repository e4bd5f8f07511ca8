"""One count of the countdown, in three beats. Each returns the blows that then land together."""

from dataclasses import replace

from combat.rules.bruxos import lines
from combat.rules.bruxos.aiming import reached_by
from combat.rules.bruxos.area import hurl
from combat.rules.bruxos.arms import reloadable, weapon_named
from combat.rules.bruxos.attack import aimed, roll_damage, show_blow, strike
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.casting import announce, spread, use
from combat.rules.bruxos.closing import follow, is_following, is_shut_in
from combat.rules.bruxos.death import kill, rescue
from combat.rules.bruxos.legality import is_strike, lacks_target, needs_attack_roll, overtaken
from combat.rules.bruxos.manoeuvre import NO_TERMS, Terms
from combat.rules.bruxos.movement import move
from combat.rules.bruxos.on_map import take_aim
from combat.rules.bruxos.order import describe, is_cast
from combat.rules.bruxos.state import Declaration, Scene, can_act, is_up
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.vocabulary import MANNERS
from combat.rules.play import Play
from combat.rules.powers.power import Power
from combat.rules.words import Phrase


def _movers(scene: Scene, last: bool) -> list[str]:
    declared = scene.ongoing.declarations
    moving = [who for who in scene.ongoing.acting if declared[who].gait and declared[who].moves_last == last]
    return [who for who in moving if can_act(scene, who)] if moving else []


def move_first(scene: Scene, play: Play) -> list[Blow]:
    fight = scene.ongoing
    followers = [who for who in fight.acting if is_following(scene, who) and can_act(scene, who)]
    engaged = {who: fight.melees.of(who) for who in followers}
    blows = move(scene, play, [who for who in _movers(scene, last=False) if who not in followers])
    return blows + follow(scene, play, followers, engaged)


def _hindrance(scene: Scene, who: str, declaration: Declaration) -> Phrase | None:
    """Any move before the action has been made by now, so a withdrawal that left him in melee excuses nothing."""
    blocked = take_aim(scene, who, declaration)
    return overtaken(scene, who, replace(declaration, gait="") if declaration.gait else declaration) or blocked


def act(scene: Scene, play: Play) -> list[Blow]:
    fight = scene.ongoing
    able = [who for who in fight.acting if can_act(scene, who)]
    lost = {who: _hindrance(scene, who, fight.declarations[who]) for who in able}
    for who in fight.acting:
        fight.initiatives[who].has_acted = True
    blows = []
    # A final blow beats aid given at the same moment.
    for who in sorted(able, key=lambda each: fight.declarations[each].action == "aid"):
        declaration = fight.declarations[who]
        if cause := lost[who]:
            show(play, lines.ActionLost(name=scene.name(who), order=describe(scene, declaration), cause=cause))
        elif declaration.rounds > 1:
            fight.fighters[who].unfinished = replace(declaration, rounds=declaration.rounds - 1, gait="")
            show(play, lines.UnderWay(name=scene.name(who), order=describe(scene, declaration)))
        else:
            blows += _carry_out(scene, play, who, declaration)
    return blows


def move_last(scene: Scene, play: Play) -> list[Blow]:
    fight = scene.ongoing
    for who in fight.acting:
        if fight.declarations[who].action == "surrender" and is_up(scene, who):
            if fight.fighters[who].routed and is_shut_in(scene, who):
                show(play, lines.Cornered(name=scene.name(who)))
            fight.fighters[who].surrendered = True
            fight.melees.leave(who)
            show(play, lines.GaveUp(name=scene.name(who), how="surrender"))
    return move(scene, play, _movers(scene, last=True))


BEATS = (move_first, act, move_last)


def _carry_out(scene: Scene, play: Play, who: str, declaration: Declaration) -> list[Blow]:
    terms = declaration.terms
    if declaration.action not in ("attack", "wait", "flee", "surrender", "power") or declaration.words:
        show(play, lines.Acted(name=scene.name(who), order=describe(scene, declaration)))
    if terms is None:
        return _do(scene, play, who, declaration)
    if _rides_on_the_blow(declaration, terms):
        return use(scene, play, who, terms, lambda: _do(scene, play, who, declaration))
    targets = reached_by(scene, who, declaration)
    announce(scene, play, who, terms, targets, is_spell=declaration.action == "spell" or is_cast(scene, declaration))

    def deliver() -> list[Blow]:
        own = [] if declaration.action in ("power", "spell", "other") else _do(scene, play, who, _bare(declaration))
        return own + spread(scene, play, who, declaration, targets)

    return use(scene, play, who, terms, deliver)


def _rides_on_the_blow(declaration: Declaration, terms: Terms) -> bool:
    """Then the action says whom it falls on, and not the power."""
    if declaration.action == "power":
        return False
    is_a_ruling = terms.is_spelt_out and not declaration.power
    return is_a_ruling or terms.power.whom == "one" or declaration.action == "area"


def _bare(declaration: Declaration) -> Declaration:
    """With only what its power changes in the attack itself."""
    terms = declaration.terms or NO_TERMS
    manners = [effect for effect in terms.power.effects if effect.does in MANNERS]
    return replace(declaration, terms=terms.with_power(Power(effects=manners)))


def _do(scene: Scene, play: Play, who: str, declaration: Declaration) -> list[Blow]:
    _do_chore(scene, play, who, declaration)
    blow = _blow(scene, play, who, declaration, declaration.terms or NO_TERMS)
    if blow and (blow.roll or blow.damage):
        show_blow(scene, play, blow)
    return [blow] if blow else []


def _blow(scene: Scene, play: Play, who: str, declaration: Declaration, terms: Terms) -> Blow | None:
    weapon = weapon_named(scene, declaration.weapon)
    if declaration.action == "area":
        return hurl(scene, play, who, weapon, declaration)
    if weapon and is_strike(declaration):
        return strike(scene, play, who, weapon, declaration)
    if declaration.target not in ("", who) and needs_attack_roll(declaration):
        return strike(scene, play, who, None, declaration)
    if lacks_target(declaration):
        show(play, lines.Untargeted(name=scene.name(who)))
    if not terms.on_targets:
        return None
    blow = aimed(scene, who, [declaration.target or who], None, declaration)
    if declaration.target:
        roll_damage(scene, play, blow, None, terms)
    else:
        blow.save = 0
    return blow


def _do_chore(scene: Scene, play: Play, who: str, declaration: Declaration) -> None:
    fight, action, target = scene.ongoing, declaration.action, declaration.target
    if action == "reload":
        for weapon in reloadable(scene, who)[:1]:
            scene.characters[who].condition.unloaded.remove(weapon.key)
    elif action == "rearm":
        fight.fighters[who].dropped = []
    elif action == "finish" and scene.characters[target].condition.status != "dead":
        kill(scene, play, target, "finished")
    elif action == "aid" and scene.characters[target].condition.status == "dying" and target not in fight.fell:
        rescue(scene, play, target)
    elif action == "aid":
        show(play, lines.AidInVain(name=scene.name(who), target=scene.name(target)))

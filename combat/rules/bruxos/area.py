"""Attacks on a patch of ground."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.arms import use_up
from combat.rules.bruxos.attack import aimed, declared_parts, judge, own_parts, roll_damage, roll_natural
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.death import fall_if_drained, harm
from combat.rules.bruxos.formula import throw
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.ground import Scatter
from combat.rules.bruxos.manoeuvre import NO_TERMS
from combat.rules.bruxos.state import Declaration, Scene
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import saving_throw
from combat.rules.events import MapRuling
from combat.rules.play import Event, Play
from combat.rules.sums import Part, Sum, add_up


def area_difficulty(metres: int) -> Sum:
    return add_up([Part("base", 10), Part("distance", metres // 2)])


def hurl(scene: Scene, play: Play, who: str, weapon: Weapon | None, declaration: Declaration) -> Blow:
    """A miss still bursts somewhere, so its damage is rolled too, and the GM says whom it catches."""
    terms, needed = declaration.terms or NO_TERMS, area_difficulty(declaration.aim.metres)
    caught = [each for each in scene.ongoing.present() if each in declaration.aim.caught]
    blow = aimed(scene, who, caught, weapon, declaration)
    blow.radius = terms.power.radius or (weapon.radius if weapon else 0)
    about = blow.weapon_name or "area"
    face = throw(play, who, 1, 20, "attack_roll", about=about).total
    judge(scene, blow, face, [*own_parts(scene, who, False), *declared_parts(scene, who, declaration)], needed)
    if blow.roll and not blow.hits:
        short_by = max(1, needed.total - blow.roll.total.total)
        hour = throw(play, who, 1, 12, "scatter", about=about).total
        blow.scatter, blow.is_placed = Scatter(short_by, hour), False
        blow.victims = caught if short_by <= blow.radius else []
    burnt: list[str] = []
    if scene.ground and (spot := declaration.aim.spot):
        if blow.scatter:
            spot = scene.ground.scatter(who, spot, blow.scatter.metres, blow.scatter.hour)
        burnt = scene.ground.burst(spot, blow.radius)
        blow.victims = [each for each in burnt if each in scene.ongoing.present()]
        blow.at = [scene.name(each) for each in blow.victims]
    roll_damage(scene, play, blow, weapon, terms)
    roll_natural(scene, play, blow)
    if weapon:
        use_up(scene, who, weapon)
    for each in burnt:
        if each not in scene.ongoing.fighters and scene.characters[each].is_npc:
            _catch_outsider(scene, play, blow, each)
    return blow


def _catch_outsider(scene: Scene, play: Play, blow: Blow, who: str) -> None:
    """An NPC outside the fight, hidden or under fog, is hurt too. Only the GM is told."""
    if scene.characters[who].condition.status == "dead":
        return
    play.confide(MapRuling(what="caught", names=[scene.name(who)]))
    aside, is_saved = Play(play.dice, play.new_id), False
    if blow.save:
        save = saving_throw(scene, aside, who, blow.save, about=blow.name)
        show(aside, lines.Saved(save=save))
        is_saved = save.success
    if blow.damage and not is_saved:
        harm(scene, aside, who, blow.damage.total, blow.is_direct)
        fall_if_drained(scene, aside, who, blow.is_lethal)
    play.events += [Event(event.kind, event.facts, "gm") for event in aside.events]

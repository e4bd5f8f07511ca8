"""The reveal: declarations are locked, and then everyone's initiative is rolled at once."""

from dataclasses import replace

from combat.rules.bruxos import events, lines
from combat.rules.bruxos.arms import held, reloadable, weapon_named
from combat.rules.bruxos.closing import is_shut_in
from combat.rules.bruxos.figures import adjusted
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.on_map import adopt_plan
from combat.rules.bruxos.order import describe
from combat.rules.bruxos.state import Declaration, Initiative, Scene, can_act
from combat.rules.bruxos.telling import show
from combat.rules.dice import Roll
from combat.rules.play import Play
from combat.rules.sums import Part, add_up

DICE = {"small": 10, "medium": 8, "large": 6}
SLOWEST, FASTEST = 1, 10


def initiative_die(scene: Scene, who: str, declaration: Declaration) -> int:
    weapon = _wielded(scene, who, declaration)
    return scene.ongoing.fighters[who].initiative_die or DICE[weapon.size if weapon else "small"]


def _wielded(scene: Scene, who: str, declaration: Declaration) -> Weapon | None:
    """The weapon whose size slows the action, if it is one that is done with a weapon."""
    if weapon := weapon_named(scene, declaration.weapon):
        return weapon
    if declaration.action == "reload":
        return next(iter(reloadable(scene, who)), None)
    return held(scene, who) if declaration.action in ("defend", "manoeuvre") else None


def _rolled(scene: Scene, who: str, sides: int, face: int) -> Initiative:
    return Initiative(sides, face, add_up([Part("die", face), adjusted(scene, who, "agility")], SLOWEST, FASTEST))


def roll_again(scene: Scene, play: Play, who: str, sides: int) -> None:
    """With the die that the GM names after seeing the action, or with 0 its usual one."""
    fight = scene.ongoing
    before, sides = fight.initiatives[who], sides or initiative_die(scene, who, fight.declarations[who])
    if sides == before.sides:
        return
    rolled = _rolled(scene, who, sides, play.roll(who, 1, sides, "initiative").faces[0])
    fight.initiatives[who] = replace(before, sides=sides, face=rolled.face, value=rolled.value)
    play.tell(events.Rerolled(name=scene.name(who), before=before.value.total, initiative=rolled))


def by_default(scene: Scene, who: str) -> Declaration:
    """What he does if nothing is declared for him."""
    fighter = scene.ongoing.fighters[who]
    if fighter.routed:
        return Declaration("surrender") if is_shut_in(scene, who) else Declaration("flee", gait="run")
    return fighter.unfinished or Declaration("defend")


def _take_place(scene: Scene, roll: Roll, face: int) -> None:
    fight = scene.ongoing
    fighter = fight.fighters[roll.who]
    fight.initiatives[roll.who] = _rolled(scene, roll.who, roll.sides, face)
    fighter.last, fighter.unfinished, fighter.initiative_die = fight.declarations[roll.who].copy(), None, 0


def roll_late(scene: Scene, play: Play, who: str, declared: Declaration | None) -> None:
    """For someone whom a mistyped score kept out of the reveal."""
    fight = scene.ongoing
    fight.declarations[who] = declaration = declared or by_default(scene, who)
    adopt_plan(scene, who, declaration)
    roll = Roll(who, 1, initiative_die(scene, who, declaration), "initiative")
    _take_place(scene, roll, play.dice.roll([roll])[0].faces[0])
    count = fight.initiatives[who].value.total
    play.tell(events.RolledLate(name=scene.name(who), count=count, order=describe(scene, declaration)))


def reveal(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    able = [who for who in fight.fighters if can_act(scene, who)]
    fight.declarations = declared = {who: fight.declarations.get(who) or by_default(scene, who) for who in able}
    for who in able:
        adopt_plan(scene, who, declared[who])
    play.tell(events.Locked(round=fight.round, npcs=sum(scene.characters[who].is_npc for who in able)))
    rolls = [Roll(who, 1, initiative_die(scene, who, declared[who]), "initiative") for who in able]
    for roll, rolled in zip(rolls, play.dice.roll(rolls), strict=True):
        _take_place(scene, roll, rolled.faces[0])
    if not play.is_simulated:
        _show_the_order(scene, play)


def _show_the_order(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    acts: list[lines.Act] = [
        {
            "who": who,
            "name": scene.name(who),
            "side": fight.fighters[who].side,
            "initiative": Initiative(each.sides, each.face, each.value),
            "order": describe(scene, fight.declarations[who]),
        }
        for who, each in sorted(fight.initiatives.items(), key=lambda pair: -pair[1].value.total)
    ]
    surprised = [scene.name(who) for who, fighter in fight.present().items() if fighter.surprised]
    show(play, lines.Revealed(round=fight.round, acts=acts, surprised=surprised))

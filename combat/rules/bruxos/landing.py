"""Blows that were rolled together land together, with the effects of their terms, criticals and fumbles."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.arms import at_hand, weapon_named
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.death import fall_if_drained, harm, tell_healing
from combat.rules.bruxos.formula import Throw, throw_formula
from combat.rules.bruxos.gear import FISTS, Weapon
from combat.rules.bruxos.sheet import change_score
from combat.rules.bruxos.state import Mark, Scene, is_up, yet_to_act
from combat.rules.bruxos.tables import Outcome
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import saving_throw
from combat.rules.play import Play

HARMFUL = ("damage", "wound", "slay")
LOSSES = ("disarm", "break")
MARKS = ("bleed", "to_hit", "armour_class", "movement", "stun", "prone", "hidden", "strength", "agility", "intellect")

Struck = dict[str, bool]  # who took damage, and whether any of it was lethal


def land(scene: Scene, play: Play) -> None:
    """Nobody falls until every blow has landed, and healing comes first, so their order never matters."""
    fight = scene.ongoing
    struck: Struck = {}
    for blow in sorted(fight.blows, key=lambda each: not (each.effect and each.effect.does == "heal")):
        _land_one(scene, play, blow, struck)
    for who, is_lethal in struck.items():
        fall_if_drained(scene, play, who, is_lethal)
    for blow in fight.blows:
        if blow.roll and fight.fighters[blow.who].marks:
            fight.fighters[blow.who].unmark("hidden")
        if blow.engages and is_up(scene, blow.who) and is_up(scene, blow.victims[0]):
            fight.melees.put(blow.who, blow.victims[0])
    fight.blows = []


def _land_one(scene: Scene, play: Play, blow: Blow, struck: Struck) -> None:
    picked = blow.natural.outcomes if blow.natural else []
    if (natural := blow.natural) and natural.row:
        show(
            play,
            lines.Picked(
                name=blow.name, table=natural.table, words=natural.words, outcome=natural.outcome, also=picked[1:]
            ),
        )
    if blow.scatter:
        show(play, lines.Burst(name=blow.name, caught=[scene.name(who) for who in blow.victims]))
    is_direct = blow.is_direct or any(each and each.does == "pierce" for each in (*picked, blow.effect))
    for victim in blow.victims if blow.hits or blow.scatter else ():
        if blow.save:
            save = saving_throw(scene, play, victim, blow.save, about=blow.name)
            show(play, lines.Saved(save=save))
            if save.success:
                continue
        if blow.damage:
            _hurt(scene, play, blow, victim, blow.damage.total, is_direct, struck)
        if blow.effect:
            _take_effect(scene, play, blow, blow.effect, victim, struck)
    for outcome in picked:
        for subject in [blow.who] if outcome.on == "self" else blow.victims:
            _take_effect(scene, play, blow, outcome, subject, struck)


def _hurt(scene: Scene, play: Play, blow: Blow, who: str, damage: int, is_direct: bool, struck: Struck) -> None:
    lost = harm(scene, play, who, damage, is_direct, by=blow.who)
    struck[who] = struck.get(who, False) or blow.is_lethal
    if who != blow.who:
        scene.ongoing.fighters[blow.who].tally.dealt += lost


def _take_effect(scene: Scene, play: Play, blow: Blow, outcome: Outcome, who: str, struck: Struck) -> None:
    if outcome.does in ("tale", "pierce"):
        return
    fight, character = scene.ongoing, scene.characters[who]
    thrown = throw_formula(play, blow.who, outcome.amount, "mark", outcome.does)
    if outcome.does == "heal":
        heal(scene, play, who, thrown)
        return
    weapon = _weapon_to_lose(scene, blow, who, outcome.does) if outcome.does in LOSSES else None
    if (outcome.does in LOSSES and weapon is None) or (outcome.does in MARKS and not is_up(scene, who)):
        show(play, lines.Unaffected(name=character.name, does=outcome.does))
        return
    show(play, lines.Affected(name=character.name, does=outcome.does, throw=thrown, rounds=outcome.rounds))
    if outcome.does == "slay":
        _hurt(scene, play, blow, who, character.condition.blood, True, struck)
    elif outcome.does in HARMFUL:
        _hurt(scene, play, blow, who, max(1, thrown.total), outcome.does == "wound", struck)
    elif outcome.does == "terrify":
        fight.terrified.append(fight.fighters[who].side)
    elif weapon:
        _lost_weapons(scene, who, outcome.does).append(weapon.key)
    else:
        add_mark(scene, who, outcome.does, thrown.total, outcome.rounds)


def heal(scene: Scene, play: Play, who: str, thrown: Throw) -> None:
    """Blood first. It is no way round the Luck test: someone at 0 Blood needs aid."""
    character = scene.characters[who]
    amount = max(0, thrown.total) if character.condition.blood else 0
    blood = change_score(character, "blood", amount)
    tell_healing(scene, play, who, change_score(character, "resistance", amount - blood), blood, thrown)


def _lost_weapons(scene: Scene, who: str, does: str) -> list[str]:
    return scene.characters[who].condition.broken if does == "break" else scene.ongoing.fighters[who].dropped


def _weapon_to_lose(scene: Scene, blow: Blow, who: str, does: str) -> Weapon | None:
    weapon = weapon_named(scene, blow.weapon if who == blow.who else "") or at_hand(scene, who)[0]
    can_be_lost = weapon is not FISTS and weapon.kind in ("melee", "missile")
    return weapon if can_be_lost and weapon.key not in _lost_weapons(scene, who, does) else None


def add_mark(scene: Scene, who: str, does: str, amount: int, rounds: int, name: str = "") -> None:
    """It holds for the rest of this round and `rounds` more, but a stun costs that many actions and no more."""
    fight = scene.ongoing
    counts_now = not fight.is_revealed or does == "bleed" or (does == "stun" and who in yet_to_act(scene))
    until = max(1, fight.round) + rounds - counts_now if rounds and does != "prone" else 0
    if does in ("prone", "hidden"):
        fight.fighters[who].unmark(does)
    fight.fighters[who].marks.append(Mark(does, amount, name, until))


def bleed(scene: Scene, play: Play) -> None:
    for who, fighter in scene.ongoing.fighters.items():
        if not fighter.gone:
            bleed_one(scene, play, who)


def bleed_one(scene: Scene, play: Play, who: str) -> None:
    if loss := sum(max(1, mark.amount) for mark in scene.ongoing.fighters[who].marks if mark.does == "bleed"):
        show(play, lines.Bled(name=scene.name(who)))
        harm(scene, play, who, loss, is_direct=True)
        fall_if_drained(scene, play, who, is_lethal=True)

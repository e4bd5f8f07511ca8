"""The powers that nobody declares: those that a hit, a fall or a new round sets off, and auras."""

from dataclasses import replace

from combat.rules.bruxos.aiming import reached
from combat.rules.bruxos.arms import weapon_named
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.casting import announce, spread, use
from combat.rules.bruxos.death import fall_if_drained
from combat.rules.bruxos.effects import Struck
from combat.rules.bruxos.impacts import land_all
from combat.rules.bruxos.manoeuvre import as_terms
from combat.rules.bruxos.spellbook import cost_obstacle, holds, holds_for_a_blow, known, on_hitting
from combat.rules.bruxos.state import Declaration, Mark, Scene, fighter_of, is_up
from combat.rules.bruxos.vocabulary import falls_on_user
from combat.rules.play import Play
from combat.rules.powers.chain import Chain
from combat.rules.powers.power import Powered


def _fire(scene: Scene, play: Play, who: str, entry: Powered, struck: Struck, other: str = "") -> None:
    """It costs nothing when it would reach nobody. Its blows take no attack roll, so they count as no hit."""
    if cost_obstacle(scene, who, entry):
        return
    terms, power = as_terms(entry), entry.power
    if other and power.whom == "one":
        power = replace(power, among="anyone")  # a stray shot is as poisoned as any
    targets = reached(scene, who, power, [other] if other else [])
    if power.when == "round_start" and all(effect.does == "heal" and not effect.on_user for effect in power.effects):
        # Healing the unhurt would fill every round's log, and give a secret power away for nothing.
        targets = [each for each in targets if _is_hurt(scene, each)]
        if not targets:
            return
    if not targets and terms.on_targets and all(effect.does == "note" for effect in terms.on_user):
        return
    announce(scene, play, who, terms, targets)
    blows = use(scene, play, who, terms, lambda: spread(scene, play, who, Declaration("", terms=terms), targets))
    land_all(scene, play, blows, struck)


def _is_hurt(scene: Scene, who: str) -> bool:
    sheet, condition = scene.characters[who].sheet, scene.characters[who].condition
    return condition.resistance < sheet.resistance or condition.blood < sheet.blood


def after_hit(scene: Scene, play: Play, blow: Blow, struck: Struck) -> None:
    """Before anyone falls, so a killing blow is answered too."""
    weapon = weapon_named(scene, blow.weapon)
    his = on_hitting(scene, blow.who, weapon)
    for victim in blow.victims:
        theirs = known(scene, victim, "being_hit")
        if victim == blow.who or not (his or theirs):
            continue
        for who, other, entries in ((blow.who, victim, his), (victim, blow.who, theirs)):
            for entry in entries:
                if is_up(scene, who) and holds_for_a_blow(scene, who, entry.power.only, weapon):
                    _fire(scene, play, who, entry, struck, other)


def settle_falls(scene: Scene, play: Play, struck: Struck, chain: Chain | None = None) -> None:
    """Those who are drained all fall, and then whatever their falls set off is played."""
    last_words = {who: falling_powers(scene, who) for who in struck if not scene.characters[who].condition.blood}
    for who in last_words:
        fall_if_drained(scene, play, who, is_lethal=struck[who])
    for who, entries in last_words.items():
        if entries:
            after_fall(scene, play, who, entries, chain or Chain())


def falling_powers(scene: Scene, who: str) -> list[Powered]:
    """Asked before he falls, while he is still in his melees."""
    if not fighter_of(scene, who) or not is_up(scene, who):
        return []
    return [entry for entry in known(scene, who, "falling") if holds(scene, who, entry.power.only)]


def after_fall(scene: Scene, play: Play, who: str, entries: list[Powered], chain: Chain) -> None:
    struck: Struck = {}
    for entry in entries:
        if chain.admits(who, entry.key):
            _fire(scene, play, who, entry, struck)
    with chain.link():
        settle_falls(scene, play, struck, chain)


def start_round(scene: Scene, play: Play) -> None:
    fighters, struck = scene.ongoing.fighters, Struck()
    gifted = [who for who in fighters if known(scene, who) and is_up(scene, who)]
    for fighter in fighters.values():
        if fighter.marks:
            fighter.marks = [mark for mark in fighter.marks if not mark.aura]
    for who in gifted:
        spread_auras(scene, who)
    for who in gifted:
        for entry in known(scene, who, "round_start"):
            if holds(scene, who, entry.power.only):
                _fire(scene, play, who, entry, struck)
    settle_falls(scene, play, struck)


def spread_auras(scene: Scene, who: str) -> None:
    """They hold for the round, on those whom they reach as it starts. His own bonuses are in `figures.changes`."""
    for power in (entry.power for entry in known(scene, who, "always") if holds(scene, who, entry.power.only)):
        targets = reached(scene, who, power)
        for effect in power.effects:
            is_his = falls_on_user(power, effect)
            if effect.does == "condition":
                mark = Mark("tale", name=effect.text, aura=True)
            elif effect.does == "bonus" and not is_his:
                mark = Mark(effect.score, effect.number, aura=True)
            else:
                continue
            for target in [who] if is_his else targets:
                scene.ongoing.fighters[target].marks.append(replace(mark))

"""A power is used: it is paid for and tested, and becomes blows on those whom it reaches and on its user."""

from collections.abc import Callable
from dataclasses import replace

from combat.rules.bruxos import lines
from combat.rules.bruxos.aiming import rolls_to_hit
from combat.rules.bruxos.attack import aimed, roll_damage, show_blow, strike
from combat.rules.bruxos.blow import Blow, Load
from combat.rules.bruxos.legality import is_strike
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.spellbook import pay
from combat.rules.bruxos.state import Declaration, Scene
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import attempt
from combat.rules.bruxos.vocabulary import GRADES, has
from combat.rules.play import Play
from combat.rules.powers.power import PowerEffect


def announce(scene: Scene, play: Play, who: str, terms: Terms, targets: list[str], is_spell: bool = False) -> None:
    names = [scene.name(each) for each in targets if terms.power.whom != "self"]
    is_in_vain = not targets and bool(terms.on_targets)
    used = lines.PowerUsed(
        name=scene.name(who), power=terms.name, when=terms.power.when, is_spell=is_spell, at=names, in_vain=is_in_vain
    )
    show(play, used)


def use(scene: Scene, play: Play, who: str, terms: Terms, deliver: Callable[[], list[Blow]]) -> list[Blow]:
    """`deliver` gives the blows on others. What the user gets for himself depends on one of them hitting."""
    power, character = terms.power, scene.characters[who]
    if (paid := pay(scene, who, terms)) and not character.is_npc:
        show(play, lines.Paid(name=character.name, score=power.cost_score, amount=paid))
    is_tested_after = has(power, "regardless")
    if power.test and not is_tested_after and not _passes(scene, play, who, terms):
        return _on_himself(scene, who, terms.on_failing)
    blows = deliver()
    if not blows or any(blow.hits for blow in blows):
        blows += _on_himself(scene, who, terms.on_user)
    if power.test and is_tested_after and not _passes(scene, play, who, terms):
        blows += _on_himself(scene, who, terms.on_failing)
    return blows


def _passes(scene: Scene, play: Play, who: str, terms: Terms) -> bool:
    trial = attempt(scene, play, who, terms.power.test, GRADES[terms.power.difficulty])
    show(play, lines.Tested(trial=trial))
    return trial.success


def _on_himself(scene: Scene, who: str, effects: list[PowerEffect]) -> list[Blow]:
    name = scene.name(who)
    return [Blow(who, name, [who], [name], load=Load(effects))] if effects else []


def spread(scene: Scene, play: Play, who: str, declaration: Declaration, targets: list[str]) -> list[Blow]:
    """One roll of its damage serves them all, unless it must hit each of them with an attack roll."""
    terms = declaration.terms
    if not (terms and targets and terms.on_targets):
        return []
    blows, unrolled = [], targets
    if not is_strike(declaration) and (rolls_to_hit(terms.power) or declaration.bonus):
        blows = [strike(scene, play, who, None, replace(declaration, target=each)) for each in targets if each != who]
        unrolled = [each for each in targets if each == who]
    if unrolled:
        blows.append(aimed(scene, who, unrolled, None, declaration))
        roll_damage(scene, play, blows[-1], None, terms)
    for blow in blows:
        blow.weapon_name = terms.name
        if blow.roll or blow.damage:
            show_blow(scene, play, blow)
    return blows

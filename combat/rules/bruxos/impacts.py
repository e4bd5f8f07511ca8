"""One blow lands: the saving throws against it, its damage, its effects, and its critical or fumble."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.effects import Impact, Struck
from combat.rules.bruxos.state import Scene
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import saving_throw
from combat.rules.play import Play


def land_all(scene: Scene, play: Play, blows: list[Blow], struck: Struck) -> None:
    """Healing comes first, so that their order never matters."""
    if len(blows) > 1:
        blows = sorted(blows, key=lambda each: not each.brings("heal"))
    for blow in blows:
        _land_one(scene, play, blow, struck)


def _land_one(scene: Scene, play: Play, blow: Blow, struck: Struck) -> None:
    natural = blow.natural
    picked = natural.outcomes if natural else []
    if natural and natural.row:
        told = lines.Picked(
            name=blow.name, table=natural.table, words=natural.words, outcome=natural.outcome, also=picked[1:]
        )
        show(play, told)
    if blow.scatter:
        show(play, lines.Burst(name=blow.name, caught=[scene.name(who) for who in blow.victims]))
    if blow.hits or blow.scatter:
        is_direct = blow.is_direct or blow.brings("pierce") or "pierce" in [each.does for each in picked]
        for victim in blow.victims:
            _reach(Impact(scene, play, blow, victim, struck), is_direct)
    for outcome in picked:
        for subject in [blow.who] if outcome.on == "self" else blow.victims:
            Impact(scene, play, blow, subject, struck).take(outcome.as_effect())


def _reach(impact: Impact, is_direct: bool) -> None:
    blow = impact.blow
    if blow.save:
        save = saving_throw(impact.scene, impact.play, impact.who, blow.save, about=blow.name)
        show(impact.play, lines.Saved(save=save))
        if save.success and not (blow.load and blow.load.save_halves):
            return
        impact.is_halved = save.success
    if blow.damage:
        impact.hurt(blow.damage.total, is_direct)
    for effect in blow.effects:
        impact.take(effect)

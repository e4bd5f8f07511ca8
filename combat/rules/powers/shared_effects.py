"""The effects that are the same in every game."""

from combat.rules.play import Play
from combat.rules.powers.power import PowerEffect
from combat.rules.powers.summons import Summons
from combat.rules.scene import Scene


def call(scene: Scene, play: Play, who: str, effect: PowerEffect) -> None:
    """Until the command is through, `play.called` is all that shows that the caller's side is not yet beaten."""
    play.called.append(Summons(who, scene.ongoing.fighters[who].side, effect.npc, effect.text, effect.number))


def push(scene: Scene, who: str, target: str, effect: PowerEffect) -> float:
    """Returns how far he went. With no map it is only told, and goes its full length."""
    return scene.ground.push(target, who, effect.number) if scene.ground else effect.number

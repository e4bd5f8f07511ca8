"""Keeps the open step true to the fight, after any command that may have changed who it waits for."""

from combat.rules.bruxos.legality import needs_terms
from combat.rules.bruxos.state import BLOWS, COUNT, Scene, can_act, yet_to_act
from combat.rules.prompts import DECLARE, Prompt


def unruled(scene: Scene) -> list[str]:
    """Those whose free words still need the GM's terms."""
    return [who for who in yet_to_act(scene) if needs_terms(scene.ongoing.declarations[who])]


def next_count(scene: Scene) -> int:
    """0 once everyone has acted."""
    count = 0
    for who, each in scene.ongoing.initiatives.items():
        if not each.has_acted and each.value.total > count and can_act(scene, who):
            count = each.value.total
    return count


def _may_be_mistyped(scene: Scene, who: str) -> bool:
    """A player's character who was corrected to 0 Blood before he could declare."""
    fight = scene.ongoing
    kept = fight.fighters[who].set_aside
    return bool(kept and kept.step == fight.step.id and not kept.declaration and scene.characters[who].is_seated)


def update_step(scene: Scene) -> None:
    fight = scene.fight
    if fight is None:
        return
    step = fight.step
    if step.kind == DECLARE:
        step.prompts = {who: step.prompts.get(who) or Prompt() for who in fight.present()}
        for who, prompt in step.prompts.items():
            fighter, is_able = fight.fighters[who], can_act(scene, who)
            prompt.is_automatic = not is_able or fighter.routed or fighter.unfinished is not None
            if not is_able:
                prompt.answer = None
        step.waits_for_gm = any(_may_be_mistyped(scene, who) for who in step.prompts)
        fight.declarations = {
            who: said for who, said in fight.declarations.items() if who in step.prompts and can_act(scene, who)
        }
    elif step.kind == COUNT:
        fight.count = next_count(scene)
        step.waits_for_gm = not fight.is_running or bool(unruled(scene))
    elif step.kind == BLOWS:
        step.waits_for_gm = any(blow.awaits_gm for blow in fight.blows)
        for who, prompt in step.prompts.items():
            prompt.is_automatic = not any(blow.awaits_pick and blow.who == who for blow in fight.blows)

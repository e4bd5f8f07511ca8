"""The order of a round. Each call closes the open step, with defaults for the silent, and opens the next."""

from combat.rules.bruxos import changing, engaged, lines, morale
from combat.rules.bruxos.beats import BEATS, move_last
from combat.rules.bruxos.death import pass_time
from combat.rules.bruxos.flight import get_away
from combat.rules.bruxos.initiative import reveal
from combat.rules.bruxos.landing import bleed, land
from combat.rules.bruxos.spacing import recentre
from combat.rules.bruxos.state import BLOWS, CHANGE, COUNT, ENGAGED, MORALE, ROUND, Scene, can_act
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.triggers import start_round
from combat.rules.bruxos.upkeep import next_count, update_step
from combat.rules.events import FightBegan
from combat.rules.play import Play
from combat.rules.prompts import DECLARE, MUSTER, Prompt, Step
from combat.rules.refusals import Refusal
from combat.rules.words import say


def advance(scene: Scene, play: Play) -> None:
    step = scene.ongoing.step
    if step.kind == MUSTER:
        _begin(scene, play)
    elif step.kind == DECLARE:
        if scene.ground:
            scene.ground.clear_traces()
        reveal(scene, play)
        _open(scene, play, COUNT)
    elif step.kind == COUNT:
        _call_count(scene, play)
    elif step.kind == ENGAGED:
        engaged.settle(scene, play, step.prompts)
        _resume_count(scene, play)
    elif step.kind == CHANGE:
        changing.settle(scene, play, step.prompts)
        _play_beats(scene, play)
    elif step.kind == BLOWS:
        land(scene, play)
        _play_beats(scene, play)
    else:
        _settle_morale(scene, play)


def _open(scene: Scene, play: Play, kind: str, prompts: dict[str, Prompt] | None = None) -> None:
    scene.ongoing.step = Step(play.new_id(), kind, prompts or {})
    update_step(scene)


def _begin(scene: Scene, play: Play) -> None:
    if len({fighter.side for fighter in scene.ongoing.present().values()}) < 2:
        raise Refusal(say("A fight needs at least two sides."))
    play.tell(FightBegan())
    open_round(scene, play)


def open_round(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    fight.round += 1
    fight.declarations, fight.initiatives, fight.acting, fight.fell = {}, {}, [], []
    fight.is_running, fight.count = False, 0
    fight.step = Step(fight.step.id, DECLARE)  # so that what the round's start brings counts this round as its first
    start_round(scene, play)
    _open(scene, play, DECLARE)


def _call_count(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    fight.count, fight.beat, fight.fell = next_count(scene), 0, []
    due = [who for who, each in fight.initiatives.items() if each.value.total == fight.count and not each.has_acted]
    fight.acting = [who for who in due if can_act(scene, who)]
    _resume_count(scene, play)


def _resume_count(scene: Scene, play: Play) -> None:
    """The move is asked about first, since a withdrawal can save the action."""
    if scene.ongoing.beat:
        _play_beats(scene, play)
    elif prompts := engaged.prompts(scene, last=False):
        _open(scene, play, ENGAGED, prompts)
    elif prompts := changing.prompts(scene):
        _open(scene, play, CHANGE, prompts)
    else:
        _play_beats(scene, play)


def _play_beats(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    if fight.beat == 0 and fight.acting and not play.is_simulated:
        show(play, lines.Counted(round=fight.round, count=fight.count, names=[scene.name(who) for who in fight.acting]))
    while fight.beat < len(BEATS):
        if BEATS[fight.beat] is move_last and (prompts := engaged.prompts(scene, last=True)):
            _open(scene, play, ENGAGED, prompts)
            return
        fight.blows = BEATS[fight.beat](scene, play)
        fight.beat += 1
        if any(blow.awaits_gm for blow in fight.blows):
            tellers = [blow.who for blow in fight.blows if blow.awaits_pick and scene.characters[blow.who].is_seated]
            _open(scene, play, BLOWS, {who: Prompt() for who in tellers})
            return
        if fight.blows:
            land(scene, play)
    fight.acting = []
    _close_count(scene, play)


def _close_count(scene: Scene, play: Play) -> None:
    is_last = not next_count(scene)
    if is_last:
        bleed(scene, play)
        get_away(scene, play)
    if prompts := morale.prompts(scene):
        _open(scene, play, MORALE, prompts)
    elif not is_last:
        _open(scene, play, COUNT)
    else:
        _count_on(scene, play)


def _settle_morale(scene: Scene, play: Play) -> None:
    """If those who give up were the last with something to do, the round's end is still to be played."""
    was_last_count = not next_count(scene)
    morale.settle(scene, play, scene.ongoing.step.prompts)
    if was_last_count or next_count(scene):
        _count_on(scene, play)
    else:
        _close_count(scene, play)


def _count_on(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    if next_count(scene):
        _open(scene, play, COUNT)
        return
    for who, fighter in fight.fighters.items():
        fighter.surprised, fighter.move_cost, fighter.is_cornered, fighter.set_aside = False, None, False, None
        for mark in [mark for mark in fighter.marks if 0 < mark.until <= fight.round]:
            fighter.marks.remove(mark)
            show(play, lines.Expired(name=scene.name(who), mark=mark))
    fight.surprised_sides = []
    recentre(scene)
    if scene.ground:
        scene.ground.clear_plans()
    pass_time(scene, play, ROUND)
    open_round(scene, play)

"""The order of a round. Each call closes the open step, with defaults for the silent, and opens the next."""

from combat.rules.astellas import (
    cancelling,
    challenges,
    cover,
    damage,
    effects,
    events,
    fallen,
    footwork,
    getting_up,
    on_map,
    triggers,
)
from combat.rules.astellas.declaring import open_declarations, open_moves
from combat.rules.astellas.exchange import Exchange
from combat.rules.astellas.facing import pair_off, reveal, reveal_again
from combat.rules.astellas.marks import renewed
from combat.rules.astellas.pools import roll_pools
from combat.rules.astellas.state import Scene
from combat.rules.events import FightBegan
from combat.rules.play import Play
from combat.rules.powers.chain import Chain
from combat.rules.prompts import DECLARE, MOVE, Prompt, Step
from combat.rules.refusals import Refusal
from combat.rules.words import say


def advance(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    step, exchange = fight.step, fight.exchange
    if step.kind == MOVE:
        on_map.march(scene, play)
        return
    if step.kind == DECLARE:
        fight.exchange = exchange = reveal(scene, play)
        if prompts := challenges.challenge_prompts(exchange):
            fight.step = Step(play.new_id(), challenges.CHALLENGE, prompts)
        else:
            _roll(scene, play, exchange, set())
    elif exchange is None:
        _begin(scene, play)
        return
    elif step.kind == challenges.CHALLENGE:
        conceded = challenges.conceded(exchange, step.prompts)
        fight.exchange = exchange = reveal_again(scene, play, exchange)
        _roll(scene, play, exchange, conceded)
    elif step.kind == "cancel":
        cancelling.cancel(exchange, step.prompts)
        fight.step = Step(play.new_id(), "assign", cover.assign_prompts(exchange))
    elif step.kind == "assign":
        cover.assign(exchange, step.prompts)
        cover.apply_cover(exchange)
        fight.step = Step(play.new_id(), "effects", _outcome_prompts(scene, exchange))
    else:
        felled = _conclude(scene, play, exchange, step.prompts)
        play.stage(events.Exchanged(exchange=exchange))  # before what follows from it
        triggers.on_falls(scene, play, felled, Chain(), exchange)
        _open_round(scene, play)
        return
    play.stage(events.Exchanged(exchange=exchange))


def _begin(scene: Scene, play: Play) -> None:
    if len({fighter.side for fighter in scene.ongoing.present().values()}) < 2:
        raise Refusal(say("A fight needs at least two sides."))
    play.tell(FightBegan())
    _open_round(scene, play)


def _open_round(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    fight.round += 1
    fight.declarations, fight.exchange = {}, None
    (open_moves if scene.ground else open_declarations)(scene, play)
    triggers.on_round_start(scene, play)


def _roll(scene: Scene, play: Play, exchange: Exchange, conceded: set[challenges.Challenge]) -> None:
    challenges.settle(scene, exchange, conceded)
    pair_off(scene, play, exchange)
    roll_pools(scene, play, exchange)
    getting_up.roll_to_get_up(scene, play, exchange)
    footwork.roll_contests(scene, play, exchange)
    scene.ongoing.step = Step(play.new_id(), "cancel", cancelling.cancel_prompts(exchange))


def _outcome_prompts(scene: Scene, exchange: Exchange) -> dict[str, Prompt]:
    prompts = {}
    for deed in exchange.deeds.values():
        if not deed.target:
            continue
        effect, pursuit = effects.effect_pick(scene, exchange, deed), footwork.pursuit_pick(exchange, deed)
        if effect or pursuit:
            picks = [pick for pick in (effect, pursuit) if pick]
            # A lone effect against "no effect" is no real choice.
            prompts[deed.who] = Prompt(picks, is_automatic=not pursuit and len(picks[0].options) == 2)
    return prompts


def _conclude(scene: Scene, play: Play, exchange: Exchange, prompts: dict[str, Prompt]) -> list[str]:
    """Returns those whom its damage felled."""
    pursuers = set()
    for who, prompt in prompts.items():
        for pick, value in zip(prompt.picks, prompt.chosen, strict=True):
            if pick.term == "effect":
                effects.apply_effect(scene, exchange, exchange.deeds[who], value, play)
            elif value == "pursue":
                pursuers.add(who)
    for deed in exchange.deeds.values():
        if deed.techniques:
            effects.apply_techniques(scene, exchange, deed, play)
    triggers.on_blows(scene, play, exchange)
    fighters = scene.ongoing.fighters
    standing = [who for who in exchange.deeds if fighters[who].is_standing]
    damage.deal_damage(scene, play, exchange)
    felled = [who for who in standing if fighters[who].down]
    fallen.rescue(scene, exchange)
    getting_up.stand_up(scene, exchange)
    fallen.subdue(scene, exchange)
    footwork.move(scene, exchange, pursuers)
    for who, deed in exchange.deeds.items():
        fighter = fighters[who]
        fighter.surprised = fighter.techniques_allowed = False
        if fighter.marks or deed.marks:
            fighter.marks = renewed([mark for mark in fighter.marks if mark.outlasts(exchange.round)], deed.marks)
    scene.ongoing.surprised_sides = []
    exchange.reached = "done"
    return felled

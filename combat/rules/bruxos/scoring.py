"""A score typed on the sheet: a correction, or harm or healing that goes through the rules."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.death import harm, roll_sequela, set_status, tell_healing
from combat.rules.bruxos.initiative import roll_late
from combat.rules.bruxos.sheet import Uncorrected, change_score
from combat.rules.bruxos.state import TURN, Scene, SetAside, can_act, fighter_of, is_up
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.terms import SCORES
from combat.rules.bruxos.triggers import settle_falls
from combat.rules.bruxos.upkeep import update_step
from combat.rules.play import Play
from combat.rules.prompts import DECLARE
from combat.rules.refusals import Refusal
from combat.rules.scores import Correction, Harm, Healing, TypedScore, read_score
from combat.rules.sealing import seal
from combat.rules.words import say

UNROLLED_CLOCK = 6 * TURN  # a correction rolls nothing, so it gives the longest that a d6 could


def enter_score(scene: Scene, play: Play, who: str, score: str, typed: TypedScore) -> None:
    character = scene.character(who)
    now: int = getattr(character.condition, score)
    match read_score(typed, SCORES[score], now, getattr(character.sheet, score)):
        case Correction(value):
            _correct(scene, play, who, score, value)
            play.holds_the_step = True  # it may be a slip
        case Harm() if now == 0 and score == "luck":
            raise Refusal(say("%(score)s is already at 0.", score=SCORES[score]))
        case Harm(amount) if score == "luck":
            _correct(scene, play, who, score, max(0, now - amount))
        case Healing(amount) if score == "luck":
            _correct(scene, play, who, score, now + amount)
        case Harm(amount):
            harm(scene, play, who, amount, is_direct=score == "blood")
            settle_falls(scene, play, {who: True})
        case Healing(amount):
            _heal(scene, play, who, score, amount)
    update_step(scene)


def _heal(scene: Scene, play: Play, who: str, score: str, amount: int) -> None:
    """Blood given to someone at 0 brings him back, and from death or its door with a sequela."""
    character = scene.characters[who]
    comes_back = score == "blood" and character.condition.blood == 0
    gains = {"resistance": 0, "blood": 0, score: change_score(character, score, amount)}
    tell_healing(scene, play, who, gains["resistance"], gains["blood"])
    if comes_back:
        status = character.condition.status
        line = lines.Woke if status == "unconscious" else lines.Revived
        show(play, line(name=character.name))
        if status in ("dying", "dead"):
            roll_sequela(scene, play, who)
        set_status(scene, who, "standing")


def was_just_corrected(scene: Scene, who: str) -> bool:
    before = scene.characters[who].condition.uncorrected
    return before is not None and before.clock == scene.world.clock


def _correct(scene: Scene, play: Play, who: str, score: str, value: int) -> None:
    condition = scene.characters[who].condition
    before = getattr(condition, score)
    setattr(condition, score, value)
    scene.record(play, who, score, before, value, secret=True)
    if score != "blood" or (before == 0) == (value == 0):
        return
    if condition.uncorrected and was_just_corrected(scene, who):
        _put_back(scene, play, who, condition.uncorrected)
    else:
        _match_status(scene, who)


def _match_status(scene: Scene, who: str) -> None:
    """Nobody stands at 0 Blood, or is dying with more. What that changes is kept, in case it is corrected back."""
    condition, world = scene.characters[who].condition, scene.world
    before = Uncorrected(
        world.clock, condition.status, condition.until, condition.rescue, condition.place, who in world.fallen
    )
    if condition.blood:
        set_status(scene, who, "standing")
    else:
        _fell(scene, who)
    condition.uncorrected = before


def _fell(scene: Scene, who: str) -> None:
    fight, fighter = scene.fight, fighter_of(scene, who)
    if fight is None or fighter is None:
        set_status(scene, who, "dying", UNROLLED_CLOCK)
        return
    sealed = fight.declarations.get(who) if fight.step.kind == DECLARE else None
    kept = SetAside(
        fight.step.id, fight.melees.of(who), fighter.marks, fighter.unfinished, sealed, not fight.is_revealed
    )
    set_status(scene, who, "dying", UNROLLED_CLOCK)
    fighter.set_aside = kept


def _put_back(scene: Scene, play: Play, who: str, before: Uncorrected) -> None:
    condition, fighter = scene.characters[who].condition, fighter_of(scene, who)
    kept = fighter.set_aside if fighter else None
    set_status(scene, who, before.status)
    condition.until, condition.rescue, condition.place = before.until, before.rescue, before.place
    if before.was_left_behind and who not in scene.world.fallen:
        scene.world.fallen.append(who)
    if fighter is None or kept is None:
        return
    fight = scene.ongoing
    fighter.marks, fighter.unfinished = kept.marks, kept.unfinished
    for other in kept.melees:
        if other in fight.fighters and is_up(scene, other) and is_up(scene, who):
            fight.melees.put(who, other)
    if kept.declaration and kept.step == fight.step.id and who in fight.step.prompts:
        seal(scene, who, kept.declaration)
    elif kept.is_before_reveal and fight.is_revealed and can_act(scene, who):
        roll_late(scene, play, who, kept.declaration)

"""The odds of tests and contests. The GM's word on a coming roll is his secret, so it is never counted."""

from collections.abc import Callable

from combat.rules.astellas.gear import RUNNING
from combat.rules.astellas.getting_up import is_demoralised
from combat.rules.astellas.odds.dice import outscores
from combat.rules.astellas.odds.seen import knows_sheet
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.trials import trial_size
from combat.rules.astellas.using import difficulty_against
from combat.rules.odds import Bar, Odds, of_success
from combat.rules.views import Viewer
from combat.rules.words import say

USUAL_RATING = 2
LIKELY_RATINGS = (2, 3, 4)


def chance_to_pass(scene: Scene, who: str, trait: str, difficulty: int) -> float:
    return outscores(trial_size(scene, who, trait).total, difficulty, by=scene.world.ties == "opposition")


def trial_odds(scene: Scene, who: str, trait: str, difficulty: int) -> Odds:
    return of_success(chance_to_pass(scene, who, trait, difficulty))


def _against_the_unknown(chance_at: Callable[[int], float]) -> Odds:
    bars = [Bar(say("Against %(rating)s", rating=guess), chance_at(guess)) for guess in LIKELY_RATINGS]
    return Odds(bars, [say("Your chance rests on a rating that you do not know.")])


def contest_odds(scene: Scene, viewer: Viewer, who: str, trait: str, rival: str, rival_trait: str) -> Odds:
    dice = trial_size(scene, who, trait).total
    if not knows_sheet(viewer, scene.character(rival)):
        return _against_the_unknown(lambda guess: outscores(dice, guess, by=1))
    opposing = trial_size(scene, rival, rival_trait).total
    wins, loses = outscores(dice, opposing, by=1), outscores(opposing, dice, by=1)
    return Odds(
        [
            Bar(say("%(name)s wins", name=scene.name(who)), wins),
            Bar(say("A tie"), 1 - wins - loses, "warning"),
            Bar(say("%(name)s wins", name=scene.name(rival)), loses, "bad"),
        ]
    )


def flight_odds(scene: Scene, who: str) -> Odds:
    """A tie is enough, and who will be in melee with him is sealed."""
    if scene.ongoing.fighters[who].down:
        return Odds([], [say("You get away, unless a foe captures you, knocks you out or finishes you this round.")])
    dice = trial_size(scene, who, RUNNING).total
    bars = _against_the_unknown(lambda guess: 1 - outscores(guess, dice, by=1)).bars
    return Odds(bars, [say("Your chance of outrunning each foe in melee with you, by his Running.")])


def technique_odds(scene: Scene, viewer: Viewer, who: str, technique: Technique, target: str) -> Odds | None:
    """Of its test, and of its target's save. Where it names nobody, the targets are taken to be unknown."""
    power, other = technique.power, scene.characters[target or who]
    is_known = knows_sheet(viewer, other) and (other.key != who or power.whom in ("self", "one"))
    odds = Odds([])
    if power.resisted_by and not is_known:
        odds = _against_the_unknown(lambda guess: chance_to_pass(scene, who, power.test, power.difficulty + guess))
    elif power.test:
        odds = trial_odds(scene, who, power.test, difficulty_against(scene, power, [other.key]))
    if power.save and is_known:
        odds.bars.append(
            Bar(say("Not resisted"), 1 - chance_to_pass(scene, other.key, power.save, power.save_difficulty))
        )
    elif power.save:
        saves = outscores(USUAL_RATING, power.save_difficulty, by=scene.world.ties == "opposition")
        odds.bars.append(Bar(say("Not resisted"), 1 - saves))
        odds.sentences.append(say("That is for a target with a rating of %(rating)s.", rating=USUAL_RATING))
    return odds if odds.bars else None


def getting_up_odds(scene: Scene, viewer: Viewer, who: str, fallen: str) -> Odds | None:
    """His own test, or the leader's command. Pain comes before exhaustion."""
    fighter, character = scene.ongoing.fighters[fallen], scene.characters[fallen]
    if not viewer.can_count(character):
        return None
    if pains := [wound.severity for wound in character.condition.wounds if wound.id in fighter.pain]:
        return trial_odds(scene, who, "constitution" if who == fallen else "charisma", max(pains))
    is_tested = character.condition.vigor == 0 or is_demoralised(scene, fallen)
    return rally_odds(scene, viewer, who, fallen) if is_tested else None


def rally_odds(scene: Scene, viewer: Viewer, who: str, fallen: str) -> Odds:
    fighters, trait = scene.ongoing.fighters, "willpower" if who == fallen else "charisma"
    enemies = [key for key, each in fighters.items() if each.is_standing and each.side != fighters[fallen].side]
    daunting = [scene.characters[key] for key in [key for key in enemies if fighters[key].leader] or enemies]
    if not daunting and (viewer.is_gm or not scene.ground):  # a map may hide some
        return of_success(1.0)
    if not daunting or not all(knows_sheet(viewer, each) for each in daunting):
        return _against_the_unknown(lambda guess: chance_to_pass(scene, who, trait, guess))
    return trial_odds(scene, who, trait, max(each.sheet.charisma for each in daunting))

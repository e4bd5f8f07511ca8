"""Tests by name, and harm and healing by amount."""

from combat.rules.astellas import events
from combat.rules.astellas.calls import MOST_DIFFICULTY, AskForTest
from combat.rules.astellas.gear import Skill
from combat.rules.astellas.scoring import SetScore
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import ScoreName
from combat.rules.astellas.terms import ATTRIBUTES
from combat.rules.astellas.trials import attempt
from combat.rules.catalogue import Catalogue
from combat.rules.hazards import Check, Effect, Hazards, number_between
from combat.rules.play import Play
from combat.rules.secrecy import Secrecy
from combat.rules.words import Phrase, Text, say

USUAL_DIFFICULTY = "2"
EFFECTS: dict[str, tuple[ScoreName, Effect]] = {
    "injure": ("health", Effect(say("Harm to Health"))),
    "tire": ("vigor", Effect(say("Harm to Vigor"))),
    "daunt": ("morale", Effect(say("Harm to Morale"))),
    "heal": ("health", Effect(say("Heal Health"), heals=True)),
    "refresh": ("vigor", Effect(say("Restore Vigor"), heals=True)),
    "hearten": ("morale", Effect(say("Restore Morale"), heals=True)),
}


def _traits(catalogue: Catalogue) -> list[tuple[str, Phrase | Text]]:
    return [*ATTRIBUTES.items(), *((skill.key, skill.name) for skill in catalogue.all(Skill))]


def _check(trait: str, difficulty: str) -> Check | None:
    difficulty = difficulty or USUAL_DIFFICULTY
    return Check(trait, difficulty) if number_between(difficulty, 0, MOST_DIFFICULTY) else None


def _title(check: Check, catalogue: Catalogue) -> Phrase:
    trait = dict(_traits(catalogue))[check.trait]
    return say("%(trait)s, at difficulty %(difficulty)s", trait=trait, difficulty=int(check.difficulty))


def _ask(scene: Scene, play: Play, check: Check, group: list[str], secrecy: Secrecy) -> None:
    AskForTest(check.trait, group, int(check.difficulty), secrecy).run(scene, play)


def _attempt(scene: Scene, play: Play, check: Check, who: str) -> bool:
    trial = attempt(scene, play, who, check.trait, int(check.difficulty))
    is_stage_taken = scene.fight or any(event.staged for event in play.events)
    report = play.tell if is_stage_taken else play.stage
    report(events.Tested(trial=trial))
    return trial.success


def _affect(scene: Scene, play: Play, who: str, key: str, amount: int) -> None:
    score, effect = EFFECTS[key]
    SetScore(who, score, f"+{amount}" if effect.heals else f"-{amount}").run(scene, play)


HAZARDS = Hazards[Scene](
    traits=_traits,
    check=_check,
    title=_title,
    example=say("Perception 3"),
    ask=_ask,
    attempt=_attempt,
    effects={key: effect for key, (_, effect) in EFFECTS.items()},
    affect=_affect,
)

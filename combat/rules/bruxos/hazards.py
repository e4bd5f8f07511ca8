"""Tests and saving throws by name, and harm and healing by amount."""

from typing import Any

from combat.rules.bruxos.calls import MOST_AGAINST, AskForRoll, roll_openly
from combat.rules.bruxos.effects import heal
from combat.rules.bruxos.formula import Throw
from combat.rules.bruxos.rulings import DealDamage
from combat.rules.bruxos.state import Call, Scene
from combat.rules.bruxos.terms import ATTRIBUTES, DIFFICULTIES, TERMS
from combat.rules.bruxos.vocabulary import SAVE
from combat.rules.bruxos.words.rolls import asked_roll
from combat.rules.catalogue import Catalogue
from combat.rules.hazards import Check, Effect, Hazards, number_between
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.secrecy import Secrecy
from combat.rules.words import Phrase, Text, say

OTHER_NAMES_OF_A_SAVE = ("save", "JP", "proteção", "jogada de proteção", "salvaguarda", "salvamento")
USUAL_AGAINST, USUAL_DIFFICULTY = "12", "moderate"
EFFECTS = {
    "damage": Effect(say("Damage")),
    "wound": Effect(say("Damage straight to Blood")),
    "subdue": Effect(say("Non-lethal damage")),
    "heal": Effect(say("Healing"), heals=True),
}


def _traits(catalogue: Catalogue) -> list[tuple[str, Phrase | Text]]:
    return [*ATTRIBUTES.items(), (SAVE, TERMS[SAVE]), *((SAVE, name) for name in OTHER_NAMES_OF_A_SAVE)]


def _check(trait: str, difficulty: str) -> Check | None:
    if trait == SAVE:
        against = difficulty or USUAL_AGAINST
        return Check(trait, against) if number_between(against, 1, MOST_AGAINST) else None
    difficulty = difficulty or USUAL_DIFFICULTY
    return Check(trait, difficulty) if difficulty in DIFFICULTIES else None


def _terms(check: Check) -> dict[str, Any]:
    if check.trait == SAVE:
        return {"attribute": SAVE, "against": int(check.difficulty)}
    return {"attribute": check.trait, "difficulty": check.difficulty}


def _call(check: Check) -> Call:
    return Call("", [], **_terms(check))


def _ask(scene: Scene, play: Play, check: Check, group: list[str], secrecy: Secrecy) -> None:
    AskForRoll(who=group, secrecy=secrecy, **_terms(check)).run(scene, play)


def _affect(scene: Scene, play: Play, who: str, effect: str, amount: int) -> None:
    character = scene.character(who)
    if character.condition.status == "dead":
        raise Refusal(say("%(name)s is dead.", name=character.name))
    if effect == "heal":
        heal(scene, play, who, Throw(0, [], amount))
    else:
        DealDamage(who, str(amount), direct=effect == "wound", non_lethal=effect == "subdue").run(scene, play)


HAZARDS = Hazards[Scene](
    traits=_traits,
    grades=DIFFICULTIES,
    check=_check,
    title=lambda check, catalogue: asked_roll(_call(check)),
    example=say("Agility hard"),
    ask=_ask,
    attempt=lambda scene, play, check, who: roll_openly(scene, play, _call(check), who),
    effects=EFFECTS,
    affect=_affect,
)

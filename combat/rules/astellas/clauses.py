"""Clauses: the short form in which simple effects and techniques were first stored, and can still be written."""

from dataclasses import dataclass
from typing import Annotated, Literal, cast

from combat.rules.astellas.terms import SCORES
from combat.rules.astellas.vocabulary import EFFECTS
from combat.rules.fields import Ask, OneOf, between
from combat.rules.powers.power import PowerEffect
from combat.rules.words import Text, say

ScoreName = Literal["vigor", "health", "morale"]
MOST = 20

DEEDS = {
    "turn_four": say("Turn own 4s into 5s"),
    "turn_five": say("Turn own 5s into 6s"),
    "damage": say("Add damage to a score"),
    "restore": say("Restore a score"),
    "loosen_shield": say("Loosen the shield next round"),
    "lose_cover": say("Take away Cover next round"),
    "lose_dice": say("Take away dice next round"),
    "condition": say("Give a condition, for so many rounds"),
    "note": say("Free text for the GM"),
    "add_dice": say("Add dice to own pool"),
    "add_cover": say("Add to own Cover"),
    "ignore_cover": say("Ignore the target's Cover"),
    "raise_maximum": say("Raise a maximum"),
}
AS_EFFECT = {"damage": "harm", "restore": "heal"}
AS_DEED = {does: deed for deed, does in AS_EFFECT.items()}


@dataclass
class Clause:
    does: Annotated[str, OneOf(DEEDS), Ask(say("What it does"))]
    amount: Annotated[int, between(1, MOST), Ask(say("Amount"))] = 1
    score: Annotated[ScoreName, OneOf(SCORES), Ask(say("Score"))] = "vigor"
    text: Annotated[Text, Ask(say("Text"), length=120)] = ""


Clauses = Annotated[list[Clause], Ask(say("Clauses"))]


def as_effects(clauses: list[Clause], is_friendly: bool = False) -> list[PowerEffect]:
    """What is restored goes to the user, unless he aims at a friend."""
    effects = []
    for clause in clauses:
        effect = PowerEffect(AS_EFFECT.get(clause.does, clause.does))
        if kind := EFFECTS.get(effect.does):
            effect.amount = "1" if kind.amount == "none" else str(clause.amount)
            effect.score = clause.score if kind.scores else ""
            effect.text = clause.text if kind.text else ""
        effect.rounds = clause.amount if clause.does == "condition" else 1
        effect.on_user = clause.does == "restore" and not is_friendly
        effects.append(effect)
    return effects


def as_clauses(effects: list[PowerEffect]) -> list[Clause]:
    """The nearest that clauses come. They say the same only if they give back the same effects."""
    clauses = []
    for effect in effects:
        amount = effect.rounds if effect.does == "condition" else effect.number
        score = cast(ScoreName, effect.score if effect.score in SCORES else "vigor")
        if (does := AS_DEED.get(effect.does, effect.does)) in DEEDS:
            clauses.append(Clause(does, max(1, min(amount, MOST)), score, effect.text))
    return clauses

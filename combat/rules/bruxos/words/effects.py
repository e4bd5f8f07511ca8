"""Effects, outcomes and the GM's terms, in words."""

from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.sheet import Sequela
from combat.rules.bruxos.state import Mark
from combat.rules.bruxos.tables import Outcome
from combat.rules.bruxos.terms import FIGURES, GLOSSARY
from combat.rules.bruxos.words.orders import particulars
from combat.rules.bruxos.words.powers import power_sentence
from combat.rules.glossary import signed, with_minus
from combat.rules.prose import Span, Words, bracketed, labelled, listed, lowered, say_count, small, spaced
from combat.rules.words import say

term = GLOSSARY.term

LASTING = ("bleed", "stun", "hidden", *FIGURES)


def effect(does: str, amount: str = "", rounds: int = 0) -> Span:
    lasting = say_count("%(count)s round", "%(count)s rounds", rounds) if rounds and does in LASTING else None
    return listed([spaced(term(does), with_minus(amount)), lasting])


def outcome(each: Outcome) -> Words:
    if each.does == "tale":
        return each.text
    subject = bracketed(lowered(say("Whoever rolled"))) if each.on == "self" else None
    return spaced(each.text, small(effect(each.does, each.amount, each.rounds), subject, style="effect"))


def outcomes(joined: list[Outcome]) -> Span:
    return spaced(*map(outcome, joined))


def sequela(found: Sequela) -> Span:
    does = None if found.does == "tale" else effect(found.does, signed(found.amount))
    return spaced(found.text, small(listed([term(found.place), does], " · "), style="effect"))


def mark_name(mark: Mark) -> Words:
    return mark.name or term(mark.does)


def attribute_test(attribute: str, difficulty: str) -> Span:
    return spaced(say("Test of"), term(attribute), bracketed(lowered(term(difficulty))))


def saving_throw(against: int) -> Span:
    return spaced(say("Saving throw against"), against)


def clauses(terms: Terms) -> Span:
    return particulars(*_clauses(terms))


def clauses_in_a_line(terms: Terms) -> Span:
    """For a tooltip, which takes no markup."""
    return listed(_clauses(terms), "; ")


def _clauses(terms: Terms) -> list[Words]:
    power = getattr(terms, "power", None)
    if power and power.effects and not terms.is_spelt_out:
        return [power_sentence(terms)]
    on_target = effect(terms.effect, terms.effect_amount, terms.effect_rounds)
    mishap = effect(terms.mishap, terms.mishap_amount, terms.mishap_rounds)
    said = [
        spaced(term("to_hit"), signed(terms.to_hit)) if terms.to_hit else None,
        term("attack_roll") if terms.rolls_attack else None,
        spaced(say("Extra damage"), terms.damage) if terms.damage else None,
        say("The weapon does no damage") if terms.harmless else None,
        term("direct") if terms.direct else None,
        labelled(say("On the target"), on_target) if terms.effect != "tale" else None,
        saving_throw(terms.save) if terms.save else None,
        say("Radius %(metres)s m", metres=terms.radius) if terms.radius else None,
        labelled(say("Rounds that it takes"), terms.takes) if terms.takes > 1 else None,
        attribute_test(terms.test, terms.difficulty) if terms.test != "none" else None,
        say("Failing spoils the action") if terms.must_pass else None,
        labelled(say("Failing brings"), mishap) if terms.mishap != "tale" else None,
        say("Loses the Agility Adjustment to armour class") if terms.exposed else None,
    ]
    return [each for each in said if each] or [say("Only what is told")]

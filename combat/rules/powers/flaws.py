"""Why a power could not work."""

from collections.abc import Iterator

from combat.rules.catalogue import Catalogue
from combat.rules.powers.power import MOST_EFFECTS, WHENS, Power, PowerEffect
from combat.rules.powers.vocabulary import ANY_TIME, EffectKind, Vocabulary
from combat.rules.words import Phrase, in_each_language, say

LONGEST_TEXT = 120


def flaw_of(
    power: Power, vocabulary: Vocabulary, whens: tuple[str, ...] = ANY_TIME, catalogue: Catalogue | None = None
) -> Phrase | None:
    """`whens` are its carrier's. With no catalogue, a skill that it names is taken on trust."""
    if power.when not in whens:
        return say("This kind of entry cannot work at that moment: %(when)s.", when=WHENS[power.when])
    if not power.effects:
        return say("Add at least one effect.")
    if len(power.effects) > MOST_EFFECTS:
        return say("A power has at most %(count)s effects.", count=MOST_EFFECTS)
    for flaws in (_of_timing(power, vocabulary), _of_reach(power), _of_rolls(power, vocabulary, catalogue)):
        if flaw := next(flaws, None):
            return flaw
    for effect in power.effects:
        if effect.does not in vocabulary.effects:
            return say("There is no such effect.")
        if flaw := next(_of_effect(power, effect, vocabulary), None):
            return flaw
    return vocabulary.own_flaw(power)


def _of_timing(power: Power, vocabulary: Vocabulary) -> Iterator[Phrase]:
    if power.only and power.only not in vocabulary.circumstances:
        yield say("This game has no such circumstance.")
    if power.with_action and power.when != "declared":
        yield say("Only a declared power can go with an action.")
    if power.when == "always" and (power.cost or power.is_limited or power.test or power.save):
        yield say("A power that always holds has no cost, no limit, no test and no save.")
    if power.cost and power.cost_score not in vocabulary.costs:
        yield say("Choose the score that pays the cost.")


def _of_reach(power: Power) -> Iterator[Phrase]:
    if power.whom == "area" and not power.radius:
        yield say("An area needs its radius.")
    if power.whom == "several" and power.count < 2:
        yield say("Several targets are at least two.")


def _of_rolls(power: Power, vocabulary: Vocabulary, catalogue: Catalogue | None) -> Iterator[Phrase]:
    def is_rated(key: str) -> bool:
        if catalogue is None:
            return bool(vocabulary.rated)
        return isinstance(catalogue.entries.get(key), vocabulary.rated)

    for key in (power.test, power.resisted_by):
        if key and key not in vocabulary.tests and not is_rated(key):
            yield say("This game has no such test.")
    if power.save and power.save not in vocabulary.saves and not is_rated(power.save):
        yield say("This game has no such save.")
    if power.test and vocabulary.difficulties and power.difficulty not in vocabulary.difficulties:
        yield say("Choose the test's difficulty.")
    if power.resisted_by and not (power.test and vocabulary.can_be_resisted):
        yield say("Only a test can be resisted. Choose the user's test, or give the targets a save.")
    if power.save and power.whom == "self":
        yield say("Nobody saves against a power that he uses on himself.")
    if power.save_halves and not power.save:
        yield say("Choose the save that halves the harm.")


def _of_effect(power: Power, effect: PowerEffect, vocabulary: Vocabulary) -> Iterator[Phrase]:
    kind = vocabulary.effects[effect.does]
    if power.when not in kind.whens:
        yield say("“%(effect)s” cannot work at that moment: %(when)s.", effect=kind.label, when=WHENS[power.when])
    if flaw := _of_amount(effect, kind, vocabulary):
        yield flaw
    if kind.scores and effect.score not in kind.scores:
        yield say("“%(effect)s” needs a score.", effect=kind.label)
    if kind.text and not all(words.strip() for words in in_each_language(effect.text)):
        yield say("A condition or a note needs its text.")
    if any(len(words) > LONGEST_TEXT for words in in_each_language(effect.text)):
        yield say("An effect's text holds at most %(count)s characters.", count=LONGEST_TEXT)
    if kind.names_npc and not (effect.npc or effect.text):
        yield say("Choose the NPC who is called.")
    if effect.on_failure and not power.test:
        yield say("A consequence of failing needs a test to fail.")
    if effect.does == "push" and (power.whom == "self" or effect.on_user or effect.on_failure):
        yield say("A push moves others away from its user, so it cannot fall on him.")


def _of_amount(effect: PowerEffect, kind: EffectKind, vocabulary: Vocabulary) -> Phrase | None:
    if kind.amount == "dice":
        if not effect.amount.strip():
            return say("“%(effect)s” needs an amount.", effect=kind.label)
        return vocabulary.dice_flaw(effect.amount)
    least = -kind.most if kind.amount == "signed" else 1
    if kind.amount == "none" or (effect.number and least <= effect.number <= kind.most):
        return None
    return say(
        "“%(effect)s” needs a whole number from %(least)s to %(most)s, other than 0.",
        effect=kind.label,
        least=least,
        most=kind.most,
    )

"""A power as a sentence. Every subject is singular, so one wording of an effect serves any target."""

from combat.rules.catalogue import Catalogue
from combat.rules.powers.power import WHENS, Power, PowerEffect
from combat.rules.powers.vocabulary import Vocabulary, for_rounds
from combat.rules.prose import Altered, Words, labelled, listed, lowered, say_count, spaced, together
from combat.rules.words import say

ONE = {"foes": say("one foe"), "allies": say("one ally"), "anyone": say("one fighter")}
EACH = {"foes": say("every foe"), "allies": say("every ally"), "anyone": say("everyone")}
THE_USER = say("the user")


def sentence_of(power: Power, vocabulary: Vocabulary, catalogue: Catalogue) -> Words:
    """Such as "When declared, once a fight: every foe within 6 m is Shaken for 2 rounds." It words a flawed one too."""
    known = [effect for effect in power.effects if effect.does in vocabulary.effects]
    intended = [effect for effect in known if not effect.on_failure]
    deeds = [effect for effect in intended if effect.does != "note"]
    own = [each for each in deeds if power.whom == "self" or each.on_user or vocabulary.effects[each.does].is_users]
    theirs = [effect for effect in deeds if effect not in own]
    save = _save(power, vocabulary, catalogue)
    clauses = [
        listed([_clause(subject_of(power), theirs, power, vocabulary), save]) if theirs else "",
        _clause(THE_USER, own, power, vocabulary) if own else "",
        *(effect_words(effect, vocabulary) for effect in intended if effect.does == "note"),
    ]
    if mishaps := [effect for effect in known if effect.on_failure]:
        clauses.append(_clause(say("on a failure, the user"), mishaps, power, vocabulary))
    terms = listed([_moment(power, vocabulary), *limits_of(power, vocabulary), _test(power, vocabulary, catalogue)])
    return together(labelled(terms, listed(clauses, "; ") if known else "…"), "." if known else "")


def effect_words(effect: PowerEffect, vocabulary: Vocabulary) -> Words:
    kind = vocabulary.effects[effect.does]
    return spaced(kind.words(effect), for_rounds(effect.rounds) if kind.lasts else None)


def subject_of(power: Power) -> Words:
    within = say("within %(metres)s m", metres=power.metres) if power.metres else None
    match power.whom:
        case "self":
            return THE_USER
        case "one" if power.when == "being_hit":
            return spaced(say("the attacker"), within)
        case "one" if power.when in ("hitting", "always") or power.with_action:
            return spaced(say("the foe who is hit"), within)
        case "one":
            return spaced(ONE[power.among], within)
        case "several":
            return spaced(_several(power), within)
        case "area" if power.metres:
            reach = say("within %(radius)s m of a point up to %(far)s m away", radius=power.radius, far=power.metres)
            return spaced(EACH[power.among], reach)
        case "area":
            return spaced(EACH[power.among], say("within %(metres)s m", metres=power.radius))
    return spaced(EACH[power.whom], within)


def limits_of(power: Power, vocabulary: Vocabulary) -> list[Words]:
    limits: list[Words] = []
    if power.is_last_gasp:
        limits.append(say("once a fight"))
    elif power.uses == 1:
        limits.append(say("once a fight") if power.per == "fight" else say("once a day"))
    elif power.uses and power.per == "fight":
        limits.append(say("%(count)s times a fight", count=power.uses))
    elif power.uses:
        limits.append(say("%(count)s times a day", count=power.uses))
    if power.recharge:
        limits.append(say_count("recharging for %(count)s round", "recharging for %(count)s rounds", power.recharge))
    if power.cost:
        score = vocabulary.costs.get(power.cost_score, "")
        limits.append(say("at a cost of %(amount)s %(score)s", amount=power.cost, score=score))
    return limits


def _several(power: Power) -> Words:
    if power.among == "foes":
        return say("each of up to %(count)s foes", count=power.count)
    if power.among == "allies":
        return say("each of up to %(count)s allies", count=power.count)
    return say("each of up to %(count)s fighters", count=power.count)


def _moment(power: Power, vocabulary: Vocabulary) -> Words:
    when = say("When declared with an action") if power.with_action else WHENS[power.when]
    if power.only not in vocabulary.circumstances:
        return when
    only = vocabulary.circumstances[power.only]
    return only if power.when == "always" else listed([when, Altered(only, _uncapitalised)])


def _uncapitalised(words: str) -> str:
    return words[:1].lower() + words[1:]


def _test(power: Power, vocabulary: Vocabulary, catalogue: Catalogue) -> Words:
    if not power.test:
        return None
    trait = vocabulary.trait_name(power.test, catalogue)
    if named := vocabulary.difficulties.get(power.difficulty):
        return say("with a test of %(trait)s (%(difficulty)s)", trait=trait, difficulty=lowered(named))
    against: Words = str(power.difficulty)
    if power.resisted_by:
        rating = say("the target's %(trait)s", trait=vocabulary.trait_name(power.resisted_by, catalogue))
        against = listed([rating, against if power.difficulty else None], " + ")
    return say("with a test of %(trait)s against %(difficulty)s", trait=trait, difficulty=against)


def _save(power: Power, vocabulary: Vocabulary, catalogue: Catalogue) -> Words:
    if not power.save:
        return None
    save, against = vocabulary.trait_name(power.save, catalogue), power.save_difficulty
    if power.save_halves:
        return say("or takes only half the harm if he resists (%(save)s against %(number)s)", save=save, number=against)
    return say("unless he resists (%(save)s against %(number)s)", save=save, number=against)


def _clause(subject: Words, effects: list[PowerEffect], power: Power, vocabulary: Vocabulary) -> Words:
    *first, last = [spaced(effect_words(each, vocabulary), vocabulary.proviso(power, each)) for each in effects]
    return spaced(subject, say("%(first)s and %(last)s", first=listed(first), last=last) if first else last)

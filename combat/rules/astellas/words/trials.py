"""Tests and contests: in a line of words, as dice, and as arithmetic."""

from combat.rules.astellas.exchange import LOWEST_HIT, Contest, Throw, Trial
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.prose import Span, Words, bold, bracketed, labelled, listed, spaced, styled
from combat.rules.results import Working, by_the_gm, die, numbers, unknown_outcome, verdict
from combat.rules.words import Phrase, say

GETTING_UP = ("rally", "resist_pain", "command")


def trait(throw: Throw) -> Words:
    rating = throw.size.parts[0]
    return rating.name or GLOSSARY.term(rating.term)


def subject(tried: Trial) -> Span:
    purpose = None if tried.purpose in ("test", "technique") else GLOSSARY.term(tried.purpose)
    return spaced(listed([purpose, trait(tried.throw)]), bracketed(tried.about) if tried.about else None)


def trial_verdict(tried: Trial) -> Span:
    return verdict(tried.success, tried.ruled)


def winner(match: Contest) -> Span:
    ahead = match.first if match.lead > 0 else match.second
    words = say("%(name)s wins", name=ahead.name) if match.lead else say("A tie")
    return bold(words, by_the_gm(match.ruled), style="verdict")


def trial_words(tried: Trial) -> Span:
    opposition = spaced("×", numbers(tried.opposition)) if tried.opposition else None
    return labelled(subject(tried), styled("faces", numbers(tried.throw.faces), opposition), trial_verdict(tried))


def blind_words(throw: Throw) -> Span:
    return labelled(trait(throw), styled("faces", numbers(throw.faces)), unknown_outcome(is_ruled=not throw.faces))


def contest_words(match: Contest) -> Span:
    return spaced(_rival(match.first), "×", _rival(match.second), winner(match))


def _rival(throw: Throw) -> Span:
    return spaced(throw.name, bracketed(trait(throw)), styled("faces", numbers(throw.faces)))


def thrown(faces: list[int], state: str = "") -> Span:
    dice = [die(face, state if face >= LOWEST_HIT else f"{state} low") for face in sorted(faces, reverse=True)]
    return styled("dice", *dice)


def real_dice(is_typed: bool) -> Words:
    return styled("tag", say("Real dice")) if is_typed else None


def trial_workings(tried: Trial) -> list[Working]:
    if tried.ruled:
        return []
    section = "getting_up" if tried.purpose in GETTING_UP else "tests"
    hits = sum(face >= LOWEST_HIT for face in tried.opposition)
    return [_working(tried.throw), Working(section, say("Opposition"), spaced(f"{tried.difficulty}d6.", _hits(hits)))]


def contest_workings(match: Contest) -> list[Working]:
    return [] if match.ruled else [_working(match.first), _working(match.second)]


def _working(throw: Throw) -> Working:
    words = spaced(GLOSSARY.sum(throw.size, "d6"), _hits(throw.hits), real_dice(throw.typed))
    return Working("tests", throw.name, words)


def _hits(count: int) -> Phrase:
    return say("Dice of 4 or more: %(count)s.", count=count)

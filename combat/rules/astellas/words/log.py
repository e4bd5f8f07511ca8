"""The log's words for the events of Astellas."""

from combat.rules.astellas import events
from combat.rules.astellas.exchange import Deed, Mark, Note, Trial
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.astellas.words.exchanges import in_the_log
from combat.rules.astellas.words.notes import new_wound, note, outcome
from combat.rules.astellas.words.trials import blind_words, contest_words, trial_words
from combat.rules.prose import (
    Icon,
    Paragraph,
    Section,
    Span,
    Words,
    bold,
    heading,
    labelled,
    listed,
    paragraph,
    spaced,
    styled,
)
from combat.rules.results import distance, ruling, shared_wordings
from combat.rules.words import Phrase, say

MARKS = {
    "gain_dice": say("%(name)s: +%(amount)sd6"),
    "lose_dice": say("%(name)s: −%(amount)sd6"),
    "gain_cover": say("%(name)s: +%(amount)s Cover"),
    "lose_cover": say("%(name)s: −%(amount)s Cover"),
}

WORDINGS = shared_wordings(GLOSSARY)
WORDINGS.sentence(events.Parley, say("The sides talk before any blow."), "handshake", is_toast=True)
WORDINGS.sentence(events.TakenInHand, say("%(name)s takes in hand: %(weapon)s."))


@WORDINGS.add
def _exchanged(facts: events.Exchanged) -> Section:
    return Section(in_the_log(facts.exchange))


@WORDINGS.add
def _power_used(facts: events.PowerUsed) -> Section:
    if facts.is_fall:
        opening = note(Note("sets_off", facts.power), facts.name)
    else:
        opening = say("As the round begins, %(who)s uses %(power)s.", who=facts.name, power=facts.power)
    lines = [line for deed in facts.touched for line in _touched(deed)]
    return Section([paragraph(Icon("sparkles"), bold(opening)), *lines], is_toast=facts.is_fall)


def _touched(deed: Deed) -> list[Paragraph]:
    figures = [
        *map(trial_words, deed.trials),
        *(GLOSSARY.change(score, by.total) for score, by in deed.changes.items() if by.total),
        *map(new_wound, deed.wounds),
        *(_mark(mark) for mark in deed.marks if mark.does != "condition"),
    ]
    lines = [paragraph(labelled(bold(deed.name), listed(figures)))] if figures else []
    return lines + [paragraph(note(each, deed.name)) for each in deed.notes if each.kind != "calls"]


@WORDINGS.add
def _marched(facts: events.Marched) -> Paragraph:
    moves = [labelled(move["name"], distance(move["metres"])) for move in facts.moves]
    return paragraph(Icon("footprints"), listed(moves, "; "))


@WORDINGS.add
def _one_spot(facts: events.OneSpot) -> Paragraph:
    return paragraph(say("Two want the same spot: %(names)s.", names=listed(facts.names)))


@WORDINGS.add
def _crawled(facts: events.Crawled) -> Paragraph:
    return paragraph(say("Down, and only crawling: %(names)s.", names=listed(facts.names)))


@WORDINGS.add
def _test_asked(facts: events.TestAsked) -> Paragraph:
    words = say(
        "The GM asks %(names)s for a test of %(trait)s, at difficulty %(difficulty)s.",
        names=listed(facts.names),
        trait=facts.name or GLOSSARY.term(facts.term),
        difficulty=facts.difficulty,
    )
    return paragraph(words)


@WORDINGS.add
def _tested(facts: events.Tested) -> Paragraph:
    return paragraph(_own_trial(facts.trial), is_toast=True)


@WORDINGS.add
def _test_asked_blind(facts: events.TestAskedBlind) -> Paragraph:
    trait = facts.name or GLOSSARY.term(facts.term)
    return paragraph(say("The GM asks %(names)s for a test of %(trait)s.", names=listed(facts.names), trait=trait))


@WORDINGS.add
def _tested_blind(facts: events.TestedBlind) -> Paragraph:
    return paragraph(listed([bold(facts.throw.name), blind_words(facts.throw)]), is_toast=True)


@WORDINGS.add
def _mending(facts: events.Mending) -> Paragraph:
    return paragraph(_own_trial(facts.trial), mended(facts), is_toast=True)


def _own_trial(tried: Trial) -> Span:
    return listed([bold(tried.throw.name), trial_words(tried)])


def mended(facts: events.Mending) -> Phrase:
    if facts.severity:
        return say("The wound is at severity %(severity)s.", severity=facts.severity)
    return say("The wound is healed.")


@WORDINGS.add
def _contested(facts: events.Contested) -> Paragraph:
    return paragraph(contest_words(facts.contest), is_toast=True)


@WORDINGS.add
def _initiative_shown(facts: events.InitiativeShown) -> Paragraph:
    ranks = listed(spaced(rank["name"], rank["value"].total) for rank in facts.order)
    return paragraph(bold(labelled(say("Initiative"))), ranks, is_toast=True)


@WORDINGS.add
def _rested(facts: events.Rested) -> Section:
    return _camp(facts)


@WORDINGS.add
def _slept(facts: events.Slept) -> Section:
    return _camp(facts)


def _camp(facts: events.Rested | events.Slept) -> Section:
    lines = [paragraph(labelled(bold(each["name"]), _care(each["care"]), gains(each))) for each in facts.campers]
    return Section([heading(camp_title(facts)), *lines])


def camp_title(facts: events.Rested | events.Slept) -> Phrase:
    if isinstance(facts, events.Rested):
        return say("A short rest")
    if facts.harsh:
        return say("A harsh night. Day %(day)s dawns.", day=facts.day)
    return say("A good night. Day %(day)s dawns.", day=facts.day)


def carer(care: Trial) -> Phrase:
    return say("In the care of %(name)s.", name=care.throw.name)


def _care(care: Trial | None) -> Words:
    return spaced(carer(care), trial_words(care)) if care else None


def gains(camper: events.Camper) -> Span:
    said: list[Words] = [GLOSSARY.change(score, amount) for score, amount in camper["gains"].items() if amount]
    if camper.get("wakes"):
        said.append(say("Wakes up."))
    if camper.get("rearms"):
        said.append(say("Is armed again."))
    return spaced(*said) if said else styled("muted", say("No change."))


@WORDINGS.add
def _score_changed(facts: events.ScoreChanged) -> Paragraph:
    sort = GLOSSARY.term("harm" if facts.is_harm else "healing")
    return ruling(labelled(listed([bold(facts.name), sort]), outcome(facts)), is_toast=True)


@WORDINGS.add
def _marked(facts: events.Marked) -> Paragraph:
    until = facts.mark.until
    lasting = say("until the end of round %(number)s.", number=until) if until else say("until the GM ends it.")
    return ruling(listed([facts.name, _mark(facts.mark), lasting]), is_toast=True)


@WORDINGS.add
def _mark_cleared(facts: events.MarkCleared) -> Paragraph:
    return ruling(say("Ends for %(name)s:", name=facts.name), _mark(facts.mark), is_toast=True)


def _mark(mark: Mark) -> Span:
    if mark.does in MARKS:
        return bold(Phrase(MARKS[mark.does].message, {"name": mark.name, "amount": mark.amount}))
    if mark.does == "loosen_shield":
        return bold(labelled(mark.name, say("Loosened shield")))
    return bold(mark.name)

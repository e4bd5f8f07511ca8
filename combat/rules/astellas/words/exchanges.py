"""A round: its dice, its arithmetic, and its lines in the log."""

from collections.abc import Callable

from combat.rules.astellas.exchange import LOWEST_HIT, Deed, Die, Exchange, Pool
from combat.rules.astellas.terms import GLOSSARY
from combat.rules.astellas.words.notes import note_working, wound
from combat.rules.astellas.words.orders import order
from combat.rules.astellas.words.sentences import report
from combat.rules.astellas.words.trials import contest_words, contest_workings, real_dice, trial_words, trial_workings
from combat.rules.glossary import signed
from combat.rules.prose import (
    Icon,
    Paragraph,
    Span,
    Words,
    bold,
    bracketed,
    heading,
    labelled,
    listed,
    paragraph,
    small,
    spaced,
    styled,
)
from combat.rules.results import Working, die, numbers
from combat.rules.words import Phrase, say

# By how far the round has reached.
BEATS = {
    "declared": "",
    "rolled": "land fade",
    "cancelled": "land fade cancel",
    "covered": "land fade cancel cover",
    "done": "land fade cancel cover damage",
}
QUESTIONS = {
    "declared": say("Will the contest be taken up?"),
    "rolled": say("Whose die cancels?"),
    "cancelled": say("Who takes each die?"),
    "covered": say("Choose the outcome"),
}
HARMS = {4: "fatigue", 5: "injury", 6: "wound"}


def beats(played: Exchange) -> str:
    return BEATS[played.reached]


def in_the_log(played: Exchange) -> list[Paragraph]:
    if played.reached == "declared":
        return [_challenge(played, deed) for deed in played.deeds.values() if deed.action == "contest"]
    if played.reached != "done":
        words = say("Round %(number)s: the dice are down.", number=played.round)
        return [paragraph(Icon("dices"), words, QUESTIONS[played.reached])]
    told = report(played)
    lines = [heading(say("Round %(number)s", number=played.round))]
    for bout, sentences in told.bouts:
        rolls = [_deed_words(played, deed) for deed in bout.deeds if deed.action != "wait" or deed.pool]
        lines += [paragraph(listed(rolls, "; "), style="rolls")] if rolls else []
        lines += sentences
    return lines + told.footnotes


def _challenge(played: Exchange, deed: Deed) -> Paragraph:
    words = say(
        "Round %(number)s: %(name)s challenges %(rival)s to a contest.",
        number=played.round,
        name=deed.name,
        rival=deed.order.target,
    )
    return paragraph(Icon("scale"), words)


def _deed_words(played: Exchange, deed: Deed) -> Span:
    return spaced(
        labelled(bold(deed.name), order(deed.order)),
        _faces(deed.pool) if deed.pool else None,
        labelled(stray_shot(played, deed.strays), _faces(deed.strays)) if deed.strays else None,
        *map(trial_words, deed.trials),
        *map(contest_words, deed.contests),
    )


def stray_shot(played: Exchange, strays: Pool) -> Span:
    return spaced(say("Stray shot"), "→", played.deeds[strays.opponent].name)


def _faces(pool: Pool) -> Words:
    """In brackets, or they would run on from a name such as Bandit 2."""
    return styled("faces", bracketed(numbers(each.rolled for each in pool.dice))) if pool.dice else None


def _by_foe(pool: Pool, foe_of: Callable[[Die], str]) -> list[tuple[str, list[Die]]]:
    foes = sorted({foe_of(each) for each in pool.dice} - {""})
    return [(foe, [each for each in pool.dice if foe_of(each) == foe]) for foe in foes]


def pool_dice(pool: Pool) -> Span:
    dice = [_drawn(each) for each in pool.dice]
    return styled("dice", *(dice or [small(say("No dice"))]), real_dice(pool.typed))


def _drawn(each: Die) -> Span:
    """`data-on` is whose die it strikes out, or on whom it lands."""
    drawn = die(each.face, _state(each), each.rolled)
    if foe := each.cancelled_by or each.target:
        drawn.attributes = [*drawn.attributes, ("data-on", foe)]
    return drawn


def _state(each: Die) -> str:
    return f"{_fate(each)} worn" if each.worn else _fate(each)


def _fate(each: Die) -> str:
    if each.rolled < LOWEST_HIT:
        return "low"
    if each.cancelled_by:
        return "cancelled"
    return "hit" if each.target else ""


def deed_workings(played: Exchange, deed: Deed) -> list[Working]:
    workings = [Working("declare", say("Declared"), labelled(bold(deed.name), order(deed.order, with_weapon=True)))]
    for tried in deed.trials:
        workings += trial_workings(tried)
    for match in deed.contests:
        workings += contest_workings(match)
    if deed.pool:
        workings += _pool_workings(played, deed.pool, "pool", say("Dice pool"))
    if deed.strays:
        workings += _pool_workings(played, deed.strays, "shooting", say("Stray shot"))
    workings += [Working("damage", GLOSSARY.term(score), GLOSSARY.sum(by)) for score, by in deed.changes.items()]
    workings += [Working("damage", wound(severity)) for severity in deed.wounds]
    return workings + [note_working(each, deed.name) for each in deed.notes]


def _pool_workings(played: Exchange, pool: Pool, section: str, label: Phrase) -> list[Working]:
    def against(foe: str, words: Words) -> Span:
        return spaced(say("against %(name)s:", name=played.deeds[foe].name), words)

    workings = [Working(section, label, against(pool.opponent, GLOSSARY.sum(pool.size, "d6")))]
    for foe, dice in _by_foe(pool, lambda each: each.cancelled_by):
        workings.append(Working("cancel", say("Cancelled"), against(foe, listed(each.rolled for each in dice))))
    for foe, dice in _by_foe(pool, lambda each: each.target):
        workings.append(Working("cover", say("Cover"), _through_cover(played.deeds[foe], dice)))
    return workings


def _through_cover(victim: Deed, dice: list[Die]) -> Span:
    arrows = bracketed(signed(victim.arrow_cover), GLOSSARY.term("arrows")) if victim.arrow_cover else None
    return labelled(victim.name, GLOSSARY.sum(victim.cover), arrows, *map(_blow, dice))


def _blow(each: Die) -> Span:
    raised = each.face - each.rolled + each.worn
    return styled(
        "blow",
        each.rolled,
        f"− {each.worn}" if each.worn else None,
        f"+ {raised}" if raised > 0 else None,
        f"= {each.face}" if each.worn or each.face != each.rolled else None,
        bold(GLOSSARY.term(HARMS[each.face])),
    )

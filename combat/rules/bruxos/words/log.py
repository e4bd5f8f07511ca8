"""The log's words for the events of Bruxos & Bárbaros."""

from combat.rules.bruxos import events
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.words import rolls
from combat.rules.bruxos.words.effects import clauses, mark_name
from combat.rules.bruxos.words.orders import gait, modifier, order
from combat.rules.bruxos.words.passages import in_the_log
from combat.rules.glossary import signed
from combat.rules.prose import (
    Faces,
    Icon,
    Paragraph,
    Words,
    bold,
    bracketed,
    labelled,
    listed,
    paragraph,
    quoted,
    say_count,
    spaced,
    together,
)
from combat.rules.results import in_metres, ruling, shared_wordings, unknown_outcome, yes_or_no
from combat.rules.words import Phrase, Text, say

term = GLOSSARY.term

TENDINGS = {
    "hold": say("%(name)s takes in hand: %(weapon)s."),
    "load": say("%(name)s loads: %(weapon)s."),
    "mend": say("%(name)s mends: %(weapon)s."),
}

WORDINGS = shared_wordings(GLOSSARY)
WORDINGS.sentence(events.LuckSpent, say("%(name)s spends a point of Luck."), "clover", is_toast=True)
WORDINGS.add(in_the_log)


@WORDINGS.add
def _locked(facts: events.Locked) -> Paragraph:
    if not facts.npcs:
        return paragraph(Icon("lock"), say("Every declaration was locked before the roll."), style="muted")
    words = say_count(
        "The order of %(count)s NPC was locked before the roll.",
        "The orders of %(count)s NPCs were locked before the roll.",
        facts.npcs,
    )
    return paragraph(Icon("lock"), words, style="muted")


@WORDINGS.add
def _rolled_late(facts: events.RolledLate) -> Paragraph:
    words = say("%(name)s is back in the round, at initiative %(count)s:", name=facts.name, count=facts.count)
    return ruling(words, order(facts.order))


@WORDINGS.add
def _move_changed(facts: events.MoveChanged) -> Paragraph:
    move = gait(facts.gait, facts.moves_last) if facts.gait else term("stay")
    return paragraph(Icon("footprints"), say("%(name)s changes the move:", name=facts.name), together(move, "."))


@WORDINGS.add
def _power_noted(facts: events.PowerNoted) -> Paragraph:
    return paragraph(Icon("sparkles"), labelled(bold(facts.name), quoted(facts.words)), is_toast=True)


@WORDINGS.add
def _roll_asked(facts: events.RollAsked) -> Paragraph:
    words = say("The GM asks %(names)s for a roll:", names=listed(facts.names))
    return paragraph(words, together(rolls.asked_roll(facts), "."))


@WORDINGS.add
def _roll_asked_blind(facts: events.RollAskedBlind) -> Paragraph:
    words = say("The GM asks %(names)s for a roll:", names=listed(facts.names))
    return paragraph(words, together(rolls.blind_roll(facts.attribute), "."))


@WORDINGS.add
def _rolled_blind(facts: events.RolledBlind) -> Paragraph:
    subject = listed([bold(facts.name), term(facts.attribute)])
    thrown = Faces([facts.face], 20) if facts.face else None
    return paragraph(labelled(subject, thrown, unknown_outcome(facts.is_ruled)), is_toast=True)


@WORDINGS.add
def _tested(facts: events.Tested) -> Paragraph:
    return paragraph(rolls.trial(facts.trial), is_toast=True)


@WORDINGS.add
def _saved(facts: events.Saved) -> Paragraph:
    return paragraph(rolls.save(facts.save), is_toast=True)


@WORDINGS.add
def _tended(facts: events.Tended) -> Paragraph:
    return paragraph(Phrase(TENDINGS[facts.does].message, {"name": facts.name, "weapon": facts.weapon}))


@WORDINGS.add
def _hurdle_set(facts: events.HurdleSet) -> Paragraph:
    hurdle = facts.hurdle
    return paragraph(labelled(rolls.whose_way(hurdle), quoted(hurdle.words), rolls.hurdle_test(hurdle)))


@WORDINGS.add
def _hurdle_dropped(facts: events.HurdleDropped) -> Paragraph:
    return paragraph(say("No longer an obstacle:"), quoted(facts.words))


def _ruling_on(name: Text, subject: Words, *words: Words) -> Paragraph:
    return ruling(labelled(listed([name, subject]), *words))


@WORDINGS.add
def _ruled(facts: events.Ruled) -> Paragraph:
    return _ruling_on(facts.name, term(facts.term), bold(term(facts.value)))


@WORDINGS.add
def _melee_set(facts: events.MeleeSet) -> Paragraph:
    if facts.on:
        return ruling(say("%(name)s and %(other)s are in melee.", name=facts.name, other=facts.other))
    return ruling(say("%(name)s and %(other)s are no longer in melee.", name=facts.name, other=facts.other))


@WORDINGS.add
def _marked(facts: events.Marked) -> Paragraph:
    amount = signed(facts.mark.amount) if facts.mark.amount else None
    return _ruling_on(facts.name, None, bold(mark_name(facts.mark), amount))


@WORDINGS.add
def _terms_attached(facts: events.TermsAttached) -> Paragraph:
    words = quoted(facts.words) if facts.words else None
    return _ruling_on(facts.name, words, bold(facts.terms.name), None if facts.terms.secret else clauses(facts.terms))


@WORDINGS.add
def _modifier_set(facts: events.ModifierSet) -> Paragraph:
    return _ruling_on(facts.name, modifier(facts.modifier), bold(yes_or_no(facts.on)))


@WORDINGS.add
def _rerolled(facts: events.Rerolled) -> Paragraph:
    rolled = facts.initiative
    new_die = spaced(term("initiative_die"), bold(f"d{rolled.sides}"), bracketed(rolled.face))
    return _ruling_on(facts.name, new_die, term("initiative"), facts.before, "→", bold(rolled.value.total))


@WORDINGS.add
def _area_set(facts: events.AreaSet) -> Paragraph:
    caught = listed(facts.caught) if facts.caught else say("Nobody")
    return _ruling_on(facts.name, term("area"), bold(in_metres(facts.metres)), "→", caught)

"""The words for traps, and for rolls that are applied."""

from combat.commands.pins import events
from combat.narration.rolls import workings
from combat.rules.prose import Icon, Paragraph, Section, bold, listed, paragraph
from combat.rules.results import ruling
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()
WORDINGS.sentence(events.Caught, say("%(name)s steps on a trap: %(trap)s."), "triangle-alert", is_toast=True)
WORDINGS.sentence(events.StoppedShort, say("%(name)s stops short. Wait for the GM."), "hourglass", is_toast=True)
WORDINGS.sentence(events.GoesOn, say("%(name)s may go on."), "footprints", is_toast=True)
WORDINGS.sentence(events.Unaffected, say("It changes nothing for %(name)s."), style="muted")


@WORDINGS.add
def _sprung(facts: events.Sprung) -> Section:
    words = say("A trap springs on %(names)s:", names=listed(facts.names))
    opening = paragraph(Icon("triangle-alert"), words, bold(facts.trap), is_toast=True)
    return Section([opening, *workings([facts.result] if facts.result else [])], "chat")


@WORDINGS.add
def _let_pass(facts: events.LetPass) -> Paragraph:
    return ruling(say("The trap %(trap)s lets %(names)s pass.", trap=facts.trap, names=listed(facts.names)))


@WORDINGS.add
def _trap_set(facts: events.TrapSet) -> Paragraph:
    if facts.is_armed:
        return ruling(say("The trap %(trap)s is armed again.", trap=facts.trap))
    return ruling(say("The trap %(trap)s is disarmed.", trap=facts.trap))


@WORDINGS.add
def _roll_applied(facts: events.RollApplied) -> Paragraph:
    names = listed(facts.names)
    if facts.heals:
        return ruling(say("A roll of %(amount)s is applied to %(names)s as healing.", amount=facts.amount, names=names))
    return ruling(say("A roll of %(amount)s is applied to %(names)s as harm.", amount=facts.amount, names=names))

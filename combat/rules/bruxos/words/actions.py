"""The lines of a passage that tell what fighters do."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.words import rolls
from combat.rules.bruxos.words.effects import effect, mark_name, outcome, outcomes
from combat.rules.bruxos.words.orders import order
from combat.rules.glossary import signed
from combat.rules.prose import (
    Icon,
    Paragraph,
    Span,
    Words,
    bold,
    bracketed,
    labelled,
    listed,
    lowered,
    paragraph,
    quoted,
    small,
    spaced,
    styled,
    together,
)
from combat.rules.results import in_metres
from combat.rules.wordings import Wordings
from combat.rules.words import say

term = GLOSSARY.term

UNSIGNED = ("damage", "wound", "heal", "bleed")

WORDINGS = Wordings()
sentence = WORDINGS.sentence

sentence(lines.Held, say("%(name)s was caught in melee before moving, and stays."))
sentence(lines.Engaged, say("%(name)s was caught in melee before moving, and chooses to withdraw."))
sentence(lines.Bolted, say("%(name)s makes a run for it, and can be shot or caught until the round ends."), "flag-off")
sentence(lines.Cornered, say("%(name)s has no way out."), style="grave")
sentence(lines.Overtaken, say("%(name)s was stopped, and does not get away."))
sentence(lines.Untargeted, say("%(name)s named no target, so the blow strikes nobody."), style="muted")
sentence(lines.AidInVain, say("The aid of %(name)s can do nothing for %(target)s at this moment."), style="muted")


@WORDINGS.add
def _tested(line: lines.Tested) -> Paragraph:
    return paragraph(rolls.trial(line.trial))


@WORDINGS.add
def _saved(line: lines.Saved) -> Paragraph:
    return paragraph(rolls.save(line.save))


@WORDINGS.add
def _acted(line: lines.Acted) -> Paragraph:
    return paragraph(labelled(bold(line.name), order(line.order)))


@WORDINGS.add
def _under_way(line: lines.UnderWay) -> Paragraph:
    return paragraph(bold(line.name), say("is still at it:"), order(line.order))


@WORDINGS.add
def _action_lost(line: lines.ActionLost) -> Paragraph:
    return paragraph(say("%(name)s loses the action.", name=line.name), line.cause, style="muted")


@WORDINGS.add
def _change_tried(line: lines.ChangeTried) -> Paragraph:
    result = order(line.order) if line.trial.success else say("The declared action stands.")
    return paragraph(rolls.trial(line.trial), result)


@WORDINGS.add
def _moved(line: lines.Moved) -> Paragraph:
    """The metres that he went are known on a map, and with none when he moves to or from someone."""
    went = getattr(line, "went", None)
    move = [
        term(line.gait),
        say("up to %(metres)s m", metres=int(line.metres)) if went is None else in_metres(round(went)),
        say("towards %(name)s", name=line.towards) if went and line.towards else None,
        say("out of the melee") if line.leaves else None,
    ]
    return paragraph(Icon("footprints"), labelled(bold(line.name), together(listed(move), ".")))


@WORDINGS.add
def _gave_up(line: lines.GaveUp) -> Paragraph:
    if line.how == "flee":
        return paragraph(Icon("flag-off"), say("%(name)s flees.", name=line.name), style="grave")
    return paragraph(Icon("flag-off"), say("%(name)s surrenders.", name=line.name), style="grave")


@WORDINGS.add
def _blow_struck(line: lines.BlowStruck) -> Paragraph:
    blow = line.blow
    dice = small(blow.weapon_name, rolls.attack(blow), rolls.damage_dice(blow))
    return paragraph(rolls.hit_or_miss(blow), dice, *rolls.remarks(blow))


def pick(line: lines.Picked) -> Span:
    return spaced(
        quoted(line.words),
        outcome(line.outcome) if line.outcome else say("No further effect."),
        outcomes(getattr(line, "also", [])),
    )


@WORDINGS.add
def _picked(line: lines.Picked) -> Paragraph:
    return paragraph(styled(f"natural {line.table}", bold(listed([line.name, term(line.table)]))), pick(line))


@WORDINGS.add
def _burst(line: lines.Burst) -> Paragraph:
    if line.caught:
        return paragraph(Icon("flame"), say("It catches %(names)s.", names=listed(line.caught)))
    return paragraph(Icon("flame"), say("It catches nobody who is in the fight."))


@WORDINGS.add
def _affected(line: lines.Affected) -> Paragraph:
    if line.does == "damage":
        words = say("Damage to %(name)s: %(amount)s", name=line.name, amount=line.throw.total)
        return paragraph(words, rolls.thrown(line.throw, "harm"))
    does = effect(line.does, _amount(line), line.rounds)
    return paragraph(labelled(bold(line.name), does, rolls.thrown(line.throw, "harm")))


def _amount(line: lines.Affected) -> str:
    if not (line.throw.faces or line.throw.total):
        return ""
    return str(line.throw.total) if line.does in UNSIGNED else signed(line.throw.total)


@WORDINGS.add
def _unaffected(line: lines.Unaffected) -> Paragraph:
    words = say("%(name)s: “%(effect)s” changes nothing.", name=line.name, effect=term(line.does))
    return paragraph(words, style="muted")


@WORDINGS.add
def _expired(line: lines.Expired) -> Paragraph:
    words = say("%(name)s: “%(effect)s” wears off.", name=line.name, effect=mark_name(line.mark))
    return paragraph(words, style="muted")


@WORDINGS.add
def _morale_tested(line: lines.MoraleTested) -> Paragraph:
    cause = bracketed(lowered(term(line.cause))) if line.cause else None
    held = say("Holding firm: %(names)s.", names=listed(line.held)) if line.held else None
    return paragraph(
        Icon("flag"),
        labelled(spaced(bold(term("terrify")), cause), _morale_throw(line)),
        styled("grave outcome", _broken(line)),
        styled("outcome", held),
    )


def _morale_throw(line: lines.MoraleTested) -> Words:
    if not line.throw:
        return together(say("the GM's word"), ".")
    modifier = spaced(term("morale"), signed(line.modifier)) if line.modifier else None
    return styled("rolled", rolls.thrown(line.throw), styled("", together(listed([line.throw.total, modifier]), ".")))


def _broken(line: lines.MoraleTested) -> Words:
    if not line.broken:
        return None
    if line.fate == "flee":
        return say("Routed: %(names)s.", names=listed(line.broken))
    return say("Surrendering: %(names)s.", names=listed(line.broken))

"""The lines of a passage that tell of harm, healing, falling and getting up."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.words.effects import sequela
from combat.rules.bruxos.words.rolls import thrown
from combat.rules.glossary import signed
from combat.rules.prose import (
    Faces,
    Icon,
    Paragraph,
    Span,
    bold,
    bracketed,
    labelled,
    listed,
    paragraph,
    say_count,
    spaced,
    styled,
)
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

WORDINGS = Wordings()
WORDINGS.sentence(lines.Bled, say("%(name)s bleeds."), "droplet")
WORDINGS.sentence(lines.Aided, say("%(name)s gives aid to %(target)s."), "bandage")
WORDINGS.sentence(lines.Woke, say("%(name)s wakes."), "sun")


def changes(**amounts: int) -> Span:
    """By score."""
    return spaced(*(GLOSSARY.change(score, amount) for score, amount in amounts.items() if amount))


def _of_unknown_scores(amount: int) -> Span:
    """An NPC's loss or gain is not split between his scores. HP are Resistance and Blood together."""
    words = say("%(amount)s HP", amount=signed(amount))
    return Span([Icon("droplet"), words], "", tag="span", style="change", attributes=[("data-icon", "droplet")])


def has_attacker(line: lines.Harmed) -> bool:
    by = getattr(line, "by", "")
    return bool(by) and by != line.who


@WORDINGS.add
def harmed(line: lines.Harmed) -> Paragraph:
    loss = _loss(line)
    if not has_attacker(line):
        if loss is None:
            return paragraph(say("%(name)s has nothing left to lose.", name=line.name))
        return paragraph(labelled(bold(say("%(name)s takes damage", name=line.name)), loss))
    if loss is None:
        words = say("%(name)s hits %(target)s, who has nothing left to lose.", name=line.by_name, target=line.name)
        return paragraph(words)
    return paragraph(labelled(bold(say("%(name)s wounds %(target)s", name=line.by_name, target=line.name)), loss))


def _loss(line: lines.Harmed) -> Span | None:
    if line.split and any(line.split.values()):
        return changes(resistance=-line.split["resistance"], blood=-line.split["blood"])
    if line.split or not line.damage:
        return None
    direct = bracketed(say("straight to Blood")) if line.is_direct else None
    return spaced(_of_unknown_scores(-line.damage), direct)


@WORDINGS.add
def _healed(line: lines.Healed) -> Paragraph:
    return paragraph(_gain(line), thrown(line.throw) if line.throw else None)


def _gain(line: lines.Healed) -> Span:
    recovers = bold(say("%(name)s recovers", name=line.name))
    if line.gained and line.split:
        return labelled(recovers, changes(blood=line.split["blood"], resistance=line.split["resistance"]))
    if line.gained:
        return labelled(recovers, _of_unknown_scores(line.gained))
    if line.is_drained:
        return spaced(bold(line.name), say("gains nothing from healing: at 0 Blood, only aid can help."))
    return spaced(bold(line.name), say("gains nothing from healing."))


def fall(line: lines.Fell) -> Span:
    turns = line.turns or 0
    if line.is_dying:
        words = spaced(Icon("heart-crack"), say("%(name)s falls, dying.", name=line.name))
        clock = say_count("Aid must come within %(count)s turn.", "Aid must come within %(count)s turns.", turns)
    else:
        words = spaced(Icon("moon"), say("%(name)s is knocked out.", name=line.name))
        clock = say_count("It lasts %(count)s turn.", "It lasts %(count)s turns.", turns)
    return spaced(styled("grave", words), clock if turns else None)


@WORDINGS.add
def _fell(line: lines.Fell) -> Paragraph:
    return paragraph(fall(line), styled("muted", say("The declared action is lost.")) if line.loses_action else None)


@WORDINGS.add
def _died(line: lines.Died) -> Paragraph:
    if line.cause == "time":
        return paragraph(Icon("skull"), say("%(name)s dies: no aid came in time.", name=line.name), style="grave")
    return paragraph(Icon("skull"), say("%(name)s dies.", name=line.name), style="grave")


@WORDINGS.add
def _rescued(line: lines.Rescued) -> Paragraph:
    if getattr(line, "luck", 1):
        return _saved(say("%(name)s lives, and will wake in an hour with 1 Blood and 1 Luck less.", name=line.name))
    return _saved(say("%(name)s lives, and will wake in an hour with 1 Blood.", name=line.name))


@WORDINGS.add
def _revived(line: lines.Revived) -> Paragraph:
    return _saved(say("%(name)s is brought back to life, with a sequela.", name=line.name))


def _saved(words: Phrase) -> Paragraph:
    return paragraph(bold(Icon("heart-pulse"), words, style="saved"))


@WORDINGS.add
def _scarred(line: lines.Scarred) -> Paragraph:
    place = Faces([line.place_face], 8, "dark") if line.place_face else None
    dice = styled("rolled", Faces([line.face], 12, "dark"), place)
    return paragraph(labelled(listed([bold(line.name), GLOSSARY.term("sequela")]), dice, sequela(line.sequela)))

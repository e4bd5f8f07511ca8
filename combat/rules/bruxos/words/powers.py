"""Powers in words: what one does, and the lines of a passage that tell of its use."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.terms import GLOSSARY
from combat.rules.bruxos.vocabulary import VOCABULARY
from combat.rules.catalogue import Catalogue
from combat.rules.powers.power import WHENS, Powered
from combat.rules.powers.sentences import sentence_of
from combat.rules.powers.vocabulary import for_rounds
from combat.rules.prose import Icon, Paragraph, Words, bold, bracketed, labelled, listed, lowered, paragraph, small
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

WORDINGS = Wordings()
WORDINGS.sentence(lines.Unharmed, say("%(name)s takes no harm."), "shield", style="muted")
WORDINGS.sentence(lines.Called, say("%(name)s calls %(number)s × %(npc)s."), "users", style="grave")
WORDINGS.sentence(lines.Interrupted, say("%(name)s is interrupted, and loses %(power)s."), style="grave")


def power_sentence(entry: Powered) -> Words:
    return sentence_of(entry.power, VOCABULARY, Catalogue())


@WORDINGS.add
def _used(line: lines.PowerUsed) -> Paragraph:
    moment = small(bracketed(lowered(WHENS[line.when]))) if line.when != "declared" else None
    nobody = say("It reaches nobody.") if line.in_vain else None
    return paragraph(Icon("sparkles" if line.is_spell else "zap"), bold(_use(line)), moment, nobody)


def _use(line: lines.PowerUsed) -> Phrase:
    name, power, targets = line.name, line.power, listed(line.at)
    if line.is_spell and line.at:
        return say("%(name)s casts %(power)s on %(targets)s.", name=name, power=power, targets=targets)
    if line.is_spell:
        return say("%(name)s casts %(power)s.", name=name, power=power)
    if line.at:
        return say("%(name)s uses %(power)s on %(targets)s.", name=name, power=power, targets=targets)
    return say("%(name)s uses %(power)s.", name=name, power=power)


@WORDINGS.add
def _paid(line: lines.Paid) -> Paragraph:
    return paragraph(labelled(say("%(name)s pays", name=line.name), GLOSSARY.change(line.score, -line.amount)))


@WORDINGS.add
def _conditioned(line: lines.Conditioned) -> Paragraph:
    return paragraph(labelled(bold(line.name), line.condition, for_rounds(line.rounds)))


@WORDINGS.add
def _pushed(line: lines.Pushed) -> Paragraph:
    if not line.metres:
        return paragraph(say("%(name)s is pushed, and has nowhere to go.", name=line.name), style="muted")
    return paragraph(say("%(name)s is pushed %(metres)s m.", name=line.name, metres=max(1, round(line.metres))))

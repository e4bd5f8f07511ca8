"""The lines of a passage that tell of a chase, and of time passing."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.state import HOUR, TURN
from combat.rules.bruxos.words.bodies import changes
from combat.rules.prose import (
    LINE_BREAK,
    Faces,
    Icon,
    Paragraph,
    Span,
    bold,
    listed,
    paragraph,
    say_count,
    spaced,
    styled,
)
from combat.rules.results import side_name
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()
WORDINGS.sentence(lines.LeftBehind, say("%(name)s is left behind, and is out of the chase."))
WORDINGS.sentence(lines.DroppedOut, say("%(name)s is out of the chase."))
WORDINGS.sentence(
    lines.LegRun,
    say("The quarry runs %(quarry)s m and the pursuers %(pursuers)s m. The lead is %(lead)s m."),
    "footprints",
)


@WORDINGS.add
def _pursuit_rolled(line: lines.PursuitRolled) -> Paragraph:
    has_pursuers = line.follows and hasattr(line, "by")
    leaving = say("Leaving the fight to pursue: %(names)s.", names=listed(line.by)) if has_pursuers else None
    return paragraph(
        bold(say("In flight: %(side)s.", side=side_name(line.side))),
        say("Chance of pursuit: %(chance)s in 100.", chance=line.chance),
        Faces([line.face], 100) if line.face else None,
        bold(say("They give chase!") if line.follows else say("Nobody follows."), style="outcome"),
        styled("outcome", leaving),
    )


@WORDINGS.add
def _chase_ended(line: lines.QuarryCaught) -> Paragraph:
    """Any end of a chase. Only some have that class's further facts."""
    if not line.names:
        return paragraph(bold(say("The chase is over.")))
    names = listed(line.names)
    return paragraph(
        bold(say("Caught: %(names)s.", names=names) if line.caught else say("Got away: %(names)s.", names=names)),
        say("The fight is on again with: %(names)s.", names=listed(line.by)) if hasattr(line, "by") else None,
        say("The GM puts them where they belong on the map.") if getattr(line, "is_mapped", False) else None,
    )


@WORDINGS.add
def _time_passed(line: lines.TimePassed) -> Paragraph:
    hours, rest = divmod(line.turns * TURN, HOUR)
    if not rest:
        return paragraph(Icon("hourglass"), say_count("%(count)s hour passes.", "%(count)s hours pass.", hours))
    return paragraph(Icon("hourglass"), say_count("%(count)s turn passes.", "%(count)s turns pass.", line.turns))


@WORDINGS.add
def _rested(line: lines.Rested) -> Paragraph:
    gains = [
        spaced(LINE_BREAK, gain["name"], changes(resistance=gain["resistance"], blood=gain["blood"]))
        for gain in line.gains
        if gain["resistance"] or gain["blood"]
    ]
    return paragraph(_rest(line), *gains)


def _rest(line: lines.Rested) -> Span:
    if getattr(line, "nights", 1) > 1:
        return bold(Icon("moon"), say("%(count)s nights' sleep.", count=line.nights))
    if line.night:
        return bold(Icon("moon"), say("A good night's sleep."))
    return bold(Icon("wind"), say("An hour's rest."))

"""The words for approving sheets and gaining levels."""

from combat import shapes
from combat.commands.growth import events
from combat.rules.catalogue import Catalogue
from combat.rules.differences import NOTHING, POWER, Line, as_it_is, in_words
from combat.rules.game import Game
from combat.rules.games import GAMES
from combat.rules.glossary import signed
from combat.rules.powers.power import Power
from combat.rules.powers.sentences import sentence_of
from combat.rules.prose import Faces, Icon, Paragraph, Section, Words, bold, labelled, listed, paragraph, quoted, spaced
from combat.rules.wordings import Wordings
from combat.rules.words import say

WORDINGS = Wordings()
WORDINGS.sentence(events.Withdrawn, say("%(by)s withdrew a request about %(name)s."), "undo-2")

CONTROLS = {
    "free": say("Players now change their sheets freely."),
    "approval": say("Changes to sheets now wait for the GM's approval."),
    "locked": say("Sheets are now locked."),
}


@WORDINGS.add
def _figures_changed(facts: events.FiguresChanged) -> Paragraph:
    game, word = GAMES[facts.game], as_it_is if facts.is_new else in_words
    kinds: dict[str, type] = {key: kind.shape for key, kind in game.kinds.items()}
    shape = (kinds | {"sheet": game.sheet, "world": game.world})[facts.of]
    lines = listed((_power(game, each) if each["field"] == POWER else word(shape, each) for each in facts.lines), " · ")
    return paragraph(Icon("pencil"), labelled(facts.name, lines) if facts.name else lines)


def _power(game: Game, line: Line) -> Words:
    before, after = (shapes.load(Power, each) for each in (line["before"], line["after"]))
    said = [
        quoted(sentence_of(each, game.powers, Catalogue())) if each.effects else NOTHING for each in (before, after)
    ]
    return listed(said, " → ")


@WORDINGS.add
def _control_set(facts: events.ControlSet) -> Paragraph:
    return paragraph(Icon("scale"), CONTROLS[facts.control], style="ruling")


@WORDINGS.add
def _advancement_set(facts: events.AdvancementSet) -> Paragraph:
    words = say("The house rules for levels were changed.") if facts.is_on else say("Advancement was switched off.")
    return paragraph(Icon("scale"), words, style="ruling")


@WORDINGS.add
def _asked(facts: events.Asked) -> Paragraph:
    wishes = {
        "new": say("%(by)s asks the GM to let %(name)s join the party.", by=facts.by, name=facts.name),
        "edit": say("%(by)s asks the GM to approve changes to %(name)s.", by=facts.by, name=facts.name),
        "level": say("%(by)s asks the GM to approve a level for %(name)s.", by=facts.by, name=facts.name),
    }
    return paragraph(Icon("hourglass"), wishes[facts.wish], is_toast=True)


@WORDINGS.add
def _answered(facts: events.Answered) -> Paragraph:
    if facts.is_approved:
        return paragraph(
            Icon("check"), say("The GM approved the request about %(name)s.", name=facts.name), is_toast=True
        )
    words = say("The GM declined the request about %(name)s.", name=facts.name)
    return paragraph(Icon("x"), words, quoted(facts.reason), is_toast=True)


@WORDINGS.add
def _experience_awarded(facts: events.ExperienceAwarded) -> Section:
    totals = listed(spaced(each["name"], str(each["before"]), "→", bold(str(each["after"]))) for each in facts.earners)
    award = labelled(say("Experience"), bold(signed(facts.amount)), quoted(facts.reason))
    paragraphs = [paragraph(Icon("sparkles"), award, is_toast=True), paragraph(totals)]
    if ready := [each["name"] for each in facts.earners if each["has_enough"]]:
        paragraphs.append(paragraph(Icon("chevrons-up"), say("Enough for a level: %(names)s.", names=listed(ready))))
    return Section(paragraphs)


@WORDINGS.add
def _level_gained(facts: events.LevelGained) -> Paragraph:
    rolls = [Faces(each["faces"], each["sides"]) for each in facts.rolls]
    words = say("%(name)s reaches level %(level)s.", name=facts.name, level=facts.level)
    return paragraph(Icon("chevrons-up"), words, *rolls, is_toast=True)

"""The words for approving sheets and gaining levels."""

from combat.commands.growth import events
from combat.rules.differences import as_it_is, in_words
from combat.rules.games import GAMES
from combat.rules.glossary import signed
from combat.rules.prose import Faces, Icon, Paragraph, Section, bold, labelled, listed, paragraph, quoted, spaced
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
    shapes: dict[str, type] = {key: kind.shape for key, kind in game.kinds.items()}
    shape = (shapes | {"sheet": game.sheet, "world": game.world})[facts.of]
    lines = listed((word(shape, line) for line in facts.lines), " · ")
    return paragraph(Icon("pencil"), labelled(facts.name, lines) if facts.name else lines)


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
    rolls = [
        spaced(f"{len(each['faces'])}d{each['sides']}", Faces(each["faces"], each["sides"])) for each in facts.rolls
    ]
    words = say("%(name)s reaches level %(level)s.", name=facts.name, level=facts.level)
    return paragraph(Icon("chevrons-up"), words, *rolls, is_toast=True)

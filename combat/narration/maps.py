"""The words for what happens on a map."""

from combat.commands import events
from combat.display.map_words import MAP_OPTIONS, SIGHT_MODES
from combat.rules.lamps import LAMPS
from combat.rules.prose import Icon, Paragraph, Words, labelled, listed, paragraph, spaced
from combat.rules.results import distance, ruling, yes_or_no
from combat.rules.wordings import Wordings
from combat.rules.words import Phrase, say

RULINGS = {
    "put": say("The GM moved %(names)s by hand."),
    "waived": say("The GM waived this round's movement limit for %(names)s."),
    "limited": say("The movement limit holds again for %(names)s."),
    "revealed": say("Revealed on the map: %(names)s."),
    "raised": say("On their feet again: %(names)s."),
    "hid": say("Hidden on the map: %(names)s."),
    "placed": say("Placed on the map: %(names)s."),
    "overruled": say("The GM ruled on what lies between %(names)s:"),
    "caught": say("The burst also catches %(names)s, outside the fight."),
}
SIGHTS = {"clear": say("clear line"), "blocked": say("blocked")}

WORDINGS = Wordings()
WORDINGS.sentence(events.MoveOrdered, say("The GM decided %(name)s's move."), "scale", "ruling", is_toast=True)
WORDINGS.sentence(events.ExploredForgotten, say("The party has forgotten what it had explored."), "eye-off")
WORDINGS.sentence(events.DoorOpened, say("A door swings open."), "door-open")
WORDINGS.sentence(events.SecretDoorFound, say("A secret door is found!"), "key-round", is_toast=True)
WORDINGS.sentence(events.StairsTaken, say("The party takes the stairs."), "stairs", is_toast=True)


@WORDINGS.add
def _sight_set(facts: events.SightSet) -> Paragraph:
    return paragraph(Icon("eye"), labelled(say("Sight"), SIGHT_MODES[facts.mode]), is_toast=True)


@WORDINGS.add
def _option_switched(facts: events.MapOptionSwitched) -> Paragraph:
    return paragraph(Icon("map"), labelled(MAP_OPTIONS[facts.option], yes_or_no(facts.on)), is_toast=True)


@WORDINGS.add
def _sighted(facts: events.Sighted) -> Paragraph:
    return paragraph(Icon("eye"), say("In sight: %(names)s.", names=listed(facts.names)), is_toast=True)


@WORDINGS.add
def _halted(facts: events.Halted) -> Paragraph:
    if facts.has_met_someone:
        return paragraph(Icon("eye"), say("%(name)s stops: someone is there.", name=facts.name), is_toast=True)
    return paragraph(Icon("footprints"), say("%(name)s stops: the way is shut.", name=facts.name), is_toast=True)


@WORDINGS.add
def _lamp_worked(facts: events.LampWorked) -> Paragraph:
    if facts.on:
        lamp = LAMPS[facts.lamp].name if facts.lamp in LAMPS else facts.lamp
        return paragraph(Icon("flame"), labelled(say("%(name)s makes light", name=facts.name), lamp))
    return paragraph(Icon("flame"), say("%(name)s puts the light out.", name=facts.name))


@WORDINGS.add
def _map_shown(facts: events.MapShown) -> Paragraph:
    words = say("A map is laid on the table.") if facts.on else say("The map is put away.")
    return paragraph(Icon("map"), words, is_toast=True)


@WORDINGS.add
def _door_worked(facts: events.DoorWorked) -> Paragraph:
    if facts.is_open:
        return paragraph(say("%(name)s opens a door.", name=facts.name))
    return paragraph(say("%(name)s closes a door.", name=facts.name))


@WORDINGS.add
def _ruled(facts: events.SpanOverruled) -> Paragraph:
    """Any ruling on the map. Only one on a span has that class's further facts."""
    words = Phrase(RULINGS[facts.what].message, {"names": listed(facts.names)})
    if facts.what == "caught":
        return paragraph(Icon("flame"), words)
    return ruling(words, _span(facts) if facts.what == "overruled" else None)


def _span(facts: events.SpanOverruled) -> Words:
    if facts.metres is None and not facts.sight and not facts.is_line_clear:
        return say("As the map has it")
    return spaced(
        None if facts.metres is None else distance(facts.metres),
        SIGHTS.get(facts.sight or ""),
        say("No ally in the way") if facts.is_line_clear else None,
    )

"""Puts a change on the record: in the log, with before and after, and in the sheet's history."""

from django.utils import timezone

from combat import shapes
from combat.commands.growth import events
from combat.models import Character, Seat
from combat.rules.careers import Milestone
from combat.rules.differences import POWER, Difference, differences, is_asked, lines_of
from combat.rules.facts import EventFacts
from combat.rules.play import Event, Play
from combat.rules.secret_entries import known_to
from combat.rules.words import Text
from combat.store import careers
from combat.store.table import Table


def tell_of_sheet(table: Table, play: Play, who: str, changes: list[Difference], is_new: bool = False) -> None:
    """Players are told of the party's sheets, less whatever names a secret entry, and nothing of an NPC's."""
    game, character = table.game, table.scene.characters[who]
    if lines := lines_of(game.sheet, changes, table.scene.catalogue):
        play.confide(events.FiguresChanged(game=game.key, of="sheet", lines=lines, is_new=is_new))
    if character.is_npc or character.is_retired or is_new:
        return
    if lines := lines_of(game.sheet, changes, known_to(table.scene.catalogue)):
        play.events.append(Event.of(events.FiguresChanged(game=game.key, of="sheet", lines=lines), "players"))


def figures_changed(table: Table, of: str, before: object, after: object, name: Text = "") -> list[EventFacts]:
    """For whatever has a form and no player: an entry, a template or the rulings. Empty if nothing differs."""
    shape = type(after)
    changes = differences(shape, shapes.dump(before), shapes.dump(after))
    if any(each.field == POWER for each in changes):  # its sentence says what the rows do
        changes = [each for each in changes if not isinstance(each.after, list)]
    lines = lines_of(shape, [each for each in changes if is_asked(shape, each.field)], table.scene.catalogue)
    return [events.FiguresChanged(game=table.game.key, of=of, lines=lines, name=name)] if lines else []


def remember(table: Table, who: str, milestone: Milestone, experience: int | None = None) -> None:
    """Only the party's sheets keep a history."""
    if table.rows[who].role != Character.Role.PLAYER:
        return
    career = careers.career_of(table.rows[who])
    milestone.day = timezone.localdate().isoformat()
    career.remember(milestone)
    if experience is not None:
        career.experience = experience
    careers.keep_career(table, who, career)


def tell_both(table: Table, play: Play, who: str, facts: EventFacts) -> None:
    """What passes between the GM and a character's player."""
    play.confide(facts)
    holder: Seat | None = table.holder(who)
    if holder and not holder.is_gm:
        play.tell_only([holder.pk], facts)

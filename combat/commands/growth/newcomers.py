"""How a character who has just been made joins the party, or waits for the GM."""

from collections.abc import Sequence

from combat.commands import events
from combat.commands.growth.asking import ask
from combat.commands.growth.control import check_unlocked, needs_approval
from combat.commands.growth.record import remember, tell_of_sheet
from combat.models import Seat
from combat.rules.careers import Milestone, Request
from combat.rules.differences import Difference, differences
from combat.rules.facts import EventFacts
from combat.rules.game import Game
from combat.rules.play import Play
from combat.rules.prose import Words
from combat.rules.refusals import Refusal
from combat.rules.words import say
from combat.store import careers
from combat.store.table import Table

MOST_WAITING = 5  # of one player's


def admit(
    table: Table, seat: Seat, play: Play, who: str, doubts: Sequence[Words] = (), told: EventFacts | None = None
) -> bool:
    """Call it after `Table.create`. Returns whether he has joined, which the log tells with `told`, or as created.

    One who waits stays retired, so nothing in play has to know of him. With `doubts` he waits even if sheets are free.
    """
    check_unlocked(table.campaign, seat)
    if needs_approval(table.campaign, seat) or (doubts and not seat.is_gm):
        _check_room_to_wait(table, seat, who)
        table.scene.characters[who].is_retired = True
        ask(table, play, who, Request(play.new_id(), "new", seat.name))
        return False
    careers.drop_request(table, who, "new")
    welcome(table, play, who, seat.name, told=told)
    return True


def _check_room_to_wait(table: Table, seat: Seat, who: str) -> None:
    others = table.campaign.characters.filter(seat=seat, has_requests=True, is_retired=True).exclude(key=who)
    if sum(map(careers.is_newcomer, others)) >= MOST_WAITING:
        raise Refusal(say("%(count)s characters of yours already wait for the GM. Withdraw one.", count=MOST_WAITING))


def welcome(table: Table, play: Play, who: str, by: str, approved_by: str = "", told: EventFacts | None = None) -> None:
    character = table.scene.characters[who]
    character.is_retired = False
    play.tell(told or events.Created(name=character.name, by=by))
    figures = whole_sheet(table.game, character.sheet)
    tell_of_sheet(table, play, who, figures, is_new=True)
    if not careers.career_of(table.rows[who]).history:  # one who came from a file has his own
        remember(table, who, Milestone("new", by, changes=figures, approved_by=approved_by))


def whole_sheet(game: Game, sheet: object) -> list[Difference]:
    """Every number that is not 0, and whatever else is not as on a blank sheet."""
    blank = careers.plain_sheet("", game.sheet())
    emptied = {name: 0 if type(value) is int else value for name, value in blank.items()}
    return differences(game.sheet, emptied, careers.plain_sheet("", sheet))

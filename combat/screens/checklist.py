"""A new GM's first steps, each ticked from the campaign's own state. The roster shows them only between fights."""

from typing import NamedTuple, TypedDict

from combat.models import Seat
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store.changes import STEP


class Ticks(NamedTuple):
    players: bool
    heroes: bool
    encounter: bool
    fight: bool
    evening: bool


class Checklist(TypedDict):
    seat: str
    done: Ticks
    has_party: bool
    is_in_fight: bool


@reads()
def _has_an_encounter(view: TableView) -> bool:
    return view.table.campaign.encounters.filter(is_retired=False).exists()


@reads()
def _has_closed_an_evening(view: TableView) -> bool:
    return view.table.campaign.evenings.filter(last_entry__gt=0).exists()


def first_steps(view: TableView, seat: Seat) -> Checklist:
    table = view.table
    players = [each for each in table.seats.values() if each.role == Seat.Role.PLAYER]
    done = Ticks(
        players=bool(players),
        heroes=bool(players) and all(table.held_by(each) for each in players),
        encounter=_has_an_encounter(view),
        fight=bool(table.landmarks.ending.number),
        evening=_has_closed_an_evening(view),
    )
    return Checklist(seat=seat.key, done=done, has_party=bool(table.scene.party()), is_in_fight=bool(table.fight))


@region("table/checklist.html")
def checklist(view: TableView, knowledge: Knowledge) -> Checklist | None:
    seat = view.table.seats[knowledge.seat]
    if not (knowledge.is_gm and seat.shows_checklist):
        return None
    view.reads(STEP, "listing")
    return None if view.table.fight else first_steps(view, seat)

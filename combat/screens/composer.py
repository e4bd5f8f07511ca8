"""The lists beside the message box: as whom, and to whom."""

from typing import TypedDict

from combat.commands.chat.drafts import voices
from combat.commands.chat.posts import LONGEST_MESSAGE
from combat.models import Seat
from combat.rules.views import Named
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import TableView, reads
from combat.store import villagers
from combat.store.changes import FIGHTER, STEP


class Addressing(TypedDict):
    name: str
    longest: int
    is_gm: bool
    voices: list[Named]
    people: list[Named]
    villagers: list[Named]


@reads()
def _villagers(view: TableView) -> list[Named]:
    return [Named(each.key, each.name) for each in villagers.in_order(villagers.living(view.table.campaign))]


@region("table/addressing.html", "listing")
def addressing(view: TableView, knowledge: Knowledge) -> Addressing | None:
    table, seat = view.table, view.table.seats[knowledge.seat]
    if seat.role == Seat.Role.SPECTATOR:
        return None
    if seat.is_gm:
        view.reads(STEP, FIGHTER, "shown_map", "run")
    return Addressing(
        name=seat.name,
        longest=LONGEST_MESSAGE,
        is_gm=seat.is_gm,
        voices=[Named(who, table.scene.name(who)) for who in voices(table, seat)],
        people=[Named(each.key, each.name) for each in table.seats.values() if each != seat and not each.is_screen],
        villagers=_villagers(view) if seat.is_gm else [],
    )

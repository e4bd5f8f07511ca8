"""No page of the table reads more of the journal because the campaign is old. The work is counted, not timed."""

from itertools import cycle

import pytest
from django.db import connection

from combat.models import Campaign, JournalEntry
from combat.models.keys import new_token
from combat.store.landmarks import MOST_STEPS_BACK
from tests.live.world import copy
from tests.released.interface import outer_names

TABLE = "/table/<slug:seat_key>/"
PAGES = [name.partition(TABLE)[2] for name in outer_names() if TABLE in name and name.count("<") == 1]
READ_IT_ALL = {"files/campaign/", "fights/"}  # the export, and the list of every fight
ENTRIES = MOST_STEPS_BACK + 100  # some searches stop at that many
STEPS_A_TICK = 100


def lengthen(campaign_id, played):
    last = Campaign.objects.get(pk=campaign_id).version
    numbers = range(last + 1, last + ENTRIES + 1)
    copies = (copy(entry, number=each, command_id=new_token()) for each, entry in zip(numbers, cycle(played)))
    JournalEntry.objects.bulk_create(copies)
    Campaign.objects.filter(pk=campaign_id).update(version=numbers[-1])


def steps_of_the_database(client, address):
    ticks = []
    connection.connection.set_progress_handler(lambda: ticks.append(1), STEPS_A_TICK)
    try:
        client.get(address)
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(ticks) * STEPS_A_TICK


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite counts its steps")
@pytest.mark.parametrize("has_ended", [False, True])
def test_a_page_costs_the_same_with_twice_the_journal(cast, has_ended):
    def costs():
        lengthen(cast.gm.campaign_id, played)
        return {
            (seat.role, page): steps_of_the_database(client, f"/table/{seat.key}/{page}")
            for seat, client in clients
            for page in PAGES
            if page not in READ_IT_ALL
        }

    cast.fight()
    cast.send(cast.gm, "advance")
    played = list(cast.gm.campaign.journal.order_by("number"))[-2:]
    if has_ended:
        cast.send(cast.gm, "end_fight", fight=cast.table.fight.id)
    clients = [(seat, cast.client(seat)) for seat in (cast.gm, cast.ana)]
    short, long = costs(), costs()
    assert short["gm", ""] > 0
    # Reading the journal through takes several steps for each entry.
    assert [page for page in short if long[page] - short[page] > ENTRIES] == []

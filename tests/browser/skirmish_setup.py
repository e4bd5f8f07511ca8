"""Run beside a server, on its data: sets up a fight at its first round, and prints its seats as JSON."""

import json
import sys

from tests.live.world import PLAYERS, add_seat, advance, describe  # isort: skip (it sets Django up)

from django.contrib.auth.models import User
from django.db import transaction

from combat.board.layout import Layout
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.campaigns.foundation import found_campaign
from combat.commands.execution import execute
from combat.commands.fights.rounds import Recruit, StartFight
from combat.commands.maps.drawings import Draw, MarkStart
from combat.commands.maps.shelf import CreateMap, ShowMap
from combat.models import Seat
from combat.models.keys import new_key
from combat.store.table import Table

HEROES = {"astellas": ("nico", "vick", "iara", "bento"), "bruxos": ("kara", "ilo", "maruk", "sefa")}
STROKES = (
    ("room", "1,2 15,12"),
    ("room", "15,4 21,10"),
    ("door", "15,6 15,7"),
    ("room", "5,12 9,15"),
    ("door", "6,12 7,12"),
    ("window", "1,6 1,8"),
)


def draw_a_hall(gm):
    execute(gm, CreateMap("hall", "Hall", Layout(22, 16)))
    execute(gm, ShowMap("hall"))
    for tool, points in STROKES:
        execute(gm, Draw("hall", tool, points))
    execute(gm, MarkStart("hall", "party", "6,7"))
    execute(gm, MarkStart("hall", "foes", "10,7"))


@transaction.atomic
def set_up(game, name, heroes, foes, on_a_map):
    gm = found_campaign(User.objects.create_user(new_key()), name, game)
    Seat.objects.filter(pk=gm.pk).update(name="GM")
    seats = [gm]
    for player, hero in zip(PLAYERS, HEROES[game][:heroes], strict=False):
        seats.append(add_seat(gm, player, Seat.Role.PLAYER))
        execute(seats[-1], TakeCharacter(hero))
    if on_a_map:
        draw_a_hall(gm)
    execute(gm, StartFight())
    for template, count in foes.items():
        execute(gm, Recruit(template, count))
    advance(gm)
    table = Table.load(gm.campaign_id)
    return [{"link": f"/seat/{seat.token}/", **describe(table, seat)} for seat in seats]


if __name__ == "__main__":
    print(json.dumps(set_up(**json.loads(sys.argv[1]))))

"""Run beside a server, on its data: sets up six heroes with their own sight, and prints seats and walks as JSON."""

import json
import random
import sys
from io import BytesIO
from math import dist

from tests.live.world import add_seat, copy, describe  # isort: skip (it sets Django up)

from django.contrib.auth.models import User
from django.db import transaction
from PIL import Image

from combat.board.furnishings import Light
from combat.board.layout import Door, Layout
from combat.board.movement import reachable
from combat.board.setting import Options
from combat.board.spots import written
from combat.commands.campaigns.edits import TakeCharacter
from combat.commands.campaigns.foundation import found_campaign
from combat.commands.campaigns.lamps import CarryLight
from combat.commands.execution import execute
from combat.commands.maps.drawings import Draw
from combat.commands.maps.moves import Move, PutTokens
from combat.commands.maps.shelf import CreateMap, ShowMap
from combat.commands.maps.sight import LetBe
from combat.commands.maps.tokens import PlaceNpcs
from combat.models import Seat
from combat.models.keys import new_key
from combat.store.table import Table

SIDE, ROOM, WALLS, LIGHTS, PIXELS = 100, 10, 2000, 20, 40
HEROES, WALKS_EACH = 6, 10


def caves(chance):
    """Rooms of 10×10 with an open door in each wall, in pieces of one cell, and short slanting walls inside them."""
    edges = [(x, y, x, y + 1) for x in range(ROOM, SIDE, ROOM) for y in range(SIDE)]
    edges += [(y1, x1, y2, x2) for x1, y1, x2, y2 in edges]
    doors = [edge for edge in edges if (edge[0] + edge[1]) % ROOM == ROOM // 2]
    walls = [edge for edge in edges if edge not in doors]
    while len(walls) < WALLS:
        x, y = chance.uniform(1, SIDE - 1), chance.uniform(1, SIDE - 1)
        walls.append((x, y, x + chance.uniform(-1, 1), y + chance.uniform(-1, 1)))
    lights = (Light(chance.uniform(0, SIDE), chance.uniform(0, SIDE), 8) for _ in range(LIGHTS))
    open_doors = tuple(Door(each, closed=False) for each in doors)
    return Layout(SIDE, SIDE, walls=tuple(walls), doors=open_doors, lights=tuple(lights))


def picture():
    Image.effect_noise((SIDE * PIXELS,) * 2, 40).convert("RGB").save(saved := BytesIO(), "JPEG")
    return {"picture": saved.getvalue(), "media_type": "image/jpeg", "pixels_per_cell": PIXELS}


def walks(chance, gm, players):
    """Each goes between 9 and 10 m, and away from where its hero began. They are tried, and then taken back."""
    found, starts = [], {}
    with transaction.atomic():
        for turn in range(WALKS_EACH * len(players)):
            table = Table.load(gm.campaign_id)
            player, field = players[turn % len(players)], table.maps.shown
            [who] = table.held_by(player)
            start = starts.setdefault(who, field.tokens[who].footprint.place)
            area = reachable(field.layout, field.mover(who), 10)
            if places := [place for place, metres in area.items() if metres >= 9]:
                to = written(max(places, key=lambda place: dist(place, start) + chance.uniform(0, 6)))
                execute(player, Move("caves", who, to))
                found.append((turn % len(players), to))
        transaction.set_rollback(True)
    return found


@transaction.atomic
def set_up(ambient, is_explored):
    chance, gm = random.Random(1), found_campaign(User.objects.create_user(new_key()), "Caves", "astellas")
    players = [add_seat(gm, f"Player {number}", Seat.Role.PLAYER) for number in range(HEROES)]
    ready = gm.campaign.characters.get(key="nico")
    for player in players:
        (hero := copy(ready, key=new_key(), name=player.name)).save()
        execute(player, TakeCharacter(hero.key))
    execute(gm, CreateMap("caves", "Caves", caves(chance), sight="own", options=Options(ambient), **picture()))
    execute(gm, ShowMap("caves"))
    table = Table.load(gm.campaign_id)
    for number, player in enumerate(players):
        execute(gm, PutTokens("caves", f"{42 + number},{42 + number}", table.held_by(player)))
        execute(gm, CarryLight(table.held_by(player)[0], "lantern"))
    for _ in range(20):
        execute(gm, PlaceNpcs("caves", "bandit", f"{chance.randrange(SIDE)},{chance.randrange(SIDE)}"))
    execute(gm, LetBe("caves", list(Table.load(gm.campaign_id).maps.shown.tokens)))
    for tool in ("reveal", "unpaint") if is_explored else ():
        execute(gm, Draw("caves", tool, f"0,0 {SIDE},{SIDE}", 0))
    return {"seats": [describe(table, seat) for seat in (gm, *players)], "walks": walks(chance, gm, players)}


if __name__ == "__main__":
    print(json.dumps(set_up(*json.loads(sys.argv[1]))))

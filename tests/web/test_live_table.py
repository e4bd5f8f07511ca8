"""The table kept in memory, and the regions that are not rebuilt, must show what a fresh reading shows."""

import asyncio
import random
import re
from contextlib import suppress
from copy import deepcopy

import pytest
from asgiref.sync import async_to_sync

from combat.commands import execution
from combat.commands.chat.posts import Chat
from combat.commands.names import parse
from combat.commands.people.seats import RemoveSeat
from combat.live.live_table import LiveTable
from combat.live.painter import Painter, Screen
from combat.live.rooms import room_of
from combat.live.workers import workers
from combat.rules.refusals import Forbidden, Refusal
from tests.web.cast import Cast
from tests.web.mapped import Mapped
from tests.web.secrets import watching

CASTS = {"astellas": ("nico", "iara"), "bruxos": ("kara", "maruk")}
NOBODY = frozenset()


def some_command(cast, chance):
    table = cast.table
    seat = chance.choice([cast.gm, cast.gm, cast.ana, cast.bia])
    everyone = list(table.fight.fighters if table.fight else table.rows)
    who = chance.choice(table.held_by(seat) or everyone)
    to = f"{chance.randrange(11, 20)},{chance.randrange(8, 13)}"
    anyones = [
        *[("declare", {"who": who, "action": chance.choice(["attack", "defend"]), "target": chance.choice(everyone)})]
        * 4,
        *[("move", {"who": who, "to": to, "is_final": chance.random() < 0.7})] * 3,
        *((name, {"who": who}) for name in ("withdraw", "choose", "repeat", "cancel_move")),
        ("chat", {"text": "/r d6"}),
        ("point_at", {"at": to}),
    ]
    gms = [
        *[("advance", {})] * 3,
        *((name, {}) for name in ("accept_proposals", "choose_defaults", "close_in", "start_fight")),
        ("give_order", {"action": "attack"}),
        ("recruit", {"who": "bandit"}),
        ("put_tokens", {"who": [who], "to": to}),
        ("undo", {"entry": max(table.landmarks.undo, 20)}),
    ]
    name, values = chance.choice(anyones + gms if seat.is_gm else anyones)
    step = table.fight.step.id if table.fight else ""
    return seat, parse(table.game, name, {"step": step, "map": cast.map, **values})


@pytest.mark.parametrize("has_map", [False, True])
@pytest.mark.parametrize("game", CASTS)
def test_random_play(db, game, has_map):
    cast, chance = Mapped(game, CASTS[game]), random.Random(7)
    if not has_map:
        cast.send(cast.gm, "show_map")
    nico, spectator = cast.table.held_by(cast.ana)[0], cast.seat("Caio", "spectator")
    screens = [Screen(seat, "en") for seat in (cast.gm, cast.ana, cast.bia, spectator)]
    screens += [Screen(cast.gm, "en", focus=nico), Screen(cast.gm, "en", previewed=cast.ana.key)]
    live, kept = LiveTable(cast.gm.campaign_id), 0
    for number in range(160):
        sent = deepcopy([screen.shown for screen in screens])
        with suppress(Refusal):
            view = live.view
            live.execute(*some_command(cast, chance), f"command-{number}")
            kept += view is not None and live.view is view
        assert [screen.shown for screen in screens] == sent, "a command changed what the screens compare with"
        live.paint(screens, NOBODY, must_check=False)
        painter = Painter(cast.table)
        for screen in screens:
            fresh = Screen(screen.seat, "en", screen.previewed, screen.focus)
            painter.update(fresh, painter.seen_as(fresh))
            assert screen.shown == fresh.shown, number
    assert kept > 10 and cast.table.fight.round > 1


def test_a_kept_table_notices_what_was_done_elsewhere(cast):
    live, screen = LiveTable(cast.gm.campaign_id), Screen(cast.ana, "en")
    live.paint([screen], NOBODY, must_check=True)
    execution.execute(cast.gm, RemoveSeat(cast.ana.key))
    with pytest.raises(Forbidden):
        live.execute(cast.ana, parse(cast.table.game, "chat", {"text": "Hello"}), "command-1")
    assert live.paint([screen], NOBODY, must_check=True)[1] == [None]


def test_a_declaration_sends_the_others_one_row_and_one_portrait(cast):
    cast.fight()
    live, screen = LiveTable(cast.gm.campaign_id), Screen(cast.bia, "en")
    live.paint([screen], NOBODY, must_check=True)
    values = {"step": cast.step.id, "who": cast.key("Nico"), "action": "defend"}
    live.execute(cast.ana, parse(cast.table.game, "declare", values), "command-1")
    [pushed] = live.paint([screen], NOBODY, must_check=False)[1]
    nico = cast.key("Nico")
    assert re.findall('hx-target="#([^"]+)"', pushed) == ["status", f"fighter-{nico}", f"bust-{nico}"]


@pytest.mark.parametrize("game", CASTS)
@pytest.mark.parametrize("side", ["items", "values"])
def test_a_side_may_have_the_name_of_a_dicts_method(db, game, side):
    cast = Cast(game, CASTS[game])
    cast.send(cast.gm, "start_fight")
    cast.send(cast.gm, "recruit", who="bandit", new_side=side)
    cast.send(cast.gm, "advance")
    for seat in (cast.gm, cast.ana):
        assert f'data-side="{side}"' in cast.screen(seat)


def test_a_warning_follows_a_move_that_is_changed_after_the_reveal(db):
    places = {"Kara": (2, 5), "Ilo": (2, 9), "Bandit 1": (8, 5), "Bandit 2": (20, 4)}
    cast = Mapped("bruxos", ("kara", "ilo")).muster("bandit", places)
    cast.declare(cast.ana, "Kara", "attack", "Bandit 1")
    cast.move(cast.ana, "Kara", (4, 5))
    cast.send(cast.gm, "advance")
    assert "out of reach" in cast.screen(cast.ana)
    seen = watching(cast, cast.ana, lambda: cast.move(cast.ana, "Kara", (7, 5)))
    assert 'hx-target="#progress"' in "".join(seen.pushes)
    assert "out of reach" not in seen


def test_the_others_get_a_command_whose_sender_was_cancelled(cast, monkeypatch):
    class Socket(list):
        async def send(self, text):
            self.append(text)

    async def play():
        async def held_up(job, *arguments):
            done = await run(job, *arguments)
            saved.set()
            await goes_on.wait()
            return done

        room, run, saved, goes_on = room_of(cast.gm.campaign_id), workers.run, asyncio.Event(), asyncio.Event()
        ana, bia = Screen(cast.ana, "en"), Screen(cast.bia, "en")
        await room.enter(ana, Socket())
        await room.enter(bia, received)
        monkeypatch.setattr(workers, "run", held_up)
        sending = asyncio.create_task(room.obey(ana, Chat("Last words"), "command-1"))
        await saved.wait()
        sending.cancel()
        await asyncio.wait([sending])
        goes_on.set()
        await room.refresh()
        await room.leave(ana)
        await room.leave(bia)

    received = Socket()
    async_to_sync(play)()
    assert "Last words" in "".join(received)

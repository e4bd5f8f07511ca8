"""The GM's Prep pane, and the handouts that a player can open again."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.campaigns.handouts import EditHandout
from combat.commands.fights.encounters import EditEncounter
from combat.commands.maps.shelf import CreateMap, EditMap, RetireMap
from combat.live.live_table import LiveTable
from combat.live.painter import Screen
from tests.web.mapped import refusal
from tests.web.secrets import watching

NAMES = ("Crypt", "The letter", "Toll at the ford")


def region(html, name):
    return html.rpartition(f'hx-target="#{name}"')[2].partition("</hx-partial>")[0]


def run(cast, *commands):
    for command in commands:
        execution.execute(cast.gm, command)


def prepare(cast):
    letter = EditHandout("letter", {"name": "The letter", "text": "Meet me at the mill"})
    run(cast, CreateMap("crypt", "Crypt", Layout(8, 8)), letter, EditEncounter("toll", {"name": "Toll at the ford"}))


def pushed(cast, change, seat=None, name="prep"):
    """The region as an open page has it afterwards, which is as a new page has it."""
    seen = watching(cast, seat or cast.gm, change)
    latest = [push for push in seen.pushes if f'hx-target="#{name}"' in push][-1]
    assert region(latest, name) == region(seen.first_paint, name)
    return region(latest, name)


def test_things_come_and_go_on_an_open_page(cast):
    pane = pushed(cast, lambda: prepare(cast))
    assert all(name in pane for name in NAMES) and "prep-filter" not in pane
    assert "Vault" in pushed(cast, lambda: run(cast, EditMap("crypt", "Vault", 1, Layout(8, 8).diagonals)))
    assert "Crypt" in pushed(cast, lambda: cast.send(cast.gm, "undo", entry=cast.table.campaign.version))
    retired = {"is_retired": True}
    gone = RetireMap("crypt", True), EditHandout("letter", retired), EditEncounter("toll", retired)
    pane = pushed(cast, lambda: run(cast, *gone))
    assert not any(name in pane for name in NAMES)


def test_it_follows_what_is_on_the_table(cast):
    prepare(cast)
    assert "Open for you alone" in pushed(cast, lambda: cast.send(cast.gm, "draft_map", map="crypt"))
    assert "On the table" in pushed(cast, lambda: cast.send(cast.gm, "show_map", map="crypt"))
    assert "Play on without" not in pushed(cast, lambda: cast.send(cast.gm, "undo", entry=cast.table.campaign.version))
    assert "Put away" in pushed(cast, lambda: cast.send(cast.gm, "move_handout", handout="letter", does="show"))
    assert "start_encounter" not in pushed(cast, lambda: cast.send(cast.gm, "start_encounter", encounter="toll"))
    assert "start_encounter" in pushed(cast, lambda: cast.send(cast.gm, "end_fight", fight=cast.table.fight.id))


def test_no_name_reaches_a_player(cast):
    def change():
        prepare(cast)
        cast.send(cast.gm, "write_handout", name="A riddle", text="What has roots?")
        cast.send(cast.gm, "draft_map", map="crypt")

    seen = watching(cast, cast.ana, change)
    preview = cast.screen(cast.gm, previewed=cast.ana.key)
    assert not any(secret in seen or secret in preview for secret in (*NAMES, "A riddle", "roots"))


def test_a_round_neither_reads_nor_sends_it(cast):
    prepare(cast)
    cast.fight()
    live, screen = LiveTable(cast.gm.campaign_id), Screen(cast.gm, "en")
    live.paint([screen], frozenset(), must_check=True)
    command = execution.parse(live.table.game, "advance", {"step": cast.step.id})
    with CaptureQueriesContext(connection) as queries:
        live.execute(cast.gm, command, "")
        [html] = live.paint([screen], frozenset(), must_check=True)[1]
    assert "Round 2" in html and "#prep" not in html
    assert not [each for each in queries if any(name in each["sql"] for name in ("handout", "encounter", "battlemap"))]


def test_a_long_list_gets_a_filter(cast):
    run(cast, *(EditEncounter(f"room-{number}", {"name": f"Room {number}"}) for number in range(13)))
    assert "prep-filter" in cast.screen(cast.gm)


def test_a_handout_written_in_place_is_given_and_taken_back(cast):
    def given(change):
        return pushed(cast, change, cast.ana, "given")

    def move(does):
        return cast.send(cast.gm, "move_handout", handout=cast.gm.campaign.handouts.get().key, does=does)

    assert "A riddle" in given(lambda: cast.send(cast.gm, "write_handout", name="A riddle", text="Oak", is_shown=True))
    assert "Oak" in region(cast.screen(cast.ana), "handout")
    assert "A riddle" in given(lambda: move("put_away"))
    assert "A riddle" not in given(lambda: move("hide"))


@pytest.mark.parametrize(
    "values", [{"name": " "}, {"text": " "}, {"name": "x" * 61}, {"text": "x" * 4001}, {"text": "a\0b"}]
)
def test_a_bad_handout_is_refused(cast, values):
    assert refusal(cast.send, cast.gm, "write_handout", **{"name": "Note", "text": "Words"} | values)
    assert not cast.gm.campaign.handouts.exists()

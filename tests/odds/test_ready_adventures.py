"""The chances that the ready adventures print are still what the simulator finds.

To measure them again, with the rounds and the falls:

    FIGHTS=1000 pytest -s tests/odds/test_ready_adventures.py
"""

import os
import random
from itertools import islice

import pytest

from combat.commands.campaigns.foundation import content_of
from combat.rules.scene import PARTY
from combat.simulator.playing import endings
from combat.simulator.tally import Tally
from combat.transfer.adventures.ready.shelf import LANGUAGES, ready_for
from combat.transfer.adventures.ready.source import source_of
from tests.odds.line_ups import line_up

FIGHTS = int(os.environ.get("FIGHTS", "150"))
SEEKERS = ("kara", "ilo", "sefa", "maruk")
ESCORT = ("nico", "vick", "iara", "bento")
# The game, the heroes, the encounter, the foes who stay out of it, and the wins in a hundred.
FIGURES = [
    ("bruxos", SEEKERS, "hyenas", [], 100),
    ("bruxos", SEEKERS[:3], "hyenas", ["salt_hyena"], 100),
    ("bruxos", SEEKERS, "diggers", [], 92),
    ("bruxos", SEEKERS[:3], "diggers", ["digger"] * 2, 96),
    ("bruxos", SEEKERS, "queen", [], 94),
    ("bruxos", SEEKERS[:3], "queen", ["stitched_shadow"], 85),
    ("astellas", ESCORT, "ambush", [], 100),
    ("astellas", ESCORT[:3], "ambush", ["thug"], 98),
    ("astellas", ESCORT, "watchmen", [], 96),
    ("astellas", ESCORT[:3], "watchmen", ["salter"] * 2, 88),
    ("astellas", ESCORT, "reckoning", [], 85),
    ("astellas", ESCORT[:3], "reckoning", ["bodyguard"] * 2, 84),
]


def simulate(key, heroes, encounter, left_out):
    source, starter = source_of(ready_for(key)[0], "en"), content_of(key)
    added = source.entries | {"template": source.template}
    content = starter | {kind: starter.get(kind, {}) | entries for kind, entries in added.items()}
    groups = source.encounter[encounter].groups
    foes = [group.template for group in groups for _ in range(len(group.at) or group.count)]
    for foe in left_out:
        foes.remove(foe)
    game, start = line_up(key, heroes, foes, content)
    tally = Tally.of(start)
    for end in islice(endings(game, start, random.Random(1)), FIGHTS):
        tally.count(game, start, end)
    return tally


@pytest.mark.parametrize(("key", "heroes", "encounter", "left_out", "percent"), FIGURES)
def test_a_fight_is_won_as_often_as_its_page_says(key, heroes, encounter, left_out, percent):
    tally = simulate(key, heroes, encounter, left_out)
    wins, falls = tally.wins[PARTY], sum(tally.casualties[who].fell for who in heroes) / FIGHTS
    print(f"{encounter}, {len(heroes)} heroes: {wins / FIGHTS:.1%}, {tally.mean_rounds:.1f} rounds, {falls:.1f} falls")

    # Half as wide again as the 95% margin, so that a mere change in the order of the dice seldom fails it.
    assert wins / FIGHTS == pytest.approx(percent / 100, abs=1.5 * tally.margin(wins))
    for language in LANGUAGES:
        (page,) = ready_for(key)[0].texts(language).glob("*-figures.md")
        assert f" {percent}%" in page.read_text("utf-8")

"""Every registered command, at random. RANDOM_SEEDS=1-20 and RANDOM_STEPS=1000 play for longer."""

import os
import random
from collections import Counter
from types import SimpleNamespace

import pytest
from django.db import transaction

from combat.commands.dice.real_dice import chance
from combat.commands.people import nudges
from combat.models import keys
from combat.rules.games import GAMES
from combat.screens import log
from tests.random_play.player import CONFIRMED, Player, registered

FIRST_SEED, _, LAST_SEED = os.environ.get("RANDOM_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
STEPS = int(os.environ.get("RANDOM_STEPS", "110"))  # at each table
NEVER_MISSED = ("undo", "redo", CONFIRMED, "type_faces", "cancel_roll", "howl", "fell_a_boss")
LEAST_ACCEPTED = 0.75  # of the commands. The rest need a rare moment, such as a flask that has just missed.


@pytest.fixture(autouse=True)
def same_keys_each_time(monkeypatch, game, seed):
    source = random.Random(f"{game}.{seed}")  # a layout is cached by its key, so no two tests may share one
    seeded = {"token_hex": lambda size: source.randbytes(size).hex()}
    monkeypatch.setattr(keys, "secrets", SimpleNamespace(**vars(keys.secrets) | seeded))
    monkeypatch.setattr(chance, "source", chance.source)


@pytest.fixture(autouse=True)
def short_log(monkeypatch):
    monkeypatch.setattr(log, "PAGE", 8)  # every reload renders a page of it


@pytest.fixture(autouse=True)
def no_pause_between_nudges(monkeypatch):
    monkeypatch.setattr(nudges, "PAUSE_SECONDS", 0)  # or the machine's speed would change the play


def play(game, has_map, seed, accepted):
    """Returns the commands that were drawn, and leaves no campaign behind."""
    with transaction.atomic():
        player = Player(game, has_map, seed, accepted)
        try:
            for _ in range(STEPS):
                player.step()
            player.read_the_leaves()
        except Exception as fault:
            last = player.history[-12:]
            fault.add_note("\n".join([f"At the table {'with' if has_map else 'without'} a map, after:", *last]))
            raise
        transaction.set_rollback(True)
    return player.drawn


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_anything_may_be_done_in_any_order(db, game, seed):
    commands, drawn, accepted = registered(GAMES[game]).keys(), Counter(), Counter()
    for has_map in (False, True) if seed % 2 else (True, False):  # the second is left with what the first could not do
        drawn += play(game, has_map, f"{seed}.{has_map}", accepted)
    assert sorted(commands - drawn.keys()) == [], "never drawn"
    assert [name for name in NEVER_MISSED if not accepted[name]] == []
    refused = sorted(commands - accepted.keys())
    print("Always refused:", *refused)
    assert 1 - len(refused) / len(commands) >= LEAST_ACCEPTED, "teach arguments.py what those commands need"

"""Reads a scenario file, plays it through its game's engine, and compares the outcome with what it expects."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from combat import shapes
from combat.rules.dice import ScriptedDice
from combat.rules.games import GAMES
from combat.rules.play import Event, Play
from combat.rules.refusals import Malformed
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.scripts import check_names
from combat.rules.words import Phrase, say
from combat.transfer.saved_text import saved_text

MOST_BYTES = 1_000_000


@dataclass
class Performance:
    game: str
    events: list[Event]
    fighters: dict[str, dict[str, Any]]
    surprises: list[Phrase]


def perform_file(path: Path) -> Performance:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Malformed(say("The file cannot be read: %(cause)s", cause=error.strerror)) from error
    if len(data) > MOST_BYTES:
        raise Malformed(say("The file is too large: the limit is %(most)s MB.", most=MOST_BYTES // 1_000_000))
    saved = saved_text(data)
    if saved is None:
        raise Malformed(say("This is not a text file."))
    return perform(saved.text)


def perform(text: str) -> Performance:
    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as error:  # an endless number is a bare ValueError
        raise Malformed(say("This is not valid TOML: %(cause)s", cause=str(error))) from error
    game = GAMES.get(str(written.get("system")))
    if game is None:
        raise Malformed(say("“%(name)s” must be one of: %(options)s.", name="system", options=", ".join(GAMES)))
    script = shapes.read(game.script, written)
    if len(written["fighters"]) > MOST_FIGHTERS:
        raise Malformed(say("A fight holds at most %(count)s fighters.", count=MOST_FIGHTERS))
    check_names(script.expect, written["fighters"])
    play = Play(ScriptedDice({}))
    fighters = script.perform(play)
    surprises = [
        say(
            "%(name)s: %(key)s is %(found)s, not the expected %(wanted)s.",
            name=who,
            key=key,
            found=str(fighters[who].get(key, "?")),
            wanted=str(wanted),
        )
        for who, expected in script.expect.items()
        for key, wanted in expected.items()
        if fighters[who].get(key) != wanted
    ]
    return Performance(game.key, play.events, fighters, surprises)

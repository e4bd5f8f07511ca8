"""How the game's events reach the table."""

from typing import Any

from combat.rules.bruxos.events import Passage
from combat.rules.bruxos.lines import LineFacts
from combat.rules.facts import as_stored
from combat.rules.play import Event, Play


def show(play: Play, kind: LineFacts | str, /, **facts: Any) -> None:
    """Adds a line to the passage that the stage plays, and the log tells, as one."""
    if play.is_simulated:
        return
    name, facts = as_stored(kind, facts)
    _open_passage(play).facts["lines"].append({"kind": name, **facts})


def _open_passage(play: Play) -> Event:
    # What only some are told must not cut the passage in two, or the others could see that something was.
    for event in reversed(play.events):
        if event.audience not in ("all", "players"):
            continue
        if event.kind == Passage.kind:
            return event
        break
    play.events.append(passage := Event.of(Passage(lines=[]), staged=True))
    return passage

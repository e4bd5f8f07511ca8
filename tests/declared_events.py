"""The events that are declared for a game, and a check of stored ones against them."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from combat import commands, shapes
from combat.rules.bruxos import lines
from combat.rules.bruxos.events import Passage
from combat.rules.facts import Facts

SUBJECTS = sorted(each.parent.name for each in Path(commands.__path__[0]).glob("*/events.py"))
SHARED = (
    *("combat.rules.events", "combat.rules.lasting", "combat.commands.events"),
    *(f"combat.commands.{each}.events" for each in SUBJECTS),
)


def _declared_in(module):
    own = (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__)
    return [each for each in own if issubclass(each, Facts) and hasattr(each, "kind")]


LINES = _declared_in(lines)
adapter = cache(TypeAdapter)


@cache
def events_of(game):
    return [each for name in (*SHARED, f"combat.rules.{game}.events") for each in _declared_in(import_module(name))]


def _fits(shape, facts):
    """With no fact missing, none to spare, and each of its declared type."""
    try:
        loaded = adapter(shape).validate_json(json.dumps(facts), strict=True)
    except ValidationError:
        return False
    return shapes.dump(loaded.as_dict()) == facts


def _check(declared, kind, facts):
    assert any(_fits(shape, facts) for shape in declared if shape.kind == kind), f"{kind} is not declared as {facts}"


def check_declared(game, stored_events):
    for event in stored_events:
        _check(events_of(game), event["kind"], event["facts"])
        if event["kind"] == Passage.kind:
            for line in event["facts"]["lines"]:
                _check(LINES, line["kind"], {name: fact for name, fact in line.items() if name != "kind"})

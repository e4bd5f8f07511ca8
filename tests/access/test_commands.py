import importlib
import pkgutil
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import EnumType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest

from combat import commands
from combat.board.layout import Layout
from combat.commands.base import TableCommand
from combat.commands.evenings.recaps import DraftRecap
from combat.commands.execution import execute, name_of
from combat.commands.names import TABLE_COMMANDS
from combat.models import Campaign
from combat.rules.advancement import HouseRules
from combat.rules.games import GAMES
from combat.rules.refusals import Forbidden, Refusal
from combat.store import careers
from combat.wording import show
from tests.access.allowed import COMMANDS, OWNER, PLAYER
from tests.access.stage import undone
from tests.web.cast import image_of

pytestmark = pytest.mark.django_db


def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]


def every_command():
    for module in pkgutil.walk_packages(commands.__path__, f"{commands.__name__}."):
        importlib.import_module(module.name)
    own = [each for each in descendants(TableCommand) if each.__module__.startswith("combat.")]  # tests define some too
    posted = {name_of(each.__new__(each)): each for each in own if is_dataclass(each)}
    return {"table": posted | TABLE_COMMANDS} | {key: dict(game.commands) for key, game in GAMES.items()}


KEPT_IN_ROWS = ("seats", "pages", "grants", "encounters", "containers", "roll_tables", "villagers", "evenings")
SHAPES = every_command()
CASES = [(group, name) for group, names in COMMANDS.items() for name in names if name in SHAPES[group]]
NAMING_SECRETS = [
    (name, each.name)
    for name, shape in SHAPES["table"].items()
    for each in fields(shape)
    if each.name in ("page", "container") and not shape.gm_only
]


def sample(kind):
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    if get_origin(kind) in (Annotated, Union):
        return sample(get_args(kind)[0])
    if isinstance(kind, EnumType):
        return next(iter(kind))
    return {int: 1, float: 1.0, bool: True, bytes: b"", list: [], dict: {}}.get(get_origin(kind) or kind, "any")


def example(stage, shape):
    """Well formed, though the rules may still refuse it. It names the owner's character wherever it can."""
    scene = stage.cast.table.scene
    entry, character = scene.catalogue.entries[stage.entry], scene.characters[stage.character]
    known = {"step": stage.step, "map": "shown", "layout": Layout(5, 5), "text": "Hello", "game": stage.game}
    known |= {"role": "player", "kind": "weapon", "origin": stage.campaign, "sheet": character.sheet}
    known |= {"condition": character.condition, "character": stage.character, "rules": HouseRules()}
    known |= {"page": "party", "container": "shown", "encounter": "placed", "pin": stage.trap, "table": "secret"}
    known |= {"villager": "shown", "evening": "shown", "handout": "secret", "replaced": set()}
    by_type = {"Entry": entry, "Character": stage.campaign.characters.get(key=stage.template)}
    by_type["DraftRecap"] = DraftRecap("shown", "Recap", "", "")
    values = {}
    for each in fields(shape):
        if each.name == "who":
            values["who"] = [stage.character] if get_origin(each.type) is list else stage.character
        elif each.name == "staged":
            values["staged"] = Campaign.objects.create(owner=stage.campaign.owner, name="Staged", game_key=stage.game)
        elif each.name == "report":
            values["report"] = each.type(**{name: sample(kind) for name, kind in each.type.__annotations__.items()})
        elif each.name == "kind" and get_origin(each.type) is Literal:
            values["kind"] = sample(each.type)
        elif each.default is MISSING and each.default_factory is MISSING:
            of_its_type = by_type.get(getattr(each.type, "__name__", "")) or sample(each.type)
            values[each.name] = known.get(each.name, of_its_type)
    return shape(**values)


def test_every_command_is_listed():
    listed = {group: set(names) for group, names in COMMANDS.items()}
    assert {group: set(names) for group, names in SHAPES.items()} == listed, "say who may, in tests/access/allowed.py"


@pytest.mark.parametrize(("group", "name"), CASES)
def test_who_may_send_each_command(stages, group, name):
    """Those with no seat here never get this far: see the routes' tests."""
    stage = stages["astellas" if group == "table" else group]
    got_through = set()
    for person, seat in stage.seats.items():
        with undone():
            command = example(stage, SHAPES[group][name])
            try:
                execute(seat, command)
            except Forbidden:
                continue
            except Refusal:
                pass
        got_through.add(person)
    assert got_through == COMMANDS[group][name]


@pytest.mark.parametrize(("name", "thing"), NAMING_SECRETS)
def test_a_player_who_names_a_secret_is_answered_as_if_there_were_none(stages, name, thing):
    def answer(key):
        with pytest.raises(Refusal) as refused:
            execute(stage.seats[OWNER], replace(example(stage, SHAPES["table"][name]), **{thing: key}))
        return refused.type, show(refused.value.cause)

    stage = stages["astellas"]
    assert answer("secret") == answer("missing")


@pytest.mark.parametrize("name", ["count_item", "equip", "give_item", "put_in_container"])
@pytest.mark.parametrize("game", GAMES)
def test_a_secret_entry_is_refused_to_a_player_as_a_made_up_one_is(stages, game, name):
    def answer(key):
        with pytest.raises(Refusal) as refused:
            execute(stage.seats[OWNER], replace(example(stage, SHAPES["table"][name]), entry=key))
        return refused.type, show(refused.value.cause)

    stage = stages[game]
    assert answer("secret") == answer("missing")


@pytest.mark.parametrize("name", ["approve_request", "decline_request", "withdraw_request"])
@pytest.mark.parametrize("whose", ["character", "newcomer"])
def test_who_can_settle_a_request_that_waits(stages, whose, name):
    stage, causes = stages["astellas"], {}
    row = stage.campaign.characters.get(key=getattr(stage, whose))
    [request] = careers.requests_of(row)
    for person, seat in stage.seats.items():
        with undone():
            try:
                execute(seat, SHAPES["table"][name](row.key, request.id))
            except Refusal as refusal:
                causes[person] = show(refusal.cause)
    assert stage.seats.keys() - causes.keys() == COMMANDS["table"][name]
    with pytest.raises(Refusal) as refused:
        execute(stage.seats[PLAYER], SHAPES["table"][name]("missing", "missing"))
    assert causes[PLAYER] == show(refused.value.cause)


@pytest.mark.parametrize("game", GAMES)
def test_another_campaigns_gm_changes_nothing_here_by_naming_its_things(stages, game):
    def state():
        now = stage.cast.table
        rows = [list(getattr(stage.campaign, name).values()) for name in KEPT_IN_ROWS]
        return now.campaign.version, image_of(now), rows

    stage = stages[game]
    before = state()
    for shape in (*TABLE_COMMANDS.values(), *SHAPES[game].values()):
        with undone():
            with suppress(Refusal):
                execute(stage.rival, example(stage, shape))
            assert state() == before, shape

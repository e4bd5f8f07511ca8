"""Events are declared, each declared one has its words, and those of older programs are still taken."""

from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from typing_extensions import is_typeddict

from combat import shapes
from combat.commands.events import Left
from combat.rules.bruxos import lines
from combat.rules.bruxos.events import Passage
from combat.rules.bruxos.lines import Paid
from combat.rules.bruxos.telling import show
from combat.rules.dice import RandomDice
from combat.rules.events import Ruling
from combat.rules.games import GAMES
from combat.rules.play import Event, Play
from combat.rules.sums import Part, Sum, add_up
from combat.transfer.plain_log import tell
from tests.declared_events import LINES, check_declared, events_of
from tests.rules.astellas import test_random_fights as astellas
from tests.rules.bruxos.random_play import play_out

# Templates look some facts up, so not any word will do. The rest get a term that both games have.
KEYS = {
    "action": "attack",
    "switch": "real_dice",
    "role": "gm",
    "command": "advance",
    "game": "astellas",
    "of": "sheet",
    "when": "declared",
}


def example(shape, name=""):
    """A value of that type. A dataclass keeps its defaults."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Annotated, Union, UnionType):
        return None if NoneType in arguments else example(arguments[0], name)
    if origin is Literal:
        return next(each for each in arguments if each)
    if origin is list:
        return [example(arguments[0])]
    if origin is dict:
        return {}
    if shape is Sum:
        return add_up([Part("morale", 1)])
    if is_typeddict(shape):
        return {key: example(each, key) for key, each in shape.__annotations__.items()}
    if is_dataclass(shape):
        required = [each for each in fields(shape) if each.default is MISSING and each.default_factory is MISSING]
        return shape(**{each.name: example(each.type, each.name) for each in required})
    return {int: 1, float: 1.0, bool: True}.get(shape) or KEYS.get(name, "morale")


def words(game, event):
    check_declared(game, [shapes.dump(event)])
    return tell(game, [event])


@pytest.mark.parametrize("game", GAMES)
def test_every_declared_event_has_its_words(game):
    shapes_with_own_words = [shape for shape in events_of(game) if not issubclass(shape, Passage)]
    assert [shape for shape in shapes_with_own_words if not words(game, Event.of(example(shape)))] == []


def test_every_declared_line_of_a_passage_has_its_words():
    def passage(line):
        if isinstance(line, Paid):
            line.score = "blood"
        show(play := Play(RandomDice()), line)
        return play.events[0]

    assert [shape for shape in LINES if not words("bruxos", passage(example(shape)))] == []


@pytest.mark.parametrize(
    ("game", "event"),
    [
        *((game, Event("unheard_of", {"name": "Nico"})) for game in GAMES),
        ("bruxos", Event("passage", {"lines": [{"kind": "unheard_of", "name": "Nico"}]})),
    ],
)
def test_an_undeclared_kind_has_no_words(game, event):
    assert tell(game, [event]) == []


@pytest.mark.parametrize("declared", [*map(events_of, GAMES), LINES])
def test_no_kind_is_declared_twice(declared):
    kinds = [shape.kind for shape in declared if "kind" in vars(shape)]
    assert len(kinds) == len(set(kinds))


@pytest.mark.parametrize(
    ("kind", "facts"),
    [
        ("went", {"name": "Nico"}),
        ("left", {}),
        ("left", {"name": 7}),
        ("left", {"name": "Nico", "side": "party"}),
        ("passage", {"lines": [{"kind": "bled"}]}),
    ],
)
def test_what_is_not_as_declared_is_noticed(kind, facts):
    with pytest.raises(AssertionError):
        check_declared("bruxos", [{"kind": kind, "facts": facts}])


@pytest.mark.parametrize("seed", range(3))
def test_a_random_astellas_fight_tells_only_what_is_declared(seed):
    scene, play = astellas.random_fight(seed)
    for _ in astellas.play_out(scene, play, seed):
        check_declared("astellas", map(shapes.dump, play.events))
        play.events.clear()
    GAMES["astellas"].end_fight(scene, play)
    check_declared("astellas", [shapes.dump(play.events[-1])])


@pytest.mark.parametrize("seed", range(6))
def test_a_random_bruxos_fight_tells_only_what_is_declared(seed):
    events = play_out(seed).end().play.events
    assert events
    check_declared("bruxos", map(shapes.dump, events))


def test_a_kind_given_by_name_is_stored_like_a_declared_one():
    old, new = Play(RandomDice()), Play(RandomDice())
    for method in (Play.tell, Play.confide, Play.stage, Play.stage):
        method(old, "left", name="Nico")
        method(new, Left(name="Nico"))
    show(old, "bled", name="Nico")
    show(new, lines.Bled(name="Nico"))
    old.record_ruling("Wolf", True, term="vigor", before=3, after=2)
    new.tell_in_secret(Ruling(name="Wolf", term="vigor", before=3, after=2), "Wolf")
    assert old.events == new.events
    assert [event.kind for event in new.events] == ["left", "left", "left", "passage", "ruling", "secret_ruling"]


def test_a_declared_event_takes_no_further_facts():
    with pytest.raises(TypeError, match="side"):
        Play(RandomDice()).tell(Left(name="Nico"), side="party")
    with pytest.raises(TypeError, match="side"):
        show(Play(RandomDice()), lines.Bled(name="Nico"), side="party")

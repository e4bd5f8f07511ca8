"""The words and figures that templates ask Python for."""

import pytest

from combat.display import rounds
from combat.display.choices import arranged
from combat.display.measures import metres
from combat.rules.words import say
from combat.screens.map_bar import bar_for
from combat.screens.map_preview import Look
from combat.wording import show, speaking


@pytest.fixture(autouse=True)
def in_english():
    with speaking("en"):
        yield


@pytest.mark.parametrize(("amount", "words"), [(3, "3 m"), (3.01, "3.1 m"), (0.1 + 0.2, "0.3 m"), (0, "0 m")])
def test_metres_round_up_but_not_for_a_floats_error(amount, words):
    assert metres(amount) == words


@pytest.mark.parametrize(
    ("awaited", "state", "words"),
    [
        (["Nico"], {"is_my_move": True, "is_held": True}, "Paused until the GM goes on"),
        (["Nico"], {"is_my_move": True, "is_decided": True}, "The fight seems decided"),
        (["Nico"], {"is_my_move": True}, "Your move"),
        (["A", "B", "C"], {}, "Waiting for A, B, C"),
        (["A", "B", "C", "D"], {}, "Waiting for 4 fighters"),
        ([], {}, "Waiting for the GM"),
        ([], {"is_gm": True}, "Waiting for you"),
    ],
)
@pytest.mark.parametrize("step", ["move", "declare"])
def test_the_status_says_what_matters_most(step, awaited, state, words):
    state = {"is_my_move": False, "is_held": False, "is_decided": False} | state
    assert show(rounds.wait(step, awaited, **state).words) == words


def test_a_gms_choices_fold_away_once_he_has_several():
    one, other = ({"who": who, "is_mine": True, "is_answered": False} for who in "ab")
    assert arranged([one], is_gm=True).unfolded == [one]
    assert arranged([one, other], is_gm=False).unfolded == [one, other]
    several = arranged([one, other], is_gm=True)
    assert (several.unfolded, several.is_gathered, several.offers_defaults) == ([], True, True)


@pytest.mark.parametrize(
    ("state", "is_gm", "obstacle", "offered"),
    [
        ("open", False, None, ["Close the door"]),
        ("closed", False, None, ["Open the door"]),
        ("closed", False, say("blocked"), []),
        ("closed", True, None, ["Open the door", "Lock"]),
        ("locked", True, None, ["Open the door", "Unlock"]),
    ],
)
def test_a_doors_buttons(state, is_gm, obstacle, offered):
    bar = bar_for({"kind": "door", "look": Look("map"), "state": state, "is_gm": is_gm, "obstacle": obstacle})
    assert [show(button.words) for button in bar.buttons] == offered

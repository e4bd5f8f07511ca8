"""What a prompt shows of the dice that it is about, and where Surrender stands in a menu."""

import re

import pytest

from combat.commands.dice.real_dice import chance
from combat.rules.views import Viewer
from tests.web.cast import Cast

pytestmark = pytest.mark.usefixtures("db")


def hands(cast, seat):
    listed = cast.screen(seat).partition('<ul class="hands">')[2].partition("</ul>")[0]
    return [
        (re.search("<span>(.*?)</span>", hand)[1], [int(face) for face in re.findall(r'data-face="(\d+)"', hand)])
        for hand in listed.split("<li>")[1:]
    ]


def test_each_choice_after_the_roll_shows_its_dice_with_their_owners():
    cast = Cast()
    cast.fight("torsten", 2)
    cast.declare(cast.ana, "Nico", "attack", "Torsten 1")
    cast.declare(cast.bia, "Vick", "defend")
    cast.declare(cast.gm, "Torsten 1", "attack", "Nico")
    cast.will_roll([6, 5, 5, 4], [6, 1, 1, 1, 1], [6, 1, 1, 1, 1], [1] * 20)
    cast.declare(cast.gm, "Torsten 2", "attack", "Nico")
    assert cast.step.kind == "cancel"
    assert hands(cast, cast.ana) == [("Nico", [6, 5, 5, 4]), ("Torsten 1", [6]), ("Torsten 2", [6])]
    cast.send(cast.gm, "advance")
    assert cast.step.kind == "assign"
    assert hands(cast, cast.ana) == [("Nico", [5, 5, 4]), ("Torsten 2", [6])]
    cast.send(cast.ana, "choose", who=cast.key("Nico"), picks=[cast.key(f"Torsten {each}") for each in (1, 1, 2)])
    assert cast.step.kind == "effects"
    assert hands(cast, cast.ana) == [("Nico → Torsten 1", [4, 4]), ("Nico → Torsten 2", [4])]


def test_a_fallen_fighter_finds_surrender_under_more():
    cast = Cast()
    cast.fight()
    nico = cast.key("Nico")
    cast.send(cast.gm, "set_score", who=nico, score="vigor", value="0")
    table = cast.table
    menu = table.game.declaration_panel(table.scene, Viewer(), nico)["menu"]
    assert [control.offer.action for control in menu.first] == ["rally", "flee", "resist_pain", "wait"]
    assert "surrender" in [control.offer.action for control in menu.more]


@pytest.mark.parametrize(
    ("game", "party", "foe"), [("astellas", ("nico", "vick"), "torsten"), ("bruxos", ("kara", "ilo"), "cultist")]
)
def test_surrender_is_never_offered_again_in_one_tap(game, party, foe):
    cast = Cast(game, party)
    cast.fight(foe)
    [who] = cast.table.held_by(cast.ana)
    cast.send(cast.ana, "declare", who=who, action="surrender")
    table = cast.table
    table.fight.fighters[who].last = table.fight.declarations[who]  # as if the GM had since put him back in the fight
    assert table.game.declaration_panel(table.scene, Viewer(), who)["last"] is None


def test_a_natural_shows_the_die_that_rolled_it():
    cast = Cast("bruxos", ("kara", "ilo"))
    cast.fight("cultist")
    cast.declare(cast.ana, "Kara", "attack", "Cultist")
    cast.declare(cast.bia, "Ilo", "defend")
    chance.source.randint = lambda least, most: 20 if most == 20 else least
    cast.declare(cast.gm, "Cultist", "defend")
    while not cast.table.fight.blows:
        cast.send(cast.gm, "advance")
    for seat in (cast.ana, cast.gm):
        attack, row = hands(cast, seat)
        assert attack[0].startswith("Kara → ") and attack[1] == [20]
        assert row[0].startswith("row") and row[1]

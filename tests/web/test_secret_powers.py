"""What players are sent of secret powers and gear on a map, and once they have been used."""

import json
import re
from dataclasses import replace

import pytest

from combat import shapes
from combat.board.layout import Layout
from combat.commands import execution
from combat.commands.dice.real_dice import chance
from combat.commands.maps.shelf import CreateMap
from combat.commands.people.shared_screen import ShareScreen
from combat.commands.treasure.containers import MakeContainer
from combat.models import Seat
from combat.rules.bruxos.terms import FIGURES
from combat.rules.powers.power import Power, PowerEffect
from tests.web.secrets import watching
from tests.web.test_secret_entries import all_told, differences, in_a_table, play_the_round, steady
from tests.web.with_secrets import HOWL, Astellas, Bruxos


@pytest.fixture(params=[Astellas, Bruxos])
def cast(request, db, stopped_clock):
    cast = request.param()
    execution.execute(cast.gm, ShareScreen(on=True))
    cast.tv = Seat.objects.get(is_screen=True)
    return cast


def on_a_map(cast):
    def start():
        execution.execute(cast.gm, CreateMap("yard", "Yard", Layout(12, 8)))
        cast.send(cast.gm, "show_map", map="yard")
        cast.fight("bandit")
        for who, to in ((cast.hero, "0,7"), (cast.foe, "11,7"), (cast.hero, "4,4"), (cast.foe, "5,4")):
            cast.send(cast.gm, "put_tokens", map="yard", who=[who], to=to)
        if cast.step.kind == "move":
            cast.send(cast.gm, "advance")

    seen = watching(cast, cast.ana, start)
    attack = {"command": "declare", "step": cast.step.id, "who": cast.hero, "action": "attack", "target": cast.foe}
    answers = [
        cast.get(f"maps/yard/look/?who={cast.hero}&target={cast.foe}&shade=true"),
        cast.get(f"maps/yard/look/?who={cast.foe}&shade=true"),
        cast.get(f"offers/?target={cast.foe}"),
        cast.post("odds/", json.dumps([attack]), content_type="application/json"),
        cast.get(""),
        cast.get("", cast.tv),
    ]
    assert {each.status_code for each in answers} == {200}
    sent = steady(cast, "\n".join([*seen.pushes, *(each.text for each in answers)]))
    sent = re.sub(r'(has=|data-csrf=")[\w-]*', "", sent)
    return sorted(sent.replace("><", ">\n<").splitlines())  # tokens are drawn in the order of their random keys


def give(cast, **powers):
    for key, power in powers.items():
        cast.make(cast.kind, key, key.title(), power=shapes.dump(power))
    cast.edit("bandit", **{cast.slot: list(powers)})


def test_a_map_shows_nothing_of_secret_powers(cast):
    boosts = [PowerEffect("add_dice", "3"), PowerEffect("add_cover", "2"), PowerEffect("raise_maximum", "9", "vigor")]
    if isinstance(cast, Bruxos):
        boosts = [PowerEffect("bonus", "3", figure) for figure in FIGURES]
    powers = {"howl": replace(HOWL, metres=6), "might": Power(when="always", whom="self", effects=boosts)}
    without = in_a_table(cast, lambda: None, lambda: on_a_map(cast))
    assert not differences(in_a_table(cast, lambda: give(cast, **powers), lambda: on_a_map(cast)), without)


def test_a_map_shows_secret_gear_only_as_unknown(cast):
    weak = in_a_table(cast, lambda: (cast.invent(1), cast.arm()), lambda: on_a_map(cast))
    assert not differences(in_a_table(cast, lambda: (cast.invent(5), cast.arm()), lambda: on_a_map(cast)), weak)


@pytest.mark.parametrize("when", ["declared", "round_start"])
def test_a_use_tells_nothing_of_its_cost_or_limits(cast, when):
    def used():
        chance.source.seed(3)
        cast.fight("bandit")
        if when == "declared":
            play_the_round(cast, action=cast.action, target=cast.foe, **{cast.field: "howl"})
        return [steady(cast, all_told(cast))], getattr(cast.table.scene.characters[cast.foe].condition, score)

    score = "resistance" if isinstance(cast, Bruxos) else "vigor"
    cast.edit("bandit", **{score: 30})
    howl = replace(HOWL, when=when, cost_score=score)
    cheap, more = in_a_table(cast, lambda: give(cast, howl=replace(howl, cost=1)), used)
    dear, less = in_a_table(cast, lambda: give(cast, howl=replace(howl, cost=3, metres=9, per="day")), used)
    assert not differences(cheap, dear)
    assert "Howl" in cheap[0] and (more, less) == (29, 27)


@pytest.mark.parametrize(
    ("cost", "does", "amount"), [(9, "harm", "1"), (3, "harm", "4"), (7, "heal", "3"), (1, "heal", "9")]
)
def test_a_secret_cost_leaves_him_as_an_open_one_does(db, cost, does, amount):
    def used(is_secret):
        cast.make(cast.kind, "rage", "Rage", power=shapes.dump(rage), secret=is_secret)
        cast.edit("bandit", techniques=["rage"], vigor=5)
        cast.fight("bandit")
        play_the_round(cast, action="technique", target=cast.foe, technique="rage")
        assert ("Bandit spends" in all_told(cast)) != is_secret
        return cast.table.scene.characters[cast.foe].condition, cast.table.fight.fighters[cast.foe].down

    cast, rage = (
        Astellas(),
        Power(whom="self", cost=cost, cost_score="vigor", effects=[PowerEffect(does, amount, "vigor")]),
    )
    assert in_a_table(cast, lambda: None, lambda: used(True)) == in_a_table(cast, lambda: None, lambda: used(False))


def test_a_power_that_always_holds_is_named_by_the_roll_that_it_counts_in(cast):
    cast.invent()
    cast.empower()
    cast.fight("bandit")
    cast.send(cast.ana, "declare", who=cast.hero, action="attack", target=cast.foe)
    assert "Ironhide" not in all_told(cast)
    play_the_round(cast, action="defend")
    assert "Ironhide" in all_told(cast) and "ironhide" in cast.secrets


def test_the_gms_edits_and_shut_containers_name_no_secret(cast):
    def prepare():
        cast.invent(1)
        cast.invent(2)
        cast.arm()
        cast.empower()
        execution.execute(cast.gm, MakeContainer("box", "Box", "Reaver"))
        cast.fight("bandit")
        cast.edit(cast.foe, **{cast.slot: []}, armour="")
        cast.send(cast.gm, "add_item", who=cast.foe, text="Reaver")
        cast.undo()

    pushes = watching(cast, cast.ana, prepare).pushes
    leaves = [cast.get(address).text for address in ("evenings/log/", "treasure/", "treasure/containers/box/")]
    assert not re.search("Reaver|Wyrmskin|Moonhowl|Ironhide|Venom", " ".join([*pushes, all_told(cast), *leaves]))

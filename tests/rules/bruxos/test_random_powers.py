"""Any power that the editor would accept can be played, worded and stored."""

import random

import pytest

from combat import shapes
from combat.rules.bruxos.abilities import Ability
from combat.rules.bruxos.declaring import power_on
from combat.rules.bruxos.game import BRUXOS
from combat.rules.bruxos.spellbook import POWERS, known
from combat.rules.bruxos.state import Declaration
from combat.rules.powers.power import AMONG, WHENS, WHOMS, Power, PowerEffect
from combat.rules.sealing import seal
from combat.rules.views import Viewer
from combat.transfer.plain_log import tell
from tests.rules.bruxos.random_play import answers, random_table
from tests.rules.bruxos.test_random_fights import check_bounds


def _effect(chance):
    does, kind = chance.choice(list(POWERS.effects.items()))
    return PowerEffect(
        does,
        chance.choice(["1d4", "2", "-2"]) if kind.amount == "dice" else chance.choice(["1", "2"]),
        chance.choice([*kind.scores] or [""]),
        "Shaken",
        chance.randint(0, 2),
        on_user=chance.random() < 0.2,
        on_failure=chance.random() < 0.1,
    )


def _ability(chance, key):
    while True:
        power = Power(
            when=chance.choice([*WHENS, *["declared"] * 3]),
            only=chance.choice(["", "", *POWERS.circumstances]),
            with_action=chance.random() < 0.2,
            whom=chance.choice(list(WHOMS)),
            among=chance.choice(list(AMONG)),
            metres=chance.choice([0, 8]),
            radius=3,
            cost=chance.choice([0, 0, 2]),
            cost_score=chance.choice(list(POWERS.costs)),
            uses=chance.choice([0, 0, 2]),
            test=chance.choice(["", "", "luck"]),
            difficulty=2,
            save=chance.choice(["", "save"]),
            save_difficulty=12,
            save_halves=chance.random() < 0.2,
            effects=[_effect(chance) for _ in range(chance.randint(1, 3))],
        )
        if not (ability := Ability(key=key, name=key, power=power)).flaw():
            return ability


def _declare_powers(table, chance):
    for who, prompt in table.fight.step.prompts.items():
        if prompt.is_open and (entries := known(table.scene, who, "declared")):
            wish = power_on(table.scene, who, chance.choice(entries))
            if isinstance(wish, Declaration):
                seal(table.scene, who, wish)


@pytest.mark.parametrize("seed", range(20))
def test_a_fight_among_random_powers_stays_in_bounds(seed):
    table, chance = random_table(seed), random.Random(seed)
    for who, character in table.scene.characters.items():
        character.sheet.powers = [f"{who}-{number}" for number in range(3)]
        table.scene.catalogue.entries |= {key: _ability(chance, key) for key in character.sheet.powers}
    while table.fight.round <= 5 and not BRUXOS.is_decided(table.scene):
        if table.step == "declare":
            _declare_powers(table, chance)
        for command, values in answers(table, chance):
            table.do(command, **values)
        check_bounds(table.advance())
        assert BRUXOS.cards(table.scene, Viewer(is_gm=True)) and BRUXOS.panels(table.scene, Viewer(is_gm=True))
        assert shapes.load(BRUXOS.fight, shapes.dump(table.fight)) == table.fight
    assert any(" uses " in line for line in tell("bruxos", table.play.events))

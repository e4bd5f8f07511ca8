"""A table to play at in tests: the starter equipment and tables, real commands, and dice that are written down."""

import re
from contextlib import contextmanager
from functools import cache

import pytest

from combat import shapes
from combat.commands.campaigns.foundation import content_of
from combat.rules.bruxos import muster
from combat.rules.bruxos.figures import armour_class
from combat.rules.bruxos.game import BRUXOS
from combat.rules.bruxos.sheet import Sheet, fresh_condition
from combat.rules.bruxos.state import World, can_act
from combat.rules.catalogue import Catalogue
from combat.rules.dice import ScriptedDice
from combat.rules.play import Play
from combat.rules.refusals import Refusal
from combat.rules.scene import Character, Scene
from combat.wording import show


@cache
def starter_entries():
    content = content_of("bruxos")
    return [
        shapes.load(kind.shape, {"key": key, "source": "house", **data})
        for name, kind in BRUXOS.kinds.items()
        for key, data in content.get(name, {}).items()
    ]


def hero(*weapons, **sheet):
    """Every Adjustment is 0, and his armour class is 10."""
    return "party", Sheet(**{"resistance": 10, "blood": 10, "weapons": list(weapons), **sheet})


def foe(*weapons, **sheet):
    return "foes", hero(*weapons, **sheet)[1]


@contextmanager
def refused(words):
    with pytest.raises(Refusal) as caught:
        yield
    assert words in show(caught.value.cause)


class Lots(ScriptedDice):
    winner, weights = 0, None

    def draw(self, weights):
        self.weights = list(weights)
        return self.winner


class Table:
    def __init__(self, begin=True, **cast):
        characters = {
            who: Character(who, who, sheet, fresh_condition(sheet, None), side == "foes", is_seated=side == "party")
            for who, (side, sheet) in cast.items()
        }
        self.scene = Scene(characters, Catalogue(starter_entries()), World())
        self.dice = Lots({})
        self.play = Play(self.dice)
        muster.open_fight(self.scene, self.play)
        for who, (side, _) in cast.items():
            muster.join(self.scene, who, side, self.play)
        if begin:
            self.advance()

    @property
    def fight(self):
        return self.scene.fight

    @property
    def step(self):
        return self.fight.step.kind

    def __getitem__(self, who):
        return self.scene.characters[who].condition

    def scores(self, who):
        return self[who].resistance, self[who].blood

    def status(self, who):
        return muster.status(self.scene, who)

    def armour_class(self, who):
        return armour_class(self.scene, who).total

    def will_roll(self, **faces):
        for who, each in faces.items():
            self.dice.left.setdefault(who, []).extend(each)
        return self

    def do(self, command, **values):
        shape = BRUXOS.commands[command]
        if "step" in shape.__dataclass_fields__:
            values.setdefault("step", self.fight.step.id)
        if "chase" in shape.__dataclass_fields__:
            values.setdefault("chase", self.scene.world.chase.id)
        shapes.read(shape, values).run(self.scene, self.play)
        return self

    def declare(self, who, action, target="", **details):
        return self.do("declare", who=who, action=action, target=target, **details)

    def engage(self, who, *others):
        for other in others:
            self.do("set_melee", who=who, other=other, on=True)
        return self

    def advance(self):
        BRUXOS.advance(self.scene, self.play)
        return self

    def reveal(self, **faces):
        """Whoever has declared nothing waits, and rolls a 1 for initiative unless he is given dice."""
        for who, prompt in self.fight.step.prompts.items():
            if prompt.is_open:
                self.declare(who, "wait")
            if can_act(self.scene, who):
                faces.setdefault(who, [1])
        return self.will_roll(**faces).advance()

    def count_down(self):
        """Until someone must choose, or the round is over and every die has been used."""
        while self.step == "count":
            self.advance()
        if self.step == "declare":
            self.dice.check_spent()
        return self

    def round(self, **faces):
        return self.reveal(**faces).count_down()

    def go_on(self):
        return self.advance().count_down()

    def pick(self, words, blow=0):
        row = self.fight.blows[blow].natural.row
        [index] = [index for index, each in enumerate(row) if re.search(words, each.text["en"])]
        return self.do("pick_outcome", blow=blow, outcome=index).go_on()

    def end(self):
        BRUXOS.end_fight(self.scene, self.play)
        return self

    def told(self, kind):
        lines = [
            line
            for event in self.play.events
            for line in (event.facts["lines"] if event.kind == "passage" else [{"kind": event.kind, **event.facts}])
        ]
        return [line for line in lines if line["kind"] == kind]

    @property
    def blow(self):
        return self.told("blow")[-1]["blow"]

"""The commands that seal declarations."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar

from annotated_types import MaxLen

from combat.rules.astellas.exchange import Order
from combat.rules.astellas.gear import Skill
from combat.rules.astellas.legality import (
    AIMED,
    action_obstacle,
    candidates,
    has_a_choice,
    has_a_move,
    obstacle,
    technique_obstacle,
    technique_targets,
)
from combat.rules.astellas.sheet import carried, weapon_in_use
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ATTRIBUTES
from combat.rules.play import Play
from combat.rules.powers.reach import range_obstacle
from combat.rules.prompts import DECLARE, MOVE, Prompt, Step
from combat.rules.refusals import refuse_if
from combat.rules.scene import MOST_FIGHTERS
from combat.rules.sealing import check_open, seal, seal_all
from combat.rules.words import Phrase, say


def update_prompts(scene: Scene) -> None:
    """Keeps an open step of moves or declarations true to who is there and who has something to decide."""
    fight = scene.fight
    if fight and fight.step.kind in (MOVE, DECLARE):
        is_awaited = has_a_move if fight.step.kind == MOVE else has_a_choice
        earlier, prompts = fight.step.prompts, {}
        for who in fight.present():
            prompts[who] = prompt = earlier.get(who) or Prompt()
            prompt.is_automatic = not is_awaited(scene, who)
        fight.step.prompts = prompts
        fight.declarations = {who: said for who, said in fight.declarations.items() if who in prompts}


def open_moves(scene: Scene, play: Play) -> None:
    scene.ongoing.step = Step(play.new_id(), MOVE)
    update_prompts(scene)


def open_declarations(scene: Scene, play: Play) -> None:
    scene.ongoing.step = Step(play.new_id(), DECLARE)
    update_prompts(scene)


def describe(scene: Scene, who: str, declaration: Declaration) -> Order:
    character = scene.characters[who]
    technique = scene.catalogue.get(Technique, declaration.technique)
    order = Order(declaration.action, technique=technique.name if technique else "", words=declaration.words)
    if declaration.target != who:
        order.target = scene.name(declaration.target)
    if declaration.targets:
        order.target, *others = map(scene.name, declaration.chosen)
        order.others = tuple(others)
    if declaration.action in ("attack", "shoot"):
        named = carried(character, scene.catalogue, declaration.weapon)
        order.weapon = (named or weapon_in_use(character, scene.catalogue, declaration.action == "shoot")).name
    if declaration.action == "contest" and declaration.trait in ATTRIBUTES:
        order.attribute = declaration.trait
    elif declaration.action == "contest" and (skill := scene.catalogue.get(Skill, declaration.trait)):
        order.skill = skill.name
    return order


def _aimed(scene: Scene, who: str, wish: Declaration) -> Declaration:
    """A power's declaration in its plain form. One that names nobody is aimed at its user."""
    technique, chosen = scene.catalogue.get(Technique, wish.technique), wish.chosen
    if technique and not technique.power.most_chosen:
        return replace(wish, target=who, targets=[], spot="")
    if wish.spot:
        return replace(wish, target=who, targets=[])
    return replace(wish, target=chosen[0] if chosen else "", targets=chosen if len(chosen) > 1 else [])


def _chosen_or_all_of_the_gms(scene: Scene, who: list[str]) -> list[str]:
    return who or [key for key in scene.ongoing.present() if not scene.characters[key].is_seated]


@dataclass
class Declare:
    gm_only: ClassVar[bool] = False
    step: str
    who: str
    action: str
    target: str = ""
    weapon: str = ""
    technique: str = ""
    trait: str = ""
    words: Annotated[str, MaxLen(300)] = ""
    targets: Annotated[list[str], MaxLen(MOST_FIGHTERS)] = field(default_factory=list)
    spot: Annotated[str, MaxLen(20)] = ""

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        target = self.target if self.action in (*AIMED, "technique") else ""
        declaration = Declaration(self.action, target, self.weapon, self.technique, self.trait, self.words.strip())
        if self.action == "technique":
            declaration = _aimed(scene, self.who, replace(declaration, targets=self.targets, spot=self.spot))
        refuse_if(obstacle(scene, self.who, declaration))
        seal(scene, self.who, declaration)


@dataclass
class GiveOrder:
    """One order for many. With no target named, they spread evenly over those they can reach."""

    gm_only: ClassVar[bool] = True
    step: str
    action: str
    who: list[str] = field(default_factory=list)
    target: str = ""
    technique: str = ""  # with the action "technique". Those who lack it are left to another order.

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        load: Counter[str] = Counter()
        seal_all(scene, {who: self._wish(scene, who, load) for who in _chosen_or_all_of_the_gms(scene, self.who)})

    def _wish(self, scene: Scene, who: str, load: Counter[str]) -> Declaration | Phrase:
        wish = Declaration(self.action)
        if found := action_obstacle(scene, who, self.action):
            return found
        if self.action == "technique":
            return technique_obstacle(scene, who, self.action, self.technique) or self._power(scene, who, load)
        if self.action not in AIMED:
            return obstacle(scene, who, wish) or wish
        reason = None
        for target in self._targets(scene, who, load):
            found = obstacle(scene, who, aimed := replace(wish, target=target))
            if not found:
                load[target] += 1
                return aimed
            reason = reason or found
        return reason or say("There is nobody to do that to.")

    def _power(self, scene: Scene, who: str, load: Counter[str]) -> Declaration | Phrase:
        """On the named target, and on as many others in range as it takes."""
        [technique] = scene.catalogue.pick(Technique, [self.technique])
        offered = technique_targets(scene, who, technique)
        others = [other for other in offered if other != who and not range_obstacle(scene, who, technique.power, other)]
        wish = Declaration(
            self.action, self.target, technique=self.technique, targets=sorted(others, key=load.__getitem__)
        )
        wish = _aimed(scene, who, replace(wish, targets=wish.chosen[: technique.power.most_chosen]))
        if not wish.target:
            return say("There is nobody to do that to.")
        load.update(wish.chosen)
        return obstacle(scene, who, wish) or wish

    def _targets(self, scene: Scene, who: str, load: Counter[str]) -> list[str]:
        if self.target:
            return [self.target]
        fighters = scene.ongoing.fighters
        return sorted(candidates(scene, who, self.action), key=lambda other: (fighters[other].down, load[other]))


@dataclass
class RepeatOrders:
    gm_only: ClassVar[bool] = True
    step: str
    who: list[str] = field(default_factory=list)

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        seal_all(scene, {who: self._wish(scene, who) for who in _chosen_or_all_of_the_gms(scene, self.who)})

    def _wish(self, scene: Scene, who: str) -> Declaration | Phrase:
        last = scene.ongoing.fighter(who).last
        if last is None:
            return say("%(name)s has no order to repeat.", name=scene.name(who))
        return obstacle(scene, who, last) or last


@dataclass
class Repeat:
    gm_only: ClassVar[bool] = False
    step: str
    who: str

    def run(self, scene: Scene, play: Play) -> None:
        RepeatOrders(self.step, [self.who]).run(scene, play)

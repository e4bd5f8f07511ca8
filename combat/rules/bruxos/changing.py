"""Changing an action after the reveal: one hard Agility test a round, and the initiative stays as rolled."""

from dataclasses import dataclass, replace
from typing import ClassVar

from combat.rules.bruxos import events, lines
from combat.rules.bruxos.arms import cells_needed, weapon_named
from combat.rules.bruxos.closing import in_vain
from combat.rules.bruxos.declaring import attack_on
from combat.rules.bruxos.engaged import is_held_up
from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.legality import inability, overtaken, standing_foes
from combat.rules.bruxos.movement import gait_obstacle
from combat.rules.bruxos.on_map import adopt_plan, move_obstacle, take_aim
from combat.rules.bruxos.order import describe
from combat.rules.bruxos.state import CHANGE, COUNT, ENGAGED, Declaration, Scene, can_act
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import attempt
from combat.rules.bruxos.upkeep import update_step
from combat.rules.bruxos.wish import Wish
from combat.rules.play import Play
from combat.rules.prompts import NOTHING, Option, Pick, Prompt, Step
from combat.rules.refusals import refuse_if
from combat.rules.words import Phrase, say


def change_obstacle(scene: Scene, who: str) -> Phrase | None:
    fight, name = scene.ongoing, scene.name(who)
    if found := inability(scene, who):
        return found
    if fight.step.kind not in (COUNT, CHANGE):
        return say("An action can be changed only between the counts.")
    if who not in fight.initiatives or fight.initiatives[who].has_acted:
        return say("%(name)s has no action left this round.", name=name)
    if fight.initiatives[who].has_tried_change:
        return say("%(name)s has already tried to change action this round.", name=name)
    return None


def _try_change(scene: Scene, play: Play, who: str, wanted: Declaration) -> None:
    fight = scene.ongoing
    fight.initiatives[who].has_tried_change = True
    trial = attempt(scene, play, who, "agility", fight.initiatives[who].change_difficulty, "change")
    if trial.success:
        adopt_plan(scene, who, wanted)
        fight.declarations[who], fight.fighters[who].last = wanted, replace(wanted)
    show(play, lines.ChangeTried(trial=trial, order=describe(scene, wanted)))


def _alternatives(scene: Scene, who: str) -> dict[str, Declaration]:
    """Attacks that he can make now, with the move that he has declared, and at each target's own range."""
    declared, found = scene.ongoing.declarations[who], {}
    band = declared.aim.band if declared.aim.band in ("medium", "long") else "short"
    for foe in standing_foes(scene, who):
        wish = attack_on(scene, who, foe, band)
        if declared.gait and not gait_obstacle(scene, who, declared.gait):
            wish.gait, wish.moves_last = declared.gait, declared.moves_last
        if not cells_needed(scene, wish):
            take_aim(scene, who, wish, as_planned=True)
        if not in_vain(scene, who, wish):
            found[foe] = wish
    return found


def is_about_to_lose(scene: Scene, who: str) -> bool:
    """A target who moves at this same count may yet come within reach, so that is left to happen."""
    fight = scene.ongoing
    declaration = fight.declarations[who]
    check = overtaken if declaration.target in fight.acting else in_vain
    return check(scene, who, declaration) is not None


def prompts(scene: Scene) -> dict[str, Prompt]:
    """Whoever is about to lose his action is offered another target."""
    fight, found = scene.ongoing, {}
    for who in fight.acting:
        if fight.initiatives[who].has_tried_change or not is_about_to_lose(scene, who):
            continue
        options = []
        for foe, wish in _alternatives(scene, who).items():
            weapon = weapon_named(scene, wish.weapon)
            options.append(Option(foe, scene.name(foe), "attack", hint=weapon.name if weapon else ""))
        if options:
            default = NOTHING if _is_on_his_way(scene, who) else options[0].value
            found[who] = Prompt([Pick("change_to", [*options, Option(NOTHING, term=NOTHING)], default)])
    return found


def _is_on_his_way(scene: Scene, who: str) -> bool:
    """To someone who is dying, and whom he may reach next round."""
    declaration = scene.ongoing.declarations[who]
    return declaration.action == "aid" and not overtaken(scene, who, declaration)


def settle(scene: Scene, play: Play, answered: dict[str, Prompt]) -> None:
    for who, prompt in answered.items():
        if can_act(scene, who) and (wanted := _alternatives(scene, who).get(prompt.chosen[0])):
            _try_change(scene, play, who, wanted)


def after_new_move(scene: Scene, who: str) -> None:
    """A question that the new move has answered is no longer asked."""
    step = scene.ongoing.step
    if who not in step.prompts or step.kind not in (ENGAGED, CHANGE):
        return
    if step.kind == ENGAGED and scene.ground and not scene.ground.intent(who):
        return  # he has taken his path back, to draw another
    is_asked = is_held_up if step.kind == ENGAGED else is_about_to_lose
    if not is_asked(scene, who):
        del step.prompts[who]


def gait_change_obstacle(scene: Scene, who: str, gait: Gait) -> Phrase | None:
    if (gait == "run") != (scene.ongoing.declarations[who].gait == "run"):
        return say("A run is declared with the action. To start or give up one now, change the action.")
    return gait_obstacle(scene, who, gait)


def move_change_obstacle(scene: Scene, who: str) -> Phrase | None:
    if not scene.ongoing.is_revealed:
        return say("The countdown has not begun.")
    if scene.ground:
        return say("Plan the move on the map.")
    return move_obstacle(scene, who)


@dataclass
class ChangeMove:
    """With no map. Any move but a run can be changed until his count, with no test, as it can on a map."""

    gm_only: ClassVar[bool] = False
    step: str
    who: str
    gait: Gait = ""
    moves_last: bool = False
    comes_back: bool = False

    def run(self, scene: Scene, play: Play) -> None:
        fight = scene.ongoing
        fight.step.check(self.step)
        refuse_if(move_change_obstacle(scene, self.who) or gait_change_obstacle(scene, self.who, self.gait))
        declaration = fight.declarations[self.who]
        is_late = self.moves_last or fight.initiatives[self.who].has_acted
        declaration.gait, declaration.comes_back = self.gait, self.comes_back
        declaration.moves_last = is_late and bool(self.gait) and declaration.action != "flee"
        play.tell(events.MoveChanged(name=scene.name(self.who), gait=self.gait, moves_last=declaration.moves_last))
        after_new_move(scene, self.who)


def _differs_only_in_its_move(declared: Declaration, wanted: Declaration) -> bool:
    same = ("action", "target", "weapon", "aim", "modifiers", "off_hand", "words", "rounds", "power")
    is_same_action = all(getattr(declared, name) == getattr(wanted, name) for name in same)
    return is_same_action and declared.gait != wanted.gait and "run" not in (declared.gait, wanted.gait)


@dataclass
class ChangeAction(Wish):
    """To anything at all, where the prompt offers only other targets."""

    gm_only: ClassVar[bool] = False

    def run(self, scene: Scene, play: Play) -> None:
        fight = scene.ongoing
        fight.step.check(self.step)
        refuse_if(change_obstacle(scene, self.who))
        wanted = self.declaration(scene)
        if not scene.ground and _differs_only_in_its_move(fight.declarations[self.who], wanted):
            ChangeMove(self.step, self.who, self.gait, self.moves_last, self.comes_back).run(scene, play)
            return
        _try_change(scene, play, self.who, wanted)
        if fight.step.kind == CHANGE:
            fight.step.prompts.pop(self.who, None)
            if not fight.step.prompts:
                # Back to the count, so that the GM can attach terms to whatever he has changed to.
                fight.step, fight.acting = Step(play.new_id(), COUNT), []
        update_step(scene)

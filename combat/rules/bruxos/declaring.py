"""The commands that seal declarations."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from combat.rules.battlefield import is_out_of_sight
from combat.rules.bruxos.aiming import candidates, chosen_in, out_of_range
from combat.rules.bruxos.arms import at_hand, cells_needed, reloadable
from combat.rules.bruxos.ground import Aim, Band, Gait
from combat.rules.bruxos.legality import action_obstacle, obstacle, overtaken, standing_foes, why_no_foes
from combat.rules.bruxos.manoeuvre import HIDING
from combat.rules.bruxos.movement import gait_obstacle, metres_allowed
from combat.rules.bruxos.on_map import foresee, with_plan
from combat.rules.bruxos.sheet import points_lost
from combat.rules.bruxos.spacing import metres_apart
from combat.rules.bruxos.spellbook import declarable, power_obstacle
from combat.rules.bruxos.state import Declaration, Scene
from combat.rules.bruxos.wish import Wish, with_power
from combat.rules.play import Play
from combat.rules.powers.power import Power, Powered
from combat.rules.sealing import check_open, seal, seal_all
from combat.rules.words import Phrase, say


def _chosen_or_all_of_the_gms(scene: Scene, who: list[str]) -> list[str]:
    prompts = scene.ongoing.step.prompts.items()
    return who or [key for key, prompt in prompts if not scene.characters[key].is_seated and not prompt.is_automatic]


def attack_on(scene: Scene, who: str, target: str, band: Band = "short") -> Declaration:
    """With the weapon in hand, or one for close work if he is in melee. Someone prone gets up first."""
    fight = scene.ongoing
    weapons = at_hand(scene, who)
    is_close = target in fight.melees.of(who)
    weapon = next(each for each in weapons if each.kind == "melee" or each.loads or not is_close)
    aim = Aim("short" if weapon.kind == "melee" or is_close else band)
    return Declaration(
        "attack", target, weapon.key, aim, gait="stand" if fight.fighters[who].is_marked("prone") else ""
    )


def must_run(scene: Scene, who: str, target: str) -> bool:
    """With no map, whether it takes more than a walk to get to him."""
    metres = metres_apart(scene, who, target)
    if not metres or gait_obstacle(scene, who, "walk"):
        return False
    return metres > metres_allowed(scene, who, "walk")


def _if_possible(scene: Scene, who: str, wish: Declaration) -> Declaration | Phrase:
    """A player's planned move is left out of it, since the GM is shown the answer too."""
    as_planned = not scene.characters[who].is_seated
    moving = with_plan(scene, who, wish) if as_planned else wish
    found = obstacle(scene, who, moving) or overtaken(scene, who, moving)
    return found or foresee(scene, who, wish, as_planned) or wish


def _likeliest(scene: Scene, who: str, power: Power) -> list[str]:
    """The nearest foes, or for a power that helps, the allies who have lost most."""
    if power.among != "allies" or power.with_action:
        found = standing_foes(scene, who)
    else:
        allies = candidates(scene, who, replace(power, whom="one"))
        found = sorted(allies, key=lambda ally: -points_lost(scene.characters[ally]))
    seen = [each for each in found if not is_out_of_sight(scene.ground, who, each)]
    return [each for each in seen if not out_of_range(scene, who, power, each)] or seen


def power_on(scene: Scene, who: str, entry: Powered, target: str = "") -> Declaration | Phrase:
    """On that target first, and on the likeliest for any more that it takes."""
    if found := action_obstacle(scene, who, "power") or power_obstacle(scene, who, entry):
        return found
    count = 1 if entry.power.with_action else entry.power.most_chosen
    others = _likeliest(scene, who, entry.power) if count else []
    chosen = list(dict.fromkeys(filter(None, [target, *others])))[:count]
    if count and not chosen:
        return why_no_foes(scene, who)
    wish = with_power(scene, who, entry, chosen)
    wish.gait = "stand" if scene.ongoing.fighters[who].is_marked("prone") else ""
    return _if_possible(scene, who, wish)


def again(scene: Scene, who: str) -> Declaration | Phrase:
    """Last round's action without its move, its circumstances or the GM's terms, which were for that moment."""
    fighter = scene.ongoing.fighter(who)
    if (last := fighter.last) is None:
        return say("%(name)s has no order to repeat.", name=scene.name(who))
    aim = Aim(spot=last.aim.spot) if scene.ground else last.aim
    wish = Declaration(last.action, last.target, last.weapon, aim, off_hand=last.off_hand, words=last.words)
    wish.terms = HIDING if last.action == "hide" else None
    if last.power:
        if (entry := declarable(scene, who, last.power)) is None:
            return say("%(name)s does not have that power.", name=scene.name(who))
        wish = with_power(scene, who, entry, chosen_in(last), last.aim.spot)
        wish.weapon = last.weapon if wish.weapon and last.weapon else wish.weapon
    if fighter.is_marked("prone"):
        wish.gait = "stand"
    elif last.action == "flee":
        wish.gait = "run"
    return _if_possible(scene, who, wish)


@dataclass
class Declare(Wish):
    gm_only: ClassVar[bool] = False

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        seal(scene, self.who, self.declaration(scene))


@dataclass
class GiveOrder:
    """One order for many. With no target named, each takes on someone close to him, or they spread evenly."""

    gm_only: ClassVar[bool] = True
    step: str
    action: Literal["attack", "defend", "reload", "flee", "surrender", "wait", "power"]
    who: list[str] = field(default_factory=list)
    target: str = ""
    range: Literal["short", "medium", "long"] = "short"
    power: str = ""  # with the action "power". It goes to those of them who have it.

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        load: Counter[str] = Counter()
        ordered = _chosen_or_all_of_the_gms(scene, self.who)
        if self.action == "power":
            present = scene.ongoing.present()
            ordered = [who for who in ordered if who in present and declarable(scene, who, self.power)] or ordered
        seal_all(scene, {who: self._wish(scene, who, load) for who in ordered})

    def _wish(self, scene: Scene, who: str, load: Counter[str]) -> Declaration | Phrase:
        if found := action_obstacle(scene, who, self.action):
            return found
        if self.action == "power" and (entry := declarable(scene, who, self.power)):
            return power_on(scene, who, entry, self.target)
        if self.action == "power":
            return say("%(name)s does not have that power.", name=scene.name(who))
        if self.action != "attack":
            return Declaration(self.action, gait="run" if self.action == "flee" else "")
        close, foes = scene.ongoing.melees.of(who), standing_foes(scene, who)
        if not close and reloadable(scene, who):
            return Declaration("reload")
        if scene.ongoing.fighters[who].dropped and len(at_hand(scene, who)) == 1:
            return Declaration("rearm")
        if not (self.target or foes):
            return why_no_foes(scene, who)
        near = [foe for foe in foes if not must_run(scene, who, foe)] or foes
        target = self.target or min(near, key=lambda foe: (foe not in close, 0 if scene.ground else load[foe]))
        load[target] += 1
        wish = attack_on(scene, who, target, self.range)
        if target in foes and cells_needed(scene, wish) and must_run(scene, who, target):
            wish.gait = "run"
        return _if_possible(scene, who, wish)


@dataclass
class RepeatOrders:
    gm_only: ClassVar[bool] = True
    step: str
    who: list[str] = field(default_factory=list)

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        seal_all(scene, {who: again(scene, who) for who in _chosen_or_all_of_the_gms(scene, self.who)})


@dataclass
class Repeat:
    """With the move that is chosen in his menu now."""

    gm_only: ClassVar[bool] = False
    step: str
    who: str
    gait: Gait = ""
    moves_last: bool = False
    comes_back: bool = False

    def run(self, scene: Scene, play: Play) -> None:
        check_open(scene, self.step)
        wish = again(scene, self.who)
        if isinstance(wish, Declaration) and wish.action != "flee":
            is_moving = bool(self.gait)
            wish.gait, wish.moves_last, wish.comes_back = self.gait, is_moving and self.moves_last, self.comes_back
            wish = _if_possible(scene, self.who, wish)
        seal_all(scene, {self.who: wish})

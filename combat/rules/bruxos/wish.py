"""What a person sends to declare or change an action, and the declaration that it makes."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import MaxLen

from combat.rules.bruxos.arms import at_hand, carried, weapon_named
from combat.rules.bruxos.ground import Aim, Band, Gait
from combat.rules.bruxos.legality import TAKES_TARGET, is_strike, obstacle
from combat.rules.bruxos.manoeuvre import HIDING, as_terms
from combat.rules.bruxos.on_map import foresee, with_plan
from combat.rules.bruxos.spellbook import declarable
from combat.rules.bruxos.state import Declaration, OffHand, Scene
from combat.rules.bruxos.tables import Modifier, modifiers
from combat.rules.bruxos.vocabulary import total_of
from combat.rules.fields import between
from combat.rules.powers.power import Powered
from combat.rules.refusals import Refusal, refuse_if
from combat.rules.words import say


def chips_for(scene: Scene, declaration: Declaration) -> list[Modifier]:
    """The situational modifiers that can go with it."""
    if not is_strike(declaration) and declaration.action != "area":
        return []
    weapon = weapon_named(scene, declaration.weapon)
    return modifiers(scene.catalogue, is_melee=weapon is not None and weapon.kind == "melee")


def chip(scene: Scene, declaration: Declaration, index: int) -> Modifier:
    chips = chips_for(scene, declaration)
    if not 0 <= index < len(chips):
        raise Refusal(say("That modifier does not go with this action."))
    return chips[index]


def with_power(scene: Scene, who: str, entry: Powered, chosen: list[str], spot: str = "") -> Declaration:
    """One that goes with an action is a manoeuvre with the weapon in hand, or with no target a defence."""
    power = entry.power
    made = Declaration("power", rounds=max(1, total_of(power, "casting")), power=entry.key, terms=as_terms(entry))
    if power.with_action and chosen:
        made.action, made.target, made.weapon = "manoeuvre", chosen[0], at_hand(scene, who)[0].key
    elif power.with_action:
        made.action = "defend"
    elif spot and scene.ground and power.whom == "area" and power.metres:
        made.aim.spot = spot
    elif power.most_chosen and len(chosen) == 1:
        made.target = chosen[0]
    elif power.most_chosen:
        made.aim.caught = chosen
    return made


@dataclass
class Wish:
    step: str
    who: str
    action: str
    target: str = ""
    weapon: str = ""
    range: Band = "short"
    metres: Annotated[int, between(0, 999)] = 0
    caught: list[str] = field(default_factory=list)
    spot: Annotated[str, MaxLen(20)] = ""
    modifiers: list[int] = field(default_factory=list)
    off_hand: OffHand = ""
    gait: Gait = ""
    moves_last: bool = False
    words: Annotated[str, MaxLen(300)] = ""
    rounds: Annotated[int, between(1, 99)] = 1
    comes_back: bool = False
    power: Annotated[str, MaxLen(40)] = ""  # with the action "power"

    def declaration(self, scene: Scene) -> Declaration:
        scene.ongoing.fighter(self.who)
        made = self.on_trust(scene)
        refuse_if(obstacle(scene, self.who, with_plan(scene, self.who, made)) or foresee(scene, self.who, made))
        return made

    def on_trust(self, scene: Scene) -> Declaration:
        """Unchecked. Whatever does not belong to the action is dropped, since one form serves them all."""
        made = self._power(scene) if self.action == "power" else self._action(scene)
        if self.gait and self.action != "flee":
            made.gait, made.moves_last, made.comes_back = self.gait, self.moves_last, self.comes_back
        return made

    def _carries(self, scene: Scene, weapon: str) -> bool:
        """Another's weapon is refused as a made-up one is, since it may be a secret."""
        return not weapon or any(each.key == weapon for each in carried(scene, self.who))

    def _power(self, scene: Scene) -> Declaration:
        if (entry := declarable(scene, self.who, self.power)) is None:
            raise Refusal(say("%(name)s does not have that power.", name=scene.name(self.who)))
        chosen = list(dict.fromkeys(filter(None, [self.target, *self.caught])))
        made = with_power(scene, self.who, entry, chosen, self.spot)
        if is_strike(made):
            made.weapon, made.aim = self.weapon or made.weapon, Aim(self.range)
        return made

    def _action(self, scene: Scene) -> Declaration:
        made = Declaration(self.action, words=self.words.strip())
        made.target = self.target if self.action in TAKES_TARGET else ""
        if is_strike(made):
            made.weapon, made.aim = self.weapon or at_hand(scene, self.who)[0].key, Aim(self.range)
            made.off_hand = self.off_hand
        elif self.action == "manoeuvre":
            made.weapon = self.weapon  # with no target, it still gives the initiative die
        elif self.action == "area":
            made.weapon, made.aim = self.weapon, Aim("short", self.metres, list(dict.fromkeys(self.caught)), self.spot)
        elif self.action == "defend" and self.off_hand:
            made.off_hand = "defence"
        elif self.action == "flee":
            made.gait = "run"
        elif self.action == "hide":
            made.terms = HIDING
        if self.action not in ("flee", "surrender"):
            made.rounds = self.rounds
        if self.modifiers and (is_strike(made) or self.action == "area") and self._carries(scene, made.weapon):
            made.modifiers = [chip(scene, made, index) for index in sorted(set(self.modifiers))]
        return made

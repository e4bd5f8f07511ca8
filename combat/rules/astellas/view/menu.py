"""A fighter's menu of declarations: every action, with its targets or with the reason why not."""

from dataclasses import dataclass, field
from typing import TypedDict

from combat.rules.astellas import legality
from combat.rules.astellas.declaring import describe
from combat.rules.astellas.exchange import Order
from combat.rules.astellas.gear import Skill
from combat.rules.astellas.odds.stances import passive_techniques, pool_size
from combat.rules.astellas.sheet import weapon_in_use, weapons_of
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.terms import ACTIONS
from combat.rules.astellas.using import targets_of, uses_left
from combat.rules.astellas.view.sheets import traits
from combat.rules.astellas.vocabulary import takes_the_action
from combat.rules.powers.reach import range_obstacle
from combat.rules.secret_entries import wears_a_secret
from combat.rules.views import Named, Pictured, Viewer
from combat.rules.words import Phrase, Text, say

ARMED = ("attack", "shoot", "defend", "guard")
ALWAYS_FIRST = ("attack", "defend", "catch_breath")
FIRST_IF_ALLOWED = ("shoot", "close_in", "technique", "command", "free", "rearm")
FIRST_WHEN_DOWN = (*legality.FALLEN_ACTIONS, "flee")
ROLLED_ALONE = ("rally", "resist_pain", "flee")
ROLLED_AT_A_TARGET = ("attack", "shoot", "contest", "technique", "command")


@dataclass
class Target(Named):
    dice: list[int] = field(default_factory=list)  # the pool with each of the offer's weapons


@dataclass
class Offer:
    action: str
    obstacle: Phrase | None
    targets: list[Target] = field(default_factory=list)
    weapons: list[Named] = field(default_factory=list)
    in_hand: str = ""
    techniques: list[Named] = field(default_factory=list)
    technique: Technique | None = None  # the one that this offer is, instead of an attack
    skills: list[Skill] = field(default_factory=list)  # those that its sentence names
    uses_left: int | None = None
    reaches: list[Text] = field(default_factory=list)  # as things stand, if it names nobody

    @property
    def key(self) -> str:
        return self.technique.key if self.technique else self.action

    @property
    def name(self) -> Text | Phrase:
        return self.technique.name if self.technique else ACTIONS[self.action]

    @property
    def has_odds(self) -> bool:
        return self.action in ROLLED_AT_A_TARGET

    @property
    def shows_dice(self) -> bool:
        """A guard's target is an ally, against whom he rolls nothing."""
        return bool(self.weapons) and self.action != "guard"


@dataclass
class Control:
    kind: str  # a key of CONTROLS in the menu's template
    offer: Offer


@dataclass
class Menu(Pictured):
    """Holds no step, and nothing that is shown around it, so that it stays equal from round to round."""

    who: str
    first: list[Control]
    more: list[Control]
    traits: list[Named]


class DeclarationPanel(TypedDict):
    menu: Menu
    offers: list[Offer]
    traits: list[Named]
    is_down: bool
    declared: Order | None
    overtaken: Phrase | None
    warning: Phrase | None
    last: Order | None


def declaration_panel(scene: Scene, viewer: Viewer, who: str) -> DeclarationPanel:
    fight = scene.ongoing
    fighter, declared = fight.fighters[who], fight.declarations.get(who)
    known = scene.catalogue.pick(Technique, scene.characters[who].sheet.techniques)
    offers = [_offer(scene, who, action, known) for action in _actions(scene, who)]
    if not fighter.down:
        offers += [_technique_offer(scene, who, technique) for technique in known if takes_the_action(technique.power)]
    readable = declared if who in viewer.unsealed else None
    can_repeat = fighter.last and fighter.last.action != "surrender" and not legality.obstacle(scene, who, fighter.last)
    tested = traits(scene)
    return {
        "menu": _menu(who, offers, tested, fighter.down),
        "offers": offers,
        "traits": tested,
        "is_down": fighter.down,
        "declared": describe(scene, who, readable) if readable else None,
        "overtaken": legality.obstacle(scene, who, readable) if readable else None,
        "warning": None,
        "last": describe(scene, who, fighter.last) if fighter.last and can_repeat else None,
    }


def _menu(who: str, offers: list[Offer], tested: list[Named], is_down: bool) -> Menu:
    menu = Menu(who, [], [], tested)
    for offer in offers:
        control = Control(_control_kind(offer), offer)
        if offer.action == "defend":  # in one tap, and again below for the choice of weapon and technique
            menu.first.append(control if offer.obstacle else Control("one_tap", offer))
            menu.more.append(control)
        elif _is_likely(offer, is_down):
            menu.first.append(control)
        else:
            menu.more.append(control)
    menu.first.sort(key=lambda control: control.kind != "rolled")  # each takes a row, and the rest share one
    menu.more.sort(key=lambda control: control.kind == "barred")
    return menu


def _is_likely(offer: Offer, is_down: bool) -> bool:
    if is_down:
        return offer.action in FIRST_WHEN_DOWN
    return offer.action in ALWAYS_FIRST or (offer.action in FIRST_IF_ALLOWED and not offer.obstacle)


def _control_kind(offer: Offer) -> str:
    if offer.obstacle:
        return "barred"
    if offer.action in ROLLED_ALONE:
        return "rolled"
    if offer.weapons:
        return "armed"
    if offer.technique and offer.technique.power.most_chosen > 1:
        return "on_several"
    if offer.technique and offer.technique.power.whom != "self" and not offer.technique.power.most_chosen:
        return "on_all"
    if offer.action in ("technique", "other", "contest"):
        return offer.action
    return "aimed" if offer.targets else "one_tap"


def _actions(scene: Scene, who: str) -> list[str]:
    if not scene.ongoing.fighters[who].down:
        return [action for action in ACTIONS if action not in ("technique", *legality.FALLEN_ACTIONS)]
    own = [action for action in ACTIONS if action in legality.FALLEN_ACTIONS]
    return own if scene.characters[who].condition.is_helpless else [*own, *legality.ANYONES_ACTIONS]


def _offer(scene: Scene, who: str, action: str, known: list[Technique]) -> Offer:
    offer = Offer(action, legality.action_obstacle(scene, who, action))
    if offer.obstacle:
        return offer
    character, weapons = scene.characters[who], []
    if action in ARMED:
        weapons = [weapon for weapon in weapons_of(character, scene.catalogue) if weapon.ranged == (action == "shoot")]
        offer.in_hand = weapon_in_use(character, scene.catalogue, action == "shoot").key
        weapons.sort(key=lambda weapon: weapon.key != offer.in_hand)
        offer.weapons = [Named(weapon.key, weapon.name) for weapon in weapons]
        offer.techniques = [
            Named(technique.key, technique.name, legality.technique_obstacle(scene, who, action, technique.key))
            for technique in known
            if technique.power.with_action and legality.goes_with(technique, action)
        ]
    if action in legality.AIMED:
        passive = passive_techniques(scene, who, action) if weapons else []
        offer.targets = [
            Target(
                other,
                scene.name(other),
                legality.target_obstacle(scene, who, action, other),
                [
                    pool_size(scene, who, weapon, other, passive)
                    for weapon in weapons
                    if _can_size_up(scene, who, other)
                ],
            )
            for other in legality.candidates(scene, who, action)
        ]
        offer.targets.sort(key=lambda target: target.obstacle is not None)
        if all(target.obstacle for target in offer.targets):
            offer.obstacle = offer.targets[0].obstacle if offer.targets else _nobody(action)
    return offer


def _can_size_up(scene: Scene, who: str, other: str) -> bool:
    return not (scene.characters[who].is_seated and wears_a_secret(scene, other))


def _nobody(action: str) -> Phrase:
    if action == "contest":
        return say("There is nobody to do that to.")
    if action in legality.AT_FALLEN_ALLIES:
        return say("No ally is down.")
    return say("No foe is down.") if action in legality.AT_FALLEN_FOES else say("No foe is standing.")


def _technique_offer(scene: Scene, who: str, technique: Technique) -> Offer:
    power = technique.power
    targets = [
        Target(other, scene.name(other), range_obstacle(scene, who, power, other))
        for other in legality.technique_targets(scene, who, technique)
    ]
    targets.sort(key=lambda target: target.obstacle is not None)
    obstacle = (
        legality.action_obstacle(scene, who, "technique")
        or legality.technique_obstacle(scene, who, "technique", technique.key)
        or (targets[0].obstacle if targets else say("There is nobody to do that to."))
    )
    offer = Offer("technique", obstacle, targets, technique=technique, uses_left=uses_left(scene, who, technique))
    offer.skills = scene.catalogue.pick(Skill, technique.needs())
    if power.whom != "self" and not power.most_chosen:
        seen = [other for other in targets_of(scene, who, power) if not scene.ground or scene.ground.sees(who, other)]
        offer.reaches = [scene.name(other) for other in seen]
    return offer

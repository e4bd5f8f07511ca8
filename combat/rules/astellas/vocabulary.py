"""The words of Astellas in the vocabulary of powers. `landing.py` does what each effect says."""

from collections.abc import Collection
from typing import Any

from combat.rules.astellas.gear import Skill
from combat.rules.astellas.terms import ATTRIBUTES, SCORES
from combat.rules.powers.power import Power, PowerEffect
from combat.rules.powers.vocabulary import SHARED_EFFECTS, EffectKind, Vocabulary
from combat.rules.prose import Words
from combat.rules.words import Phrase, say

BOOSTS = {"add_dice", "add_cover", "ignore_cover", "raise_maximum"}  # act on the user, before any blow lands
TURNS = {"turn_four": 4, "turn_five": 5}
CIRCUMSTANCES = {
    "attacking": say("Attacking in melee"),
    "shooting": say("Shooting"),
    "striking": say("Attacking or shooting"),
    "defending": say("Defending"),
    "outnumbered": say("In melee with several foes"),
    "wounded": say("Carrying a wound"),
    "shielded": say("Carrying a shield"),
    "light_armour": say("In light armour or none"),
}
WHILE_STRIKING = ("attacking", "shooting", "striking")
OF_GEAR = ("", "shielded", "light_armour")
BEFORE_THE_ROLL = ("always", "declared")
WITH_A_BLOW = ("always", "declared", "hitting")


def _kind(label: Phrase, words: Phrase, **traits: Any) -> EffectKind:
    def filled(effect: PowerEffect) -> Words:
        return Phrase(words.message, {"amount": effect.amount, "score": SCORES.get(effect.score, "")})

    return EffectKind(label, filled, **traits)


EFFECTS = {
    "harm": _kind(say("Harm"), say("loses %(amount)s %(score)s"), scores=SCORES),
    "heal": _kind(say("Healing"), say("regains %(amount)s %(score)s"), scores=SCORES),
    "condition": SHARED_EFFECTS["condition"],
    "lose_dice": _kind(say("Take away dice"), say("rolls −%(amount)sd6"), lasts=True),
    "gain_dice": _kind(say("Give dice"), say("rolls +%(amount)sd6"), lasts=True),
    "lose_cover": _kind(say("Take away Cover"), say("has −%(amount)s Cover"), lasts=True),
    "gain_cover": _kind(say("Give Cover"), say("has +%(amount)s Cover"), lasts=True),
    "loosen_shield": _kind(say("Loosen the shield"), say("gets no Cover from a shield"), amount="none", lasts=True),
    "push": SHARED_EFFECTS["push"],
    "call": SHARED_EFFECTS["call"],
    "add_dice": _kind(
        say("Add dice to own pool"), say("adds %(amount)sd6 to the pool"), is_users=True, whens=BEFORE_THE_ROLL
    ),
    "add_cover": _kind(say("Add to own Cover"), say("adds %(amount)s to Cover"), is_users=True, whens=BEFORE_THE_ROLL),
    "ignore_cover": _kind(
        say("Ignore the target's Cover"),
        say("ignores the target's Cover"),
        amount="none",
        is_users=True,
        whens=BEFORE_THE_ROLL,
    ),
    "turn_four": _kind(say("Turn own 4s into 5s"), say("takes up to %(amount)s of the 4s as 5s"), whens=WITH_A_BLOW),
    "turn_five": _kind(say("Turn own 5s into 6s"), say("takes up to %(amount)s of the 5s as 6s"), whens=WITH_A_BLOW),
    "raise_maximum": _kind(
        say("Raise a maximum"),
        say("has +%(amount)s maximum %(score)s"),
        scores=SCORES,
        is_users=True,
        whens=("always",),
    ),
    "note": SHARED_EFFECTS["note"],
}


def holds_in(power: Power, circumstances: Collection[str]) -> bool:
    return not power.only or power.only in circumstances


def takes_the_action(power: Power) -> bool:
    return power.when == "declared" and not power.with_action


def rides_on_a_blow(power: Power) -> bool:
    """It is in force before the dice, but lands only on the target of an attack that hits."""
    return power.whom == "one" and (power.when == "always" or power.with_action)


def boost_of(power: Power, does: str) -> int:
    return sum(effect.number for effect in power.effects if effect.does == does)


def _own_flaw(power: Power) -> Phrase | None:
    return _flaw_in_timing(power) or _flaw_in_reach(power) or _flaw_in_effects(power)


def _flaw_in_timing(power: Power) -> Phrase | None:
    deeds = {effect.does for effect in power.effects}
    if "raise_maximum" in deeds and power.only not in OF_GEAR:
        return say("Only a passive technique can raise a maximum, and only gear can be its condition.")
    if takes_the_action(power) and (deeds & {*TURNS, "ignore_cover"} or power.only in WHILE_STRIKING):
        return say("A technique that replaces the attack cannot depend on an attack or change its dice.")
    if power.when in ("round_start", "falling") and power.only not in (*OF_GEAR, "wounded"):
        return say("At that moment nobody is attacking or defending. Only gear or a wound can be its condition.")
    if power.when == "hitting" and power.only == "defending":
        return say("Someone who only defends hits nobody.")
    return None


def _flaw_in_reach(power: Power) -> Phrase | None:
    is_only_boosts = all(effect.does in BOOSTS for effect in power.effects)
    if power.when == "always" and power.whom != "one" and not (power.whom == "self" and is_only_boosts):
        return say("A power that always holds helps its user's rolls or his blows. Try the start of a round.")
    if power.with_action and power.most_chosen and power.whom != "one":
        return say("A power that goes with an attack has only that attack's target to aim at.")
    is_other_party = rides_on_a_blow(power) or (power.whom == "one" and power.when in ("hitting", "being_hit"))
    if is_other_party and power.among == "allies":
        return say("The other party to a blow is a foe, not an ally.")
    return None


def _flaw_in_effects(power: Power) -> Phrase | None:
    for effect in power.effects:
        if effect.does in TURNS and (power.whom != "one" or effect.on_user or effect.on_failure):
            return say("Dice are turned only against the one foe whom they hit.")
        if effect.does in BOOSTS and effect.on_failure:
            return say("A failed test cannot add to the user's own roll.")
    return None


def _proviso(power: Power, effect: PowerEffect) -> Phrase | None:
    if not (rides_on_a_blow(power) and (effect.on_user or effect.does == "call")) or effect.does in BOOSTS:
        return None
    if power.only == "defending":
        return None if power.with_action else say("if attacked")
    return None if effect.on_failure else say("if the attack hits")


# Without its carriers, which are built on it. `techniques.py` adds them.
WORDS = Vocabulary(
    effects=EFFECTS,
    costs=SCORES,
    circumstances=CIRCUMSTANCES,
    tests=ATTRIBUTES,
    saves=ATTRIBUTES,
    save_label=say("Dice against the save"),
    rated=(Skill,),
    can_be_resisted=True,
    hindrance=PowerEffect("lose_dice", "1"),
    own_flaw=_own_flaw,
    proviso=_proviso,
)

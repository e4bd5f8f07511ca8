"""This game's words in the vocabulary of powers. What each effect does is in `effects.py`."""

from collections.abc import Callable, Iterator
from typing import Any

from combat.rules.bruxos.formula import formula_flaw
from combat.rules.bruxos.terms import ATTRIBUTES, DIFFICULTIES, EFFECTS, FIGURES, SCORES, TERMS
from combat.rules.glossary import signed, with_minus
from combat.rules.powers.power import Power, PowerEffect
from combat.rules.powers.vocabulary import NOT_ALWAYS, SHARED_EFFECTS, EffectKind, Vocabulary
from combat.rules.prose import Words, say_count
from combat.rules.words import Phrase, say

SAVE = "save"
GRADES = dict(enumerate(DIFFICULTIES, 1))  # a power holds its test's difficulty as a number
CIRCUMSTANCES = {"melee": say("While in melee"), "battered": say("While at half Blood or less")}
HIS_OWN = ("call", "note")  # they happen once, whoever the targets are, and even if he has fallen


def _with_amount(words: Phrase) -> Callable[[PowerEffect], Words]:
    return lambda effect: Phrase(words.message, {"amount": with_minus(effect.amount)})


def _rolled(label: Phrase, words: Phrase, lasts: bool = False) -> EffectKind:
    return EffectKind(label, _with_amount(words), "dice", lasts=lasts, whens=NOT_ALWAYS)


def _plain(label: Phrase, words: Phrase, lasts: bool = False) -> EffectKind:
    return EffectKind(label, lambda effect: words, "none", lasts=lasts, whens=NOT_ALWAYS)


def _manner(label: Phrase, words: Callable[[PowerEffect], Words], **asked: Any) -> EffectKind:
    return EffectKind(label, words, **{"amount": "none", **asked}, is_users=True, whens=("declared",))


def _bonus(effect: PowerEffect) -> Words:
    amount = signed(effect.number) if effect.number else with_minus(effect.amount or "0")
    return say("has %(figure)s %(amount)s", figure=FIGURES.get(effect.score, ""), amount=amount)


def _aim(effect: PowerEffect) -> Words:
    return say("rolls to hit at %(amount)s", amount=signed(effect.number))


def _casting(effect: PowerEffect) -> Words:
    return say_count("takes %(count)s round over it", "takes %(count)s rounds over it", effect.number)


# How a declared power is carried out. They are read before the blow, and nothing of them lands.
MANNERS = {
    "attack_roll": _manner(say("Needs an attack roll"), lambda effect: say("must hit with an attack roll")),
    "aim": _manner(say("A bonus to its attack roll"), _aim, amount="signed"),
    "harmless": _manner(say("The weapon does no damage"), lambda effect: say("does no damage with the weapon")),
    "exposed": _manner(
        say("Loses the Agility Adjustment to armour class"),
        lambda effect: say("loses the Agility Adjustment to armour class"),
    ),
    "casting": _manner(say("Takes several rounds"), _casting, amount="number", most=99, amount_label=say("Rounds")),
    "fragile": _manner(say("Harm interrupts it"), lambda effect: say("loses it if he is harmed first")),
    "regardless": _manner(say("Works even if the test fails"), lambda effect: say("goes ahead even if the test fails")),
}
KINDS = {
    "harm": _rolled(EFFECTS["damage"], say("takes %(amount)s damage")),
    "wound": _rolled(EFFECTS["wound"], say("loses %(amount)s Blood")),
    "heal": _rolled(EFFECTS["heal"], say("is healed by %(amount)s")),
    "bonus": EffectKind(say("A bonus or a penalty"), _bonus, "dice", scores=FIGURES, lasts=True),
    **SHARED_EFFECTS,
    "stun": _plain(EFFECTS["stun"], say("is stunned"), lasts=True),
    "prone": _plain(EFFECTS["prone"], say("is knocked prone")),
    "bleed": _rolled(EFFECTS["bleed"], say("bleeds %(amount)s a round"), lasts=True),
    "hidden": _plain(EFFECTS["hidden"], say("is hidden"), lasts=True),
    "disarm": _plain(EFFECTS["disarm"], say("drops his weapon")),
    "break": _plain(EFFECTS["break"], say("has his weapon broken")),
    "terrify": _plain(EFFECTS["terrify"], say("has his side test Morale")),
    "damage": _rolled(say("More damage, rolled for each target"), say("takes %(amount)s more damage")),
    "pierce": _plain(EFFECTS["pierce"], say("takes the whole blow in Blood")),
    "slay": _plain(EFFECTS["slay"], say("drops to 0 Blood")),
    **MANNERS,
}


def has(power: Power, does: str) -> bool:
    return any(effect.does == does for effect in power.effects)


def total_of(power: Power, does: str) -> int:
    return sum(effect.number for effect in power.effects if effect.does == does)


def falls_on_user(power: Power, effect: PowerEffect) -> bool:
    return power.whom == "self" or effect.on_user or effect.does in HIS_OWN


def _flaws(power: Power) -> Iterator[Phrase]:
    if power.save and not power.save_difficulty:
        yield say("A saving throw needs a number to reach.")
    if has(power, "regardless") and not power.test:
        yield say("A consequence of failing needs a test to fail.")
    if has(power, "harmless") and not power.with_action:
        yield say("Only a power that goes with an attack has a weapon.")
    if power.with_action and power.whom == "several":
        yield say("An attack has one target, so a power that goes with it cannot name several.")
    if (has(power, "attack_roll") or has(power, "aim")) and power.whom == "self" and not power.with_action:
        yield say("An attack roll needs a target other than the user.")
    if power.when == "always" and power.whom == "one":
        yield say("A power that always holds is on its user or on those around him. For a blow, choose “On hitting”.")
    for effect in power.effects:
        if effect.does in MANNERS and effect.on_failure:
            yield say("“%(effect)s” cannot be a consequence of failing.", effect=MANNERS[effect.does].label)
        if power.when == "always" and effect.does == "bonus" and not effect.number:
            yield say("A bonus that always holds is a whole number other than 0.")
        is_his = falls_on_user(power, effect) or effect.on_failure
        if power.when == "falling" and is_his and effect.does not in HIS_OWN:
            yield say("“%(effect)s” can do nothing to someone who has fallen.", effect=KINDS[effect.does].label)


# `spellbook.POWERS` adds the entries that carry powers, which check themselves against this.
VOCABULARY = Vocabulary(
    effects=KINDS,
    costs=SCORES,
    circumstances=CIRCUMSTANCES,
    tests=ATTRIBUTES,
    saves={SAVE: TERMS[SAVE]},
    difficulties={number: DIFFICULTIES[key] for number, key in GRADES.items()},
    hindrance=PowerEffect("bonus", "-2", "to_hit"),
    dice_flaw=formula_flaw,
    own_flaw=lambda power: next(_flaws(power), None),
)

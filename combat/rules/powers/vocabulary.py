"""A game's own words in the vocabulary: its effects, scores, tests and saves, and the entries that carry powers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from combat.rules.catalogue import Catalogue, Entry
from combat.rules.powers.power import WHENS, Power, Powered, PowerEffect
from combat.rules.prose import Words, quoted, say_count
from combat.rules.words import Phrase, say

AMOUNT = say("Amount")
TO_REACH = say("Number to reach")
ANY_TIME = tuple(WHENS)
ON_HITTING = ("hitting",)
NOT_ALWAYS = tuple(when for when in WHENS if when != "always")


@dataclass(frozen=True)
class EffectKind:
    label: Phrase
    # What its bearer does or suffers, in the third person singular and with no duration: "loses 2 Vigor".
    words: Callable[[PowerEffect], Words]
    amount: Literal["none", "number", "signed", "dice"] = "number"
    most: int = 20  # of a number
    amount_label: Phrase = AMOUNT
    scores: Mapping[str, Phrase] = field(default_factory=dict)  # empty if it names none
    text: Phrase | None = None  # the label of the text that it needs
    lasts: bool = False  # it reads `rounds`
    names_npc: bool = False
    is_users: bool = False  # it always falls on the user
    whens: tuple[str, ...] = ANY_TIME


@dataclass(frozen=True)
class Carrier:
    """A kind of entry that carries a power."""

    shape: type[Powered]
    slot: str = ""  # the sheet's list of their keys, or blank if no sheet names them
    whens: tuple[str, ...] = ANY_TIME


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    effects: Mapping[str, EffectKind] = field(default_factory=dict)
    # By the key of their kind. A power that is made for a character is of the first.
    carriers: Mapping[str, Carrier] = field(default_factory=dict)
    costs: Mapping[str, Phrase] = field(default_factory=dict)  # the scores that can pay
    circumstances: Mapping[str, Phrase] = field(default_factory=dict)
    tests: Mapping[str, Phrase] = field(default_factory=dict)
    saves: Mapping[str, Phrase] = field(default_factory=dict)
    save_label: Phrase = TO_REACH  # of what a save is made against
    rated: tuple[type[Entry], ...] = ()  # entries, such as skills, that serve as tests and saves too
    difficulties: Mapping[int, Phrase] = field(default_factory=dict)  # of a test, if it is not any number
    can_be_resisted: bool = False  # `resisted_by` means something
    hindrance: PowerEffect | None = None  # what the editor offers, to give force to a named condition
    dice_flaw: Callable[[str], Phrase | None] = lambda amount: None
    own_flaw: Callable[[Power], Phrase | None] = lambda power: None
    # When an effect on the user has to wait for something, such as a hit.
    proviso: Callable[[Power, PowerEffect], Phrase | None] = lambda power, effect: None

    def trait_name(self, key: str, catalogue: Catalogue) -> Words:
        if key in catalogue.entries and key not in self.tests and key not in self.saves:
            return catalogue.entries[key].name
        return self.tests.get(key) or self.saves.get(key) or key


def _calls(effect: PowerEffect) -> Words:
    return say("calls %(count)s × %(name)s", count=effect.amount, name=effect.text)


def _is_pushed(effect: PowerEffect) -> Words:
    return say("is pushed %(metres)s m", metres=effect.amount)


def _has_condition(effect: PowerEffect) -> Words:
    return say("is %(condition)s", condition=effect.text)


def for_rounds(rounds: int) -> Words:
    if not rounds:
        return say("for the rest of the fight")
    return say_count("for %(count)s round", "for %(count)s rounds", rounds)


# Every game has these, under these keys.
SHARED_EFFECTS = {
    "condition": EffectKind(say("A named condition"), _has_condition, "none", text=say("Condition"), lasts=True),
    "push": EffectKind(say("A push"), _is_pushed, most=30, amount_label=say("Metres"), whens=NOT_ALWAYS),
    "call": EffectKind(
        say("Call NPCs"), _calls, amount_label=say("How many"), names_npc=True, is_users=True, whens=NOT_ALWAYS
    ),
    "note": EffectKind(say("Free text for the GM"), lambda effect: quoted(effect.text), "none", text=say("Text")),
}

"""What a power is: when, on whom, at what cost, with what test or save, and to what effect."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from combat.rules.catalogue import Entry
from combat.rules.fields import between
from combat.rules.words import Text, say

When = Literal["declared", "always", "hitting", "being_hit", "round_start", "falling"]
Whom = Literal["self", "one", "several", "area", "allies", "foes"]
Among = Literal["foes", "allies", "anyone"]
Period = Literal["fight", "day"]
Key = Annotated[str, MaxLen(40)]
Metres = Annotated[int, between(0, 999)]

WHENS = {
    "declared": say("When declared"),
    "always": say("Always"),
    "hitting": say("On hitting"),
    "being_hit": say("On being hit"),
    "round_start": say("At the start of a round"),
    "falling": say("On falling"),
}
TRIGGERS = ("hitting", "being_hit", "round_start", "falling")
WHOMS = {
    "self": say("Oneself"),
    "one": say("One target"),
    "several": say("Several targets"),
    "area": say("An area"),
    "allies": say("All allies"),
    "foes": say("All foes"),
}
AMONG = {"foes": say("Foes"), "allies": say("Allies"), "anyone": say("Friend or foe")}
PERIODS = {"fight": say("Each fight"), "day": say("Each day")}
MOST_EFFECTS = 20
MOST_TARGETS = 20


@dataclass
class PowerEffect:
    """Its game's `EffectKind` says which of these fields it reads."""

    does: Key
    amount: Annotated[str, MaxLen(12)] = "1"  # a whole number, or dice in a game that rolls them
    score: Key = ""
    text: Text = ""  # the name of a condition or of the NPC called, or a note
    rounds: Annotated[int, between(0, 99)] = 1  # 0 is the rest of the fight
    npc: Key = ""  # the character to copy. Where no character has that key, it is the NPC named `text`.
    on_user: bool = False  # it falls on the user, whoever the targets are
    on_failure: bool = False  # it falls on the user when he fails the test, and only then

    @property
    def number(self) -> int:
        """0 for dice."""
        try:
            return int(self.amount.replace("−", "-"))
        except ValueError:
            return 0


@dataclass(kw_only=True)
class Power:
    when: When = "declared"
    only: Key = ""  # one of the game's circumstances
    with_action: bool = False  # it is declared along with an attack or a defence, and does not take the action

    whom: Whom = "one"  # on hitting or being hit, "one" is the other party to the blow
    among: Among = "foes"  # for one, several or an area
    count: Annotated[int, between(1, MOST_TARGETS)] = 2  # for several
    metres: Metres = 0  # how far it reaches on a map, or 0 for no limit. An area with none lies around its user.
    radius: Metres = 0  # of an area

    cost: Annotated[int, between(0, 99)] = 0
    cost_score: Key = ""
    uses: Annotated[int, between(0, 99)] = 0  # 0 is no limit
    per: Period = "fight"
    recharge: Annotated[int, between(0, 99)] = 0  # whole rounds to wait after a use

    test: Key = ""  # the user's
    difficulty: Annotated[int, between(0, 40)] = 0
    resisted_by: Key = ""  # the target's rating, which adds to the difficulty
    save: Key = ""  # each target's
    save_difficulty: Annotated[int, between(0, 40)] = 0
    save_halves: bool = False  # one who saves still takes half the harm

    effects: list[PowerEffect] = field(default_factory=list)

    @property
    def is_limited(self) -> bool:
        return bool(self.uses or self.recharge)

    @property
    def is_last_gasp(self) -> bool:
        """The fallen may get up and fall again. Unless it has a limit of its own, only the first fall counts."""
        return self.when == "falling" and not self.is_limited

    @property
    def most_chosen(self) -> int:
        """How many fighters its user names when he declares it. For an area at a distance, one is its centre."""
        if self.whom == "several":
            return self.count
        return int(self.whom == "one" or (self.whom == "area" and self.metres > 0))


@dataclass(kw_only=True)
class Powered(Entry):
    """An entry that carries a power. One that has older fields writes them out as its power in `__post_init__`."""

    power: Power = field(default_factory=Power)

    def needs(self) -> list[str]:
        return [key for key in (self.power.test, self.power.resisted_by, self.power.save) if key]

    def with_power(self, power: Power) -> "Powered":
        """A copy that has this power. An entry with older fields clears them here, or they would prevail."""
        return replace(self, power=power)


def calls_of(entry: Entry) -> list[PowerEffect]:
    return [each for each in entry.power.effects if each.does == "call"] if isinstance(entry, Powered) else []

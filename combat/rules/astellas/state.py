"""What is stored of a fight and of the campaign around it."""

from dataclasses import dataclass, field
from typing import Annotated

from combat.rules import scene
from combat.rules.astellas.creation.budget import Budget
from combat.rules.astellas.exchange import Exchange, Mark
from combat.rules.astellas.sheet import Condition, Sheet
from combat.rules.fields import Ask, OneOf
from combat.rules.powers.uses import FightUses
from combat.rules.prompts import Step
from combat.rules.refusals import Refusal
from combat.rules.words import say


@dataclass
class Declaration:
    action: str
    target: str = ""
    weapon: str = ""
    technique: str = ""
    trait: str = ""
    words: str = ""
    targets: list[str] = field(default_factory=list)  # of a power that takes several, `target` among them
    spot: str = ""  # on a map, the centre of a power's area

    @property
    def chosen(self) -> list[str]:
        return [who for who in dict.fromkeys([self.target, *self.targets]) if who]


@dataclass
class Tally:
    dealt: int = 0
    taken: int = 0
    falls: int = 0


@dataclass
class Fighter:
    side: str
    leader: bool = False
    down: bool = False
    surprised: bool = False
    techniques_allowed: bool = False
    surrendered: bool = False
    gone: str = ""  # "fled" or "left"
    pain: list[str] = field(default_factory=list)  # ids of this fight's wounds, not yet resisted
    spurred: bool = False  # commanded to fight on, whatever his Morale
    distant: bool = False
    closed_on_by: list[str] = field(default_factory=list)
    in_line: str = ""  # an ally in his line of fire
    marks: list[Mark] = field(default_factory=list)
    last: Declaration | None = None
    tally: Tally = field(default_factory=Tally)
    protected: bool = False  # by the GM's word, until he gets up
    was_down_before_zero: bool = False  # so correcting that score back does not raise him
    uses: FightUses = field(default_factory=dict)

    @property
    def is_standing(self) -> bool:
        return not (self.down or self.gone)


@dataclass
class Fight:
    id: str
    step: Step
    round: int = 0
    fighters: dict[str, Fighter] = field(default_factory=dict)  # in joining order
    declarations: dict[str, Declaration] = field(default_factory=dict)
    exchange: Exchange | None = None
    surprised_sides: list[str] = field(default_factory=list)  # this round, so those who join them are surprised too

    @property
    def is_rolled(self) -> bool:
        """Whether this round's dice are down, and their damage still to come."""
        return self.exchange is not None and self.exchange.reached != "declared"

    def fighter(self, who: str) -> Fighter:
        if who not in self.fighters or self.fighters[who].gone:
            raise Refusal(say("That character is not in this fight."))
        return self.fighters[who]

    def present(self) -> dict[str, Fighter]:
        return {who: fighter for who, fighter in self.fighters.items() if not fighter.gone}

    def can_reach(self, one: str, other: str) -> bool:
        first, second = self.fighters[one], self.fighters[other]
        return not (first.distant or second.distant) or one in second.closed_on_by or other in first.closed_on_by


@dataclass
class Call:
    """A test that the GM has asked for, or a contest, waiting for its rollers."""

    id: str
    traits: dict[str, str]
    waiting: list[str]
    difficulty: int = 0
    is_contest: bool = False
    verdicts: dict[str, bool] = field(default_factory=dict)  # the GM's word on this roll
    passed: dict[str, bool] = field(default_factory=dict)  # of those who have made the test
    is_hidden: bool = False  # players learn neither its difficulty nor who passed


SEVERITIES = {"pool": say("The dice rolled"), "attack": say("The Attack value, before Protection")}
TIES = {"tester": say("The character wins"), "opposition": say("The opposition wins")}
MORALE_RECOVERIES = {
    "point": say("1 for each good night"),
    "night": say("All of it after a good night"),
    "rest": say("All of it after any rest"),
    "never": say("Only when the GM gives it"),
}


@dataclass
class World:
    severity: Annotated[str, OneOf(SEVERITIES), Ask(say("A wound's severity is"), group=say("Rulings"))] = "pool"
    ties: Annotated[str, OneOf(TIES), Ask(say("When a test is tied"))] = "tester"
    morale_recovery: Annotated[str, OneOf(MORALE_RECOVERIES), Ask(say("Morale comes back"))] = "point"
    day: int = 1
    calls: list[Call] = field(default_factory=list)
    verdicts: dict[str, bool] = field(default_factory=dict)  # the GM's word on someone's next test
    creation: Budget = field(default_factory=Budget)


Scene = scene.Scene[Sheet, Condition, Fight, World]

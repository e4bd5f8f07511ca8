"""The record of one round, from the roll to the damage. The engine works on it, and people are shown it."""

from dataclasses import dataclass, field

from combat.rules.sums import Part, Sum
from combat.rules.words import Text

LOWEST_HIT = 4
UNTIL_CLEARED = 0


@dataclass
class Die:
    rolled: int
    face: int
    worn: int = 0  # points of Cover spent on it
    cancelled_by: str = ""
    target: str = ""


@dataclass
class Pool:
    size: Sum
    dice: list[Die]  # the highest roll first
    opponent: str
    severity: int  # of the wounds that it deals
    typed: bool = False

    def live(self, face: int = 0) -> list[Die]:
        found = []
        for die in self.dice:
            if die.rolled < LOWEST_HIT:
                break
            if not die.cancelled_by and (not face or die.face == face):
                found.append(die)
        return found


@dataclass
class Throw:
    name: Text
    size: Sum
    faces: list[int]
    hits: int
    typed: bool = False


@dataclass
class Trial:
    """A test. `ruled` means that the GM entered the outcome, and nothing was rolled."""

    purpose: str
    throw: Throw
    difficulty: int
    opposition: list[int]
    success: bool
    ruled: bool = False
    about: Text = ""


@dataclass
class Contest:
    first: Throw
    second: Throw
    lead: int  # above 0 the first wins, below 0 the second
    ruled: bool = False
    rival: str = ""


@dataclass
class Order:
    """A declaration in words that outlive renaming."""

    action: str
    target: Text = ""
    weapon: Text = ""
    technique: Text = ""
    words: str = ""
    attribute: str = ""  # of a contest, which has this or a skill
    skill: Text = ""
    others: tuple[Text, ...] = ()  # the rest of a power's targets


@dataclass
class Note:
    kind: str
    name: Text = ""
    text: Text = ""
    amount: int = 0


@dataclass
class Mark:
    """Something that hangs on a fighter until the end of a round, or until the GM clears it."""

    does: str
    amount: int
    name: Text
    until: int
    id: str = ""  # if the GM gave it, or may want to end it

    def outlasts(self, number: int) -> bool:
        return self.until == UNTIL_CLEARED or self.until > number


@dataclass
class Landing:
    """A weapon's effect or a technique that reached a fighter."""

    by: str
    name: Text
    parts: dict[str, list[int]] = field(default_factory=dict)  # by score, which parts of his `changes` it made


@dataclass
class Deed:
    """One fighter's part in the round."""

    who: str
    name: Text
    side: str
    order: Order
    action: str  # what he really does: a shooter caught in melee defends
    target: str
    weapon: str
    was_standing: bool
    melee: list[str] = field(default_factory=list)
    foes: list[str] = field(default_factory=list)
    shot_by: list[str] = field(default_factory=list)
    techniques: list[str] = field(default_factory=list)  # those in force this round
    ignores_cover: bool = False
    has_shield: bool = False
    cover: Sum = field(default_factory=Sum)
    arrow_cover: int = 0
    pool: Pool | None = None
    strays: Pool | None = None
    cancel_order: list[str] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    contests: list[Contest] = field(default_factory=list)
    resisted: list[str] = field(default_factory=list)
    spurred: bool = False
    changes: dict[str, Sum] = field(default_factory=dict)
    injury_severity: int = 0
    wounds: list[int] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    is_shield_up: bool = False  # he has one, and it is not loosened
    is_unopposed: bool = False  # his rival let the contest go
    landings: list[Landing] = field(default_factory=list)  # on him; older entries lack it
    secret_costs: dict[str, int] = field(default_factory=dict)  # by score; paid with `changes`, and never shown

    @property
    def strikes(self) -> bool:
        return self.action in ("attack", "shoot")

    def live(self, face: int = 0) -> list[Die]:
        return self.pool.live(face) if self.pool else []

    def dice_on(self, who: str) -> list[Die]:
        return [die for die in self.pool.live() if die.target == who] if self.pool else []

    def change(self, score: str, term: str, value: int, name: Text = "") -> None:
        if score in self.changes:
            self.changes[score].add(term, value, name)
        elif value:
            self.changes[score] = Sum([Part(term, value, name)], value)

    def pay(self, score: str, cost: int, name: Text, is_secret: bool) -> None:
        if cost and is_secret:
            self.secret_costs[score] = self.secret_costs.get(score, 0) + cost
        else:
            self.change(score, "technique", -cost, name)


@dataclass
class Exchange:
    id: str
    round: int
    deeds: dict[str, Deed]
    reached: str = "rolled"  # then "cancelled", "covered" and "done"; "declared" while a challenge holds up the dice

"""What is stored of a fight and of the campaign around it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal
from zlib import crc32

from combat.rules import scene
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.creation.budget import Budget
from combat.rules.bruxos.ground import Aim, Gait, Melees
from combat.rules.bruxos.manoeuvre import Attribute, Difficulty, Terms
from combat.rules.bruxos.sheet import Condition, Sheet
from combat.rules.bruxos.tables import Modifier
from combat.rules.fields import Ask, between
from combat.rules.powers.uses import FightUses
from combat.rules.prompts import DECLARE, MUSTER, Step
from combat.rules.refusals import Refusal
from combat.rules.sums import Sum
from combat.rules.words import Text, say

COUNT, ENGAGED, CHANGE, BLOWS, MORALE = "count", "engaged", "change", "blows", "morale"
ROUND, TURN, HOUR, DAY = 10, 600, 3600, 86400  # in seconds
OffHand = Literal["", "attack", "defence"]


@dataclass
class Declaration:
    action: str
    target: str = ""
    weapon: str = ""
    aim: Aim = field(default_factory=Aim)
    modifiers: list[Modifier] = field(default_factory=list)
    off_hand: OffHand = ""
    gait: Gait = ""
    moves_last: bool = False
    words: str = ""
    rounds: int = 1  # still to go, this one included
    comes_back: bool = field(default=False, kw_only=True)  # with no map, the move is towards the fight
    power: str = field(default="", kw_only=True)  # the key of one of his own, whose terms need no ruling
    # The rest is the GM's to set.
    terms: Terms | None = None
    bonus: int = 0
    is_direct: bool = False
    is_range_ruled: bool = False  # so nothing measures it again

    def copy(self) -> "Declaration":
        """A shallow one. Every fighter needs one each round, and `replace` is slow."""
        return Declaration(**vars(self))


@dataclass
class Initiative:
    sides: int
    face: int
    value: Sum
    has_acted: bool = False
    has_tried_change: bool = False
    change_difficulty: Difficulty = "hard"


@dataclass
class Mark:
    does: str
    amount: int = 0
    name: Text = ""
    until: int = 0  # the last round in which it holds; 0 is the whole fight
    aura: bool = False  # someone's presence gives it, and each round asks again

    @property
    def key(self) -> str:
        """Marks that are alike share it."""
        return str(crc32(repr(self).encode()))


@dataclass
class Tally:
    dealt: int = 0
    taken: int = 0
    criticals: list[int] = field(default_factory=list)
    fumbles: list[int] = field(default_factory=list)
    falls: int = 0


@dataclass
class SetAside:
    """What a fall takes from a fighter. It is kept when the fall comes from a correction, which may be taken back."""

    step: str
    melees: list[str]
    marks: list[Mark]
    unfinished: Declaration | None
    declaration: Declaration | None
    is_before_reveal: bool = False


@dataclass
class Fighter:
    side: str
    leader: bool = False
    surprised: bool = False
    routed: bool = False
    surrendered: bool = False
    is_mourned: bool = False  # his fall has already called for a morale test
    gone: str = ""  # "fled", "left", "chasing", or "behind" for a pursuer who was shaken off
    initiative_die: int = 0  # named by the GM for the next roll
    move_cost: int | None = None  # metres, named by the GM for this round: getting up, a crawl, a jump
    dropped: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    unfinished: Declaration | None = None
    last: Declaration | None = None
    tally: Tally = field(default_factory=Tally)
    offset: float = 0  # with no map, metres to one side or the other of the thick of the fight
    is_cornered: bool = False  # this round's flight has found no way out
    has_escaped: bool = False  # from a chase, or with nobody after him, so no later one includes him
    set_aside: SetAside | None = None
    uses: FightUses = field(default_factory=dict)

    @property
    def counts_for_morale(self) -> bool:
        """Off his feet or out of the fight, he would be a loss to his side. A pursuer is not."""
        return self.gone in ("", "fled")

    def is_marked(self, does: str) -> bool:
        return any(mark.does == does for mark in self.marks) if self.marks else False

    def unmark(self, does: str) -> None:
        self.marks = [mark for mark in self.marks if mark.does != does]


@dataclass
class Fight:
    id: str
    step: Step
    round: int = 0
    fighters: dict[str, Fighter] = field(default_factory=dict)  # in joining order
    melees: Melees = field(default_factory=Melees)
    declarations: dict[str, Declaration] = field(default_factory=dict)
    initiatives: dict[str, Initiative] = field(default_factory=dict)
    is_running: bool = False  # the countdown goes on by itself until someone must choose
    count: int = 0
    beat: int = 0  # how far this count has got: moves before, actions, moves after
    acting: list[str] = field(default_factory=list)
    blows: list[Blow] = field(default_factory=list)
    fell: list[str] = field(default_factory=list)  # at this count
    halved: list[str] = field(default_factory=list)  # sides already tested for losing half
    terrified: list[str] = field(default_factory=list)  # sides that an effect has called to a morale test
    surprised_sides: list[str] = field(default_factory=list)  # this round, so those who join them are surprised too

    def fighter(self, who: str) -> Fighter:
        if who not in self.fighters or self.fighters[who].gone:
            raise Refusal(say("That character is not in this fight."))
        return self.fighters[who]

    def present(self) -> dict[str, Fighter]:
        return {who: fighter for who, fighter in self.fighters.items() if not fighter.gone}

    @property
    def is_revealed(self) -> bool:
        return self.step.kind not in (MUSTER, DECLARE)

    def revealed(self, who: str) -> Declaration | None:
        """A sealed declaration must change no figure that anyone can see."""
        return self.declarations.get(who) if self.is_revealed else None


@dataclass
class Call:
    """A test or a saving throw that the GM has asked for, waiting for its rollers."""

    id: str
    waiting: list[str]
    attribute: Attribute | Literal["save"]
    difficulty: Difficulty = "moderate"
    against: int = 0
    modifier: int = 0
    is_hidden: bool = False  # players learn neither how hard it is nor who passed


@dataclass
class Hurdle:
    id: str
    words: str
    is_for_quarry: bool
    attribute: Attribute = "agility"
    difficulty: Difficulty = "moderate"


@dataclass
class Chase:
    id: str  # new for each leg, so that a double tap runs one
    quarry: list[str]
    pursuers: list[str]
    lead: int
    escape: int
    hurdles: list[Hurdle] = field(default_factory=list)
    lags: dict[str, int] = field(default_factory=dict)  # metres that each pursuer is behind the foremost
    covered: int = 0  # metres that the foremost pursuer has run

    @property
    def runners(self) -> list[str]:
        return [*self.quarry, *self.pursuers]

    def measure_from_the_foremost(self) -> None:
        """After the pursuers have run at their own speeds, or one has dropped out."""
        least = min((self.lags.get(who, 0) for who in self.pursuers), default=0)
        self.lags = {who: self.lags.get(who, 0) - least for who in self.pursuers}
        self.lead, self.covered = self.lead + least, self.covered - least


@dataclass
class World:
    shield_block: Annotated[bool, Ask(say("A shield blocks 1 hit in 6"), group=say("Rulings"))] = False
    weigh_by_size: Annotated[bool, Ask(say("A shot into a melee finds bigger creatures more often"))] = False
    prone_cost: Annotated[int, between(0, 100), Ask(say("Percentage of Movement to get up or crawl"))] = 50
    clock: int = 8 * HOUR
    calls: list[Call] = field(default_factory=list)
    verdicts: dict[str, bool] = field(default_factory=dict)  # the GM's word on someone's next roll
    fallen: list[str] = field(default_factory=list)  # NPCs whose clocks still run after their fight
    chase: Chase | None = None
    creation: Budget = field(default_factory=Budget)

    @property
    def day(self) -> int:
        """A new one begins at 8 in the morning, when a night's rest ends."""
        return max(0, self.clock - 8 * HOUR) // DAY + 1

    def expects(self) -> list[str]:
        chased = self.chase.runners if self.chase else []
        return [*(who for call in self.calls for who in call.waiting), *self.fallen, *chased]


Scene = scene.Scene[Sheet, Condition, Fight, World]


def fighter_of(scene: Scene, who: str) -> Fighter | None:
    return scene.fight.fighters.get(who) if scene.fight else None


def is_up(scene: Scene, who: str) -> bool:
    """On his feet and still in the fight."""
    fighter = scene.ongoing.fighters[who]
    return scene.characters[who].condition.status == "standing" and not fighter.gone and not fighter.surrendered


def can_act(scene: Scene, who: str) -> bool:
    fighter = scene.ongoing.fighters[who]
    is_out = fighter.gone or fighter.surrendered or fighter.surprised or (fighter.marks and fighter.is_marked("stun"))
    return not is_out and scene.characters[who].condition.status == "standing"


def yet_to_act(scene: Scene) -> list[str]:
    return [who for who, each in scene.ongoing.initiatives.items() if not each.has_acted and can_act(scene, who)]

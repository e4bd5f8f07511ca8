"""The lines of a passage. Their words are in `words/`."""

from typing import Literal

from typing_extensions import TypedDict

from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.formula import Throw
from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.order import Order
from combat.rules.bruxos.sheet import Sequela
from combat.rules.bruxos.state import Initiative, Mark
from combat.rules.bruxos.tables import Outcome
from combat.rules.bruxos.trials import Save, Trial
from combat.rules.facts import Facts
from combat.rules.words import Phrase, Text


class LineFacts(Facts):
    """What `telling.show` takes."""


# The countdown


class Act(TypedDict):
    who: str
    name: Text
    side: str
    initiative: Initiative
    order: Order


class Revealed(LineFacts, kind="reveal"):
    round: int
    acts: list[Act]  # the highest initiative first
    surprised: list[Text]


class Counted(LineFacts, kind="count"):
    round: int
    count: int
    names: list[Text]  # those who act at this count


class Expired(LineFacts, kind="expired"):
    name: Text
    mark: Mark


# Actions


class Acted(LineFacts, kind="acted"):
    name: Text
    order: Order


class UnderWay(LineFacts, kind="under_way"):
    """An action that takes more rounds."""

    name: Text
    order: Order


class ActionLost(LineFacts, kind="lost"):
    name: Text
    order: Order
    cause: Phrase


class ChangeTried(LineFacts, kind="changed"):
    trial: Trial
    order: Order  # what he wanted instead


class Untargeted(LineFacts, kind="untargeted"):
    name: Text


class AidInVain(LineFacts, kind="aid_in_vain"):
    name: Text
    target: Text


class GaveUp(LineFacts, kind="gave_up"):
    name: Text
    how: Literal["flee", "surrender"]


class Tested(LineFacts, kind="test"):
    trial: Trial


class Saved(LineFacts, kind="save"):
    save: Save


class MoraleTested(LineFacts, kind="morale"):
    cause: str  # a term, or blank
    throw: Throw | None  # None if it was the GM's word
    modifier: int
    broken: list[Text]
    held: list[Text]
    fate: str  # of the broken: "flee" or "surrender"


# Moves


class Moved(LineFacts, kind="moved"):
    name: Text
    gait: Gait
    metres: float  # allowed
    leaves: bool  # a melee
    went: float | None  # in metres, if that is known
    towards: Text


class Held(LineFacts, kind="held"):
    """He was caught in melee before moving, and stays."""

    name: Text


class Engaged(LineFacts, kind="engaged"):
    """He was caught in melee before moving, and withdraws."""

    name: Text


class Bolted(LineFacts, kind="bolts"):
    name: Text


class Cornered(LineFacts, kind="cornered"):
    name: Text


class Overtaken(LineFacts, kind="overtaken"):
    name: Text


# Blows and what they do


class BlowStruck(LineFacts, kind="blow"):
    blow: Blow
    is_melee: bool
    sides: dict[str, str]  # of the striker and his victims


class Picked(LineFacts, kind="picked"):
    """The outcome of a critical or a fumble."""

    name: Text
    table: str
    words: str
    outcome: Outcome | None
    also: list[Outcome]


class Burst(LineFacts, kind="burst"):
    name: Text
    caught: list[Text]


class Affected(LineFacts, kind="effect"):
    name: Text
    does: str
    throw: Throw
    rounds: int


class Unaffected(LineFacts, kind="unaffected"):
    name: Text
    does: str


class Split(TypedDict):
    resistance: int
    blood: int


class Harmed(LineFacts, kind="harmed"):
    who: str
    name: Text
    by: str  # whose blow it was, or blank
    by_name: Text
    damage: int  # what he really lost
    rolled: int
    is_direct: bool
    split: Split | None  # None for an NPC, whose scores it would give away


class Healed(LineFacts, kind="healed"):
    name: Text
    gained: int
    split: Split | None  # None for an NPC
    throw: Throw | None
    is_drained: bool


class Bled(LineFacts, kind="bled"):
    name: Text


# Powers


class PowerUsed(LineFacts, kind="power_used"):
    name: Text
    power: Text
    when: str
    is_spell: bool
    at: list[Text]
    in_vain: bool  # it is meant for others, and reaches none


class Paid(LineFacts, kind="paid"):
    """Not for an NPC, whose scores it would give away."""

    name: Text
    score: str
    amount: int


class Interrupted(LineFacts, kind="interrupted"):
    name: Text
    power: Text


class Conditioned(LineFacts, kind="conditioned"):
    name: Text
    condition: Text
    rounds: int


class Pushed(LineFacts, kind="pushed"):
    name: Text
    metres: float


class Called(LineFacts, kind="called"):
    name: Text
    npc: Text
    number: int


class Unharmed(LineFacts, kind="unharmed"):
    """A save or a power of his has stopped all of the damage."""

    name: Text


# Falling and getting up


class Fell(LineFacts, kind="fell"):
    who: str
    name: Text
    is_dying: bool
    turns: int | None  # None if players may not know
    loses_action: bool


class Died(LineFacts, kind="died"):
    name: Text
    cause: str


class Aided(LineFacts, kind="aided"):
    name: Text
    target: Text


class Rescued(LineFacts, kind="rescued"):
    name: Text
    luck: int  # the points that it cost


class Scarred(LineFacts, kind="sequela"):
    name: Text
    face: int
    place_face: int
    sequela: Sequela


class Woke(LineFacts, kind="woke"):
    name: Text


class Revived(LineFacts, kind="revived"):
    name: Text


# A chase


class PursuitRolled(LineFacts, kind="pursuit"):
    side: str  # the one in flight
    chance: int
    face: int
    follows: bool
    by: list[Text]


class LegRun(LineFacts, kind="leg"):
    """All in metres."""

    quarry: int
    pursuers: int
    lead: int


class LeftBehind(LineFacts, kind="left_behind"):
    name: Text


class DroppedOut(LineFacts, kind="dropped_out"):
    name: Text


class ChaseEnded(LineFacts, kind="chase_ended"):
    names: list[Text]  # the quarry, if any are left
    caught: bool


class QuarryCaught(ChaseEnded):
    by: list[Text]
    is_mapped: bool


# Time


class TimePassed(LineFacts, kind="time_passed"):
    turns: int


class Gain(TypedDict):
    name: Text
    resistance: int
    blood: int


class Rested(LineFacts, kind="rested"):
    night: bool
    nights: int
    gains: list[Gain]

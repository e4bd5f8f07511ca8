"""A blow between its roll and its landing. All of it is public: it holds no NPC's scores."""

from dataclasses import dataclass, field

from combat.rules.bruxos.formula import Throw
from combat.rules.bruxos.ground import Scatter
from combat.rules.bruxos.tables import Outcome, choices
from combat.rules.powers.power import PowerEffect
from combat.rules.sums import Sum
from combat.rules.words import Text


@dataclass
class AttackRoll:
    face: int
    total: Sum
    needed: Sum
    is_ruled: bool = False


@dataclass
class Natural:
    """A critical or a fumble: its roll on the table, the row, and the GM's pick from it (−1 for none)."""

    table: str
    throw: Throw
    result: Sum
    row: list[Outcome]
    words: str = ""
    picked: int | None = None

    @property
    def outcome(self) -> Outcome | None:
        index = self.picked or 0
        return self.row[index] if 0 <= index < len(self.row) else None

    @property
    def choices(self) -> dict[int, list[Outcome]]:
        return choices(self.row)

    @property
    def outcomes(self) -> list[Outcome]:
        """The one that was picked, and those that come with it."""
        return self.choices.get(self.picked or 0, [self.outcome] if self.outcome else [])


@dataclass
class Load:
    """What a power puts on those whom a blow strikes, besides its damage."""

    effects: list[PowerEffect]
    save_halves: bool = False


@dataclass
class Blow:
    who: str
    name: Text
    victims: list[str]
    at: list[Text]  # their names
    weapon: str = ""
    weapon_name: Text = ""
    meant_for: Text = ""  # if the lot sent it to someone else
    scrum: int = 0  # among how many that lot was drawn
    roll: AttackRoll | None = None
    hits: bool = True
    block: Throw | None = None
    throws: list[Throw] = field(default_factory=list)
    damage: Sum | None = None
    is_lethal: bool = True
    is_direct: bool = False
    is_extra: bool = False
    engages: bool = False
    effect: Outcome | None = None  # in a blow that was stored before there were loads
    save: int = 0
    natural: Natural | None = None
    radius: int = 0
    scatter: Scatter | None = None
    is_placed: bool = True  # after a scatter, whether the GM has said whom it catches
    load: Load | None = None

    @property
    def effects(self) -> list[PowerEffect]:
        if self.load:
            return self.load.effects
        return [self.effect.as_effect()] if self.effect else []

    def brings(self, does: str) -> bool:
        return bool(self.load or self.effect) and any(effect.does == does for effect in self.effects)

    @property
    def awaits_pick(self) -> bool:
        return self.natural is not None and bool(self.natural.row) and self.natural.picked is None

    @property
    def awaits_gm(self) -> bool:
        return self.awaits_pick or not self.is_placed

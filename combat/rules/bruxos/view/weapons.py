"""A fighter's weapons, and each of his targets as one weapon sees it."""

from dataclasses import dataclass, field

from combat.rules.battlefield import Span
from combat.rules.bruxos.arms import off_hand_obstacle, weapon_obstacle
from combat.rules.bruxos.attack import damage_formula, own_parts
from combat.rules.bruxos.figures import score
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.ground import Band, band_at
from combat.rules.bruxos.initiative import DICE
from combat.rules.bruxos.sheet import shots_left
from combat.rules.bruxos.state import Scene
from combat.rules.bruxos.tables import Modifier, Pairing, modifiers, pairing
from combat.rules.bruxos.terms import TERMS
from combat.rules.glossary import signed
from combat.rules.prose import Words, together
from combat.rules.sums import Sum, add_up
from combat.rules.views import Named
from combat.rules.words import Phrase, say

PENALTIES = {"medium": " · −2", "long": " · −4"}
BANDS = ("short", "medium", "long")


@dataclass
class Segment:
    """One of a row of radio buttons."""

    value: str
    label: Phrase
    detail: Words = ""
    is_on: bool = False


@dataclass
class Remark:
    words: Words
    is_grave: bool = False


@dataclass
class Target(Named):
    armour_class: int | str = 0
    is_close: bool = False
    scrum: int = 1  # how many a shot at him may strike
    span: Span | None = None  # from where he stands, since his planned move is sealed
    metres: float = 0  # with no map, as far as it is known


@dataclass
class Armed:
    """One weapon, and what he can do with it."""

    weapon: Weapon
    obstacle: Phrase | None
    to_hit: Sum
    damage: str
    die: int
    shots: int | None
    chips: list[Modifier] = field(default_factory=list)
    pairing: Pairing | None = None
    too_far: list[str] = field(default_factory=list)  # foes whom a walk does not bring within its reach

    def band(self, span: Span) -> Band | None:
        return None if self.weapon.kind == "melee" else band_at(self.weapon, span.metres)

    @property
    def shots_in_brief(self) -> str:
        return f" · ×{self.shots}" if self.shots else ""

    @property
    def ranges(self) -> list[Segment]:
        """To choose from when there is no map."""
        weapon = self.weapon
        if weapon.kind != "melee":
            return [Segment(band, TERMS[band], self._limit_of(band), band == "short") for band in BANDS]
        if weapon.reach:
            return [Segment("short", say("Up close"), is_on=True), Segment("reach", TERMS["reach"])]
        return []

    def _limit_of(self, band: str) -> Words:
        return together(say("%(metres)s m", metres=getattr(self.weapon, band)), PENALTIES.get(band, ""))

    @property
    def off_hands(self) -> list[Segment]:
        """What the second weapon can be used for."""
        if self.pairing is None:
            return []
        helps = self.pairing.attack > 0
        return [
            Segment("attack", TERMS["to_hit"], signed(self.pairing.attack), helps),
            Segment("defence", say("Defence"), signed(self.pairing.defence)),
            Segment("", say("Not used"), is_on=not helps),
        ]

    def line_to(self, target: Target) -> Remark | None:
        """What follows the distance, when a map gives one and they are not in melee."""
        if target.span is None or target.is_close:
            return None
        if target.span.is_blocked:
            return Remark(together(" · ", say("blocked")), is_grave=True)
        if band := self.band(target.span):
            return Remark(together(" · ", TERMS[band], PENALTIES.get(band, "")), band == "beyond")
        return Remark("")

    def crowd_around(self, target: Target) -> Phrase | None:
        if target.is_close:
            return TERMS["melee"]
        if self.weapon.kind != "melee" and target.scrum > 1:
            return say("May strike any of %(count)s", count=target.scrum)
        return None


def armed(scene: Scene, who: str, weapon: Weapon) -> Armed:
    is_melee = weapon.kind == "melee"
    return Armed(
        weapon,
        weapon_obstacle(scene, who, weapon),
        add_up(own_parts(scene, who, is_melee)),
        damage_formula(scene, who, weapon),
        DICE[weapon.size],
        shots_left(scene.characters[who], weapon),
        modifiers(scene.catalogue, is_melee),
        second_weapon(scene, who, weapon),
    )


def second_weapon(scene: Scene, who: str, main: Weapon | None) -> Pairing | None:
    return None if off_hand_obstacle(scene, who, main) else pairing(scene.catalogue, score(scene, who, "agility"))

"""Which of a fighter's options his menu shows, and where. This is worked out only when the menu is rendered."""

from dataclasses import dataclass
from typing import TypedDict

from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.order import Order
from combat.rules.bruxos.tables import Modifier, Pairing
from combat.rules.bruxos.terms import TERMS
from combat.rules.bruxos.view.powers import PowerOffer
from combat.rules.bruxos.view.weapons import Armed, Segment, Target
from combat.rules.views import Named, Pictured
from combat.rules.words import Phrase, say

NOT_TOLD_BY_A_PATH = ("run", "stand", "crawl")
NOBODY = Named("", say("Nobody"))


class GaitOffer(TypedDict):
    key: Gait
    metres: float
    obstacle: Phrase | None


class Options(TypedDict, total=False):
    foes: list[Target]
    allies: list[Target]
    dying: list[Named]
    fallen: list[Named]
    everyone: list[Named]
    spell_targets: list[Named]
    likely: list[str]
    obstacles: dict[str, Phrase | None]  # by action
    weapons: list[Armed]
    powers: list[PowerOffer]
    flasks: list[Armed]
    area_chips: list[Modifier]
    guard: Pairing | None
    gaits: list[GaitOffer]
    is_mapped: bool
    is_prone: bool
    is_apart: bool
    too_far: list[str]  # those who are not foes, and whom a walk does not bring within a hand's reach
    has_range: bool


def gait_segment(gait: GaitOffer, chosen: Gait) -> Segment:
    key = gait["key"]
    return Segment(key, TERMS[key], say("%(metres)s m", metres=int(gait["metres"])), key == chosen)


@dataclass
class Menu(Pictured):
    """Holds no step, and nothing that is shown around it, so that it stays equal from round to round."""

    command: str
    who: str
    at: str  # what sets its ids apart from another menu's
    inability: Phrase | None
    bound: Order | None  # what he does unless he chooses otherwise
    options: Options

    @property
    def unlikely(self) -> list[str]:
        obstacles = self.options["obstacles"]
        rest = [action for action in obstacles if action not in self.options["likely"]]
        return sorted(rest, key=lambda action: obstacles[action] is not None)

    @property
    def can_move_on_the_map(self) -> bool:
        return self.options["is_mapped"] and self.command == "declare"

    @property
    def gaits(self) -> list[Segment]:
        is_mapped, is_prone = self.options["is_mapped"], self.options["is_prone"]
        allowed = [gait for gait in self.options["gaits"] if not gait["obstacle"]]
        if is_mapped:
            allowed = [gait for gait in allowed if gait["key"] in NOT_TOLD_BY_A_PATH]
        staying = say("No running") if is_mapped and not is_prone else say("Stay")
        return [Segment("", staying, is_on=not is_prone), *(gait_segment(gait, "stand") for gait in allowed)]

    @property
    def can_run_within_the_fight(self) -> bool:
        return not (self.options["is_apart"] or self.options["is_mapped"])

    @property
    def manoeuvre_targets(self) -> list[Named]:
        return [*self.options["foes"], *self.options["allies"], NOBODY]

    @property
    def spell_targets(self) -> list[Named]:
        return [*self.options["spell_targets"], NOBODY]

    @property
    def usable_weapons(self) -> list[Named]:
        return [Named(each.weapon.key, each.weapon.name) for each in self.options["weapons"] if not each.obstacle]

    @property
    def usable_flasks(self) -> list[Armed]:
        return [each for each in self.options["flasks"] if not each.obstacle]

    @property
    def throws_on_the_map(self) -> bool:
        return self.options["is_mapped"] and bool(self.usable_flasks)

    def off_hand_for(self, action: str) -> str:
        return "defence" if action == "defend" and self.options["guard"] else ""

"""Between fights: aid, rest, and the passing of time."""

import math
from dataclasses import dataclass
from typing import Annotated, ClassVar

from combat.rules.bruxos import lines
from combat.rules.bruxos.death import pass_time, rescue
from combat.rules.bruxos.sheet import Character, change_score
from combat.rules.bruxos.state import DAY, HOUR, TURN, Scene
from combat.rules.bruxos.telling import show
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.refusals import Refusal, refuse_if
from combat.rules.words import Phrase, say

REST, NIGHT, MORNING = HOUR, 8 * HOUR, 8 * HOUR
DUSK = 18 * HOUR
BLOOD_A_NIGHT = 1


def _until_morning(clock: int) -> int:
    """Whoever lies down after midnight sleeps his eight hours all the same."""
    left = DAY - (clock - MORNING) % DAY
    return max(left, NIGHT)


def turns_until_dusk(clock: int) -> int:
    """None are left once the sun has set."""
    return max(0, math.ceil((DUSK - clock % DAY) / TURN))


def _nights_within(clock: int, seconds: int) -> int:
    """One for each whole day, or for each stretch from midnight to morning, whichever gives more."""
    mornings = (clock + seconds - MORNING) // DAY - (clock + NIGHT - MORNING - 1) // DAY
    return max(mornings, seconds // DAY)


def _recover(scene: Scene, play: Play, nights: int) -> None:
    gains: list[lines.Gain] = [
        {
            "name": each.name,
            "resistance": change_score(each, "resistance", each.sheet.resistance),
            "blood": change_score(each, "blood", BLOOD_A_NIGHT * nights),
        }
        for each in scene.party()
        if each.condition.status == "standing"
    ]
    if nights:
        for each in scene.characters.values():
            each.condition.uses.clear()
    show(play, lines.Rested(night=nights > 0, nights=nights, gains=gains))


def in_camp(scene: Scene) -> list[Character]:
    """The party, and the fallen whom its last fights left behind."""
    return [*scene.party(), *(scene.characters[who] for who in scene.world.fallen)]


def rest_obstacle(scene: Scene) -> Phrase | None:
    for character in scene.party():
        if character.condition.status == "dying":
            return say("%(name)s is dying. Give aid first, or let time pass.", name=character.name)
    return None


@dataclass
class GiveAid:
    gm_only: ClassVar[bool] = False
    who: str
    target: str

    def run(self, scene: Scene, play: Play) -> None:
        scene.check_at_peace()
        helper, fallen = scene.character(self.who), scene.character(self.target)
        if helper.condition.status != "standing":
            raise Refusal(say("%(name)s is in no state to help.", name=helper.name))
        if fallen.condition.status != "dying":
            raise Refusal(say("%(name)s is not dying.", name=fallen.name))
        show(play, lines.Aided(name=helper.name, target=fallen.name))
        rescue(scene, play, self.target)


@dataclass
class PassTime:
    """The nights that it takes in are slept."""

    gm_only: ClassVar[bool] = True
    turns: Annotated[int, between(1, 9999)] = 1

    def run(self, scene: Scene, play: Play) -> None:
        scene.check_at_peace()
        show(play, lines.TimePassed(turns=self.turns))
        nights = _nights_within(scene.world.clock, self.turns * TURN)
        pass_time(scene, play, self.turns * TURN)
        if nights:
            _recover(scene, play, nights)


@dataclass
class Rest:
    """An hour, or a good night."""

    gm_only: ClassVar[bool] = True
    night: bool = False

    def run(self, scene: Scene, play: Play) -> None:
        scene.check_at_peace()
        refuse_if(rest_obstacle(scene))
        pass_time(scene, play, _until_morning(scene.world.clock) if self.night else REST)
        _recover(scene, play, int(self.night))

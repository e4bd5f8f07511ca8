"""What each effect of a power does to a fighter's part in the round."""

from collections.abc import Callable
from dataclasses import dataclass

from combat.rules.astellas.exchange import UNTIL_CLEARED, Deed, Landing, Mark, Note
from combat.rules.astellas.state import Scene
from combat.rules.astellas.vocabulary import TURNS
from combat.rules.play import Play
from combat.rules.powers.power import PowerEffect
from combat.rules.powers.shared_effects import call, push


@dataclass
class Touch:
    """One power on one fighter, who may be its user."""

    scene: Scene
    play: Play
    user: Deed
    target: Deed
    landing: Landing

    def change(self, score: str, by: int) -> None:
        if by:
            self.target.change(score, "effect", by, self.landing.name)
            self.landing.parts.setdefault(score, []).append(len(self.target.changes[score].parts) - 1)

    def last_round(self, rounds: int) -> int:
        """Counted from the first round that is not yet rolled."""
        fight = self.scene.ongoing
        rolled = fight.round if fight.is_rolled else max(0, fight.round - 1)
        return rolled + rounds if rounds else UNTIL_CLEARED


def _harm(touch: Touch, effect: PowerEffect) -> None:
    touch.change(effect.score, -effect.number)
    if effect.score == "health" and effect.number:
        severity = touch.user.pool.severity if touch.user.pool else 0
        touch.target.injury_severity = max(touch.target.injury_severity, severity, 1)


def _heal(touch: Touch, effect: PowerEffect) -> None:
    touch.change(effect.score, effect.number)


def _turn(touch: Touch, effect: PowerEffect) -> None:
    dice = [die for die in touch.user.dice_on(touch.target.who) if die.face == TURNS[effect.does]]
    for die in dice[: effect.number]:
        die.face += 1


def _mark(touch: Touch, effect: PowerEffect) -> None:
    mark = Mark(effect.does, effect.number, touch.landing.name, touch.last_round(effect.rounds))
    mark.id = "" if effect.rounds == 1 else touch.play.new_id()
    touch.target.marks.append(mark)


def _condition(touch: Touch, effect: PowerEffect) -> None:
    until = touch.last_round(effect.rounds)
    touch.target.marks.append(Mark(effect.does, effect.rounds, effect.text, until, touch.play.new_id()))
    touch.target.notes.append(Note("condition" if until else "lasting_condition", effect.text, amount=until))


def _push(touch: Touch, effect: PowerEffect) -> None:
    metres = round(push(touch.scene, touch.user.who, touch.target.who, effect))
    touch.target.notes.append(Note("pushed" if metres else "not_pushed", touch.user.name, amount=metres))


def _call(touch: Touch, effect: PowerEffect) -> None:
    call(touch.scene, touch.play, touch.user.who, effect)
    touch.user.notes.append(Note("calls", touch.landing.name))


def _note(touch: Touch, effect: PowerEffect) -> None:
    touch.user.notes.append(Note("for_gm", touch.landing.name, effect.text))


# The other effects act before the roll, in `pools.py`, or on the sheet.
LANDINGS: dict[str, Callable[[Touch, PowerEffect], None]] = {
    "harm": _harm,
    "heal": _heal,
    **dict.fromkeys(TURNS, _turn),
    **dict.fromkeys(("loosen_shield", "lose_cover", "lose_dice", "gain_cover", "gain_dice"), _mark),
    "condition": _condition,
    "push": _push,
    "call": _call,
    "note": _note,
}

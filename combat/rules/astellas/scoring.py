"""A score typed on the sheet: a correction, or harm or healing that goes through the rules."""

from dataclasses import dataclass
from typing import ClassVar

from combat.rules.astellas import events
from combat.rules.astellas.damage import suffer
from combat.rules.astellas.declaring import update_prompts
from combat.rules.astellas.exchange import Deed, Order
from combat.rules.astellas.getting_up import can_stand
from combat.rules.astellas.sheet import WORST_SEVERITY, check_room_for_a_wound, maximum
from combat.rules.astellas.state import Scene
from combat.rules.astellas.techniques import ScoreName
from combat.rules.astellas.terms import SCORES
from combat.rules.astellas.triggers import on_falls
from combat.rules.play import Play
from combat.rules.powers.chain import Chain
from combat.rules.refusals import Refusal
from combat.rules.scores import Correction, Harm, Healing, TypedScore, read_score
from combat.rules.words import say


@dataclass
class SetScore:
    gm_only: ClassVar[bool] = False
    who: str
    score: ScoreName
    value: TypedScore = ""

    def run(self, scene: Scene, play: Play) -> None:
        character = scene.character(self.who)
        now, most = getattr(character.condition, self.score), maximum(character.sheet, self.score, scene.catalogue)
        match read_score(self.value, SCORES[self.score], now, most.total):
            case Correction(value):
                self._correct(scene, play, now, value)
                play.holds_the_step = True  # it may be a slip
            case Harm() | Healing() if character.condition.dead:
                raise Refusal(say("%(name)s is dead.", name=character.name))
            case Harm() if now == 0 and self.score != "health":
                raise Refusal(say("%(score)s is already at 0.", score=SCORES[self.score]))
            case Harm(amount):
                self._change(scene, play, -amount)
            case Healing(amount):
                self._change(scene, play, amount)
        update_prompts(scene)

    def _correct(self, scene: Scene, play: Play, before: int, after: int) -> None:
        """Being down follows a score across 0 at once, except that one can stand at 0 Health."""
        fighter = scene.fight.present().get(self.who) if scene.fight else None
        is_down_anyway = bool(fighter and fighter.down and can_stand(scene, self.who))  # as by a ruling
        setattr(scene.characters[self.who].condition, self.score, after)
        if fighter and before == 0 < after:
            fighter.down &= fighter.was_down_before_zero or not can_stand(scene, self.who)
            fighter.was_down_before_zero = False
        elif fighter and after == 0 < before:
            fighter.was_down_before_zero = is_down_anyway
            fighter.down |= self.score != "health" and not can_stand(scene, self.who)
        scene.record(play, self.who, self.score, before, after, secret=True)

    def _change(self, scene: Scene, play: Play, by: int) -> None:
        """With no pool behind it, a wound is as severe as the harm."""
        character = scene.characters[self.who]
        fighter = scene.fight.present().get(self.who) if scene.fight else None
        deed = Deed(self.who, character.name, "", Order("wait"), "wait", "", "", bool(fighter and fighter.is_standing))
        deed.change(self.score, "harm" if by < 0 else "healing", by)
        if self.score == "health" and by < 0:
            if -by >= character.condition.health:
                check_room_for_a_wound(character)
            deed.injury_severity = min(-by, WORST_SEVERITY)
        suffer(scene, play, deed, fighter)
        changed = events.ScoreChanged(
            name=deed.name, is_harm=by < 0, changes=deed.changes, wounds=deed.wounds, notes=deed.notes
        )
        if character.is_npc:
            play.tell_in_secret(changed, deed.name)
        else:
            play.tell(changed)
        if fighter and deed.was_standing and fighter.down:
            on_falls(scene, play, [self.who], Chain())

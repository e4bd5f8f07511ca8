"""What each effect does to whoever it falls on, be it a power's, a critical's or a fumble's."""

from collections.abc import Callable
from dataclasses import dataclass
from math import copysign

from combat.rules.bruxos import events, lines
from combat.rules.bruxos.arms import at_hand, weapon_named
from combat.rules.bruxos.blow import Blow
from combat.rules.bruxos.death import harm, tell_healing
from combat.rules.bruxos.figures import changes
from combat.rules.bruxos.formula import Throw, throw_formula
from combat.rules.bruxos.gear import FISTS
from combat.rules.bruxos.melees import find_melees
from combat.rules.bruxos.sheet import change_score
from combat.rules.bruxos.spacing import way_back
from combat.rules.bruxos.state import Mark, Scene, is_up, yet_to_act
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.vocabulary import KINDS
from combat.rules.play import Play
from combat.rules.powers import shared_effects
from combat.rules.powers.power import PowerEffect
from combat.rules.words import Text

HARMS = ("harm", "damage", "wound")
Struck = dict[str, bool]  # who took damage, and whether any of it was lethal


@dataclass
class Impact:
    """One blow on one fighter."""

    scene: Scene
    play: Play
    blow: Blow
    who: str
    struck: Struck
    is_halved: bool = False  # he has saved against all but half the harm

    def take(self, effect: PowerEffect) -> None:
        if effect.does in DEEDS and (effect.does in HARMS or not self.is_halved):
            DEEDS[effect.does](self, effect)

    def hurt(self, damage: int, is_direct: bool) -> None:
        scene, by, rolled = self.scene, self.blow.who, damage
        if self.is_halved:
            damage //= 2
        if not is_direct and (soak := changes(scene, self.who, "soak")):
            damage = max(0, damage - sum(part.value for part in soak))
        if rolled and not damage:
            show(self.play, lines.Unharmed(name=scene.name(self.who)))
            return
        lost = harm(scene, self.play, self.who, damage, is_direct, by=by)
        self.struck[self.who] = self.struck.get(self.who, False) or self.blow.is_lethal
        if self.who != by:
            scene.ongoing.fighters[by].tally.dealt += lost

    def roll(self, effect: PowerEffect) -> Throw:
        """An effect that needs no amount holds the vocabulary's default of 1."""
        amount = effect.amount if KINDS[effect.does].amount == "dice" or effect.amount != "1" else ""
        return throw_formula(self.play, self.blow.who, amount, "mark", term_of(effect))

    def tell(self, effect: PowerEffect, thrown: Throw) -> None:
        name = self.scene.name(self.who)
        show(self.play, lines.Affected(name=name, does=term_of(effect), throw=thrown, rounds=effect.rounds))

    def tell_in_vain(self, effect: PowerEffect) -> None:
        show(self.play, lines.Unaffected(name=self.scene.name(self.who), does=term_of(effect)))


def term_of(effect: PowerEffect) -> str:
    """Its name in a mark and in the log."""
    return {"bonus": effect.score, "harm": "damage"}.get(effect.does, effect.does)


def heal(scene: Scene, play: Play, who: str, thrown: Throw) -> None:
    """Blood first. It is no way round the Luck test: someone at 0 Blood needs aid."""
    character = scene.characters[who]
    amount = max(0, thrown.total) if character.condition.blood else 0
    blood = change_score(character, "blood", amount)
    tell_healing(scene, play, who, change_score(character, "resistance", amount - blood), blood, thrown)


def add_mark(scene: Scene, who: str, does: str, amount: int, rounds: int, name: Text = "") -> None:
    """It holds for the rest of this round and `rounds` more, but a stun costs that many actions and no more."""
    fight = scene.ongoing
    counts_now = not fight.is_revealed or does == "bleed" or (does == "stun" and who in yet_to_act(scene))
    until = max(1, fight.round) + rounds - counts_now if rounds and does != "prone" else 0
    if does in ("prone", "hidden"):
        fight.fighters[who].unmark(does)
    fight.fighters[who].marks.append(Mark(does, amount, name, until))


def _damage(impact: Impact, effect: PowerEffect) -> None:
    impact.tell(effect, thrown := impact.roll(effect))
    impact.hurt(max(1, thrown.total), effect.does == "wound")


def _slay(impact: Impact, effect: PowerEffect) -> None:
    impact.tell(effect, impact.roll(effect))
    impact.hurt(impact.scene.characters[impact.who].condition.blood, True)


def _heal(impact: Impact, effect: PowerEffect) -> None:
    heal(impact.scene, impact.play, impact.who, impact.roll(effect))


def _terrify(impact: Impact, effect: PowerEffect) -> None:
    impact.tell(effect, impact.roll(effect))
    fight = impact.scene.ongoing
    fight.terrified.append(fight.fighters[impact.who].side)


def _mark(impact: Impact, effect: PowerEffect) -> None:
    thrown = impact.roll(effect)
    if not is_up(impact.scene, impact.who):
        impact.tell_in_vain(effect)
        return
    impact.tell(effect, thrown)
    add_mark(impact.scene, impact.who, term_of(effect), thrown.total, effect.rounds)


def _take_weapon(impact: Impact, effect: PowerEffect) -> None:
    scene, who, blow, thrown = impact.scene, impact.who, impact.blow, impact.roll(effect)
    lost = scene.characters[who].condition.broken if effect.does == "break" else scene.ongoing.fighters[who].dropped
    weapon = weapon_named(scene, blow.weapon if who == blow.who else "") or at_hand(scene, who)[0]
    if weapon is FISTS or weapon.kind not in ("melee", "missile") or weapon.key in lost:
        impact.tell_in_vain(effect)
        return
    impact.tell(effect, thrown)
    lost.append(weapon.key)


def _condition(impact: Impact, effect: PowerEffect) -> None:
    """Given again, it lasts as long as the longer of the two."""
    scene, who = impact.scene, impact.who
    if not is_up(scene, who):
        return
    add_mark(scene, who, "tale", 0, effect.rounds, effect.text)
    fighter = scene.ongoing.fighters[who]
    same = [mark for mark in fighter.marks if (mark.does, mark.name, mark.aura) == ("tale", effect.text, False)]
    longest = max(same, key=lambda mark: (not mark.until, mark.until))
    fighter.marks = [*(mark for mark in fighter.marks if mark not in same), longest]
    show(impact.play, lines.Conditioned(name=scene.name(who), condition=effect.text, rounds=effect.rounds))


def _push(impact: Impact, effect: PowerEffect) -> None:
    """It takes him out of his melees, and draws no extra attack."""
    scene, who, by = impact.scene, impact.who, impact.blow.who
    if who == by:
        return
    fight, metres = scene.ongoing, shared_effects.push(scene, by, who, effect)
    if scene.ground:
        find_melees(scene, [who])
    else:
        fighter = fight.fighters[who]
        fighter.offset += copysign(metres, fighter.offset - fight.fighters[by].offset or way_back(scene, who))
        fight.melees.leave(who)
    for blow in fight.blows:
        if metres and who in (blow.who, *blow.victims):
            blow.engages = False
    show(impact.play, lines.Pushed(name=scene.name(who), metres=metres))


def _call(impact: Impact, effect: PowerEffect) -> None:
    shared_effects.call(impact.scene, impact.play, impact.blow.who, effect)
    show(impact.play, lines.Called(name=impact.blow.name, npc=effect.text, number=effect.number))


def _note(impact: Impact, effect: PowerEffect) -> None:
    impact.play.confide(events.PowerNoted(name=impact.blow.name, words=effect.text))


DEEDS: dict[str, Callable[[Impact, PowerEffect], None]] = {
    **dict.fromkeys(HARMS, _damage),
    **dict.fromkeys(("bonus", "bleed", "stun", "prone", "hidden"), _mark),
    **dict.fromkeys(("disarm", "break"), _take_weapon),
    "slay": _slay,
    "heal": _heal,
    "terrify": _terrify,
    "condition": _condition,
    "push": _push,
    "call": _call,
    "note": _note,
}

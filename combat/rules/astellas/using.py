"""A power is used: its cost and its test, whom it reaches, their saves, and its effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from combat.rules.astellas.exchange import Deed, Landing, Note
from combat.rules.astellas.landing import LANDINGS, Touch
from combat.rules.astellas.sheet import rating
from combat.rules.astellas.state import Scene
from combat.rules.astellas.terms import SCORES
from combat.rules.astellas.trials import attempt
from combat.rules.play import Play
from combat.rules.powers import uses
from combat.rules.powers.power import Power, Powered, PowerEffect
from combat.rules.powers.reach import reached
from combat.rules.words import Phrase, say


def used_today(scene: Scene, who: str) -> uses.DayUses:
    condition = scene.characters[who].condition
    return condition.uses if condition.used_on == scene.world.day else {}


def uses_left(scene: Scene, who: str, entry: Powered) -> int | None:
    fighter = scene.fight.fighters.get(who) if scene.fight else None
    return uses.uses_left(entry, fighter.uses if fighter else {}, used_today(scene, who))


def use_obstacle(scene: Scene, who: str, entry: Powered) -> Phrase | None:
    """Someone may choose to spend his last Vigor and fall, as he may on an attack."""
    power = entry.power
    must_afford = power.cost and not (power.cost_score == "vigor" and power.when == "declared")
    if must_afford and getattr(scene.characters[who].condition, power.cost_score) < power.cost:
        return say("Too little %(score)s for %(power)s.", score=SCORES[power.cost_score], power=entry.name)
    if not uses.is_counted(power):
        return None
    fight = scene.ongoing
    return uses.use_obstacle(entry, fight.fighters[who].uses, used_today(scene, who), fight.round)


def difficulty_against(scene: Scene, power: Power, targets: Sequence[str]) -> int:
    """Of its user's test. The best of the targets resists for them all."""
    if not power.resisted_by:
        return power.difficulty
    ratings = [rating(scene.characters[who].sheet, power.resisted_by, scene.catalogue).value for who in targets]
    return power.difficulty + max(ratings, default=0)


def is_on_user(effect: PowerEffect) -> bool:
    return effect.on_user or effect.does in ("call", "note")


def targets_of(scene: Scene, who: str, power: Power, chosen: Sequence[str] = (), spot: str = "") -> list[str]:
    """The fallen are reached only by name, or by a friend's healing."""
    fight = scene.ongoing

    def is_reachable(other: str) -> bool:
        fighter = fight.fighters[other]
        if other in chosen or fighter.is_standing:
            return True
        if fighter.side != fight.fighters[who].side or fighter.gone or scene.characters[other].condition.dead:
            return False
        return any(each.does == "heal" and not each.on_user for each in power.effects)

    def near(centre: str) -> list[str]:
        """Around the user, all who are not out of reach. Around another, those whom he is fighting hand to hand."""
        if centre == who:
            return [other for other in fight.fighters if fight.can_reach(who, other)]
        return fight.exchange.deeds[centre].melee if fight.exchange and centre in fight.exchange.deeds else []

    pool = chosen[:1] if chosen and power.whom == "one" else fight.fighters
    return reached(scene, who, power, filter(is_reachable, pool), chosen, near, spot)


@dataclass
class Using:
    """`deeds` take what happens, and hold the user and everyone whom it may reach."""

    scene: Scene
    play: Play
    deeds: Mapping[str, Deed]
    user: Deed
    entry: Powered

    def targets(self, chosen: Sequence[str] = (), spot: str = "") -> list[str]:
        found = targets_of(self.scene, self.user.who, self.entry.power, chosen, spot)
        return [who for who in found if who in self.deeds]

    def attempt(self, targets: Sequence[str]) -> bool:
        """The cost and the use are spent either way."""
        scene, user, power = self.scene, self.user, self.entry.power
        self._spend()
        if not power.test:
            return True
        difficulty = difficulty_against(scene, power, targets)
        user.trials.append(attempt(scene, self.play, user.who, power.test, difficulty, "technique", self.entry.name))
        if not user.trials[-1].success:
            self._touch(user, [effect for effect in power.effects if effect.on_failure])
        return user.trials[-1].success

    def _spend(self) -> None:
        scene, who, power = self.scene, self.user.who, self.entry.power
        if power.cost:
            self.user.pay(power.cost_score, power.cost, self.entry.name, self.entry.secret)
        if not uses.is_counted(power):
            return
        today = used_today(scene, who)
        uses.spend(self.entry, scene.ongoing.fighters[who].uses, today, scene.ongoing.round)
        if today:
            condition = scene.characters[who].condition
            condition.uses, condition.used_on = today, scene.world.day

    def land(self, targets: Sequence[str]) -> None:
        his: list[PowerEffect] = []
        theirs: list[PowerEffect] = []
        for effect in self.entry.power.effects:
            if effect.does in LANDINGS and not effect.on_failure:
                (his if is_on_user(effect) else theirs).append(effect)
        if theirs:
            for who in targets:
                self._touch(self.deeds[who], self._after_save(self.deeds[who], theirs))
        if his:
            self._touch(self.user, his)

    def fire(self, chosen: Sequence[str] = ()) -> bool:
        """All of it at once, for a trigger. With nobody to reach and nothing to do for its user, it waits."""
        if use_obstacle(self.scene, self.user.who, self.entry):
            return False
        targets = self.targets(chosen)
        if not (targets or any(map(is_on_user, self.entry.power.effects))):
            return False
        if self.attempt(targets):
            self.land(targets)
        return True

    def _after_save(self, target: Deed, effects: list[PowerEffect]) -> list[PowerEffect]:
        power, name = self.entry.power, self.entry.name
        if not power.save:
            return effects
        target.trials.append(attempt(self.scene, self.play, target.who, power.save, power.save_difficulty, about=name))
        if not target.trials[-1].success:
            return effects
        target.notes.append(Note("resists", name))
        harms = [effect for effect in effects if effect.does == "harm" and power.save_halves]
        return [replace(harm, amount=str(harm.number // 2)) for harm in harms]

    def _touch(self, target: Deed, effects: list[PowerEffect]) -> None:
        touch = Touch(self.scene, self.play, self.user, target, Landing(self.user.who, self.entry.name))
        if target is not self.user:
            target.landings.append(touch.landing)
        for effect in effects:
            LANDINGS[effect.does](touch, effect)

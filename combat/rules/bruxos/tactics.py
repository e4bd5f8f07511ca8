"""What each temperament does in Bruxos & Bárbaros. Of his enemies, a fighter knows only what the roster shows."""

from collections.abc import Sequence
from dataclasses import replace

from combat.rules.bruxos.arms import at_hand, reloadable
from combat.rules.bruxos.closing import is_shut_in, out_of_reach
from combat.rules.bruxos.declaring import Declare, must_run
from combat.rules.bruxos.gear import FISTS, Weapon
from combat.rules.bruxos.ground import Gait
from combat.rules.bruxos.muster import sides_standing
from combat.rules.bruxos.on_map import foresee
from combat.rules.bruxos.order import Order, describe
from combat.rules.bruxos.sheet import Sheet
from combat.rules.bruxos.spacing import metres_apart
from combat.rules.bruxos.spellbook import known
from combat.rules.bruxos.state import Declaration, Scene, is_up
from combat.rules.bruxos.weighing import PowerWeigher
from combat.rules.catalogue import Catalogue
from combat.rules.choosing import Choose
from combat.rules.play import Play
from combat.rules.prompts import DECLARE
from combat.rules.refusals import Refusal
from combat.rules.sealing import seal
from combat.rules.tactics import Fate, Intent, Proposal, Tactics, known_foes
from combat.rules.weighing import Choice, Claims, target_first
from combat.rules.words import say

BOLD = ("aggressive", "ruthless")


class Council:
    """One round's declarations. Allies share their targets, so that they spread over the foes."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.fight = scene, scene.ongoing
        self.standing = {who: each.side for who, each in self.fight.fighters.items() if is_up(scene, who)}
        self.foes = {
            side: [who for who, other in self.standing.items() if other != side] for side in {*self.standing.values()}
        }
        self.taken: dict[str, dict[str, int]] = {side: {} for side in self.foes}
        self.claims: dict[str, Claims] = {side: set() for side in self.foes}
        self.is_spread = not scene.ground and any(each.offset for each in self.fight.fighters.values())

    def propose(self, who: str) -> Proposal:
        fighter, character, close = self.fight.fighters[who], self.scene.characters[who], self.fight.melees.of(who)
        temperament, foes = character.sheet.temperament, self.foes[fighter.side]
        if self.scene.ground and foes:
            foes = known_foes(self.scene.ground, who, foes, fighter.last.target if fighter.last else "")
            if not foes:
                return self._do(who, "defend")
        if foes and temperament == "coward" and self._is_frightened(who):
            if is_shut_in(self.scene, who):
                return self._do(who, "surrender")
            return self._do(who, "defend" if fighter.is_marked("prone") else "flee", intent="flee")
        if not close and (temperament == "ruthless" or not foes) and (chore := self._see_to_the_fallen(who)):
            return chore
        if not foes:
            return self._do(who, "wait")
        if fighter.dropped and at_hand(self.scene, who)[0] is FISTS:
            return self._do(who, "rearm")
        if temperament == "cautious" and close and 2 * character.condition.blood <= character.sheet.blood:
            return self._do(who, "defend", intent="keep_distance", gait="withdraw")
        plain = self._fight(who, foes, close)
        return self._with_powers(who, foes, plain) if character.sheet.powers or character.sheet.spells else plain

    def _with_powers(self, who: str, foes: list[str], plain: Proposal) -> Proposal:
        """One in place of what he would have done, if it is worth more, or else one that goes with his attack."""
        scene, side, [said] = self.scene, self.standing[who], plain.commands
        assert isinstance(said, Declare)
        usable = known(scene, who, "declared")
        friends = [key for key, other in self.standing.items() if other == side]
        weigher = PowerWeigher(scene, who, friends, target_first(foes, plain.target), self.claims[side])
        choice = weigher.best([each for each in usable if not each.power.with_action], has_attack=True)
        if choice is None and said.action == "attack":
            choice = weigher.best_with_a_blow([each for each in usable if each.power.with_action], plain.target)
        if choice is None or (proposal := self._use(choice, said, plain)) is None:
            return plain
        weigher.claim(choice)
        return proposal

    def _use(self, choice: Choice, said: Declare, plain: Proposal) -> Proposal | None:
        wish = replace(said, action="power", power=choice.entry.key)
        proposal = replace(plain, commands=[wish])
        if not choice.entry.power.with_action:
            wish.target, wish.caught, wish.weapon = "", choice.chosen, ""
            wish.gait = "stand" if wish.gait == "stand" else ""
            proposal.target, proposal.intent = next(iter(choice.chosen), ""), "stay"
        try:
            wish.declaration(self.scene)
        except Refusal:
            return None
        return proposal

    def _do(
        self, who: str, action: str, target: str = "", intent: Intent = "stay", weapon: str = "", gait: Gait = ""
    ) -> Proposal:
        if intent == "close_in" and self.is_spread and must_run(self.scene, who, target):
            gait = "run"
        gait = "stand" if self.fight.fighters[who].is_marked("prone") else gait
        return Proposal(who, [Declare(self.fight.step.id, who, action, target, weapon, gait=gait)], target, intent)

    def _is_frightened(self, who: str) -> bool:
        character, side = self.scene.characters[who], self.standing[who]
        members = [key for key, each in self.fight.fighters.items() if each.side == side and each.counts_for_morale]
        is_hurt = character.condition.blood < character.sheet.blood
        return is_hurt or 2 * sum(key in self.standing for key in members) <= len(members)

    def _see_to_the_fallen(self, who: str) -> Proposal | None:
        """The ruthless finish their enemies, and the rest aid their friends once no foe stands."""
        side, finishes = self.standing[who], self.scene.characters[who].sheet.temperament == "ruthless"
        for other, fighter in self.fight.present().items():
            is_dying = self.scene.characters[other].condition.status == "dying"
            if is_dying and (fighter.side != side) == finishes and other not in self.taken[side]:
                if self.foes[side] and out_of_reach(self.scene, who, Declaration("finish", other)):
                    continue
                self.taken[side][other] = 1
                return self._do(who, "finish" if finishes else "aid", other, "close_in")
        return None

    def _fight(self, who: str, foes: list[str], close: list[str]) -> Proposal:
        sheet, usable = self.scene.characters[who].sheet, at_hand(self.scene, who)
        is_shy = sheet.temperament not in (*BOLD, "steady")
        if not close and sheet.temperament not in BOLD:
            for weapon in usable:
                if weapon.kind != "melee" and (is_shy or weapon.key == sheet.weapons[0]):
                    marks = [foe for foe in foes if self._can_shoot(who, foe, weapon)]
                    if marks:
                        target = self._target(who, [foe for foe in marks if not self.fight.melees.of(foe)] or marks)
                        return self._do(who, "attack", target, "keep_distance", weapon.key)
            if any(is_shy or weapon.key == sheet.weapons[0] for weapon in reloadable(self.scene, who)):
                return self._do(who, "reload", intent="keep_distance")
        weapon = next(each for each in usable if each.kind == "melee")
        target = self._target(who, [foe for foe in foes if foe in close] or foes)
        return self._do(who, "attack", target, "stay" if target in close else "close_in", weapon.key)

    def _can_shoot(self, who: str, foe: str, weapon: Weapon) -> bool:
        if self.scene.ground:
            return not foresee(self.scene, who, Declaration("attack", foe, weapon.key))
        return not self.is_spread or metres_apart(self.scene, who, foe) <= weapon.long

    def _target(self, who: str, choice: list[str]) -> str:
        """On a map, the nearest. Otherwise the same as before, or the one least taken on; a coward wants company."""
        if self.scene.ground:
            return choice[0]
        if self.is_spread:
            choice = [foe for foe in choice if not must_run(self.scene, who, foe)] or choice
        fighter, taken = self.fight.fighters[who], self.taken[self.standing[who]]
        target = fighter.last.target if fighter.last else ""
        if target not in choice:
            gangs_up = self.scene.characters[who].sheet.temperament == "coward"
            target = (max if gangs_up else min)(choice, key=lambda foe: taken.get(foe, 0))
        taken[target] = taken.get(target, 0) + 1
        return target


def propose(scene: Scene, who: Sequence[str]) -> list[Proposal]:
    step = scene.ongoing.step
    asked = [each for each in who if each in step.prompts and not step.prompts[each].is_automatic]
    if step.kind == DECLARE:
        council = Council(scene)
        return [council.propose(each) for each in asked]
    return [_choose(scene, each) for each in asked if step.prompts[each].picks]


def _choose(scene: Scene, who: str) -> Proposal:
    """Morale is always rolled. The cautious give up rather than turn their backs, and the shy keep out of melee."""
    step, temperament = scene.ongoing.step, scene.characters[who].sheet.temperament
    wishes = {"if_broken": "surrender"} if temperament == "cautious" else {}
    if temperament not in (*BOLD, "steady"):
        wishes["move_now"] = "withdraw"
    picks = [wishes.get(pick.term, pick.default) for pick in step.prompts[who].picks]
    return Proposal(who, [Choose(step.id, who, picks)])


def order(scene: Scene, proposal: Proposal) -> Order:
    [said] = proposal.commands
    assert isinstance(said, Declare)
    return describe(scene, said.declaration(scene))


def obey(scene: Scene, proposal: Proposal, play: Play) -> None:
    """The council proposes only what is legal, so nothing need check it. On a map, checking also measures the range."""
    for said in proposal.commands:
        if isinstance(said, Declare) and not scene.ground:
            seal(scene, said.who, said.on_trust(scene))
        else:
            said.run(scene, play)


def forget(scene: Scene) -> None:
    if not scene.ongoing.is_revealed:
        scene.ongoing.declarations = {}


def equip(catalogue: Catalogue, sheet: Sheet, key: str) -> Sheet:
    """With a weapon for a distance, he keeps something for close work."""
    [weapon] = catalogue.pick(Weapon, [key])
    sidearms = [each.key for each in catalogue.pick(Weapon, sheet.weapons) if each.kind == "melee" != weapon.kind]
    return replace(sheet, weapons=[key, *sidearms])


def fate(before: Scene, after: Scene, who: str) -> Fate:
    was, now = before.characters[who].condition, after.characters[who].condition
    return Fate(now.status != "standing", now.blood < was.blood, now.status in ("dying", "dead"))


TACTICS = Tactics[Scene, Sheet](
    propose=propose,
    order=order,
    forget=forget,
    equip=equip,
    standing=sides_standing,
    fate=fate,
    death=say("Dying or dead"),
    obey=obey,
)

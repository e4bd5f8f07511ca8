"""What each temperament does in Astellas. Of his enemies, a fighter knows only who stands and what they last did."""

from collections.abc import Sequence
from dataclasses import replace

from combat.rules.astellas.declaring import Declare, describe
from combat.rules.astellas.exchange import Order
from combat.rules.astellas.gear import Weapon
from combat.rules.astellas.getting_up import OWN_TRAITS, can_stand
from combat.rules.astellas.kit import Kit, kit_of
from combat.rules.astellas.legality import default_declaration, goes_with, obstacle, target_obstacle
from combat.rules.astellas.muster import sides_standing
from combat.rules.astellas.sheet import Sheet, weapon_in_use
from combat.rules.astellas.state import Declaration, Fighter, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.astellas.trials import trial_size
from combat.rules.astellas.vocabulary import takes_the_action
from combat.rules.astellas.weighing import TechniqueWeigher
from combat.rules.catalogue import Catalogue
from combat.rules.choosing import Choose
from combat.rules.play import Play
from combat.rules.prompts import DECLARE, MOVE, NOTHING
from combat.rules.tactics import Fate, Intent, Proposal, Tactics, known_foes
from combat.rules.weighing import Choice, Claims, is_friendly, target_first
from combat.rules.words import say

BOLD = ("aggressive", "ruthless")
LAST_BREATH = 1  # the Vigor that he wants left after paying for an attack


class Council:
    """One round's declarations. Allies share their targets, so that they spread over the foes."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.fight = scene, scene.ongoing
        self.standing: dict[str, Fighter] = {}
        self.fallen: dict[str, Fighter] = {}
        self.assailants: dict[str, list[str]] = {}
        for who, each in self.fight.fighters.items():
            if each.gone:
                continue
            if each.down:
                self.fallen[who] = each
                continue
            self.standing[who] = each
            if each.last and each.last.action == "attack":
                self.assailants.setdefault(each.last.target, []).append(who)
        self.foes = {
            side: [who for who, each in self.standing.items() if each.side != side]
            for side in {each.side for each in self.standing.values()}
        }
        self.taken: dict[str, dict[str, int]] = {side: {} for side in self.foes}
        self.claims: dict[str, Claims] = {side: set() for side in self.foes}

    def propose(self, who: str) -> Proposal:
        fighter, character = self.fight.fighters[who], self.scene.characters[who]
        if fighter.down or fighter.surprised:
            action = default_declaration(self.scene, who).action
            if action in OWN_TRAITS and character.sheet.temperament == "coward" and not fighter.surprised:
                return self._do(who, "flee", intent="flee")
            return self._do(who, action)
        if not self.foes[fighter.side]:
            return self._deal_with_the_fallen(who, fighter) or self._do(who, "catch_breath")
        if character.sheet.temperament == "coward" and self._is_frightened(who, fighter):
            return self._do(who, "flee", intent="flee")
        if character.condition.disarmed:
            return self._do(who, "rearm")
        if self.fallen and (chore := self._deal_with_the_fallen(who, fighter)):
            return chore
        kit = kit_of(self.scene, who)
        plain = self._fight(who, fighter, kit)
        declared = kit.techniques_when.get("declared")
        return self._with_techniques(who, fighter, declared, plain) if declared else plain

    def _with_techniques(self, who: str, fighter: Fighter, declared: list[Technique], plain: Proposal) -> Proposal:
        """One in place of what he would have done, if it is worth more, or else one that goes with that."""
        instead, added = [], []
        [said] = plain.commands or [Declare("", who, "attack")]
        assert isinstance(said, Declare)
        for technique in declared:
            if takes_the_action(technique.power):
                instead.append(technique)
            elif goes_with(technique, said.action):
                added.append(technique)
        if not (instead or added):
            return plain
        weigher = self._weigher(who, fighter, plain.target, said.action)
        choice = weigher.best(instead, has_attack=said.action in ("attack", "shoot", "catch_breath"))
        if choice and (proposal := self._use(who, choice, plain)):
            weigher.claim(choice)
            return proposal
        if choice := weigher.best_with_a_blow(added, plain.target):
            weigher.claim(choice)
            said.technique = choice.entry.key
        return plain

    def _weigher(self, who: str, fighter: Fighter, target: str, action: str) -> TechniqueWeigher:
        foes, ground = self.foes[fighter.side], self.scene.ground
        friends = [key for key in self.standing if key not in foes]
        known = target_first(known_foes(ground, who, foes, "") if ground else foes, target)
        return TechniqueWeigher(self.scene, who, friends, known, self.claims[fighter.side], target, action)

    def _use(self, who: str, choice: Choice, plain: Proposal) -> Proposal | None:
        """When it is time to move, someone who can strike from afar stays where he is."""
        step, power, key = self.fight.step, choice.entry.power, choice.entry.key
        if step.kind == MOVE:
            return plain if is_friendly(power) or not power.most_chosen else Proposal(who, [])
        target = next(iter(choice.chosen), who)
        several = choice.chosen if len(choice.chosen) > 1 else []
        said = Declare(step.id, who, "technique", target, technique=key, targets=several)
        if self.scene.ground and obstacle(self.scene, who, _declaration(said)):
            return None
        return Proposal(who, [said], target)

    def _do(self, who: str, action: str, target: str = "", intent: Intent = "stay", weapon: str = "") -> Proposal:
        step = self.fight.step
        return Proposal(
            who, [] if step.kind == MOVE else [Declare(step.id, who, action, target, weapon)], target, intent
        )

    def _is_frightened(self, who: str, fighter: Fighter) -> bool:
        character = self.scene.characters[who]
        is_hurt = character.condition.wounds or character.condition.health < character.sheet.health
        side = [each for each in self.fight.fighters.values() if each.side == fighter.side and each.gone != "left"]
        return bool(is_hurt or fighter.tally.falls) or 2 * sum(each.is_standing for each in side) <= len(side)

    def _deal_with_the_fallen(self, who: str, fighter: Fighter) -> Proposal | None:
        """The ruthless kill them, and a leader who is left in peace calls his own back to their feet."""
        temperament, taken = self.scene.characters[who].sheet.temperament, self.taken[fighter.side]
        if temperament == "ruthless":
            plan = self._finish
        elif fighter.leader and temperament != "aggressive" and who not in self.assailants:
            plan = self._command
        else:
            return None
        for other in self.fallen:
            if other not in taken and (proposal := plan(who, other)):
                taken[other] = 1
                return proposal
        return None

    def _finish(self, who: str, fallen: str) -> Proposal | None:
        """Not while he is under protection, as he will be if an ally of his keeps up the attack."""
        side, victim = self.fight.fighters[who].side, self.fallen[fallen]
        is_held_off = any(self.standing[each].side == victim.side for each in self.assailants.get(who, ()))
        if victim.side == side or victim.protected or is_held_off:
            return None
        if not target_obstacle(self.scene, who, "finish", fallen):
            return self._do(who, "finish", fallen, "close_in")
        if not self.foes[side] and not obstacle(self.scene, who, Declaration("close_in", fallen)):
            return self._do(who, "close_in", fallen, "close_in")
        return None

    def _command(self, who: str, fallen: str) -> Proposal | None:
        """Only one of them rolls, so he leaves it to an ally who has as many dice, or who needs no test."""
        if target_obstacle(self.scene, who, "command", fallen) or can_stand(self.scene, fallen):
            return None
        own = default_declaration(self.scene, fallen).action
        if own in OWN_TRAITS:
            dice = trial_size(self.scene, fallen, OWN_TRAITS[own]).total
            is_leaving = self.scene.characters[fallen].sheet.temperament == "coward"
            if is_leaving or dice >= trial_size(self.scene, who, "charisma").total:
                return None
        return self._do(who, "command", fallen)

    def _fight(self, who: str, fighter: Fighter, kit: Kit) -> Proposal:
        character, catalogue = self.scene.characters[who], self.scene.catalogue
        sheet, assailants = character.sheet, self.assailants.get(who, ())
        temperament, weapon, ground = sheet.temperament, None, self.scene.ground
        if ground:
            beside = [foe for foe in ground.neighbours(who) if foe in self.foes[fighter.side]]
            assailants = [foe for foe in assailants if foe in beside] or beside[:1]
        if kit.has_a_bow and not assailants and temperament not in BOLD:
            bow = weapon_in_use(character, catalogue, ranged=True)
            if bow.ranged and (temperament != "steady" or bow.key == sheet.weapons[0] or fighter.distant):
                weapon = bow
        weapon = weapon or weapon_in_use(character, catalogue, ranged=False)
        if temperament not in BOLD:
            reserve = sheet.vigor // 3 if temperament == "cautious" else LAST_BREATH
            vigor = character.condition.vigor
            is_spent = vigor - weapon.weight - kit.worn_weight <= reserve and vigor < sheet.vigor
            if assailants and (is_spent or (temperament == "cautious" and len(assailants) > 1)):
                return self._do(who, "defend")
            if is_spent and sheet.constitution:
                return self._do(who, "catch_breath", intent="keep_distance")
        if ground:
            last = fighter.last.target if fighter.last else ""
            return self._on_map(who, weapon, assailants or known_foes(ground, who, self.foes[fighter.side], last))
        target = self._target(who, fighter, assailants, gangs_up=temperament == "coward")
        if weapon.ranged:
            return self._do(who, "shoot", target, "keep_distance", weapon.key)
        if not self.fight.can_reach(who, target):
            return self._do(who, "close_in", target, "close_in")
        return self._do(who, "attack", target, "close_in", weapon.key)

    def _on_map(self, who: str, weapon: Weapon, foes: Sequence[str]) -> Proposal:
        action = "shoot" if weapon.ranged else "attack"
        for foe in foes:
            if not obstacle(self.scene, who, Declaration(action, foe, weapon.key)):
                return self._do(who, action, foe, "keep_distance" if weapon.ranged else "close_in", weapon.key)
        if foes and self.fight.step.kind == MOVE:
            return self._do(who, action, foes[0], "close_in")
        return self._do(who, "defend")

    def _target(self, who: str, fighter: Fighter, assailants: Sequence[str], gangs_up: bool) -> str:
        foes, taken = self.foes[fighter.side], self.taken[fighter.side]
        last = fighter.last.target if fighter.last else ""
        choice = [foe for foe in assailants if foe in foes] or foes
        if last not in choice:
            in_reach = [foe for foe in choice if self.fight.can_reach(who, foe)] or choice
            last = (max if gangs_up else min)(in_reach, key=lambda foe: taken.get(foe, 0))
        taken[last] = taken.get(last, 0) + 1
        return last


def propose(scene: Scene, who: Sequence[str]) -> list[Proposal]:
    step = scene.ongoing.step
    asked = [each for each in who if each in step.prompts and not step.prompts[each].is_automatic]
    if step.kind in (MOVE, DECLARE):
        council = Council(scene)
        return [council.propose(each) for each in asked]
    return [_choose(scene, each) for each in asked]


def _choose(scene: Scene, who: str) -> Proposal:
    """The rules' defaults already put the most dangerous dice and the best effect first."""
    step, temperament = scene.ongoing.step, scene.characters[who].sheet.temperament
    declines = {"pursuit": temperament not in (*BOLD, "steady"), "contest": temperament in BOLD}
    picks = [NOTHING if declines.get(pick.term) else pick.default for pick in step.prompts[who].picks]
    return Proposal(who, [Choose(step.id, who, picks)])


def order(scene: Scene, proposal: Proposal) -> Order:
    [said] = proposal.commands
    assert isinstance(said, Declare)
    return describe(scene, proposal.who, _declaration(said))


def _declaration(said: Declare) -> Declaration:
    return Declaration(said.action, said.target, said.weapon, said.technique, "", "", said.targets)


def obey(scene: Scene, proposal: Proposal, play: Play) -> None:
    """The council proposes only what is legal, so nothing need check it."""
    for said in proposal.commands:
        if isinstance(said, Declare):
            scene.ongoing.declarations[said.who] = _declaration(said)
        elif isinstance(said, Choose):
            scene.ongoing.step.prompts[said.who].answer = said.picks
        else:
            said.run(scene, play)


def forget(scene: Scene) -> None:
    if scene.ongoing.step.kind == DECLARE:
        scene.ongoing.declarations = {}


def equip(catalogue: Catalogue, sheet: Sheet, key: str) -> Sheet:
    """He is as good with it as with his best weapon. An archer keeps something for close work."""
    [weapon] = catalogue.pick(Weapon, [key])
    sidearms = [each.key for each in catalogue.pick(Weapon, sheet.weapons) if weapon.ranged and not each.ranged]
    best = max(sheet.proficiencies.values(), default=0)
    return replace(sheet, weapons=[key, *sidearms], proficiencies={**sheet.proficiencies, weapon.proficiency: best})


def fate(before: Scene, after: Scene, who: str) -> Fate:
    was, fighter, condition = before.ongoing.fighters[who], after.ongoing.fighters[who], after.characters[who].condition
    return Fate(
        was.down or fighter.tally.falls > was.tally.falls,
        len(condition.wounds) > len(before.characters[who].condition.wounds),
        condition.dead,
    )


TACTICS = Tactics[Scene, Sheet](
    propose=propose,
    order=order,
    forget=forget,
    equip=equip,
    standing=sides_standing,
    fate=fate,
    death=say("Dies"),
    obey=obey,
)

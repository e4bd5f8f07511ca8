"""When the GM's characters lose heart."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from combat.rules.bruxos import lines
from combat.rules.bruxos.formula import throw
from combat.rules.bruxos.state import Declaration, Scene, is_up, yet_to_act
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.upkeep import update_step
from combat.rules.fields import between
from combat.rules.play import Play
from combat.rules.prompts import Option, Pick, Prompt
from combat.rules.refusals import Refusal
from combat.rules.words import say

MODIFIERS = ("−2", "−1", "0", "+1", "+2")


def testable(scene: Scene, side: str) -> list[str]:
    """Players always decide for their own characters."""
    return [
        who
        for who, fighter in scene.ongoing.fighters.items()
        if fighter.side == side and not fighter.routed and is_up(scene, who)
        if scene.characters[who].is_npc and not scene.characters[who].is_seated
    ]


def _causes(scene: Scene) -> dict[str, str]:
    """Each cause calls for one test, so it is marked as used."""
    fight = scene.ongoing
    causes = dict.fromkeys(fight.terrified, "terrified")
    fight.terrified = []
    beaten = [who for who, fighter in fight.fighters.items() if not is_up(scene, who) and fighter.counts_for_morale]
    if not beaten:
        return causes
    members = [each.side for each in fight.fighters.values() if each.gone != "left"]
    losses = [fight.fighters[who].side for who in beaten]
    for who in beaten:
        fighter, side = fight.fighters[who], fight.fighters[who].side
        if side not in fight.halved and 2 * losses.count(side) >= members.count(side):
            fight.halved.append(side)
            causes.setdefault(side, "half_down")
        if fighter.leader and not fighter.is_mourned and scene.characters[who].condition.status in ("dying", "dead"):
            fighter.is_mourned, causes[side] = True, "key_member_fell"
    return causes


def prompts(scene: Scene) -> dict[str, Prompt]:
    """One for each shaken side, kept under its first member."""
    found = {}
    for side, cause in _causes(scene).items():
        if members := testable(scene, side):
            found[members[0]] = Prompt(
                [
                    Pick(cause, [Option(key, term=key) for key in ("roll_morale", "hold", "give_way")], "roll_morale"),
                    Pick("morale_modifier", [Option(each.replace("−", "-"), each) for each in MODIFIERS], "0"),
                    Pick("if_broken", [Option(key, term=key) for key in ("flee", "surrender")], "flee"),
                ],
                side=side,
            )
    return found


def settle(scene: Scene, play: Play, answered: dict[str, Prompt]) -> None:
    for who, prompt in answered.items():
        (verdict, modifier, fate), side = prompt.chosen, scene.ongoing.fighters[who].side
        if members := testable(scene, side):
            check_morale(scene, play, members, int(modifier), fate, verdict, prompt.picks[0].term)


def check_morale(
    scene: Scene, play: Play, members: list[str], modifier: int, fate: str, verdict: str, cause: str = ""
) -> None:
    """One roll for the group, against each one's own Morale, which players are not told."""
    thrown = throw(play, members[0], 2, 6, "morale", about=cause) if verdict == "roll_morale" else None
    if thrown:
        broken = [who for who in members if thrown.total > scene.characters[who].sheet.morale + modifier]
    else:
        broken = members if verdict == "give_way" else []
    for who in broken:
        _give_way(scene, who, fate)
    held = [scene.name(who) for who in members if who not in broken]
    names = [scene.name(who) for who in broken]
    show(play, lines.MoraleTested(cause=cause, throw=thrown, modifier=modifier, broken=names, held=held, fate=fate))


def _give_way(scene: Scene, who: str, fate: str) -> None:
    fight = scene.ongoing
    fighter = fight.fighters[who]
    fighter.unfinished = None
    if fate == "surrender":
        fighter.surrendered = True
        fight.melees.leave(who)
        return
    fighter.routed = True
    if scene.ground:
        scene.ground.set_pace(who, "")  # he runs for a way out, not along the path that he had planned
    if not fight.is_revealed:
        fight.declarations.pop(who, None)
    elif who in yet_to_act(scene):
        fight.declarations[who] = Declaration("flee", gait="run")


@dataclass
class RollMorale:
    """At any other moment that the GM thinks fit, for one NPC or for all of his side."""

    gm_only: ClassVar[bool] = True
    who: str
    modifier: Annotated[int, between(-2, 2)] = 0
    fate: Literal["flee", "surrender"] = "flee"
    whole_side: bool = False

    def run(self, scene: Scene, play: Play) -> None:
        members = testable(scene, scene.ongoing.fighter(self.who).side)
        if self.who not in members:
            raise Refusal(say("Only the GM's characters who are still fighting test Morale."))
        check_morale(scene, play, members if self.whole_side else [self.who], self.modifier, self.fate, "roll_morale")
        update_step(scene)

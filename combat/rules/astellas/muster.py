"""A fight's beginning and end, and who is in it."""

from dataclasses import dataclass
from typing import ClassVar

from combat.rules.astellas import events
from combat.rules.astellas.declaring import update_prompts
from combat.rules.astellas.sheet import change_score
from combat.rules.astellas.state import Fight, Fighter, Scene
from combat.rules.astellas.terms import SCORES
from combat.rules.events import FighterSummary, Summary
from combat.rules.play import Play
from combat.rules.prompts import MUSTER, Step
from combat.rules.refusals import Refusal
from combat.rules.words import say


def open_fight(scene: Scene, play: Play) -> None:
    scene.fight = Fight(play.new_id(), Step(play.new_id(), MUSTER, waits_for_gm=True))


def join(scene: Scene, who: str, side: str, play: Play) -> None:
    fight, character = scene.ongoing, scene.character(who)
    condition = character.condition
    if who in fight.present():
        raise Refusal(say("%(name)s is already in the fight.", name=character.name))
    is_led = any(other.leader and other.side == side for other in fight.present().values())
    fighter = fight.fighters.setdefault(who, Fighter(side))
    fighter.side, fighter.gone, fighter.leader = side, "", character.sheet.leader and not is_led
    fighter.surprised |= side in fight.surprised_sides and fight.exchange is None
    fighter.down |= condition.is_helpless or 0 in (condition.vigor, condition.health, condition.morale)
    update_prompts(scene)


def leave(scene: Scene, who: str, play: Play) -> None:
    fight = scene.ongoing
    fight.fighter(who).gone = "left"
    if fight.round == 0:
        del fight.fighters[who]
    if prompt := fight.step.prompts.get(who):
        prompt.is_automatic = True  # his dice still count, but nobody waits for his choice
    update_prompts(scene)


def after_edit(scene: Scene, who: str) -> None:
    """A lowered maximum takes the score down with it."""
    for score in SCORES:
        change_score(scene.characters[who], score, 0, scene.catalogue)
    update_prompts(scene)


def status(scene: Scene, who: str) -> str:
    condition = scene.characters[who].condition
    fighter = scene.fight.fighters.get(who) if scene.fight else None
    for fate in ("dead", "unconscious", "captured"):
        if getattr(condition, fate):
            return fate
    if fighter is None or fighter.is_standing:
        return "standing"
    if fighter.gone or fighter.surrendered:
        return fighter.gone or "surrendered"
    if fighter.pain or condition.vigor == 0:
        return "wounded" if fighter.pain else "exhausted"
    return "gave_up" if condition.morale == 0 else "fallen"


def sides_standing(scene: Scene) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in scene.ongoing.fighters.values() if fighter.is_standing))


def is_decided(scene: Scene) -> bool:
    """The table only proposes the end: the last one down still gets his tests if the GM plays on."""
    return scene.ongoing.round > 0 and len(sides_standing(scene)) < 2


def end_fight(scene: Scene, play: Play) -> None:
    fight = scene.ongoing
    fighters: list[FighterSummary] = [
        {"who": who, "name": scene.name(who), "side": each.side, "status": status(scene, who), "tally": each.tally}
        for who, each in fight.fighters.items()
    ]
    standing = sides_standing(scene)
    winner = standing[0] if len(standing) == 1 and fight.round else ""
    play.stage(Summary(rounds=max(0, fight.round - 1), winner=winner, fighters=fighters))
    scene.fight = None


@dataclass
class Parley:
    gm_only: ClassVar[bool] = True
    step: str

    def run(self, scene: Scene, play: Play) -> None:
        fight = scene.ongoing
        fight.step.check(self.step)
        if fight.step.kind != MUSTER:
            raise Refusal(say("A parley comes before the first round."))
        fight.step = Step(play.new_id(), "parley", waits_for_gm=True)
        play.tell(events.Parley())

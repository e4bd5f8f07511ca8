"""A fight's beginning and end, and who is in it."""

from combat.rules.bruxos.death import pass_time
from combat.rules.bruxos.runners import current_chase, drop_out, get_away
from combat.rules.bruxos.sheet import change_score
from combat.rules.bruxos.state import Fight, Fighter, Scene, fighter_of, is_up
from combat.rules.bruxos.terms import SCORES
from combat.rules.bruxos.upkeep import update_step
from combat.rules.events import FighterSummary, Summary
from combat.rules.play import Play
from combat.rules.prompts import MUSTER, Step
from combat.rules.refusals import Refusal
from combat.rules.words import say


def open_fight(scene: Scene, play: Play) -> None:
    scene.world.chase = None
    scene.fight = Fight(play.new_id(), Step(play.new_id(), MUSTER, waits_for_gm=True))


def join(scene: Scene, who: str, side: str, play: Play) -> None:
    """Someone who arrives after the reveal acts from the next round."""
    fight, character = scene.ongoing, scene.character(who)
    if who in fight.present():
        raise Refusal(say("%(name)s is already in the fight.", name=character.name))
    fighter = fight.fighters.setdefault(who, Fighter(side, leader=character.sheet.leader))
    drop_out(scene, play, who)
    fighter.side, fighter.gone, fighter.routed, fighter.has_escaped, fighter.offset = side, "", False, False, 0
    fighter.surprised = fighter.surprised or side in fight.surprised_sides
    pass_time(scene, play, 0)  # his clock may have run out while he was away from the table
    update_step(scene)


def leave(scene: Scene, who: str, play: Play) -> None:
    fight = scene.ongoing
    fight.fighter(who).gone = "left"
    fight.melees.leave(who)
    if fight.round == 0:
        del fight.fighters[who]
    update_step(scene)


def after_edit(scene: Scene, who: str) -> None:
    """A lowered maximum takes the score down with it."""
    for score in SCORES:
        change_score(scene.characters[who], score, 0)
    update_step(scene)


def status(scene: Scene, who: str) -> str:
    state, fighter = scene.characters[who].condition.status, fighter_of(scene, who)
    if state != "standing" or fighter is None:
        return state
    return fighter.gone or ("surrendered" if fighter.surrendered else state)


def sides_standing(scene: Scene) -> list[str]:
    return list(dict.fromkeys(each.side for who, each in scene.ongoing.fighters.items() if is_up(scene, who)))


def is_decided(scene: Scene) -> bool:
    """The table only proposes the end, and only once the round's last blow has landed and no chase is on."""
    is_quiet = scene.ongoing.round > 0 and not scene.ongoing.is_revealed and current_chase(scene) is None
    return is_quiet and len(sides_standing(scene)) < 2


def end_fight(scene: Scene, play: Play) -> None:
    """A chase ends with its fight."""
    fight, world = scene.ongoing, scene.world
    if chase := current_chase(scene):
        get_away(scene, play, chase)
    world.chase = None
    fighters: list[FighterSummary] = [
        {"who": who, "name": scene.name(who), "side": each.side, "status": status(scene, who), "tally": each.tally}
        for who, each in fight.fighters.items()
    ]
    standing = sides_standing(scene)
    winner = standing[0] if len(standing) == 1 and fight.round else ""
    for who in [key for key, fighter in fight.fighters.items() if fighter.gone != "left"]:
        if scene.characters[who].is_npc and scene.characters[who].condition.until and who not in world.fallen:
            world.fallen.append(who)
    rounds = max(0, fight.round - (not fight.is_revealed))
    play.stage(Summary(rounds=rounds, winner=winner, fighters=fighters))
    scene.fight = None

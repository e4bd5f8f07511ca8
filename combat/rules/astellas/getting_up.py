"""Rallying, resisting pain and the leader's command."""

from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.sheet import Wound
from combat.rules.astellas.state import Scene
from combat.rules.astellas.trials import attempt, trial_size
from combat.rules.play import Play

OWN_TRAITS = {"resist_pain": "constitution", "rally": "willpower"}


def roll_to_get_up(scene: Scene, play: Play, exchange: Exchange) -> None:
    """Rolled with the pools, so that undoing a later choice keeps these dice too. Nobody gets two tests."""
    leaders = {deed.target: deed for deed in exchange.deeds.values() if deed.action == "command"}
    for deed in exchange.deeds.values():
        if deed.action not in OWN_TRAITS:
            continue
        if leader := leaders.get(deed.who):
            if not rolls_better_alone(scene, deed.who, deed.action, leader.who):
                deed.notes.append(Note("leader_tests", leader.name))
                continue
            leader.notes.append(Note("tests_alone", deed.name))
            del leaders[deed.who]
        own_test = _resist_pain if deed.action == "resist_pain" else _rally
        own_test(scene, play, deed, deed, OWN_TRAITS[deed.action])
    for fallen, leader in leaders.items():
        _command(scene, play, leader, exchange.deeds[fallen])


def rolls_better_alone(scene: Scene, who: str, action: str, leader: str) -> bool:
    return trial_size(scene, who, OWN_TRAITS[action]).total > trial_size(scene, leader, "charisma").total


def can_stand(scene: Scene, who: str) -> bool:
    fighter, condition = scene.ongoing.fighters[who], scene.characters[who].condition
    is_able = condition.vigor > 0 and not fighter.pain and not condition.is_helpless
    is_willing = (condition.morale > 0 or fighter.spurred) and not fighter.surrendered
    return is_able and is_willing


def is_demoralised(scene: Scene, who: str) -> bool:
    return scene.characters[who].condition.morale == 0 and not scene.ongoing.fighters[who].spurred


def stand_up(scene: Scene, exchange: Exchange) -> None:
    fighters = scene.ongoing.fighters
    for who, deed in exchange.deeds.items():
        fighter = fighters[who]
        if deed.resisted:
            fighter.pain = [wound for wound in fighter.pain if wound not in deed.resisted]
        fighter.spurred |= deed.spurred
        if fighter.down and not deed.was_standing and deed.action != "surrender" and can_stand(scene, deed.who):
            fighter.down = fighter.protected = False
            deed.notes.append(Note("stands"))


def _pains(scene: Scene, fallen: Deed) -> list[Wound]:
    pain = scene.ongoing.fighters[fallen.who].pain
    return [wound for wound in scene.characters[fallen.who].condition.wounds if wound.id in pain]


def _command(scene: Scene, play: Play, leader: Deed, fallen: Deed) -> None:
    if _pains(scene, fallen):
        fallen.spurred = _resist_pain(scene, play, leader, fallen, "charisma")
    elif scene.characters[fallen.who].condition.vigor == 0:
        fallen.spurred = _rally(scene, play, leader, fallen, "charisma")
    elif is_demoralised(scene, fallen.who):
        fallen.spurred = _defies_the_enemy(scene, play, leader, fallen, "charisma", "command")
    else:
        fallen.spurred = True
        leader.notes.append(Note("nothing_to_mend", fallen.name))


def _resist_pain(scene: Scene, play: Play, tester: Deed, fallen: Deed, trait: str) -> bool:
    worst = max(_pains(scene, fallen), key=lambda wound: wound.severity)
    about = "" if tester is fallen else fallen.name
    tester.trials.append(trial := attempt(scene, play, tester.who, trait, worst.severity, "resist_pain", about))
    if trial.success:
        fallen.resisted.append(worst.id)
    return trial.success


def _rally(scene: Scene, play: Play, tester: Deed, fallen: Deed, trait: str) -> bool:
    if not _defies_the_enemy(scene, play, tester, fallen, trait, "rally"):
        return False
    [regained] = play.roll(tester.who, 1, 6, "recovered", fallen.name).faces
    fallen.change("vigor", "rally", regained)
    fallen.notes.append(Note("rallies", amount=regained))
    return True


def _defies_the_enemy(scene: Scene, play: Play, tester: Deed, fallen: Deed, trait: str, purpose: str) -> bool:
    """Against their leader's Charisma. With no enemy standing there is no test."""
    enemies = {
        who: each for who, each in scene.ongoing.fighters.items() if each.is_standing and each.side != fallen.side
    }
    if not enemies:
        return True
    daunting = [who for who, enemy in enemies.items() if enemy.leader] or list(enemies)
    difficulty = max(scene.characters[who].sheet.charisma for who in daunting)
    about = "" if tester is fallen else fallen.name
    tester.trials.append(trial := attempt(scene, play, tester.who, trait, difficulty, purpose, about))
    return trial.success

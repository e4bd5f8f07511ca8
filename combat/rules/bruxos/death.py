"""Damage, falling, aid, sequelae, and the clocks of the dying and the unconscious."""

from combat.rules.bruxos import lines
from combat.rules.bruxos.formula import Throw, throw, throw_formula
from combat.rules.bruxos.melees import find_melees
from combat.rules.bruxos.runners import drop_out
from combat.rules.bruxos.sheet import Sequela, Status, change_score
from combat.rules.bruxos.state import HOUR, TURN, Declaration, Scene, fighter_of
from combat.rules.bruxos.tables import Outcome, choices, outcomes
from combat.rules.bruxos.telling import show
from combat.rules.bruxos.trials import attempt
from combat.rules.bruxos.vocabulary import has
from combat.rules.play import Play

PLACE_BY_FACE = ("head", "chest", "chest", "guts", "left_arm", "right_arm", "left_leg", "right_leg")


def harm(scene: Scene, play: Play, who: str, damage: int, is_direct: bool, by: str = "") -> int:
    """Returns what he really lost. How an NPC's loss splits would give his scores away, so only its total is told."""
    character = scene.characters[who]
    resistance = 0 if is_direct else -change_score(character, "resistance", -damage)
    blood = -change_score(character, "blood", resistance - damage)
    lost = resistance + blood
    if fighter := fighter_of(scene, who):
        fighter.tally.taken += lost
    split = None if character.is_npc else lines.Split(resistance=resistance, blood=blood)
    harmed = lines.Harmed(
        who=who,
        name=character.name,
        by=by,
        by_name=scene.name(by) if by else "",
        damage=lost,
        rolled=damage,
        is_direct=is_direct,
        split=split,
    )
    show(play, harmed)
    if fighter and lost:
        _interrupt(scene, play, who)
    return lost


def _interrupt(scene: Scene, play: Play, who: str) -> None:
    """He keeps his move. The power is paid for only when it is done, so he has lost nothing but time."""
    fight, fighter = scene.ongoing, scene.ongoing.fighters[who]
    is_to_come = who in fight.initiatives and not fight.initiatives[who].has_acted
    under_way = fight.revealed(who) if is_to_come else fighter.unfinished
    if not (under_way and under_way.terms and has(under_way.terms.power, "fragile")):
        return
    show(play, lines.Interrupted(name=scene.name(who), power=under_way.terms.name))
    fighter.unfinished = None
    if is_to_come:
        fight.declarations[who] = Declaration(
            "wait", gait=under_way.gait, moves_last=under_way.moves_last, comes_back=under_way.comes_back
        )


def tell_healing(scene: Scene, play: Play, who: str, resistance: int, blood: int, thrown: Throw | None = None) -> None:
    character = scene.characters[who]
    split = None if character.is_npc else lines.Split(resistance=resistance, blood=blood)
    is_drained = character.condition.blood == 0
    show(
        play,
        lines.Healed(name=character.name, gained=resistance + blood, split=split, throw=thrown, is_drained=is_drained),
    )


def set_status(scene: Scene, who: str, status: Status, seconds: int = 0) -> None:
    condition = scene.characters[who].condition
    gets_up = status == "standing" and condition.status != "standing"
    condition.status, condition.until = status, scene.world.clock + seconds if seconds else 0
    condition.uncorrected = None
    if status != "dying":
        condition.rescue, condition.place = "hard", ""
    if status in ("standing", "dead") and who in scene.world.fallen:
        scene.world.fallen.remove(who)
    if scene.fight and (fighter := scene.fight.fighters.get(who)):
        fighter.set_aside = None
        if status != "standing":
            scene.fight.melees.leave(who)
            fighter.marks, fighter.unfinished = [], None
        elif gets_up:
            find_melees(scene, [who])


def fall_if_drained(scene: Scene, play: Play, who: str, is_lethal: bool) -> None:
    character = scene.characters[who]
    status = character.condition.status
    if character.condition.blood or status in ("dying", "dead"):
        return
    if status == "unconscious" and not is_lethal:
        return
    fate: Status = "dying" if is_lethal else "unconscious"
    turns = throw(play, who, 1, 6, "turns", about=fate).total
    set_status(scene, who, fate, turns * TURN)
    initiative = scene.fight.initiatives.get(who) if scene.fight else None
    if scene.fight:
        scene.fight.fell.append(who)
    if status == "standing" and (fighter := fighter_of(scene, who)):
        fighter.tally.falls += 1
    shown, loses_action = None if character.is_npc else turns, bool(initiative and not initiative.has_acted)
    show(play, lines.Fell(who=who, name=character.name, is_dying=is_lethal, turns=shown, loses_action=loses_action))
    drop_out(scene, play, who)


def kill(scene: Scene, play: Play, who: str, cause: str) -> None:
    scene.characters[who].condition.blood = 0
    set_status(scene, who, "dead")
    show(play, lines.Died(name=scene.name(who), cause=cause))
    drop_out(scene, play, who)


def rescue(scene: Scene, play: Play, who: str) -> None:
    """The one test that aid allows."""
    character = scene.characters[who]
    trial = attempt(scene, play, who, "luck", character.condition.rescue, "rescue")
    show(play, lines.Tested(trial=trial))
    if not trial.success:
        kill(scene, play, who, "luck")
        return
    character.condition.blood = 1
    show(play, lines.Rescued(name=character.name, luck=-change_score(character, "luck", -1)))
    roll_sequela(scene, play, who)
    set_status(scene, who, "unconscious", HOUR)


def roll_sequela(scene: Scene, play: Play, who: str) -> None:
    character = scene.characters[who]
    face = throw(play, who, 1, 12, "sequela").total
    place_face = 0 if character.condition.place else throw(play, who, 1, 8, "place").total
    row = outcomes(scene.catalogue, "sequelae", face) or [Outcome()]
    options = list(choices(row).values())
    place = character.condition.place or PLACE_BY_FACE[place_face - 1]
    for outcome in options[play.dice.draw([1] * len(options)) if len(options) > 1 else 0]:
        amount = throw_formula(play, who, outcome.amount, "sequela", outcome.does).total
        sequela = Sequela(play.new_id(), outcome.text, place, outcome.does, amount)
        character.condition.sequelae.append(sequela)
        show(play, lines.Scarred(name=character.name, face=face, place_face=place_face, sequela=sequela))


def pass_time(scene: Scene, play: Play, seconds: int) -> None:
    scene.world.clock += seconds
    for who, character in scene.characters.items():
        condition = character.condition
        if not 0 < condition.until <= scene.world.clock or character.is_retired:
            continue
        if condition.status == "dying":
            kill(scene, play, who, "time")
        else:
            condition.blood = max(1, condition.blood)
            set_status(scene, who, "standing")
            show(play, lines.Woke(name=character.name))

"""Which odds go with which command. Nothing here reads a declaration."""

from combat.rules.astellas import calls, recovery
from combat.rules.astellas.declaring import Declare
from combat.rules.astellas.gear import MEDICINE
from combat.rules.astellas.legality import obstacle
from combat.rules.astellas.odds import trials
from combat.rules.astellas.odds.blows import strike_odds
from combat.rules.astellas.state import Declaration, Scene
from combat.rules.astellas.techniques import Technique
from combat.rules.odds import Bar, Odds
from combat.rules.views import Viewer
from combat.rules.words import Phrase, say


def odds_of(scene: Scene, viewer: Viewer, command: object) -> Odds | None:
    match command:
        case Declare():
            wish = Declaration(command.action, command.target, command.weapon, command.technique, command.trait)
            if wish.action == "technique":
                wish.targets, wish.spot = command.targets, command.spot
            return None if obstacle(scene, command.who, wish) else _of_declaration(scene, viewer, command.who, wish)
        case calls.RollTest():
            return trials.trial_odds(scene, command.who, command.trait, command.difficulty)
        case calls.AnswerCall():
            return _of_call(scene, viewer, command)
        case calls.AskForTest():
            asked = command.who or [each.key for each in recovery.campers(scene)]
            chances = {who: trials.chance_to_pass(scene, who, command.trait, command.difficulty) for who in asked}
            return Odds([Bar(say("%(name)s", name=scene.name(who)), chance) for who, chance in chances.items()])
        case calls.OpenContest(who=who, trait=trait, rival=rival) if who != rival:
            return trials.contest_odds(scene, viewer, who, trait, rival, command.rival_trait or trait)
        case recovery.Heal():
            wound = recovery.find_wound(scene.character(command.who), command.wound)
            return trials.trial_odds(scene, command.who, "constitution", wound.severity)
        case recovery.Treat() if viewer.can_count(patient := scene.character(command.patient)):
            return trials.trial_odds(scene, command.who, MEDICINE, recovery.find_wound(patient, command.wound).severity)
    return None


def _of_declaration(scene: Scene, viewer: Viewer, who: str, wish: Declaration) -> Odds | None:
    match wish.action:
        case "attack" | "shoot":
            return strike_odds(scene, viewer, who, wish)
        case "contest":
            odds = trials.contest_odds(scene, viewer, who, wish.trait, wish.target, wish.trait)
            return _with(odds, say("That is if your rival takes it up. If he lets it go, you win."))
        case "technique":
            [technique] = scene.catalogue.pick(Technique, [wish.technique])
            return trials.technique_odds(scene, viewer, who, technique, next(iter(wish.chosen), who))
        case "flee":
            return trials.flight_odds(scene, who)
        case "rally":
            return trials.rally_odds(scene, viewer, who, who)
        case "resist_pain":
            return trials.getting_up_odds(scene, viewer, who, who)
        case "command":
            heard = trials.getting_up_odds(scene, viewer, who, wish.target)
            return heard and _with(heard, say("If he tries too, only the one of you with more dice rolls."))
    return None


def _with(odds: Odds, proviso: Phrase) -> Odds:
    return Odds(odds.bars, [*odds.sentences, proviso])


def _of_call(scene: Scene, viewer: Viewer, answer: calls.AnswerCall) -> Odds | None:
    who = answer.who
    call = next((each for each in scene.world.calls if each.id == answer.call and who in each.traits), None)
    if call is None or (call.is_hidden and not viewer.is_gm):
        return None
    if not call.is_contest:
        return trials.trial_odds(scene, who, call.traits[who], call.difficulty)
    [rival] = call.traits.keys() - {who}
    return trials.contest_odds(scene, viewer, who, call.traits[who], rival, call.traits[rival])

"""Contests, flight, surrender, closing in and taking up weapons."""

from combat.rules.astellas.exchange import Deed, Exchange, Note
from combat.rules.astellas.gear import RUNNING
from combat.rules.astellas.state import Scene
from combat.rules.astellas.trials import contest
from combat.rules.play import Play
from combat.rules.prompts import NOTHING, Option, Pick


def roll_contests(scene: Scene, play: Play, exchange: Exchange) -> None:
    declarations = scene.ongoing.declarations
    for deed in exchange.deeds.values():
        if deed.action == "flee":
            deed.contests = [contest(scene, play, deed.who, RUNNING, foe, RUNNING) for foe in deed.melee]
        elif deed.action == "contest" and not deed.is_unopposed:
            rival, trait = exchange.deeds[deed.target], declarations[deed.who].trait
            is_mutual = rival.action == "contest" and rival.target == deed.who
            if not (is_mutual and rival.contests):
                rival_trait = declarations[rival.who].trait if is_mutual else trait
                deed.contests = [contest(scene, play, deed.who, trait, rival.who, rival_trait)]


def pursuit_pick(exchange: Exchange, deed: Deed) -> Pick | None:
    """Only a foe who outran the fugitive has anything to decide."""
    fugitive = exchange.deeds.get(deed.target)
    if (
        fugitive
        and fugitive.action == "flee"
        and any(race.rival == deed.who and race.lead < 0 for race in fugitive.contests)
    ):
        options = [Option("pursue", term="pursue"), Option(NOTHING, term="let_go")]
        return Pick("pursuit", options, "pursue", about=fugitive.name)
    return None


def move(scene: Scene, exchange: Exchange, pursuers: set[str]) -> None:
    fight = scene.ongoing
    for deed in exchange.deeds.values():
        if deed.action == "surrender":
            fighter = fight.fighters[deed.who]
            fighter.surrendered = fighter.down = True
            deed.notes.append(Note("surrenders"))
        elif deed.action == "rearm":
            scene.characters[deed.who].condition.disarmed = False
            scene.characters[deed.who].condition.in_hand = ""
        elif deed.action == "close_in":
            fight.fighters[deed.who].distant = False
            fight.fighters[deed.target].closed_on_by.append(deed.who)
            deed.notes.append(Note("closes_in", scene.name(deed.target)))
        elif deed.action == "flee":
            _flee(scene, deed, pursuers)


def _flee(scene: Scene, deed: Deed, pursuers: set[str]) -> None:
    """One who was down already has no foe in melee to outrun, so only being subdued stops him."""
    fighter = scene.ongoing.fighters[deed.who]
    if scene.characters[deed.who].condition.is_helpless or (deed.was_standing and fighter.down):
        deed.notes.append(Note("no_escape"))
    elif catchers := [foe for foe in deed.melee if foe in pursuers]:
        deed.notes.append(Note("caught", scene.name(catchers[0])))
    else:
        fighter.gone = "fled"
        deed.notes.append(Note("gets_away"))

"""The roster. Gear and armour class are in the open, as the dice are; an NPC's scores and clock are only a word."""

from combat.rules.bruxos.arms import at_hand
from combat.rules.bruxos.attack import damage_formula, own_parts
from combat.rules.bruxos.figures import movement
from combat.rules.bruxos.flight import is_in_flight
from combat.rules.bruxos.gear import Weapon
from combat.rules.bruxos.muster import status
from combat.rules.bruxos.order import describe
from combat.rules.bruxos.sheet import Character
from combat.rules.bruxos.spacing import metres_out
from combat.rules.bruxos.state import TURN, Fighter, Mark, Scene
from combat.rules.bruxos.terms import EFFECTS, FLAGS, SCORES, TERMS
from combat.rules.bruxos.view.signs import signs_of
from combat.rules.bruxos.view.unknown import armour_figure
from combat.rules.glossary import signed
from combat.rules.lasting import lasting_tags
from combat.rules.secret_entries import UNKNOWN_WEAPON, as_known
from combat.rules.sums import add_up
from combat.rules.views import Card, Score, Viewer
from combat.rules.words import Phrase, Text, say


def cards(scene: Scene, viewer: Viewer) -> list[Card]:
    if scene.fight is None:
        return [card(scene, viewer, character.key) for character in scene.party()]
    return [card(scene, viewer, who) for who, fighter in scene.fight.fighters.items() if fighter.gone != "left"]


def card(scene: Scene, viewer: Viewer, who: str) -> Card:
    character, state = scene.characters[who], status(scene, who)
    is_on_his_feet = state in ("standing", "chasing")
    shown = Card(
        who,
        character.name,
        _looks(character) if is_on_his_feet else state,
        is_down=not is_on_his_feet,
        scores=_scores(character, viewer) if viewer.can_count(character) else [],
        figures=_figures(scene, viewer, character),
    )
    if clock := clock_of(scene, viewer, character):
        shown.tags.append(clock)
    shown.tags += lasting_tags(character.condition.lasting, scene.world.day)
    if scene.fight and (fighter := scene.fight.fighters.get(who)):
        shown.side, shown.is_leader = fighter.side, fighter.leader
        shown.tags += [] if shown.is_down else _tags(scene, who, fighter)
        shown.signs, shown.drawn_tags = signs_of(scene, who, fighter), _melee_tags(scene, who)
        declaration = scene.fight.declarations.get(who)
        if declaration and not scene.fight.is_revealed and who in viewer.unsealed:
            shown.order = describe(scene, declaration)
    return shown


def _set_by(viewer: Viewer, score: str) -> str:
    """A player spends Luck, and only the GM gives it back."""
    if viewer.is_gm:
        return "rule_score"
    return "" if score == "luck" else "set_score"


def _scores(character: Character, viewer: Viewer) -> list[Score]:
    return [
        Score(
            score,
            getattr(character.condition, score),
            getattr(character.sheet, score),
            set_by=_set_by(viewer, score),
            fells=score == "blood",
        )
        for score in SCORES
    ]


def clock_of(scene: Scene, viewer: Viewer, character: Character) -> Phrase | None:
    if not character.condition.until or not viewer.can_count(character):
        return None
    minutes = -((scene.world.clock - character.condition.until) * 10 // TURN)
    if character.condition.status == "dying":
        return say("Dies in %(minutes)s min", minutes=minutes)
    return say("Wakes in %(minutes)s min", minutes=minutes)


def _looks(character: Character) -> str:
    sheet, condition = character.sheet, character.condition
    if condition.blood < sheet.blood:
        return "battered" if condition.blood * 2 <= sheet.blood else "hurt"
    return "winded" if condition.resistance * 2 < sheet.resistance else "fresh"


def _figures(scene: Scene, viewer: Viewer, character: Character) -> list[Phrase]:
    who = character.key
    weapon = at_hand(scene, who)[0]
    known = as_known(scene, viewer)
    figures = [
        armour_figure(scene, viewer, who),
        UNKNOWN_WEAPON if weapon.secret and not viewer.is_gm else _weapon_figure(known, who, weapon),
        say("%(metres)s m", metres=movement(known, who).total),
    ]
    if character.is_npc and viewer.is_gm:
        figures.append(say("Morale %(figure)s", figure=character.sheet.morale))
    return figures


def _weapon_figure(scene: Scene, who: str, weapon: Weapon) -> Phrase:
    to_hit, damage = add_up(own_parts(scene, who, weapon.kind == "melee")).total, damage_formula(scene, who, weapon)
    return say("%(weapon)s %(to_hit)s, %(damage)s", weapon=weapon.name, to_hit=signed(to_hit), damage=damage)


def mark_tag(mark: Mark) -> Phrase | Text:
    tag: Phrase | Text = mark.name or TERMS[mark.does]
    if mark.amount:
        tag = say(
            "%(effect)s %(amount)s", effect=tag, amount=signed(-mark.amount if mark.does == "bleed" else mark.amount)
        )
    return say("%(effect)s, to round %(round)s", effect=tag, round=mark.until) if mark.until else tag


def _melee_tags(scene: Scene, who: str) -> list[Phrase | Text]:
    close = [] if scene.ground else scene.ongoing.melees.of(who)  # a map shows it
    if len(close) > 1:
        return [say("In melee with %(count)s foes", count=len(close))]
    return [say("In melee: %(name)s", name=scene.name(other)) for other in close]


def _tags(scene: Scene, who: str, fighter: Fighter) -> list[Phrase | Text]:
    tags: list[Phrase | Text] = [FLAGS[flag] for flag in ("surprised", "routed") if getattr(fighter, flag)]
    tags += _melee_tags(scene, who)
    if fighter.gone == "chasing":
        tags.append(TERMS["chasing"])
    if is_in_flight(scene, who):
        tags.append(say("Running away"))
    if (metres := metres_out(scene, who)) and not fighter.gone:
        tags.append(say("%(metres)s m from the fight", metres=metres))
    if fighter.dropped:
        tags.append(EFFECTS["disarm"])
    return [*tags, *map(mark_tag, fighter.marks)]

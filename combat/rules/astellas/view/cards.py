"""The roster: gear is public, as the rules require, but an NPC's scores are only a word."""

from combat.rules.astellas.declaring import describe
from combat.rules.astellas.exchange import Mark
from combat.rules.astellas.muster import status
from combat.rules.astellas.sheet import Character, armour_of, attack_parts, gear_cover, maximum, weapon_in_use
from combat.rules.astellas.state import Fighter, Scene
from combat.rules.astellas.terms import FLAGS, SCORES
from combat.rules.astellas.view.signs import signs_of
from combat.rules.lasting import lasting_tags
from combat.rules.secret_entries import UNKNOWN_ARMOUR, UNKNOWN_WEAPON, wears_a_secret
from combat.rules.sums import add_up
from combat.rules.views import Card, Score, Viewer
from combat.rules.words import Phrase, Text, say


def cards(scene: Scene, viewer: Viewer) -> list[Card]:
    if scene.fight is None:
        return [card(scene, viewer, character.key) for character in scene.party()]
    return [card(scene, viewer, who) for who, fighter in scene.fight.fighters.items() if fighter.gone != "left"]


def card(scene: Scene, viewer: Viewer, who: str) -> Card:
    character, state = scene.characters[who], status(scene, who)
    scores = [
        Score(
            score,
            getattr(character.condition, score),
            maximum(character.sheet, score, scene.catalogue).total,
            fells=scene.fight is not None or score == "health",
        )
        for score in SCORES
    ]
    shown = Card(
        who,
        character.name,
        _looks(character, scores) if state == "standing" else state,
        is_down=state != "standing",
        scores=scores if viewer.can_count(character) else [],
        figures=_figures(scene, viewer, character),
    )
    if viewer.can_count(character):
        shown.tags += [say("Wound %(severity)s", severity=wound.severity) for wound in character.condition.wounds]
    shown.tags += lasting_tags(character.condition.lasting, scene.world.day)
    shown.signs = signs_of(scene, viewer, character)
    if character.condition.disarmed:
        shown.tags.append(FLAGS["disarmed"])
    if scene.fight and (fighter := scene.fight.fighters.get(who)):
        shown.side, shown.is_leader = fighter.side, fighter.leader
        shown.tags += _tags(scene, fighter)
        declaration = scene.fight.declarations.get(who)
        if declaration and (scene.fight.exchange or who in viewer.unsealed):
            shown.order = describe(scene, who, declaration)
    return shown


def _looks(character: Character, scores: list[Score]) -> str:
    vigor, health, _ = scores
    if character.condition.wounds or health.value * 2 <= health.most:
        return "battered"
    if health.value < health.most:
        return "hurt"
    return "winded" if vigor.value * 2 <= vigor.most else "fresh"


def _figures(scene: Scene, viewer: Viewer, character: Character) -> list[Phrase]:
    sheet = character.sheet
    weapon, armour = weapon_in_use(character, scene.catalogue), armour_of(sheet, scene.catalogue)
    attacks = "/".join(f"{kind}{add_up(attack_parts(sheet, weapon, kind)).total}" for kind in ("L", "M", "P"))
    attack = say("%(weapon)s %(attacks)s", weapon=weapon.name, attacks=attacks)
    defence = say(
        "Armour %(kind)s%(protection)s, Cover %(cover)s",
        kind=armour.armour_class,
        protection=armour.protection,
        cover=gear_cover(sheet, scene.catalogue).total,
    )
    if viewer.is_gm:
        return [attack, defence]
    return [
        UNKNOWN_WEAPON if weapon.secret else attack,
        UNKNOWN_ARMOUR if wears_a_secret(scene, character.key) else defence,
    ]


def _tags(scene: Scene, fighter: Fighter) -> list[Phrase | Text]:
    flags = ("surprised", "protected") if scene.ground else ("surprised", "protected", "distant")
    tags: list[Phrase | Text] = [FLAGS[flag] for flag in flags if getattr(fighter, flag)]
    if fighter.in_line:
        tags.append(say("%(name)s in the line of fire", name=scene.name(fighter.in_line)))
    return [*tags, *map(mark_label, fighter.marks)]


def mark_label(mark: Mark) -> Phrase | Text:
    match mark.does:
        case "loosen_shield":
            return say("Loosened shield")
        case "gain_dice":
            return say("%(name)s: +%(amount)sd6", name=mark.name, amount=mark.amount)
        case "lose_dice":
            return say("%(name)s: −%(amount)sd6", name=mark.name, amount=mark.amount)
        case "gain_cover":
            return say("%(name)s: +%(amount)s Cover", name=mark.name, amount=mark.amount)
        case "lose_cover":
            return say("%(name)s: −%(amount)s Cover", name=mark.name, amount=mark.amount)
    return mark.name

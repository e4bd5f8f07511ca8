"""A declaration as people read it."""

from dataclasses import dataclass

from combat.rules.bruxos.arms import weapon_named
from combat.rules.bruxos.manoeuvre import HIDING, Terms, as_told
from combat.rules.bruxos.state import Declaration, Scene
from combat.rules.bruxos.tables import Modifier
from combat.rules.words import Text


@dataclass
class Order:
    action: str
    target: Text
    weapon: Text
    band: str
    metres: int
    caught: list[Text]
    modifiers: list[Modifier]
    off_hand: str
    gait: str
    moves_last: bool
    words: str
    rounds: int
    terms: Terms | None
    bonus: int
    is_direct: bool
    comes_back: bool = False
    power: Text = ""  # only its name, since the rest of an NPC's power is not for players to read
    is_spell: bool = False


def is_cast(scene: Scene, declaration: Declaration) -> bool:
    """Whether it is one of his known spells."""
    return declaration.action == "power" and scene.catalogue.get(Terms, declaration.power) is not None


def _ruling(declaration: Declaration) -> Terms | None:
    terms = declaration.terms
    return None if terms is None or declaration.power or terms == HIDING else as_told(terms)


def describe(scene: Scene, declaration: Declaration) -> Order:
    weapon, aim = weapon_named(scene, declaration.weapon), declaration.aim
    power = declaration.terms.name if declaration.power and declaration.terms else ""
    return Order(
        declaration.action,
        scene.name(declaration.target),
        weapon.name if weapon else "",
        "" if aim.band == "short" else aim.band,
        aim.metres,
        [scene.name(who) for who in aim.caught],
        declaration.modifiers,
        declaration.off_hand,
        "" if declaration.action == "flee" else declaration.gait,
        declaration.moves_last,
        declaration.words,
        declaration.rounds,
        _ruling(declaration),
        declaration.bonus,
        declaration.is_direct,
        declaration.comes_back,
        power,
        is_cast(scene, declaration),
    )

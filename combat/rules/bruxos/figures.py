"""A character's figures as they stand now, with sequelae, effects and this round's action counted in."""

from combat.rules.bruxos.sheet import adjustment, armour_of, shield_of
from combat.rules.bruxos.spellbook import holds, known
from combat.rules.bruxos.state import Scene, fighter_of
from combat.rules.bruxos.tables import pairing
from combat.rules.bruxos.vocabulary import falls_on_user, has
from combat.rules.sums import Part, Sum, add_up

DEFENDING = 2


def changes(scene: Scene, who: str, figure: str) -> list[Part]:
    """What his sequelae, the effects on him and his own powers do to one figure."""
    character, fighter = scene.characters[who], fighter_of(scene, who)
    sequelae, sheet = character.condition.sequelae, character.sheet
    parts = [Part("sequela", each.amount) for each in sequelae if each.does == figure] if sequelae else []
    if fighter and fighter.marks:
        parts += [Part("mark", mark.amount) for mark in fighter.marks if mark.does == figure]
    if sheet.powers or sheet.spells:
        parts += _lasting(scene, who, figure)
    return parts


def _lasting(scene: Scene, who: str, figure: str) -> list[Part]:
    """Players are shown a sum only with its roll, which is when they learn a secret power's name."""
    return [
        Part("lasting", effect.number, entry.name)
        for entry in known(scene, who, "always")
        for effect in entry.power.effects
        if effect.does == "bonus" and effect.score == figure and falls_on_user(entry.power, effect)
        if holds(scene, who, entry.power.only)
    ]


def score(scene: Scene, who: str, attribute: str) -> int:
    character = scene.characters[who]
    if attribute == "luck":
        return character.condition.luck
    base: int = getattr(character.sheet, attribute)
    changed = changes(scene, who, attribute)
    return max(1, base + sum(part.value for part in changed)) if changed else base


def adjusted(scene: Scene, who: str, attribute: str) -> Part:
    return Part(attribute, adjustment(score(scene, who, attribute)))


def movement(scene: Scene, who: str) -> Sum:
    return add_up([Part("base", scene.characters[who].sheet.movement), *changes(scene, who, "movement")], least=0)


def armour_class(scene: Scene, who: str) -> Sum:
    sheet, agility = scene.characters[who].sheet, adjusted(scene, who, "agility")
    armour, shield = armour_of(sheet, scene.catalogue), shield_of(sheet, scene.catalogue)
    parts = [Part("armour", armour.figure, armour.name), agility, *changes(scene, who, "armour_class")]
    if shield:
        parts.append(Part("shield", shield.bonus, shield.name))
    if declaration := scene.fight.revealed(who) if scene.fight else None:
        if declaration.action == "defend":
            parts.append(Part("defend", DEFENDING))
        if declaration.off_hand == "defence":
            parts.append(Part("two_weapons", pairing(scene.catalogue, score(scene, who, "agility")).defence))
        if declaration.gait == "run" or (declaration.terms and has(declaration.terms.power, "exposed")):
            parts.append(Part("run" if declaration.gait == "run" else "terms", -max(0, agility.value)))
    return add_up(parts)

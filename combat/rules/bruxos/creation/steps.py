"""The choices that make a Bruxos & Bárbaros character, each with the figures that it gives."""

from dataclasses import replace

from combat.rules.bruxos.creation import rolls
from combat.rules.bruxos.creation.archetype import Archetype
from combat.rules.bruxos.creation.budget import TRAINING, Budget
from combat.rules.bruxos.creation.limits import FREE_BLOOD, HIT_DICE, Making, budget_of, limits, training, weapons
from combat.rules.bruxos.formula import read_formula
from combat.rules.bruxos.gear import FISTS, Armour, Shield, Weapon
from combat.rules.bruxos.initiative import DICE
from combat.rules.bruxos.sheet import Sheet, adjustment, armour_of, shield_of
from combat.rules.bruxos.spellbook import spells_in
from combat.rules.bruxos.terms import ATTRIBUTES, SCORES
from combat.rules.bruxos.words.entries import weapon_in_brief
from combat.rules.catalogue import Catalogue
from combat.rules.creation import (
    SWAPS,
    Allowance,
    Changes,
    Creation,
    Dial,
    Figures,
    Group,
    Option,
    field_dial,
    on_offer,
    one_of,
    shared_figures,
    some_of,
)
from combat.rules.fields import label_of
from combat.rules.glossary import signed
from combat.rules.prose import Words, listed
from combat.rules.words import Phrase, say


def start(making: Making, archetype: Archetype | None) -> Sheet:
    kept: Changes = {name: getattr(making.sheet, name) for name in ("concept", *ATTRIBUTES)}
    sheet = replace(Sheet(**kept), **shared_figures(archetype, making.sheet))
    return replace(sheet, calling=archetype.name if archetype else "", resistance=sheet.hit_die)


def _shown(making: Making, allowance: Allowance) -> Allowance | None:
    return allowance if making.rules.is_on else None


def _use_of(name: str, score: int) -> Phrase:
    by = signed(adjustment(score))
    return {
        "strength": say("%(by)s to hit in melee, and to damage.", by=by),
        "agility": say("%(by)s to armour class, initiative and shots.", by=by),
        "intellect": say("Adjustment %(by)s. Tested against surprise.", by=by),
        "luck": say("%(by)s on criticals and fumbles. It may save your life.", by=by),
    }[name]


def _attribute(making: Making, name: str) -> Dial:
    sheet, note = making.sheet, _use_of(name, getattr(making.sheet, name))
    dial = field_dial(sheet, name, ATTRIBUTES[name], 1, 30, note)
    if not making.rules.is_on:
        return dial
    dial = replace(dial, less=None, more=None, faces=rolls.faces_by_attribute(making).get(name, ()))
    if making.rules.arranges:
        dial.less, dial.more = rolls.swap(sheet, name, -1), rolls.swap(sheet, name, 1)
    return dial


def _hit_die(making: Making) -> Dial:
    own = making.sheet.hit_die
    smaller = [{"hit_die": sides, "resistance": sides} for sides in HIT_DICE if sides < own]
    larger = [{"hit_die": sides, "resistance": sides} for sides in HIT_DICE if sides > own]
    less = smaller[-1] if smaller else None
    more = larger[0] if larger and training(making).left > 0 else None
    note = say("Resistance %(count)s. Rolled for your criticals.", count=making.sheet.resistance)
    return Dial("hit_die", say("Hit die"), f"d{own}", less, more, note)


def attributes(making: Making) -> list[Group]:
    sheet, left, highest = making.sheet, training(making).left, budget_of(making).highest_bonus
    arranges = making.rules.is_on and making.rules.arranges
    rolled = Group(
        "attributes", say("Attributes"), hint=say("+ and − trade one roll for another.") if arranges else None
    )
    if making.rolls or not making.rules.is_on:
        rolled.dials = [_attribute(making, name) for name in ATTRIBUTES]
    trained = Group("training", say("Training"), allowance=_shown(making, training(making)))
    trained.hint = TRAINING if making.rules.is_on else None
    wounds = say("Lost once Resistance is gone. At 0 you are dying.")
    trained.dials = [
        field_dial(sheet, "attack_bonus", say("Attack bonus"), 0, min(highest, sheet.attack_bonus + left)),
        field_dial(sheet, "save_bonus", say("Saving throw bonus"), 0, min(highest, sheet.save_bonus + left)),
        _hit_die(making),
        field_dial(sheet, "blood", SCORES["blood"], FREE_BLOOD, min(999, sheet.blood + left), wounds),
    ]
    return [rolled, trained]


def _armour_class(sheet: Sheet, catalogue: Catalogue) -> int:
    shield = shield_of(sheet, catalogue)
    return armour_of(sheet, catalogue).figure + adjustment(sheet.agility) + (shield.bonus if shield else 0)


def _blow(sheet: Sheet, weapon: Weapon) -> Figures:
    to_hit = sheet.attack_bonus + adjustment(sheet.strength if weapon.kind == "melee" else sheet.agility)
    added = adjustment(sheet.strength) if weapon.adds_strength else 0
    formula = read_formula(weapon.damage)
    damage = str(replace(formula, plus=formula.plus + added))
    if weapon.kind == "area":
        return [(say("Damage"), damage)]
    return [(say("To hit"), signed(to_hit)), (say("Damage"), damage)]


def _weapon(making: Making, weapon: Weapon) -> Option:
    option = some_of(making.sheet, "weapons", weapon, budget_of(making).weapons)
    option.figures = _blow(making.sheet, weapon)
    initiative = say("Initiative d%(sides)s", sides=DICE[weapon.size])
    option.note = listed([weapon_in_brief(weapon), say("It has reach") if weapon.reach else None, initiative], " · ")
    return option


def _worn(making: Making, field: str, entry: Armour | Shield) -> Option:
    worn: Changes = {field: entry.key}
    option = one_of(making.sheet, field, entry)
    option.figures = [(say("Armour class"), _armour_class(replace(making.sheet, **worn), making.catalogue))]
    option.note = label_of(entry, "weight") if isinstance(entry, Armour) else None
    return option


def gear(making: Making) -> list[Group]:
    catalogue, best = making.catalogue, budget_of(making).best_armour
    armed = Group("weapons", say("Weapons"), allowance=_shown(making, weapons(making)))
    armed.hint = SWAPS if making.rules.is_on else None
    armed.options = [_weapon(making, each) for each in on_offer(catalogue, Weapon)]
    armour = Group("armour", say("Armour"), hint=say("Heavier armour shortens a run, and makes a fumble worse."))
    armour.options = [
        _worn(making, "armour", each)
        for each in on_offer(catalogue, Armour)
        if each.figure <= best or each.key == making.sheet.armour
    ]
    shields = Group("shield", say("Shield"))
    shields.options = [_worn(making, "shield", each) for each in on_offer(catalogue, Shield)]
    return [armed, armour, shields]


def powers(making: Making) -> list[Group]:
    sheet, points = making.sheet, training(making)
    spells = Group("spells", say("Spells"), allowance=_shown(making, points), is_wide=True)
    if making.rules.is_on:
        spells.hint = say("Each costs one of the training points that you spend with the attributes.")
    most = len(sheet.spells) + max(0, points.left)
    spells.options = [some_of(sheet, "spells", each, most) for each in spells_in(making.catalogue)]
    return [spells]


def figures(making: Making) -> Figures:
    sheet, catalogue = making.sheet, making.catalogue
    return [
        (SCORES["resistance"], sheet.resistance),
        (SCORES["blood"], sheet.blood),
        (say("AC"), _armour_class(sheet, catalogue)),
        *_blow(sheet, next(iter(catalogue.pick(Weapon, sheet.weapons)), FISTS)),
    ]


def strengths(archetype: Archetype) -> Words:
    return listed([ATTRIBUTES[archetype.best], ATTRIBUTES[archetype.second]])


CREATION = Creation[Sheet, Budget](
    archetype=Archetype,
    rules_of=lambda world: world.creation,
    start=start,
    attributes=attributes,
    gear=gear,
    powers=powers,
    figures=figures,
    strengths=strengths,
    limits=limits,
    throws=rolls.throws,
    with_rolls=rolls.with_rolls,
    follows_rolls=rolls.follows_rolls,
)

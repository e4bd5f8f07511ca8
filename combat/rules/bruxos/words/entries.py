"""What the armoury and the sheet say of an entry."""

from dataclasses import dataclass, field

from combat.rules.bruxos.creation.archetype import Archetype
from combat.rules.bruxos.gear import Armour, Shield, Weapon
from combat.rules.bruxos.manoeuvre import Terms
from combat.rules.bruxos.tables import ModifierTable, OutcomeTable, PairingTable
from combat.rules.bruxos.words.effects import clauses, outcome
from combat.rules.bruxos.words.orders import particulars
from combat.rules.bruxos.words.powers import power_sentence
from combat.rules.catalogue import Catalogue, Entry, references
from combat.rules.fields import label_of
from combat.rules.glossary import signed, with_minus
from combat.rules.powers.power import Powered
from combat.rules.prose import Span, Words, bold, listed, small, spaced, styled
from combat.rules.results import in_metres
from combat.rules.words import Phrase, say

LOOKED_UP = ("criticals", "fumbles", "sequelae", "melee_modifiers", "ranged_modifiers", "two_weapons")


@dataclass
class Grid:
    """A table that the rules look up. The first cell of each row heads it."""

    is_read: bool
    rows: list[list[Words]]
    headings: list[Phrase] = field(default_factory=list)


def figures(entry: Entry) -> list[tuple[Phrase, Words]]:
    match entry:
        case Weapon() if entry.ammunition:
            return [(say("Damage"), entry.damage), (say("Ammunition"), entry.ammunition)]
        case Weapon():
            return [(say("Damage"), entry.damage)]
        case Armour():
            return [(say("Armour class"), entry.figure), (say("Type"), label_of(entry, "weight"))]
        case Shield():
            return [(say("Armour class"), signed(entry.bonus))]
        case Archetype():
            return [
                (say("Attack bonus"), signed(entry.attack_bonus)),
                (say("Saving throw bonus"), signed(entry.save_bonus)),
                (say("Hit die"), f"d{entry.hit_die}"),
                (say("Blood"), entry.blood),
            ]
    return []


def remarks(entry: Entry, catalogue: Catalogue | None = None) -> Span:
    match entry:
        case Archetype() if catalogue is not None:
            brought = [each.name for each in catalogue.pick(Entry, references(entry))]
            return small(listed([bold(listed([label_of(entry, "best"), label_of(entry, "second")])), *brought], " · "))
        case Weapon():
            return small(weapon_notes(entry))
        case Terms():
            return small(clauses(entry))
        case Powered():
            return small(power_sentence(entry))
    return small()


def weapon_notes(weapon: Weapon) -> Span:
    ranges = listed([weapon.short, weapon.medium, in_metres(weapon.long)], " / ")
    return particulars(
        label_of(weapon, "kind"),
        label_of(weapon, "size"),
        spaced(say("Range"), ranges) if weapon.kind != "melee" else None,
        say("Radius %(metres)s m", metres=weapon.radius) if weapon.radius else None,
        say("It has reach") if weapon.reach else None,
        say("It is kept loaded, as a crossbow is") if weapon.loads else None,
        say("A missile weapon made to add Strength") if weapon.mighty else None,
        say("It knocks out instead of killing") if weapon.non_lethal else None,
    )


def weapon_in_brief(weapon: Weapon) -> Span:
    ranges = f"{weapon.short}/{weapon.medium}/{weapon.long} m" if weapon.kind != "melee" else None
    return listed([label_of(weapon, "kind"), ranges])


def grid(entry: Entry) -> Grid | None:
    is_read = entry.key in LOOKED_UP
    match entry:
        case OutcomeTable():
            return Grid(is_read, _outcome_rows(entry))
        case ModifierTable():
            return Grid(is_read, [[signed(row.amount), row.text] for row in entry.rows])
        case PairingTable():
            return Grid(is_read, _pairing_rows(entry), [say("Agility"), say("To hit"), say("Defence")])
    return None


def _outcome_rows(table: OutcomeTable) -> list[list[Words]]:
    """A span is shown once for all of its outcomes, and read aloud for each."""
    rows: list[list[Words]] = []
    above = ""
    for row in table.rows:
        span = _span(row.low, row.high)
        words = spaced("+" if row.is_joined else None, outcome(row))
        rows.append([styled("sr-only" if span == above else "", span), words])
        above = span
    return rows


def _pairing_rows(table: PairingTable) -> list[list[Words]]:
    return [[_span(row.low or 0, row.high), signed(row.attack), signed(row.defence)] for row in table.rows]


def _span(low: int, high: int) -> str:
    return with_minus(low if low == high else f"{low} … {high}")

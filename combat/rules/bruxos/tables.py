"""The six tables that the text cites and does not contain. They are a campaign's entries, so a GM can change them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from combat.rules.bruxos.formula import formula_flaw
from combat.rules.bruxos.terms import EFFECTS, FIGURES
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.fields import Ask, OneOf, between
from combat.rules.powers.power import PowerEffect
from combat.rules.words import Phrase, Text, say

LOWEST, HIGHEST = -2, 13
MOST_ROWS = 64  # four for each result; many more would not fit in one posted form
LONGEST_TEXT = 600
SPANS = {"criticals": (LOWEST, HIGHEST), "fumbles": (LOWEST, HIGHEST), "sequelae": (1, 12)}
LASTING = ("tale", "strength", "agility", "intellect", "to_hit", "armour_class", "movement")
SUBJECTS = {"foe": say("The target"), "self": say("Whoever rolled")}

From = Annotated[int, between(-99, 99), Ask(say("From"))]
To = Annotated[int, between(-99, 99), Ask(say("Up to"))]
Bonus = Annotated[int, between(-20, 20)]


@dataclass
class Outcome:
    """One possible effect. A result's row is all the outcomes that span it."""

    text: Annotated[Text, Ask(say("What happens"), length=LONGEST_TEXT)] = ""
    low: From = 1
    high: To = 1
    does: Annotated[str, OneOf(EFFECTS), Ask(say("Effect"))] = "tale"
    amount: Annotated[str, Ask(say("Amount"), length=12)] = ""
    rounds: Annotated[int, between(0, 99), Ask(say("Rounds"), hint=say("0 is the whole fight."))] = 0
    on: Annotated[Literal["foe", "self"], OneOf(SUBJECTS), Ask(say("It falls on"))] = "foe"
    is_joined: Annotated[bool, Ask(say("Comes with the one above"))] = False

    def as_effect(self) -> PowerEffect:
        if self.does in FIGURES:
            return PowerEffect("bonus", self.amount, self.does, rounds=self.rounds)
        return PowerEffect(self.does, self.amount, rounds=self.rounds)


def choices(row: list[Outcome]) -> dict[int, list[Outcome]]:
    """What there is to pick from, by index in the row: each outcome, with those that are joined to it."""
    found: dict[int, list[Outcome]] = {}
    for index, each in enumerate(row):
        if each.is_joined and found:
            found[max(found)].append(each)
        else:
            found[index] = [each]
    return found


@dataclass(kw_only=True)
class OutcomeTable(Entry):
    rows: Annotated[list[Outcome], Ask(say("Rows"))] = field(default_factory=list)

    def row(self, result: int) -> list[Outcome]:
        return [each for each in self.rows if each.low <= result <= each.high]

    def flaw(self) -> Phrase | None:
        if len(self.rows) > MOST_ROWS:
            return say("A table holds at most %(count)s rows.", count=MOST_ROWS)
        least, most = SPANS.get(self.key, (LOWEST, HIGHEST))
        for each in self.rows:
            if not least <= each.low <= each.high <= most:
                return say(
                    "%(low)s to %(high)s is not a span within this table, which goes from %(least)s to %(most)s.",
                    low=each.low,
                    high=each.high,
                    least=least,
                    most=most,
                )
            if self.key == "sequelae" and each.does not in LASTING:
                return say("“%(effect)s” cannot be a sequela, which lasts for ever.", effect=EFFECTS[each.does])
        if missing := [str(result) for result in range(least, most + 1) if not self.row(result)]:
            return say("The table has no row for: %(results)s.", results=", ".join(missing))
        return formula_flaw(*(each.amount for each in self.rows))


@dataclass
class Modifier:
    text: Annotated[Text, Ask(say("Circumstance"), length=120)] = ""
    amount: Annotated[Bonus, Ask(say("To hit"))] = 0


@dataclass(kw_only=True)
class ModifierTable(Entry):
    rows: Annotated[list[Modifier], Ask(say("Rows"))] = field(default_factory=list)


@dataclass
class Pairing:
    """What a second weapon gives to those of this Agility: one bonus or the other."""

    low: Annotated[int | None, between(0, 99), Ask(say("From Agility"))] = None
    high: To = 99
    attack: Annotated[Bonus, Ask(say("To hit"))] = 0
    defence: Annotated[Bonus, Ask(say("Armour class"))] = 0

    def covers(self, agility: int) -> bool:
        return (self.low or 0) <= agility <= self.high


@dataclass(kw_only=True)
class PairingTable(Entry):
    rows: Annotated[list[Pairing], Ask(say("Rows"))] = field(default_factory=list)

    def flaw(self) -> Phrase | None:
        for agility in range(100):
            if sum(each.covers(agility) for each in self.rows) > 1:
                return say("Agility %(score)s is in more than one row.", score=agility)
        return None


def outcomes(catalogue: Catalogue, table: str, result: int) -> list[Outcome]:
    found = catalogue.get(OutcomeTable, table)
    return found.row(result) if found else []


def modifiers(catalogue: Catalogue, is_melee: bool) -> list[Modifier]:
    found = catalogue.get(ModifierTable, "melee_modifiers" if is_melee else "ranged_modifiers")
    return found.rows if found else []


def pairing(catalogue: Catalogue, agility: int) -> Pairing:
    found = catalogue.get(PairingTable, "two_weapons")
    return next((each for each in (found.rows if found else ()) if each.covers(agility)), Pairing())

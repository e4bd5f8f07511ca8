"""The editor of a power. It asks only what applies, and carries the rest unseen, so a change of mind loses nothing."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.http import QueryDict

from combat import shapes
from combat.forms.power_fields import (
    ROWS,
    asked_of_effect,
    asked_of_power,
    effect_fields,
    entry_fields,
    power_fields,
)
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.powers.flaws import flaw_of
from combat.rules.powers.power import MOST_EFFECTS, Power, Powered, PowerEffect
from combat.rules.powers.sentences import sentence_of
from combat.rules.powers.vocabulary import Vocabulary
from combat.rules.prose import Words
from combat.rules.weighing import is_a_boon
from combat.rules.words import Phrase, Text, say
from combat.wording import show

BY_NAME = "-"  # stands for a called NPC whom this campaign knows by no key
OF_EVERY_ENTRY = {each.name for each in fields(Entry)}


@dataclass(frozen=True)
class Workshop:
    """What a campaign's powers can be made of."""

    vocabulary: Vocabulary
    catalogue: Catalogue
    npcs: Mapping[str, Text]  # those who can be called, by their keys


class PowerForm(forms.Form):
    """Always bound: to what was sent, or else to the entry. Its prefix holds the entry's key."""

    def __init__(self, workshop: Workshop, kind: str, entry: Powered, sent: QueryDict | None = None) -> None:
        super().__init__({}, prefix=f"power-{entry.key}", use_required_attribute=False)
        self.workshop, self.kind, self.entry = workshop, kind, entry
        self.is_new = entry.key not in workshop.catalogue.entries
        self.is_being_saved = False
        self.whens = workshop.vocabulary.carriers[kind].whens
        self.data: dict[str, Any] = sent.dict() if sent else {}
        if sent:
            listed = (each for each in sent.getlist(self.add_prefix("effect")) if each.isdecimal() and len(each) < 6)
            self.effects = list(dict.fromkeys(map(int, listed)))[: MOST_EFFECTS + 1]
        else:
            self.effects = list(range(len(entry.power.effects)))
            self._write_entry()
        if not self.effects and not sent:
            self.add_effect()
        self._lay_out()
        if not sent:
            self.data[self.add_prefix("was")] = self._fingerprint()

    def add_effect(self, effect: PowerEffect | None = None) -> None:
        """Its number is never that of one of the entry's own, whose wording in other languages it would inherit."""
        number = max([*self.effects, len(self.entry.power.effects)]) + 1
        self.effects.append(number)
        self._write_effect(number, effect or PowerEffect(""))
        self._lay_out()

    @property
    def has_room(self) -> bool:
        return len(self.effects) < MOST_EFFECTS

    @property
    def was(self) -> str:
        return str(self._sent("was"))

    @property
    def typed_name(self) -> str:
        return str(self._sent("name"))

    @property
    def is_unfolded(self) -> bool:
        return self.is_new or self.is_refused

    @property
    def is_refused(self) -> bool:
        return self.is_being_saved and not self.can_be_saved()

    def heading(self) -> list[BoundField]:
        return [self[name] for name in entry_fields()]

    def rows(self) -> list[list[BoundField]]:
        return [[self[name] for name in row] for row in ROWS]

    def effect_rows(self) -> list[tuple[int, list[BoundField]]]:
        return [(number, [each for each in self if each.name.startswith(f"{number}-")]) for number in self.effects]

    def sentence(self) -> Words:
        return sentence_of(self.power, self.workshop.vocabulary, self.workshop.catalogue)

    def flaw(self) -> Phrase | None:
        if self.errors:
            return say("Correct the marked fields.")
        if flaw := flaw_of(self.power, self.workshop.vocabulary, self.whens, self.workshop.catalogue):
            return flaw
        if flaw := self.entry.with_power(self.power).flaw():
            return flaw
        return None if self._cleaned("name") else say("Give the power a name.")

    def caution(self) -> Phrase | None:
        """It can work, but is seldom what was meant."""
        if condition := self._bare_condition():
            return say(
                "“%(condition)s” is only a name. It changes no roll until you add an effect that does.",
                condition=condition.text,
            )
        power = self.power
        heals = [each for each in power.effects if each.does == "heal" and not each.on_failure]
        if power.among == "foes" and not all(is_a_boon(power, each) for each in heals):
            return say("This heals a foe. Check whom it falls on.")
        return None

    def _bare_condition(self) -> PowerEffect | None:
        """A named condition that is only a name, since nothing that lasts goes with it."""
        kinds, effects = self.workshop.vocabulary.effects, self.power.effects
        if any(kinds[each.does].lasts for each in effects if each.does != "condition"):
            return None
        return next((each for each in effects if each.does == "condition" and each.text), None)

    def hindrance(self) -> PowerEffect | None:
        """What would give force to a bare condition that is no boon, for as long as it lasts."""
        power, condition, usual = self.power, self._bare_condition(), self.workshop.vocabulary.hindrance
        if not (condition and usual and self.has_room) or is_a_boon(power, condition):
            return None
        return replace(usual, rounds=condition.rounds, on_failure=condition.on_failure)

    def can_be_saved(self) -> bool:
        """One that was left as it was does not hold up the page that it is on."""
        return self.is_valid() and (not self.changes() or self.flaw() is None)

    def changes(self) -> dict[str, Any]:
        """Only what this person changed, so that another's change, and the other language, are kept."""
        now, was = self._fingerprint().split(), self.was.split()
        parts = [*entry_fields(), "power"]
        touched = [part for place, part in enumerate(parts) if self.is_new or now[place] not in was[place : place + 1]]
        changes = {part: self._cleaned(part) for part in touched if part != "power"}
        if "power" in touched:
            empowered = shapes.dump(self.entry.with_power(self.power))
            changes |= {name: value for name, value in empowered.items() if name not in OF_EVERY_ENTRY}
        return changes

    @property
    def power(self) -> Power:
        """As far as it can be read: a field that is wrong counts as empty."""
        values = {"whom": "self", **self._values(Power, "")}
        effects = [self._effect(number) for number in self.effects if self._cleaned(f"{number}-does")]
        return Power(**values, effects=effects)

    def clean(self) -> None:
        for name in self.errors.keys() - self.asked:
            del self.errors[name]

    def _effect(self, number: int) -> PowerEffect:
        effect = PowerEffect(**self._values(PowerEffect, f"{number}-"))
        former = self._former(number)
        if effect.text == show(former.text):
            effect.text = former.text
        if effect.npc in self.workshop.npcs:
            effect.text = self.workshop.npcs[effect.npc]
        elif effect.npc:
            effect.npc, effect.text = former.npc, former.text
        return effect

    def _former(self, number: int) -> PowerEffect:
        effects = self.entry.power.effects
        return effects[number] if number < len(effects) else PowerEffect("")

    def _values(self, shape: type, prefix: str) -> dict[str, Any]:
        names = (each.name for each in fields(shape) if prefix + each.name in self.asked)
        return {name: value for name in names if (value := self._cleaned(prefix + name)) is not None}

    def _cleaned(self, name: str) -> Any:
        return None if name in self.errors else self.cleaned_data.get(name)

    def _sent(self, name: str) -> Any:
        return self.data.get(self.add_prefix(name), "")

    def _fingerprint(self) -> str:
        parts = [*(self._cleaned(name) for name in entry_fields()), shapes.dump(self.power)]
        return " ".join(hashlib.sha256(repr(part).encode()).hexdigest()[:12] for part in parts)

    def _write_entry(self) -> None:
        self._write(self.entry, "", entry_fields())
        power = shapes.load(Power, {"when": self.whens[0]}) if self.is_new else self.entry.power
        self._write(power, "", [name for row in ROWS for name in row])
        for number, effect in enumerate(self.entry.power.effects):
            self._write_effect(number, effect)

    def _write_effect(self, number: int, effect: PowerEffect) -> None:
        self._write(effect, f"{number}-", [each.name for each in fields(effect)])
        if effect.does == "call" and effect.npc not in self.workshop.npcs:
            self.data[self.add_prefix(f"{number}-npc")] = BY_NAME

    def _write(self, source: object, prefix: str, names: Collection[str]) -> None:
        for name in names:
            value = getattr(source, name)
            self.data[self.add_prefix(prefix + name)] = show(value) if value else ""

    def _lay_out(self) -> None:
        vocabulary, catalogue = self.workshop.vocabulary, self.workshop.catalogue
        self.fields = entry_fields() | power_fields(vocabulary, catalogue, self.whens, self.entry.power)
        self._choose_the_first_of_the_unchosen()
        deeds = {self._sent(f"{number}-does") for number in self.effects}
        self.asked = {*entry_fields(), *asked_of_power(vocabulary, self._sent, deeds)}
        for number in self.effects:
            kind = vocabulary.effects.get(self._sent(f"{number}-does"))
            former = self._former(number)
            is_unlisted = former.does == "call" and former.npc not in self.workshop.npcs
            npcs = {**self.workshop.npcs, BY_NAME: former.text} if is_unlisted else self.workshop.npcs
            own = effect_fields(vocabulary, self._sent("when"), kind, npcs)
            self.fields |= {f"{number}-{name}": each for name, each in own.items()}
            asked = asked_of_effect(kind, self._sent("whom"), "test" in self.asked and bool(self._sent("test")))
            self.asked |= {f"{number}-{name}" for name in asked}
        self._choose_the_first_of_the_unchosen()
        self.full_clean()

    def _choose_the_first_of_the_unchosen(self) -> None:
        """As a browser does. Which scores there are to choose from depends on the effect, which may have changed."""
        for name, each in self.fields.items():
            keys = [str(key) for key, _ in getattr(each, "choices", ())]
            is_stale = name.endswith("-score") and self._sent(name) not in keys
            if keys and (is_stale or not self._sent(name)):
                self.data[self.add_prefix(name)] = keys[0]

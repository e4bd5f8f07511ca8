"""A campaign's equipment, techniques and tables, as the rules see them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from combat.rules.fields import Ask, referring_fields
from combat.rules.words import Phrase, Text, say

Source = Literal["text", "reading", "house", "own"]
SOURCES: dict[str, Phrase] = {
    "text": say("From the game's text"),
    "reading": say("A reading of the text"),
    "house": say("House content"),
    "own": say("This campaign's"),
}


@dataclass(kw_only=True)
class Entry:
    key: str = ""
    name: Annotated[Text, Ask(say("Name"))] = ""
    description: Annotated[Text, Ask(say("Description"), length=500)] = ""
    source: Source = "own"
    retired: bool = False
    secret: Annotated[
        bool, Ask(say("Secret"), hint=say("Players learn only its name and what it did, once it is used."))
    ] = False

    def flaw(self) -> Phrase | None:
        """Why this entry could not work, though each of its fields is valid."""
        return None

    def needs(self) -> list[str]:
        """Keys that it names deeper down than its own fields. Some may be no entry's."""
        return []


@dataclass(kw_only=True)
class Gear(Entry):
    """Something to carry, which inventories can hold."""

    innate: Annotated[bool, Ask(say("Part of the body"), hint=say("Such as fangs or hide: it cannot be looted."))] = (
        False
    )

    def fits(self, slot: str) -> bool:
        """Whether it is of any use in this field of a sheet, which takes its kind."""
        return True


def can_be_secret(entry: object) -> bool:
    """Gear and powers can. Every sheet lists the skills, and every roll may look a table up."""
    return isinstance(entry, Gear) or hasattr(entry, "power")


E = TypeVar("E", bound=Entry)
Described = TypeVar("Described")
Derived = TypeVar("Derived")


def references(described: object) -> list[str]:
    """The keys that a sheet or an entry names, each once."""
    values = (getattr(described, name) for name in referring_fields(described))
    return list(dict.fromkeys(key for value in values for key in ([value] if isinstance(value, str) else value) if key))


class Catalogue:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = {entry.key: entry for entry in entries}

    def get(self, kind: type[E], key: str) -> E | None:
        """Retired entries are found too, so that retiring one never breaks a sheet."""
        entry = self.entries.get(key)
        return entry if isinstance(entry, kind) else None

    def pick(self, kind: type[E], keys: Iterable[str]) -> list[E]:
        return [entry for key in keys if isinstance(entry := self.entries.get(key), kind)] if keys else []

    def all(self, kind: type[E]) -> list[E]:
        return [entry for entry in self.entries.values() if isinstance(entry, kind) and not entry.retired]

    def derive(self, work_out: Callable[[Described, "Catalogue"], Derived], described: Described) -> Derived:
        """What follows from a sheet or an entry alone. A simulation works it out once, so it is only to be read."""
        return work_out(described, self)

    def needed_by(self, described: object) -> list[Entry]:
        """The entries that a sheet or an entry names, and those that they name in turn."""
        needed: dict[str, Entry] = {}
        for entry in self.pick(Entry, references(described)):
            needed |= {each.key: each for each in (*self.needed_by(entry), entry)}
        if isinstance(described, Entry):
            needed |= {each.key: each for each in self.pick(Entry, described.needs())}
        return list(needed.values())

    @cached_property
    def secrets(self) -> dict[str, Entry]:
        return {key: entry for key, entry in self.entries.items() if entry.secret and can_be_secret(entry)}

    @cached_property
    def without_secrets(self) -> "Catalogue":
        return Catalogue(entry for key, entry in self.entries.items() if key not in self.secrets)

    def secrets_among(self, keys: Iterable[str]) -> list[Entry]:
        """Of these entries, and of those that they name."""
        return list({each.key: each for key in keys for each in self._secrets_behind.get(key, ())}.values())

    @cached_property
    def _secrets_behind(self) -> dict[str, list[Entry]]:
        return {
            key: [each for each in (entry, *self.needed_by(entry)) if each.key in self.secrets]
            for key, entry in self.entries.items()
        }

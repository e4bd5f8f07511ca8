"""A starting point for a new character, who may then change any of it."""

from dataclasses import dataclass

from combat.rules.astellas.sheet import Build
from combat.rules.catalogue import Entry


@dataclass(kw_only=True)
class Archetype(Build, Entry):
    pass

"""What happens to an encounter."""

from combat.rules.facts import EventFacts
from combat.rules.words import Text


class EncounterNamed(EventFacts, kind="encounter_named"):
    """For everyone, once its fight is over."""

    name: str
    fight: str


class EncounterReset(EventFacts, kind="encounter_reset"):
    name: str


class DisguiseLifted(EventFacts, kind="disguise_lifted"):
    aliases: list[Text]
    names: list[Text]

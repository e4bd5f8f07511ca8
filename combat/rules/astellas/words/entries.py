"""What the armoury says of an entry, beneath its name."""

from collections.abc import Iterable

from combat.rules.astellas.creation.archetype import Archetype
from combat.rules.astellas.gear import Armour, Shield, Weapon
from combat.rules.astellas.techniques import VOCABULARY, Effect, Technique
from combat.rules.astellas.terms import ATTRIBUTES, GLOSSARY, SCORES
from combat.rules.catalogue import Catalogue, Entry, references
from combat.rules.fields import label_of
from combat.rules.powers.power import TRIGGERS, WHENS, Powered
from combat.rules.powers.sentences import sentence_of
from combat.rules.prose import Span, Words, bold, listed, small, spaced
from combat.rules.words import Phrase, Text, say


def figures(entry: Entry) -> list[tuple[Words, Words]]:
    match entry:
        case Weapon():
            return [("L", entry.light), ("M", entry.medium), ("P", entry.heavy), (say("Weight"), entry.weight)]
        case Armour():
            protection = [(say("Type"), entry.armour_class), (say("Protection"), entry.protection)]
            return [*protection, (say("Cover"), entry.cover), (say("Weight"), entry.weight)]
        case Shield():
            return [(say("Cover"), entry.cover), (say("Weight"), entry.weight)]
        case Archetype():
            return [(label, getattr(entry, name)) for name, label in (*ATTRIBUTES.items(), *SCORES.items())]
    return []


def sentence(entry: Entry, catalogue: Catalogue) -> Words:
    return sentence_of(entry.power, VOCABULARY, catalogue) if isinstance(entry, Powered) else None


def explained(technique: Technique, skills: Iterable[Entry], uses_left: int | None = None) -> Span:
    """A starter's description already says how it works."""
    is_told = technique.description and technique.source != "own"
    return spaced(
        technique.description,
        None if is_told else sentence(technique, Catalogue(skills)),
        None if uses_left is None else bold(say("Uses left: %(count)s.", count=uses_left)),
    )


def moment(technique: Technique) -> Phrase:
    when = technique.power.when
    return WHENS[when] if when in TRIGGERS else label_of(technique, "use")


def reaching(names: list[Text]) -> Words:
    if not names:
        return say("As things stand, it reaches nobody.")
    return spaced(say("As things stand, it reaches %(names)s.", names=listed(names)))


def remarks(entry: Entry, catalogue: Catalogue) -> Span:
    def name_of(key: str) -> Words:
        return catalogue.entries[key].name if key in catalogue.entries else GLOSSARY.term(key)

    said: list[Words] = []
    match entry:
        case Weapon():
            said = [
                name_of(entry.proficiency) if entry.proficiency else None,
                say("It shoots") if entry.ranged else None,
            ]
        case Effect():
            said = [spaced(say("Unlocked by a die of"), f"{entry.unlocked_by}+"), *map(name_of, entry.proficiencies)]
        case Archetype():
            ratings = entry.proficiencies | entry.skills
            said = [spaced(each.name, ratings.get(each.key)) for each in catalogue.pick(Entry, references(entry))]
    return small(listed(said, " · "))

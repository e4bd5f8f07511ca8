"""Entries that come in a file, beside those that an armoury already has. Its own are never changed."""

from collections.abc import Iterable
from typing import Any

from combat import shapes
from combat.models.keys import new_key
from combat.rules.catalogue import Catalogue, Entry
from combat.rules.fields import referring_fields
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.spreadsheets.spelling import fold, in_every_language


def match_entries(entries: Iterable[Entry], catalogue: Catalogue) -> tuple[dict[str, str], list[Entry]]:
    """Returns the keys that change, and the entries that the armoury has neither by key nor by kind and name.

    A name never joins a secret entry with an open one, which would give the secret away or lose it.
    """
    by_name = {
        (type(entry), entry.secret, fold(name)): entry.key
        for entry in catalogue.all(Entry)
        for name in in_every_language(entry.name)
    }
    keys, missing = {}, []
    for entry in entries:
        if catalogue.get(type(entry), entry.key):
            continue
        namesakes = (by_name.get((type(entry), entry.secret, fold(name))) for name in in_every_language(entry.name))
        if namesake := next(filter(None, namesakes), None):
            keys[entry.key] = namesake
        else:
            keys[entry.key] = new_key() if entry.key in catalogue.entries else entry.key
            missing.append(entry)
    return keys, [rekeyed(each, keys) for each in missing]


def rekeyed(described: Any, keys: dict[str, str]) -> Any:
    def swap(data: Any) -> Any:
        if isinstance(data, dict):
            return {keys.get(key, key): swap(each) for key, each in data.items()}
        if isinstance(data, list):
            return list(map(swap, data))
        return keys.get(data, data)

    words = ("name", "description", "text", "concept", "coin")  # a word there may happen to be a key
    swapped = {name: value if name in words else swap(value) for name, value in shapes.dump(described).items()}
    return shapes.read(type(described), swapped)


def check_references(described: object, catalogue: Catalogue) -> None:
    for name, refers in referring_fields(described).items():
        value = getattr(described, name)
        for key in filter(None, [value] if isinstance(value, str) else value):
            if not isinstance(catalogue.entries.get(key), refers.kinds) and key not in (refers.besides or ()):
                raise Malformed(say("“%(name)s” is missing.", name="entries." + key[:40]))

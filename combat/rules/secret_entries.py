"""Entries that are the GM's alone."""

from weakref import WeakKeyDictionary

from combat.rules.catalogue import Catalogue

_open: WeakKeyDictionary[Catalogue, Catalogue] = WeakKeyDictionary()


def known_to(catalogue: Catalogue, is_gm: bool = False) -> Catalogue:
    """What someone may know. To a player a secret entry is as one that does not exist."""
    if is_gm:
        return catalogue
    if catalogue not in _open:
        entries = catalogue.entries.values()
        _open[catalogue] = Catalogue(entry for entry in entries if not getattr(entry, "secret", False))
    return _open[catalogue]

"""The keys and names that an adventure's things take in the campaign that they come to."""

import re
from collections import defaultdict
from collections.abc import Container
from itertools import count

from combat.models.keys import new_key
from combat.notes.links import LINK, Link, folded
from combat.rules.faces import DRAWN
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.adventures.format import LONGEST_NAME, PART_OF_KIND
from combat.transfer.vaults.reading import bar_at


class Keys:
    """Every key is new, unless the campaign has that very thing. One may be asked for before its row is read."""

    def __init__(self) -> None:
        self.new: dict[str, dict[str, str]] = defaultdict(lambda: defaultdict(new_key))
        self.needed: set[tuple[str, str]] = set()

    def of(self, part: str, key: str) -> str:
        return key and self.new[part][key]

    def of_needed(self, part: str, key: str) -> str:
        if key:
            self.needed.add((part, key))
        return self.of(part, key)

    def of_portrait(self, key: str) -> str:
        return key if key.startswith(DRAWN) else self.of("pictures", key)

    def of_address(self, address: str) -> str:
        kind, _, key = address.partition(":")
        return f"{kind}:{self.of(PART_OF_KIND.get(kind, ''), key)}"

    def check_all_came(self, read: dict[str, set[str]]) -> None:
        for part, key in sorted(self.needed):
            if key not in read[part]:
                raise Malformed(say("“%(name)s” is missing.", name=part + "." + key[:40]))


def free_name(name: str, taken: Container[str]) -> str:
    """`taken` holds folded names."""
    names = (f"{name[: LONGEST_NAME - 6]} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if folded(each) not in taken)


class Renamings:
    """Only a page remembers where its links lead. Other texts are told the new names."""

    def __init__(self) -> None:
        self.names: dict[tuple[str, str], str] = {}

    def note(self, part: str, old: str, new: str) -> None:
        self.names.setdefault((part, folded(old)), new)

    def applied_to(self, text: str) -> str:
        return LINK.sub(self._relinked, text)

    def _relinked(self, found: re.Match[str]) -> str:
        link = Link.read(found[1])
        kinds = [link.kind] if link.kind else list(PART_OF_KIND)
        places = ((PART_OF_KIND[kind], spelling) for spelling in link.spellings for kind in kinds)
        new = next(filter(None, map(self.names.get, places)), "")
        if not new or folded(new) in link.spellings:
            return found[0]
        return f"[[{link.target.removesuffix(link.name)}{new}{bar_at(found)}{link.words}]]"

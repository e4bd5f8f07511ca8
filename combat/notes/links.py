"""Links as they are written: [[Name]], [[Name|label]], [[Folder/Name#Heading]] or [[encounter: Name]]."""

import re
from dataclasses import dataclass
from functools import lru_cache

from combat.rules.searching import fold

BRACKETED = re.compile(r"\[\[([^\[\]\n]{1,400})\]\]")  # several times quicker to search for than `LINK`
LINK = re.compile(f"!?{BRACKETED.pattern}")
# In the order in which a name that several things share is tried.
KIND_WORDS = {
    "page": ("page", "página"),
    "encounter": ("encounter", "encontro"),
    "map": ("map", "mapa"),
    "handout": ("handout", "documento"),
    "container": ("container", "baú"),
    "table": ("table", "tabela"),
    "villager": ("villager", "morador"),
    "npc": ("npc", "pnj", "pdm"),
}
KINDS_BY_WORD = {fold(word): kind for kind, words in KIND_WORDS.items() for word in words}

folded = lru_cache(maxsize=32_768)(fold)


@dataclass(frozen=True)
class Link:
    target: str
    label: str = ""

    @classmethod
    def read(cls, written: str) -> "Link":
        target, _, label = written.replace("\\|", "|").partition("|")
        return cls(target.strip(), label.strip())

    @property
    def key(self) -> str:
        """What a page remembers it by."""
        return folded(self.target)

    @property
    def kind(self) -> str:
        word, colon, _ = self.target.partition(":")
        return KINDS_BY_WORD.get(folded(word), "") if colon else ""

    @property
    def name(self) -> str:
        return self.target.partition(":")[2].strip() if self.kind else self.target

    @property
    def words(self) -> str:
        """What is read where it leads nowhere."""
        return self.label or self.name

    @property
    def spellings(self) -> list[str]:
        """Folded, and the most exact first: a name may itself hold a colon, a # or a slash."""
        path = self.name.partition("#")[0].removesuffix(".md")
        return [folded(each) for each in dict.fromkeys([self.target, self.name, path, path.rpartition("/")[2]])]


def links_as_words(text: str) -> str:
    return BRACKETED.sub(lambda found: Link.read(found[1]).words, text)


def links_in(text: str) -> list[Link]:
    return [Link.read(written) for written in dict.fromkeys(BRACKETED.findall(text))]

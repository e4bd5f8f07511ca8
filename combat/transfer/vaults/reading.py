"""A vault's notes as pages: their names, and their text with its links and pictures in a page's own spelling."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote

from combat.notes.links import Link, folded
from combat.store import pages
from combat.transfer.vaults import dialect
from combat.transfer.vaults.files import File, Vault, naming

UNLINKABLE = re.compile(r"[\[\]|]")
SIZE = re.compile(r"(?:^|\\?\|)\s*\d+(?:x\d+)?\s*$")
ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|#", re.IGNORECASE)
each_link = dialect.outside_code(
    r"(?P<embeds>!?)(?:\[\[(?P<wiki>[^\[\]\n]{1,400})\]\]|\[(?P<label>[^\[\]\n]{0,400})\]"
    r"\((?:<(?P<bracketed>[^<>\n]{1,600})>|(?P<address>(?:[^()\n\"]|\([^()\n]{0,99}\)){1,600}))(?:\"[^\"\n]*\")?\))"
)


@dataclass(eq=False)
class Note:
    file: File
    name: str
    folder: str
    as_saved: str
    text: str
    links: dict[str, "Note"] = field(default_factory=dict)  # by `Link.key`
    pictures: set[str] = field(default_factory=set)
    missing: list[str] = field(default_factory=list)  # attachments that were not sent


def read_note(file: File) -> Note:
    with naming(file):
        ours, text = dialect.read_front_matter(saved := file.text())
        name = pages.tidy_name(ours.get("name") or file.stem)
        folder = pages.tidy_folder(ours.get("folder", file.folder))
    return Note(file, name, folder, saved, dialect.comments_as_passages(text))


def bar_at(found: re.Match[str]) -> str:
    """In a table, a bare one would end the cell."""
    line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
    return "\\|" if line.lstrip("> ").startswith("|") else "|"


class Linker:
    def __init__(self, vault: Vault, notes: list[Note], picture_key: Callable[[File], str]) -> None:
        """`picture_key` answers nothing for a file that cannot be shown."""
        self.vault, self.picture_key = vault, picture_key
        self.notes = {note.file: note for note in notes}
        self.namesakes = Counter(folded(note.file.stem) for note in notes)

    def link_up(self, note: Note) -> None:
        note.text = each_link(lambda found: self._rewritten(note, found), note.text).strip("\n").rstrip()
        with naming(note.file):
            pages.check_length(note.text)

    def _rewritten(self, note: Note, found: re.Match[str]) -> str:
        if found["wiki"]:
            link = Link.read(found["wiki"])
        elif ELSEWHERE.match(address := (found["bracketed"] or found["address"]).strip()):
            return found[0]
        else:
            link = Link(unquote(address), found["label"].strip())
        path = link.target.partition("#")[0].strip()
        file = self.vault.find(path, note.file) if path else None
        if file in self.notes:
            return self._to_note(note, self.notes[file], link, found)
        if file and file.is_picture and (key := self.picture_key(file)):
            note.pictures.add(key)
            description = SIZE.sub("", link.label) or (file.stem if found["wiki"] else "")
            return f"![{UNLINKABLE.sub('', description)}](picture:{key})"
        if file is None and found["embeds"] and re.search(r"\.(?!md$)[a-zA-Z]\w{1,3}$", path):
            note.missing.append(path)
        if not found["wiki"] and path.lower().endswith(".md"):  # it may come in a later import
            return _written(UNLINKABLE.sub("", posixpath.basename(path)[:-3]), link.label, found)
        return found[0]

    def _to_note(self, note: Note, other: Note, link: Link, found: re.Match[str]) -> str:
        """By its name alone where that is what the link says. The page remembers which namesake was meant."""
        heading = "".join(link.target.partition("#")[1:])
        if found["wiki"] and other.name == other.file.stem and link.label != other.name:
            note.links.setdefault(link.key, other)
            return found[0]
        target = UNLINKABLE.sub("", other.name + heading)
        is_ambiguous = link.label != other.name and self.namesakes[folded(other.file.stem)] > 1
        if is_ambiguous or note.links.setdefault(folded(target), other) is not other:
            target = UNLINKABLE.sub("", posixpath.splitext(other.file.path)[0] + heading)
            note.links[folded(target)] = other
        return _written(target, link.label, found)


def _written(target: str, label: str, found: re.Match[str]) -> str:
    return f"[[{target}]]" if label in ("", target) else f"[[{target}{bar_at(found)}{label}]]"

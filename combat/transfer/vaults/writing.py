"""Pages as files that Obsidian opens, holding only what one seat may read."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from combat.models import Page, Seat
from combat.notes.links import Link, folded
from combat.notes.markdown import PICTURE, pictures_in
from combat.store.links import Directory, Target
from combat.store.readers import text_for
from combat.transfer.vaults import dialect
from combat.transfer.vaults.reading import UNLINKABLE, bar_at, each_link
from combat.wording import show

ATTACHMENTS = "Attachments"
# What Windows refuses in a file's name, and what Obsidian cannot link to.
UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]]')
RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|__macosx)(\..*)?", re.IGNORECASE)
LONGEST_NAME_BYTES = 200


def safe_name(name: str) -> str:
    name = " ".join(UNSAFE.sub(" ", name).split()).encode()[:LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"_{name}" if not name or RESERVED.fullmatch(name) else name


class Binder:
    """Gives each page a path of its own. Where that cannot spell its name or folder, the front matter does."""

    def __init__(self, seat: Seat, pages: Iterable[Page], has_folders: bool = True) -> None:
        self.seat, self.pages, self.directory = seat, list(pages), Directory(seat)
        self.paths: dict[str, str] = {}  # by key, without ".md"
        taken: set[str] = set()
        for page in self.pages:
            steps = [*page.folder.split("/"), page.name] if has_folders and page.folder else [page.name]
            wanted = "/".join(map(safe_name, steps))
            paths = (f"{wanted} ({number})" if number > 1 else wanted for number in count(1))
            self.paths[page.key] = path = next(each for each in paths if each.casefold() not in taken)
            taken.add(path.casefold())
        self.namesakes = Counter(folded(posixpath.basename(path)) for path in self.paths.values())
        self.put_in = set(seat.campaign.page_pictures.values_list("page", "picture"))

    def pictures_of(self, page: Page) -> set[str]:
        return {key for key in pictures_in(text_for(self.seat, page)) if (page.key, key) in self.put_in}

    def text_of(self, page: Page) -> str:
        folder, stem = posixpath.split(self.paths[page.key])
        ours = {"name": page.name} if stem != page.name else {}
        if folder != page.folder and self.seat.is_gm:
            ours["folder"] = page.folder
        text = each_link(lambda found: self._rewritten(page, found), text_for(self.seat, page))
        return dialect.with_front_matter(ours, text).rstrip() + "\n"

    def _rewritten(self, page: Page, found: re.Match[str]) -> str:
        if found["wiki"]:
            return self._link(page, Link.read(found["wiki"]), found)
        picture = PICTURE.fullmatch((found["bracketed"] or found["address"]).strip())
        if picture and (page.key, picture[1]) in self.put_in:
            up = "../" * self.paths[page.key].count("/")
            return f"{found['embeds']}[{found['label']}]({up}{ATTACHMENTS}/{picture[1]}.jpg)"
        return found[0]

    def _link(self, page: Page, link: Link, found: re.Match[str]) -> str:
        target = self.directory.find(link, page)
        if target is None:  # a player reads only its words, so he is not sent what it pointed at
            return found[0] if self.seat.is_gm else link.words
        name = show(target.name)
        heading = "" if "#" in name else "".join(link.target.partition("#")[1:])
        spelled = self._spelled(link, target)
        if folded(spelled + heading) == link.key:
            return found[0]
        label = link.label or UNLINKABLE.sub("", name)
        ending = "" if label == spelled else bar_at(found) + label
        return f"{found['embeds']}[[{spelled}{heading}{ending}]]"

    def _spelled(self, link: Link, target: Target) -> str:
        """As it was written, if Obsidian will find the same thing by that."""
        written = link.target.partition("#")[0]
        if target.kind == "page" and target.key in self.paths:
            path = self.paths[target.key]
            stem = posixpath.basename(path)
            return stem if self.namesakes[folded(stem)] == 1 and written != path else path
        if set(link.spellings) & set(target.spellings):
            return written
        return UNLINKABLE.sub("", show(target.name))

    def write(self, file: IO[bytes], top: str) -> None:
        top, shown = safe_name(top), set()
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for page in self.pages:
                archive.writestr(f"{top}/{self.paths[page.key]}.md", self.text_of(page))
                shown |= self.pictures_of(page)
            for key in sorted(shown):
                for data in self.seat.campaign.pictures.filter(key=key).values_list("data", flat=True):
                    archive.writestr(f"{top}/{ATTACHMENTS}/{key}.jpg", bytes(data), ZIP_STORED)

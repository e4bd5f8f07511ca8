"""The files that were sent, with any ZIP among them opened, as paths in one folder."""

import posixpath
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import say
from combat.store import pages
from combat.transfer.saved_text import saved_text

MB = 1_000_000
MOST_BYTES = 1000 * MB
MOST_UNPACKED_BYTES = 2000 * MB
MOST_FILES = 50_000
BYTES_A_CHARACTER = 4  # at most
NOTES = (".md", ".markdown", ".txt")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".avif", ".heic")
CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
LONGEST_ENDING = 8  # folders and a name
UTF8_NAMES = 0x800


@dataclass(frozen=True, eq=False)
class File:
    path: str
    size: int
    read: Callable[[], bytes]

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    @property
    def is_note(self) -> bool:
        return self.path.lower().endswith(NOTES)

    @property
    def is_picture(self) -> bool:
        return self.path.lower().endswith(PICTURES)

    def text(self) -> str:
        if self.size > BYTES_A_CHARACTER * 2 * pages.LONGEST_TEXT:
            raise Refusal(say("A page holds at most %(most)s characters. Go on in a new one.", most=pages.LONGEST_TEXT))
        if (saved := saved_text(self.read())) is None:
            raise Malformed(say("This is not text that can be read. Save it as UTF-8."))
        return unicodedata.normalize("NFC", pages.tidy_text(saved.text)).lstrip("\ufeff")


@contextmanager
def naming(file: File) -> Iterator[None]:
    """A refusal says which file it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Malformed(say("%(file)s: %(cause)s", file=file.path[-200:], cause=refusal.cause)) from refusal


class Vault:
    def __init__(self, sent: Iterable[tuple[str, IO[bytes]]]) -> None:
        self.files = [file for name, data in sent for file in _files_in(name, data)]
        self.files.sort(key=lambda each: each.path)
        self.notes = [each for each in self.files if each.is_note]
        if not self.notes:
            raise Malformed(say("There are no notes there. Choose .md files, or a ZIP of a folder that holds some."))
        if len(self.notes) > pages.MOST_PAGES:
            raise Refusal(say("A campaign holds at most %(most)s pages, with those in the bin.", most=pages.MOST_PAGES))
        self._by_path = {_spelled(each.path): each for each in self.files}
        self._by_ending: dict[str, File] = {}  # the one nearest the top
        for path in sorted(self._by_path, key=len):
            steps = path.split("/")[-LONGEST_ENDING:]
            for first in range(len(steps)):
                self._by_ending.setdefault("/".join(steps[first:]), self._by_path[path])

    def find(self, target: str, origin: File) -> File | None:
        """As Obsidian does: from the note's own folder, then from the top, and then wherever a path ends so."""
        beside, written = _spelled(posixpath.join(origin.folder, target)), _spelled(target)
        endings = (written, written.partition("/")[2], posixpath.basename(written))
        found = (*map(self._by_path.get, (beside, written)), *map(self._by_ending.get, endings))
        return next(filter(None, found), None)


def _spelled(path: str) -> str:
    return _tidy_path(path).casefold().removesuffix(".md")


def _tidy_path(path: str) -> str:
    path = unicodedata.normalize("NFC", pages.tidy_text(path)).replace("\\", "/")
    return posixpath.normpath("/" + path.lstrip("/")).lstrip("/")


def _files_in(name: str, data: IO[bytes]) -> list[File]:
    size = data.seek(0, 2)
    if size > MOST_BYTES:
        raise Malformed(say("The file is too large: the limit is %(most)s MB.", most=MOST_BYTES // MB))
    if name.lower().endswith(".zip"):
        return _members(data)
    return [File(_tidy_path(name), size, partial(_read_whole, data))]


def _read_whole(data: IO[bytes]) -> bytes:
    data.seek(0)
    return data.read()


def _members(data: IO[bytes]) -> list[File]:
    with _refusing_damage():
        archive = ZipFile(data)
    if len(archive.infolist()) > MOST_FILES:
        raise Malformed(say("A ZIP may hold at most %(most)s files.", most=MOST_FILES))
    named = [(_name_of(each), each) for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
    wanted = [(path, each) for path, each in named if not _is_clutter(path)]
    if sum(each.file_size for _, each in wanted) > MOST_UNPACKED_BYTES:
        most = MOST_UNPACKED_BYTES // MB
        raise Malformed(say("Unpacked, the file is too large: the limit is %(most)s MB.", most=most))
    top = _top_folder([path for path, _ in wanted], [path for path, _ in named])
    return [File(path.removeprefix(top), each.file_size, partial(_unpack, archive, each)) for path, each in wanted]


def _name_of(member: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and Windows writes its old code page for Western languages."""
    if member.flag_bits & UTF8_NAMES:
        return _tidy_path(member.filename)
    try:
        return _tidy_path(member.orig_filename.encode("cp437").decode())
    except UnicodeError:
        return _tidy_path(member.orig_filename.encode("cp437").decode("cp850"))


def _is_clutter(path: str) -> bool:
    return any(step.startswith(".") or step.lower() in CLUTTER for step in path.split("/"))


def _top_folder(wanted: list[str], every: list[str]) -> str:
    """The vault's own folder, or else the one folder that wraps everything. It ends with its slash."""
    vaults = {path.partition(".obsidian/")[0] for path in every if "/.obsidian/" in f"/{path}"}
    wrappers = [path.partition("/")[0] + "/" for path in wanted[:1]]
    tops = [*sorted(vaults, key=len), *wrappers]
    return next((top for top in tops if all(path.startswith(top) for path in wanted)), "")


def _unpack(archive: ZipFile, member: ZipInfo) -> bytes:
    """No more is unpacked than the member says that it holds."""
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Malformed(say("This ZIP has a password, or an unusual compression. Make an ordinary one."))
    with _refusing_damage(), archive.open(member) as opened:
        return opened.read(member.file_size + 1)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        raise Malformed(say("This is not a ZIP, or it is damaged or incomplete.")) from error

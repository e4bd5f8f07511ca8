"""Opens a campaign's file, and reads its lines and pictures within limits."""

import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BufferedReader, RawIOBase
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

from combat import shapes
from combat.models.campaign import DAYS_TO_RESTORE
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.archive.parts import FORMAT, MANIFEST, PARTS
from combat.transfer.envelope import NOT_THAT, damaged, open_envelope, read_json, read_saved_json

MB = 1_000_000
MOST_BYTES = 1500 * MB  # an account's 1,000 MB of pictures, and the longest log
MOST_UNPACKED_BYTES = 3000 * MB
MOST_IN_ONE_PIECE = 30 * MB  # a row or a picture
MOST_ROWS = {**dict.fromkeys(PARTS, 50_000), "journal": 500_000}
READ_AHEAD = 256 * 1024
OLD_CUT = 262_144  # where the first release's exports ended, in a browser


@dataclass
class Contents:
    rows: dict[str, int]


class Archive:
    holds, newest_format = "campaign", FORMAT

    def __init__(self, file: IO[bytes]) -> None:
        if file.seek(0, 2) > MOST_BYTES:
            raise Malformed(say("The file is too large: the limit is %(most)s MB.", most=MOST_BYTES // MB))
        _check_not_cut(file)
        with _refusing_damage(self.holds):
            self.zip = ZipFile(file)
        members = self.zip.infolist()
        self.unpacked_bytes, self.bytes_read = sum(each.file_size for each in members), 0
        if self.unpacked_bytes > MOST_UNPACKED_BYTES:
            most = MOST_UNPACKED_BYTES // MB
            raise Malformed(say("Unpacked, the file is too large: the limit is %(most)s MB.", most=most))
        # Unpacked and packed again, everything is inside one more folder.
        manifests = [each.filename for each in members if each.filename.rpartition("/")[2] == MANIFEST]
        if len(manifests) != 1 or any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
            raise Malformed(NOT_THAT[self.holds])
        self.folder = manifests[0].removesuffix(MANIFEST)
        self.manifest = manifest = read_saved_json(self.read(MANIFEST))
        self.game, self.documents = open_envelope(manifest, self.holds, self.newest_format)
        self.counts = shapes.read(Contents, manifest).rows
        for name, count in self.counts.items():
            if name not in PARTS:
                raise damaged(MANIFEST, say("“%(name)s” is not a known key.", name=name[:40]))
            if count > MOST_ROWS[name]:
                raise Malformed(
                    say("There are %(count)s rows: the limit is %(most)s.", count=count, most=MOST_ROWS[name])
                )
        for name in PARTS.keys() - self.counts.keys():  # a file may be older than a part, but then it has none of it
            if f"{self.folder}{name}.jsonl" in self.zip.namelist():
                raise damaged(MANIFEST, say("“%(name)s” is missing.", name=name))

    @property
    def picture_bytes(self) -> int:
        """Once unpacked."""
        return sum(each.file_size for each in self.zip.infolist() if each.filename.endswith(".data"))

    @property
    def percent_read(self) -> int:
        return min(100, 100 * self.bytes_read // self.unpacked_bytes)

    def read(self, name: str) -> bytes:
        with self._open(name) as member:
            data = _within_limit(name, member.read(MOST_IN_ONE_PIECE + 1))
        self.bytes_read += len(data)
        return data

    def rows(self, part: str) -> Iterator[tuple[int, Any]]:
        name, expected, number = f"{part}.jsonl", self.counts.get(part, 0), 0
        if part not in self.counts:
            return
        with self._open(name) as member:
            buffered = BufferedReader(cast(RawIOBase, member), READ_AHEAD)  # a member alone finds a line's end slowly
            lines = iter(partial(buffered.readline, MOST_IN_ONE_PIECE + 1), b"")
            for line in filter(bytes.strip, (each.removeprefix(BOM_UTF8) for each in lines)):
                if (number := number + 1) > expected:
                    break
                self.bytes_read += len(line)
                try:
                    row = read_json(_within_limit(name, line))
                except Malformed as refusal:
                    raise damaged(f"{name}:{number}", refusal.cause) from refusal
                yield number, row
        if number != expected:
            raise damaged(name, say("It should have %(count)s rows.", count=expected))

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            info = self.zip.getinfo(self.folder + name)
        except KeyError:
            raise damaged(name, say("It is missing.")) from None
        with _refusing_damage(self.holds), self.zip.open(info) as member:
            yield member


def _check_not_cut(file: IO[bytes]) -> None:
    """It begins as our exports do, and lacks the list of members with which every ZIP ends."""
    size = file.seek(0, 2)
    file.seek(0)
    start = file.read(100)
    if not start.startswith(b"PK\x03\x04") or b"campaign.jsonl" not in start or is_zipfile(file):
        return
    if size == OLD_CUT:
        cause = say("This campaign's file is incomplete: an earlier version of Astellas cut it at 262,144 bytes.")
    else:
        cause = say("This campaign's file is incomplete: its download stopped after %(count)s bytes.", count=size)
    raise Malformed(
        say(
            "%(cause)s Export the campaign again. If you deleted it, “My tables” can restore it for %(days)s days.",
            cause=cause,
            days=DAYS_TO_RESTORE,
        )
    )


def _within_limit(name: str, data: bytes) -> bytes:
    if len(data) > MOST_IN_ONE_PIECE:
        raise damaged(name, say("A row or a picture may take at most %(most)s MB.", most=MOST_IN_ONE_PIECE // MB))
    return data


@contextmanager
def _refusing_damage(holds: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError) as error:
        raise Malformed(NOT_THAT[holds]) from error

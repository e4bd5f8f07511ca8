"""The address at which someone lately came through the tunnel. It is kept in a file, to outlast a restart."""

import time
from contextlib import suppress

from astellas_site.data_folder import DATA

FILE = DATA / "tunnel-visited"
LATELY = 6 * 3600  # an evening, since a page that stays open makes no new visit
REWRITTEN_AFTER = 60


def address(within: float = LATELY) -> str:
    with suppress(OSError):
        if time.time() - FILE.stat().st_mtime < within:
            return FILE.read_text(errors="replace")
    return ""


def note(visited: str) -> None:
    if address(within=REWRITTEN_AFTER) != visited:
        with suppress(OSError):  # a full disk is no reason to turn a player away
            FILE.write_text(visited)


def forget() -> None:
    with suppress(OSError):
        FILE.unlink()

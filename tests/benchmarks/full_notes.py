"""Reads, searches and writes in a campaign whose notes are at their limits.

python -m tests.benchmarks.full_notes
"""

import re
from itertools import count
from statistics import median

import psutil

from tests.benchmarks.adventure_files import bring_in, write_vault
from tests.benchmarks.rows import new_server
from tests.hosting.visitor import Visitor
from tests.live.party import found

PAGES, RUNS = 5000, 9
FILLER = " então" * 165  # which brings the pages to nearly 20 million characters


def cpu_ms(process, job):
    before = sum(process.cpu_times()[:2])
    assert job().is_success
    return 1000 * (sum(process.cpu_times()[:2]) - before)


def main():
    with new_server() as server:
        (party,) = found(server, {})
        write_vault(vault := server.data / "vault.zip", PAGES, 0, FILLER)
        bring_in(server, party, "notes/import/", vault)
        with Visitor(server.address, cookies={"astellas_session": party.gm.session}) as gm:
            notes, words = f"/table/{party.gm.key}/notes/", count()
            page = notes + re.search(r'data-leaf="notes/(\w+/)"', gm.get(f"{notes}?q=sala 77").text)[1]
            jobs = {
                "list": lambda: gm.get(notes),
                "page": lambda: gm.get(page),
                "search, common": lambda: gm.get(f"{notes}?q=dragao"),
                "search, absent": lambda: gm.get(f"{notes}?q=zebra"),
                "save": lambda: gm.submit(f"{page}text/", base="", text=f"w{next(words)}\n"),
            }
            process = psutil.Process(server.process.pid)
            for name, job in jobs.items():
                print(f"{name:16}{median(cpu_ms(process, job) for _ in range(RUNS)):6.0f} ms of the server's CPU")


if __name__ == "__main__":
    main()

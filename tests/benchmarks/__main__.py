"""Drives the real server over real websockets. docs/performance.md gives the method."""

import argparse
import asyncio
import json
import sys

from tests.benchmarks import rows
from tests.benchmarks.limits import limits
from tests.benchmarks.sight import sight

ROWS = {
    "idle": lambda report: rows.idle(report, seconds=40),
    "load": lambda report: rows.load(report, seconds=30, tables=100),
    "old": lambda report: rows.old_campaign(report, seconds=30),
    "fight": lambda report: rows.large_fight(report, rounds=9),
    "limits": limits,
    "sight": sight,
}
KEYS = (
    "move_ratio",
    "reveal_ratio",
    "slowest_ratio",
    "load_ratio",
    "load_mb",
    "round_kb",
    "limits_other_ms",
    "limits_own_ms",
    "sight_ms",
)
QUICK = [lambda report: rows.idle(report, seconds=12), lambda report: rows.load(report, seconds=4, tables=5)]


def main():
    parser = argparse.ArgumentParser(prog="python run.py bench", description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--quick", action="store_true", help="the first two rows, and five tables at once")
    which.add_argument("--only", choices=ROWS, action="append", help="just this row")
    parser.add_argument("--json", action="store_true", help="end with a line of JSON")
    options, report = parser.parse_args(), rows.Report()
    for row in QUICK if options.quick else [ROWS[name] for name in options.only or ROWS]:
        asyncio.run(row(report))
    print(f"lost: {report.lost}")
    if options.json:
        print(json.dumps(dict.fromkeys(KEYS) | report.figures | {"lost": report.lost}))
    return bool(report.lost)


if __name__ == "__main__":
    sys.exit(main())

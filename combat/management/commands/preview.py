import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from combat import shapes
from combat.board.cells import Cell
from combat.board.spots import read_cell
from combat.management.speaking import in_terminal_language
from combat.rules.game import Game
from combat.rules.games import GAMES, LAYOUTS
from combat.rules.layouts import Layout, ListLayout
from combat.rules.refusals import Malformed, Refusal
from combat.rules.words import Phrase, say
from combat.transfer.archive.unpacking import Summary, inspect
from combat.transfer.character_file import read_character
from combat.transfer.limits import read_within_limit
from combat.transfer.spreadsheets.grids import Grid, grids_in_file
from combat.transfer.spreadsheets.lists import plain_rows
from combat.transfer.spreadsheets.problems import causes_of
from combat.transfer.spreadsheets.roll_tables import read_table
from combat.transfer.universal_vtt import ImportedMap, read_universal_vtt
from combat.wording import show

SPREADSHEETS = {f"{game}-{key}": (GAMES[game], each) for game in GAMES for key, each in LAYOUTS[game].items()}


class Command(BaseCommand):
    help = "Prints what importing a map, a spreadsheet, a character or a campaign would create, touching no data."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument(
            "--as",
            dest="kind",
            choices=["map", "campaign", "character", *SPREADSHEETS],
            default="map",
            metavar="KIND",
            help="%(choices)s",
        )
        parser.add_argument("--json", action="store_true", help="print JSON in place of a summary")
        parser.add_argument("--from", dest="viewer", metavar="X,Y", help="add the cells of a map seen from that cell")

    def handle(self, *args: Any, **options: Any) -> None:
        with in_terminal_language():
            try:
                data, summary = _read(options["kind"], Path(options["file"]), options.get("viewer"))
            except Refusal as refusal:
                for cause in causes_of(refusal):
                    self.stderr.write(f"{options['file']}: {show(cause)}")
                sys.exit(1)
            self.stdout.write(json.dumps(data) if options["json"] else "\n".join(map(show, summary)))


def _read(kind: str, path: Path, viewer: str | None) -> tuple[dict[str, object], Sequence[object]]:
    """What the file holds, as data and as lines to print."""
    if viewer is not None and kind != "map":
        raise Malformed(say("--from is only for a map."))
    if kind == "campaign":
        summary = _campaign(path)
        return shapes.dump(summary), [summary.name, *(f"{part}: {count}" for part, count in summary.rows.items())]
    data = read_within_limit(path)
    if kind == "character":
        arrival = read_character(data)
        plain = shapes.dump(replace(arrival, portrait=b"", entries=[]))
        plain |= {"portrait": bool(arrival.portrait), "entries": list(map(shapes.dump, arrival.entries))}
        return plain, [arrival.name, *(f"- {show(entry.name)}" for entry in arrival.entries)]
    if kind == "map":
        imported = read_universal_vtt(data)
        if viewer is None:
            return _map_data(imported), _map_summary(imported)
        seen = _seen(imported, viewer)
        told = say("Cells seen from there: %(count)s.", count=len(seen))
        return _map_data(imported) | {"seen": seen}, [*_map_summary(imported), told]
    rows = _rows(*SPREADSHEETS[kind], grids_in_file(data))
    lines = [", ".join(f"{name}: {value}" for name, value in row.items() if value not in ("", [], {})) for row in rows]
    return {"rows": rows}, lines


def _campaign(path: Path) -> Summary:
    try:
        with path.open("rb") as file:
            return inspect(file)
    except OSError as error:
        raise Malformed(say("The file cannot be read: %(cause)s", cause=error.strerror)) from error


def _rows(game: Game, layout: Layout, grids: list[Grid]) -> list[dict[str, Any]]:
    if isinstance(layout, ListLayout):
        return plain_rows(grids, game, layout)
    table = read_table(grids, layout, game.kinds[layout.kind].shape(key=layout.entry))
    return [shapes.dump(row) for row in table.entry.rows]


def _map_data(imported: ImportedMap) -> dict[str, object]:
    layout = imported.layout
    doors = [door.segment for door in layout.doors]
    data: dict[str, object] = {"columns": layout.columns, "rows": layout.rows, "walls": layout.walls, "doors": doors}
    return data | {"windows": layout.windows} if layout.windows else data


def _seen(imported: ImportedMap, viewer: str) -> list[Cell]:
    layout = imported.layout
    return list(layout.grid.cells(layout.blinds.seen_from_cell(read_cell(layout, viewer.replace(" ", "")))))


def _map_summary(imported: ImportedMap) -> list[Phrase]:
    layout, picture = imported.layout, imported.picture
    lines = [
        say("A map of %(columns)s×%(rows)s cells.", columns=layout.columns, rows=layout.rows),
        say("Walls: %(walls)s. Doors: %(doors)s.", walls=len(layout.walls), doors=len(layout.doors)),
    ]
    if layout.windows:
        lines.append(say("Windows: %(windows)s.", windows=len(layout.windows)))
    if layout.lights:
        lines.append(say("Lights: %(lights)s.", lights=len(layout.lights)))
    if picture:
        lines.append(say("Its picture is kept at %(pixels)s pixels a cell.", pixels=picture.pixels_per_cell))
    else:
        lines.append(say("It has no picture."))
    return lines

"""Reads a Universal VTT file (.dd2vtt, .df2vtt, .uvtt): JSON that holds a picture, its walls, doors and lights."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise

from pydantic import FiniteFloat

from combat import shapes
from combat.board.furnishings import FLAME, MOST_LIGHT_CELLS, MOST_LIGHTS, Light
from combat.board.layout import Door, Layout
from combat.board.segments import Segment, stretch_inside
from combat.board.setting import Ambient
from combat.rules.refusals import Malformed
from combat.rules.words import say
from combat.transfer.alignment import ByCells
from combat.transfer.limits import check_bytes
from combat.transfer.picture import Picture, fit_picture

SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
# Parsed JSON takes many times its size in memory. The picture has no commas, so counting them bounds the rest.
MOST_VALUES = 1_000_000
LIT, DIM = 0.75, 0.4  # the least brightness of a file's ambient light for each


@dataclass(frozen=True)
class ImportedMap:
    layout: Layout
    # A file may hold only walls and doors.
    picture: Picture | None
    ambient: Ambient = "lit"


@dataclass(frozen=True)
class _Point:
    x: FiniteFloat
    y: FiniteFloat


@dataclass(frozen=True)
class _Resolution:
    """`pixels_per_grid` is not read: it goes stale when someone shrinks the picture, and the picture's size cannot."""

    map_size: _Point
    map_origin: _Point = _Point(0, 0)


@dataclass(frozen=True)
class _Portal:
    bounds: tuple[_Point, _Point]
    closed: bool = True  # whether it stops light: one that does not is a window or a grate


@dataclass(frozen=True)
class _Light:
    position: _Point
    range: FiniteFloat  # in cells
    color: object = None  # AARRGGBB
    intensity: FiniteFloat | None = None


@dataclass(frozen=True)
class _File:
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None
    # Whatever is wrong with these, the map is still worth having.
    lights: object = None
    environment: object = None


def read_universal_vtt(data: bytes) -> ImportedMap:
    file = shapes.read(_File, _parse(data))
    size = ByCells(file.resolution.map_size.x, file.resolution.map_size.y)
    doors = tuple(map(Door, _portals(file, closed=True)))
    windows, lights = _portals(file, closed=False), tuple(islice(_lights(file), MOST_LIGHTS))
    layout = Layout(*size.whole_cells, walls=_walls(file), doors=doors, windows=windows, lights=lights)
    picture = fit_picture(_picture_bytes(file.image), size) if file.image else None
    return ImportedMap(layout, picture, _ambient(file) if lights else "lit")


def _colour(written: object) -> str | None:
    """Without its alpha, which comes first."""
    match = re.fullmatch("#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(written).strip().lower())
    return f"#{match[1]}" if match else None


def _lights(file: _File) -> Iterator[Light]:
    """Those that reach the picture."""
    origin, size = file.resolution.map_origin, file.resolution.map_size
    for written in file.lights if isinstance(file.lights, list) else ():
        with suppress(Malformed):
            light = shapes.read(_Light, written)
            x, y, radius = light.position.x - origin.x, light.position.y - origin.y, min(light.range, MOST_LIGHT_CELLS)
            if radius > 0 and -radius < x < size.x + radius and -radius < y < size.y + radius:
                yield Light(round(x, 6), round(y, 6), radius, _colour(light.color) or FLAME, light.intensity != 0)


def _ambient(file: _File) -> Ambient:
    environment = file.environment if isinstance(file.environment, dict) else {}
    if (colour := _colour(environment.get("ambient_light"))) is None:
        return "lit" if environment.get("baked_lighting") else "dark"
    brightness = sum(bytes.fromhex(colour[1:])) / (3 * 255)
    if brightness >= LIT:
        return "lit"
    return "dim" if brightness >= DIM else "dark"


def _parse(data: bytes) -> object:
    check_bytes(len(data))
    if not data:
        raise Malformed(say("The file is empty."))
    if data.count(b",") > MOST_VALUES:
        raise Malformed(say("The file holds too many values: the limit is %(most)s.", most=MOST_VALUES))
    try:
        written = json.loads(data)
    except json.JSONDecodeError as error:
        raise Malformed(
            say(
                "This is not a whole Universal VTT file: its JSON breaks at line %(line)s, column %(column)s.",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except (ValueError, RecursionError) as error:
        raise Malformed(say("This is not a Universal VTT file: it is not readable JSON text.")) from error
    if not isinstance(written, dict) or "resolution" not in written:
        raise Malformed(say("This is not a Universal VTT file: it has no “resolution”."))
    return written


def _walls(file: _File) -> tuple[Segment, ...]:
    lines = (file.line_of_sight or []) + (file.objects_line_of_sight or [])
    placed = (_on_picture(file.resolution, start, end) for line in lines for start, end in pairwise(line))
    return tuple(segment for segment in placed if segment)


def _portals(file: _File, closed: bool) -> tuple[Segment, ...]:
    placed = (_on_picture(file.resolution, *portal.bounds) for portal in file.portals or [] if portal.closed == closed)
    return tuple(segment for segment in placed if segment)


def _on_picture(resolution: _Resolution, start: _Point, end: _Point) -> Segment | None:
    """A cropped export still lists the walls of the whole map, in the whole map's coordinates."""
    origin, size = resolution.map_origin, resolution.map_size
    x1, y1, x2, y2 = (round(at, 6) for point in (start, end) for at in (point.x - origin.x, point.y - origin.y))
    segment = (x1, y1, x2, y2)
    return segment if (x1, y1) != (x2, y2) and stretch_inside(segment, (0, 0, size.x, size.y)) else None


def _picture_bytes(image: str) -> bytes:
    try:
        # A data URL is as good as bare base64. Its prefix ends in a comma.
        return b64decode(image.rpartition(",")[2])
    except ValueError as error:
        raise Malformed(say("The picture is damaged or incomplete.")) from error

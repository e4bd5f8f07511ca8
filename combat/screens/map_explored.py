"""A player's ground on a map with sight. It is made of many pieces, of which a step changes few."""

from functools import lru_cache

from combat.board import outlines
from combat.board.atlas import Corner, Patch
from combat.board.chart import Chart
from combat.board.field import Field
from combat.board.lookout import Watchers
from combat.board.rooms import explored_floor
from combat.models import BattleMap
from combat.screens import map_veil
from combat.screens.map_decor import decor
from combat.screens.map_tiles import tile_cells, tile_stamp, tiles_over
from combat.screens.region import Region

Pieces = dict[str, Region]


def explored_ground(field: Field, row: BattleMap, watchers: Watchers) -> Region:
    chart = field.chart(watchers)
    layers = _layers(chart, row.key, row.picture, row.pixels_per_cell)
    layers = layers | {"light": {"map-light": map_veil.light(field, watchers, chart)}}
    context = {
        "map": row.key,
        "columns": chart.grid.columns,
        "rows": chart.grid.rows,
        "has_picture": bool(row.picture),
        "layers": {name: list(pieces) for name, pieces in layers.items()},
    }
    pieces = {name: piece for pieces in layers.values() for name, piece in pieces.items()}
    return Region("table/map_explored.html", context, pieces)


@lru_cache(maxsize=64)
def _layers(chart: Chart, key: str, picture: str, pixels_per_cell: int) -> dict[str, Pieces]:
    """Every piece is always there, empty or not."""
    hangings = {kind: outlines.of_few(chart.all(kind)) for kind in ("window", "curtain")}
    patches = chart.patches.items()
    return {
        "floor": _tiles(chart, key, picture, pixels_per_cell) if picture else _paving(chart),
        "decor": {_named("decor", corner): _decor(corner, patch, bool(picture)) for corner, patch in patches},
        "unknown": {"map-unknown": map_veil.unknown(chart)},
        "walls": {_named("walls", corner): _walls(corner, patch) for corner, patch in patches},
        "hangings": {"map-hangings": Region("map/hangings.html", hangings)},
    }


def _named(layer: str, corner: Corner) -> str:
    return f"{layer}-{corner[0]}-{corner[1]}"


def _paving(chart: Chart) -> Pieces:
    paved = chart.grid.cells(explored_floor(chart.layout, chart.known))
    return {
        "map-paving": Region("map/outline.html", {"id": "map-paving", "kind": "paved", "d": outlines.of_cells(paved)})
    }


def _tiles(chart: Chart, key: str, picture: str, pixels_per_cell: int) -> Pieces:
    cells, bits, tiles = tile_cells(pixels_per_cell), chart.cells.bits(), {}
    for across, down in tiles_over(chart.grid.columns, chart.grid.rows, cells):
        name, tile = f"tile-{key}-{across}-{down}", (across, down, tile_stamp(bits, across, down, cells))
        tiles[name] = Region("map/tile.html", {"map": key, "picture": picture, "cells": cells, "tile": tile})
    return tiles


@lru_cache(maxsize=1024)
def _walls(corner: Corner, patch: Patch) -> Region:
    outline = outlines.of_few(patch.all("wall"))
    return Region("map/outline.html", {"id": _named("walls", corner), "kind": "", "d": outline})


@lru_cache(maxsize=1024)
def _decor(corner: Corner, patch: Patch, has_picture: bool) -> Region:
    return Region("map/decor_piece.html", {"id": _named("decor", corner), "decor": decor(patch.features, has_picture)})

"""What lies over a map with sight: the dark of what is unknown, the dimness of memory, and light."""

from base64 import b64encode
from functools import lru_cache, reduce
from io import BytesIO
from operator import or_

from PIL import Image

from combat.board import outlines
from combat.board.chart import Chart
from combat.board.cuts import Cuts
from combat.board.field import Field
from combat.board.frontier import frontier
from combat.board.grid import Grid
from combat.board.lookout import Watchers
from combat.board.shading import Lighting, shades
from combat.screens.region import Region


@lru_cache(maxsize=64)
def _unknown(grid: Grid, cuts: Cuts | None, known: int) -> Region:
    edge = frontier(grid, cuts, known) if cuts else ""
    cells = outlines.of_cells(grid.cells(grid.everywhere & ~known))
    return Region("map/unknown.html", {"cells": cells, "edge": edge, "extent": _extent(grid, known) if cuts else ""})


def _extent(grid: Grid, cells: int) -> str:
    """Left, top, right and bottom, for the camera."""
    rows = {y: row for y, row in enumerate(grid.cells(cells).bits()) if row}
    if not rows:
        return ""
    columns = reduce(or_, rows.values())
    return f"{(columns & -columns).bit_length() - 1},{min(rows)},{columns.bit_length()},{max(rows) + 1}"


def unknown(chart: Chart) -> Region:
    return _unknown(chart.grid, chart.sharp_edges, chart.known)


def unexplored(field: Field) -> Region:
    """For the GM, who sees through it."""
    return _unknown(field.grid, None, field.chart(field.heroes).known)


@lru_cache(maxsize=64)
def _light(lighting: Lighting) -> Region:
    png = BytesIO()
    Image.fromarray(shades(lighting)).save(png, "PNG", compress_level=3)
    grid, picture = lighting.grid, b64encode(png.getvalue()).decode()
    return Region("map/light.html", {"picture": picture, "columns": grid.columns, "rows": grid.rows})


def light(field: Field, watchers: Watchers, chart: Chart) -> Region:
    """Only the cells in view take any light, so one that is out of sight shows only in what it falls on."""
    vision, view = field.vision, field.view(watchers)
    carried = tuple((each, cells) for each, cells in vision.carried if cells & view)
    dark_sight = _by_dark_sight(field, watchers) & view
    return _light(
        Lighting(field.grid, vision.ambient, chart.sight_cuts, chart.known, view, dark_sight, vision.fixed, carried)
    )


def light_for_the_gm(field: Field) -> Region:
    vision, grid, heroes = field.vision, field.grid, field.heroes
    lighting = Lighting(
        grid,
        vision.ambient,
        field.layout.cuts,
        known=grid.everywhere,
        view=field.view(heroes),
        dark_sight=_by_dark_sight(field, heroes),
        fixed=vision.fixed,
        carried=tuple(vision.carried),
        is_for_the_gm=True,
    )
    return _light(lighting)


def _by_dark_sight(field: Field, watchers: Watchers) -> int:
    return reduce(or_, (field.vision.by_dark_sight(field.eyes(who)) for who in watchers.keys), 0)

"""Drawings, props, lights and stairs, as the map's templates draw them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from combat.board import features, outlines
from combat.board.cells import CellSet
from combat.board.features import Feature
from combat.board.furnishings import Drawing
from combat.board.layout import Layout
from combat.board.segments import Point, Segment
from combat.rules.props import PROPS

ICONS = {"light": "flame", "stairs": "stairs"}


class Mark(NamedTuple):
    at: Point
    size: float
    ink: str
    words: str  # a text, a prop's key, or an icon's name


class Decor(NamedTuple):
    rough: str
    lines: list[tuple[str, str]]  # each ink, with its outline
    props: list[Mark]
    texts: list[Mark]
    icons: list[Mark]


class ShownSketch(NamedTuple):
    outline: str
    ink: str
    is_secret: bool
    label: Point | None  # a template's
    metres: float


def decor(shown: Iterable[Feature], has_picture: bool) -> Decor:
    """A picture has its own lamps."""
    lines: dict[str, list[Segment]] = {}
    marks: dict[str, list[Mark]] = {"prop": [], "text": [], "icon": [], "rough": []}
    for each in shown:
        x, y, size, _ = each.at
        if each.kind == "line":
            lines.setdefault(each.ink, []).append(each.at)
        elif each.kind == "stairs" or (each.kind == "light" and not has_picture):
            marks["icon"].append(Mark((x, y), size, each.kind, ICONS[each.kind]))
        elif each.kind in ("text", "rough") or (each.kind == "prop" and each.words in PROPS):
            marks[each.kind].append(Mark((x, y), size, each.ink, each.words))
    rough = "".join(f"M{x:g} {y:g}h1v1h-1z" for x, y in (each.at for each in marks["rough"]))
    inked = [(ink, outlines.of_few(segments)) for ink, segments in lines.items()]
    return Decor(rough, inked, marks["prop"], marks["text"], marks["icon"])


@lru_cache(maxsize=32)
def open_decor(drawn: Layout, revealed: CellSet | None, has_picture: bool) -> Decor:
    """What is on the players' layer, and out of any painted fog."""
    traces = features.decor_of(drawn)
    known = (each.feature for each in traces if revealed is None or any(cell in revealed for cell in each.cells))
    return decor(sorted(known), has_picture)


@lru_cache(maxsize=16)
def secret_decor(drawn: Layout, has_picture: bool) -> Decor:
    """What the GM sees besides: his own layer, and the lights that players are not shown."""
    secret = [trace.feature for each in drawn.drawings if each.is_secret for trace in features.of_drawing(each)]
    lights = [Feature("light", (*each.place, 1, 1)) for each in drawn.lights if has_picture or not each.is_on]
    return decor(secret + lights, has_picture=False)


def shown_sketch(drawn: Drawing) -> ShownSketch:
    xs, ys = zip(*drawn.points, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    label = middle if drawn.kind == "area" else None
    return ShownSketch(outlines.of_points(drawn.points), drawn.ink, drawn.is_secret, label, drawn.size)

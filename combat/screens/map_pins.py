"""The pins on a seat's map. A player's have no number, key or name, which would tell of those that he is not shown."""

from typing import TypedDict

from combat.board import outlines
from combat.board.cells import CellSet
from combat.board.field import Field
from combat.board.pins import Pin
from combat.board.spots import written
from combat.screens.knowledge import Knowledge
from combat.screens.map_regions import FOG
from combat.screens.notes import ICONS, LEAVES
from combat.screens.region import region
from combat.screens.view import SIGHT, TableView


class ShownPin(TypedDict):
    key: str
    at: str
    x: int  # in hundredths of a cell
    y: int
    kind: str
    icon: str
    number: int | None
    opens: str
    area: str
    style: str
    is_shown: bool


class Pins(TypedDict):
    pins: list[ShownPin]


def own_leaf(map_key: str, key: str) -> str:
    return f"pins/maps/{map_key}/{key}/"


def leaf_of(map_key: str, key: str, pin: Pin) -> str:
    """For the GM."""
    return own_leaf(map_key, key) if pin.kind == "trap" else LEAVES[pin.kind].format(pin.target)


def players_leaf(map_key: str, pin: Pin) -> str:
    return f"pins/maps/{map_key}/at/{pin.x}/{pin.y}/"


def pins_known_to(knowledge: Knowledge, field: Field) -> list[Pin]:
    """For a player, in the order of their places."""
    shown = [pin for pin in field.setting.pins.values() if pin.is_shown]
    known = set(knowledge.known_cells(field, [pin.place for pin in shown])) if shown else set()
    return sorted((pin for pin in shown if pin.place in known), key=lambda pin: (pin.y, pin.x))


@region("table/map_pins.html", "shown_map", "setting:pins")
def map_pins(view: TableView, knowledge: Knowledge) -> Pins | None:
    if not (map_key := knowledge.map_on_screen(view.table)):
        return None
    field = view.table.maps.fields[map_key]
    if knowledge.is_gm:
        if field.setting.pins:
            view.reads("layout")
        pins = [_for_the_gm(field, map_key, key, pin) for key, pin in field.setting.pins.items()]
    else:
        if any(pin.is_shown for pin in field.setting.pins.values()):
            view.reads(*(SIGHT if field.setting.sight else (*FOG, "layout")))
        pins = [_for_a_player(field, knowledge, map_key, pin) for pin in pins_known_to(knowledge, field)]
    return Pins(pins=pins) if pins else None


def _area(field: Field, knowledge: Knowledge | None, pin: Pin) -> str:
    if pin.trap is None:
        return ""
    cells = [(x, y) for x, y in pin.cells if x < field.drawn.columns and y < field.drawn.rows]
    return outlines.of_cells(CellSet.of(knowledge.known_cells(field, cells) if knowledge else cells))


def _marker(pin: Pin, opens: str, area: str) -> ShownPin:
    return ShownPin(
        key="",
        at=written(pin.place),
        x=pin.x * 100,
        y=pin.y * 100,
        kind=pin.kind,
        icon=ICONS[pin.kind],
        number=None,
        opens=opens,
        area=area,
        style="",
        is_shown=True,
    )


def _for_a_player(field: Field, knowledge: Knowledge, map_key: str, pin: Pin) -> ShownPin:
    return _marker(pin, players_leaf(map_key, pin), _area(field, knowledge, pin))


def _for_the_gm(field: Field, map_key: str, key: str, pin: Pin) -> ShownPin:
    marker = _marker(pin, leaf_of(map_key, key, pin), _area(field, None, pin))
    marker.update({"key": key, "number": pin.number, "is_shown": pin.is_shown})
    marker["style"] = "spent" if pin.trap and not pin.is_armed else ""
    return marker

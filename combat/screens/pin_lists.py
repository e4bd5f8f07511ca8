"""Pins by name, for the leaves: those on a map, and what a new one could hold."""

from typing import NamedTuple

from combat.board.pins import Pin
from combat.commands.pins.placing import RELATIONS, pinnable
from combat.models import Campaign, Seat
from combat.rules.searching import matches
from combat.rules.words import Phrase, Text, say
from combat.screens.map_pins import leaf_of, own_leaf, players_leaf
from combat.screens.notes import ICONS, LEAVES
from combat.store import containers
from combat.store.readers import readable

MOST_CHOICES = 40
UNNAMED = {
    "page": say("A place"),
    "encounter": say("Danger"),
    "container": say("A container"),
}
GONE = say("No longer there")


class Row(NamedTuple):
    icon: str
    name: Text | Phrase
    opens: str
    key: str = ""
    number: int = 0
    is_shown: bool = True
    settings: str = ""


class Choice(NamedTuple):
    kind: str
    key: str
    icon: str
    name: Text


def names_of(campaign: Campaign, pins: list[Pin]) -> dict[tuple[str, str], Text]:
    """By kind and key. What is retired or deleted has none."""
    names: dict[tuple[str, str], Text] = {}
    for kind in RELATIONS.keys() & {pin.kind for pin in pins}:
        rows = pinnable(campaign, kind).filter(key__in=[pin.target for pin in pins if pin.kind == kind])
        names |= {(kind, key): name for key, name in rows.values_list("key", "name")}
    return names


def gms_rows(campaign: Campaign, map_key: str, pins: dict[str, Pin]) -> list[Row]:
    names, rows = names_of(campaign, list(pins.values())), []
    for key, pin in sorted(pins.items(), key=lambda each: each[1].number):
        name = pin.trap.name if pin.trap else names.get((pin.kind, pin.target))
        settings = own_leaf(map_key, key)
        opens = leaf_of(map_key, key, pin) if name else settings
        rows.append(Row(ICONS[pin.kind], name or GONE, opens, key, pin.number, pin.is_shown, settings))
    return rows


def readable_names(seat: Seat, pins: list[Pin]) -> dict[tuple[str, str], Text]:
    """Of the pages and containers that a player may open without the pin."""
    pages = readable(seat).filter(key__in=[pin.target for pin in pins]).values_list("key", "name")
    names: dict[tuple[str, str], Text] = {("page", key): name for key, name in pages}
    return names | {("container", each.key): each.name for each in containers.open_to_the_party(seat.campaign)}


def players_rows(seat: Seat, map_key: str, pins: list[Pin]) -> list[Row]:
    names, rows = readable_names(seat, pins), []
    for pin in pins:
        name = names.get((pin.kind, pin.target))
        if name:
            rows.append(Row(ICONS[pin.kind], name, LEAVES[pin.kind].format(pin.target)))
        else:
            words = pin.trap.name if pin.trap else UNNAMED.get(pin.kind, GONE)
            rows.append(Row(ICONS[pin.kind], words, players_leaf(map_key, pin)))
    return rows


def choices_for(campaign: Campaign, pins: dict[str, Pin], query: str) -> list[Choice]:
    """The latest of each kind come first, and before them all that are not yet on this map."""
    pinned = {(pin.kind, pin.target) for pin in pins.values()}
    traps = {pin.trap.name: key for key, pin in pins.items() if pin.trap}
    named = {kind: list(pinnable(campaign, kind).order_by("-pk").values_list("key", "name")) for kind in RELATIONS}
    named["trap"] = [(key, name) for name, key in traps.items()]
    ranked = [
        (kind == "trap" or (kind, key) in pinned, place, Choice(kind, key, ICONS[kind], name))
        for kind, rows in named.items()
        for place, (key, name) in enumerate(row for row in rows if matches(query, row[1]))
    ]
    return [choice for *_, choice in sorted(ranked, key=lambda each: each[:2])[:MOST_CHOICES]]

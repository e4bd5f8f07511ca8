"""The previews and buttons for what is on a map and is no token: lines, lights, drawings and stairs."""

from combat.board import outlines, things
from combat.board.distance import gap
from combat.board.field import Field
from combat.board.footprint import Footprint
from combat.board.furnishings import Light, Stairs
from combat.board.spots import read_cell, read_point, written
from combat.commands.maps.stairs import stairs_at, stairs_obstacle
from combat.display.map_words import LINES
from combat.rules.lamps import LAMPS, lamp_named
from combat.rules.props import PROPS
from combat.rules.views import Named
from combat.rules.words import Phrase, Text, say
from combat.screens.knowledge import Knowledge
from combat.screens.map_buttons import Button
from combat.screens.region import Context
from combat.store.table import Table

DRAWING = say("Drawing")


def thing(table: Table, field: Field, key: str, at: str) -> Context:
    """For the GM."""
    if (found := things.thing_at(field.drawn, read_point(at))) is None:
        return {}
    named: dict[str, object] = {"map": key, "at": at, "thing": things.key_of(found)}
    buttons = _for_line(found, named) if isinstance(found, things.Line) else []
    buttons.append(Button("trash-2", say("Remove"), "change_thing", {**named, "becomes": "nothing"}))
    shown = {"kind": "thing", "title": _title(table, found), "outline": _outline(found), "buttons": buttons}
    if isinstance(found, Light):
        metres = round(found.radius * field.drawn.metres_per_cell, 2)
        return shown | {"light": {"named": named, "metres": metres, "colour": found.colour, "is_on": found.is_on}}
    return shown | {"light": None}


def _for_line(line: things.Line, named: dict[str, object]) -> list[Button]:
    buttons = {
        each.key: Button(each.icon, each.name, "change_thing", {**named, "becomes": each.key})
        for each in LINES
        if each.key != line.kind
    }
    if line.kind == "secret":
        found = buttons.pop("door")
        return [
            Button("eye", say("Reveal it as a door"), found.command, found.values, is_primary=True),
            *buttons.values(),
        ]
    return list(buttons.values())


def _title(table: Table, found: things.Thing) -> Phrase | Text:
    match found:
        case things.Line():
            return next(each.name for each in LINES if each.key == found.kind)
        case Light():
            return say("Light")
        case Stairs():
            return say("Stairs to %(name)s", name=_name_of_map(table, found.map))
    return PROPS.get(found.words, DRAWING) if found.kind == "prop" else found.words or DRAWING


def _name_of_map(table: Table, key: str) -> str:
    return table.campaign.maps.filter(key=key).values_list("name", flat=True).first() or "?"


def _outline(found: things.Thing) -> str:
    match found:
        case things.Line():
            return outlines.of_few([found.segment])
        case Light():
            return outlines.of_circle(found.place, 0.4) + outlines.of_circle(found.place, found.radius)
        case Stairs():
            return outlines.of_circle((found.x + 0.5, found.y + 0.5), 0.6)
    if len(found.points) == 1:
        return outlines.of_circle(found.points[0], 0.6 * found.size)
    return outlines.of_points(found.points)


def new_stairs(table: Table, field: Field, key: str, at: str) -> Context:
    others = table.campaign.maps.filter(is_retired=False).exclude(key=key).values_list("key", "name")
    return {"kind": "stairs", "cell": read_cell(field.drawn, at), "maps": [Named(*row) for row in others]}


def stairs_for_the_gm(table: Table, field: Field, key: str, at: str) -> list[Button]:
    stairs = stairs_at(field, read_cell(field.drawn, at), None)
    if stairs is None or field is not table.maps.shown:
        return []
    words = say("Take the party to %(name)s", name=_name_of_map(table, stairs.map))
    return [Button("stairs", words, "take_stairs", {"map": key, "at": written(stairs.place)}, is_primary=True)]


def at_hand(table: Table, field: Field, knowledge: Knowledge, key: str, who: str) -> list[Button]:
    """What he can do where he stands."""
    return _stairs_beside(table, field, knowledge, key, who) + _lamps(table, field, knowledge, who)


def _stairs_beside(table: Table, field: Field, knowledge: Knowledge, key: str, who: str) -> list[Button]:
    place, held = field.tokens[who].footprint, list(knowledge.plays)
    for stairs in (each for each in field.drawn.stairs if gap(place, Footprint(*each.place)) <= 1):
        if knowledge.is_gm:
            return stairs_for_the_gm(table, field, key, written(stairs.place)) if field.is_players(who) else []
        if stairs_at(field, stairs.place, held) and not table.fight:
            values: dict[str, object] = {"map": key, "at": written(stairs.place)}
            words = stairs_obstacle(field, stairs, held) or say("Take the party by the stairs")
            return [Button("stairs", words, "take_stairs", values)]
    return []


def _lamps(table: Table, field: Field, knowledge: Knowledge, who: str) -> list[Button]:
    if not field.setting.sight or field.setting.options.ambient == "lit":
        return []
    if table.scene.characters[who].lamp:
        return [Button("moon", say("Put the light out"), "carry_light", {"who": who}, style="corner")]
    style = "corner" if table.fight else ""
    offered = {lamp_named(item["text"]) for item in table.rows[who].pack} - {""}
    if knowledge.is_gm and not offered:
        offered = {"torch"}
    return [
        Button("flame", say("Light: %(lamp)s", lamp=lamp.name), "carry_light", {"who": who, "lamp": key}, style=style)
        for key, lamp in LAMPS.items()
        if key in offered
    ]

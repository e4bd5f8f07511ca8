"""The names of a map's settings, of the things on it, and of the tools that draw them."""

from typing import NamedTuple

from combat.rules.words import Phrase, say

SIGHT_MODES = {
    "none": say("Everyone sees everything"),
    "fog": say("Painted fog"),
    "party": say("The party's shared sight"),
    "own": say("Each character's own sight"),
}
AMBIENTS = {"lit": say("Lit"), "dim": say("Dim"), "dark": say("In darkness")}
MAP_OPTIONS = {
    "gloom_hinders": say("Poor light hinders attacks (house rule)"),
    "players_draw": say("Players may sketch and place templates"),
}
INKS = {
    "chalk": say("White"),
    "gold": say("Yellow"),
    "red": say("Red"),
    "blue": say("Blue"),
    "green": say("Green"),
    "soot": say("Black"),
}


class Tool(NamedTuple):
    key: str
    icon: str
    name: Phrase
    hint: Phrase | str = ""
    options: str = ""  # the fields that go with it


BETWEEN_CORNERS = say("Drag between corners. Shift frees them from the grid.")
DRAG, TAP = say("Drag to draw."), say("Tap its place.")
FROM_ITS_ORIGIN = say("Drag from where it starts.")
LINES = [
    Tool("wall", "brick-wall", say("Wall"), BETWEEN_CORNERS),
    Tool("door", "door-closed", say("Door"), BETWEEN_CORNERS),
    Tool("secret", "key-round", say("Secret door"), say("Drag along a wall. Players see only the wall.")),
    Tool("window", "grid-2x2", say("Window or grate"), say("Sight and shots pass it, and people do not.")),
    Tool("curtain", "blinds", say("Curtain"), say("It stops only sight.")),
]
TEMPLATES = [
    Tool("burst", "target", say("Round template"), FROM_ITS_ORIGIN, "ink layer"),
    Tool("cone", "cone", say("Cone template"), FROM_ITS_ORIGIN, "ink layer"),
    Tool("beam", "move-right", say("Line template"), FROM_ITS_ORIGIN, "ink layer"),
]
PEN = Tool("pen", "pencil", say("Freehand"), DRAG, "ink layer")
RUBBER = Tool("rub", "eraser", say("Rub out drawings"), say("Drag over them."))

MOVE = Tool("move", "mouse-pointer-2", say("Move"))
POINTING = [MOVE, Tool("ruler", "ruler", say("Ruler")), Tool("ping", "radio", say("Ping"))]
FOR_THE_GM = [
    *POINTING,
    Tool("select", "square-dashed-mouse-pointer", say("Several"), say("Drag a box around the tokens.")),
    Tool("npc", "user-plus", say("Place NPC"), TAP),
    Tool("pin", "map-pin", say("Pin"), say("Tap a place for a new pin. Tap a pin to change it, or drag it."), "pins"),
]
BUILDING = [
    Tool(
        "edit", "move", say("Select and move things"), say("Tap a wall, a light or a drawing to change it, or drag it.")
    ),
    Tool("room", "square", say("Room"), BETWEEN_CORNERS),
    *LINES,
    Tool("stairs", "stairs", say("Stairs to another map"), TAP),
    Tool("rough", "mountain", say("Difficult ground"), options="brush"),
    Tool("smooth", "minus", say("Clear ground"), options="brush"),
    Tool("erase", "eraser", say("Erase walls, doors and windows"), say("Drag over them.")),
]
LIGHTING = [
    Tool("light", "flame", say("Place a light"), say("It counts on a dim or dark map with sight."), "light"),
    Tool("reveal_room", "scan-eye", say("Reveal a room"), say("Tap inside it.")),
    Tool("reveal", "sun", say("Paint fog away"), options="brush"),
    Tool("cover", "cloud-fog", say("Paint fog"), options="brush"),
    Tool("unpaint", "eye", say("Leave to their sight"), say("It takes back both kinds of paint."), "brush"),
]
DRAWING = [
    PEN,
    Tool("line", "slash", say("Straight line"), DRAG, "ink layer"),
    Tool("box", "square", say("Rectangle"), DRAG, "ink layer"),
    Tool("ring", "circle", say("Circle"), say("Drag from its middle."), "ink layer"),
    Tool("text", "type", say("Text"), TAP, "text ink size layer"),
    Tool("prop", "package-open", say("Prop"), TAP, "prop size layer"),
    *TEMPLATES,
    RUBBER,
]
SKETCHING = [PEN, *TEMPLATES, RUBBER]


class Drawer(NamedTuple):
    """Of tools."""

    key: str
    icon: str
    name: Phrase
    tools: list[Tool]


def toolbox(role: str) -> tuple[list[Tool], list[Drawer]]:
    if role == "spectator":
        return [MOVE], []
    if role == "player":
        return POINTING, [Drawer("sketching", "pencil", say("Draw"), SKETCHING)]
    return FOR_THE_GM, [
        Drawer("building", "brick-wall", say("Build"), BUILDING),
        Drawer("lighting", "sun", say("Light"), LIGHTING),
        Drawer("drawing", "pencil", say("Draw"), DRAWING),
    ]

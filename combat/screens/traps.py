"""What the GM is asked when someone has stepped on a trap."""

from typing import TypedDict

from combat.board.pins import Trap
from combat.commands.pins.traps import victims
from combat.rules.words import Text
from combat.screens.knowledge import Knowledge
from combat.screens.map_pins import own_leaf
from combat.screens.region import region
from combat.screens.view import TableView


class Question(TypedDict):
    pin: str
    number: int
    trap: Trap
    names: list[Text]
    leaf: str


class Questions(TypedDict):
    map: str
    questions: list[Question]


@region("table/sprung.html", "shown_map", "setting:catches")
def sprung(view: TableView, knowledge: Knowledge) -> Questions | None:
    table, field = view.table, view.table.maps.shown
    if not (knowledge.is_gm and field and field.setting.catches):
        return None
    view.reads("setting:pins", "token", "listing")
    map_key, pins = table.campaign.fight.shown_map, field.setting.pins
    questions = [
        Question(
            pin=key,
            number=pins[key].number,
            trap=trap,
            names=[table.scene.name(who) for who in victims(field, key)],
            leaf=own_leaf(map_key, key),
        )
        for key in dict.fromkeys(each.pin for each in field.catches)
        if (trap := pins[key].trap)
    ]
    return Questions(map=map_key, questions=questions) if questions else None

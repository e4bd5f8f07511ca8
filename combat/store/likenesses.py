"""Characters made in the likeness of another: NPCs from a template, heroes from a ready character."""

from collections.abc import Collection
from itertools import count, islice

from combat.models import Seat, statements
from combat.rules.words import Text, numbered
from combat.store.portraits import portrait_of
from combat.store.table import Table


def stamp(table: Table, original: str, role: str, name: Text, seat: Seat | None = None) -> str:
    model = table.rows[original]
    row = table.rows[table.create(role, name, table.scene.characters[original].sheet, seat)]
    row.pack, row.portrait, row.notes = model.pack, portrait_of(table.game.key, model), model.notes
    table.scene.characters[row.key].lamp = table.scene.characters[original].lamp
    statements.update(row, ["pack", "portrait", "notes"])
    return row.key


def free_names(name: Text, how_many: int, taken: Collection[Text]) -> list[Text]:
    """A lone one keeps the bare name, and others are numbered."""
    if how_many == 1 and name not in taken and numbered(name, 1) not in taken:
        return [name]
    names = (numbered(name, number) for number in count(1 + (name in taken)))
    return list(islice((each for each in names if each not in taken), how_many))

"""The last entry that was staged, with the faces that its reveal may show. Every seat is sent the same."""

from typing import Any, TypedDict

from combat.display.portraits import portrait_address
from combat.models import Character
from combat.screens.knowledge import Knowledge
from combat.screens.region import Region, region
from combat.screens.view import CAST, TableView, reads
from combat.store.changes import JOURNAL
from combat.store.portraits import portrait_of


class Stage(TypedDict):
    events: list[dict[str, Any]]
    number: int
    faces: dict[str, str]  # the address of a picture, by fighter


@reads(*CAST, "is_lootable")
def _public_faces(view: TableView) -> dict[str, str]:
    """Those that `Knowledge.known_faces` grants to everyone, wherever they stand."""
    table = view.table
    fighters = table.fight.fighters if table.fight else {}
    return {
        who: portrait_address(portrait)
        for who, row in table.rows.items()
        if who in fighters or row.role == Character.Role.PLAYER or row.is_lootable
        if (portrait := portrait_of(table.game.key, row))
    }


@region("table/stage.html", JOURNAL)
def _stage(view: TableView) -> Stage | None:
    staged = view.table.landmarks.stage
    if not staged:
        return None
    return Stage(events=staged["events"], number=staged["number"], faces=_public_faces(view))


def stage(view: TableView, knowledge: Knowledge) -> Region:
    return _stage(view)

"""The last entry that was staged, with the faces that its reveal may show. Seats that see alike are sent the same."""

from typing import Any, TypedDict

from combat.display.portraits import portrait_address
from combat.rules.prompts import DECLARE
from combat.screens.knowledge import Knowledge
from combat.screens.region import Region, region
from combat.screens.unseen import out_of_sight
from combat.screens.view import CAST, TableView, reads
from combat.store.changes import JOURNAL, STEP
from combat.store.portraits import portrait_of
from combat.store.table import Table


class Stage(TypedDict):
    events: list[dict[str, Any]]
    number: int
    faces: dict[str, str]  # the address of a picture, by fighter


@reads(*CAST)
def public_faces(view: TableView) -> dict[str, str]:
    """The party's and the fighters', some of whom a seat may not see."""
    table = view.table
    fighters = table.fight.fighters if table.fight else {}
    known = [each.key for each in table.scene.party()] + [who for who, each in fighters.items() if each.gone != "left"]
    portraits = {who: portrait_of(table.game.key, table.rows[who]) for who in known if who in table.rows}
    return {who: portrait_address(portrait) for who, portrait in portraits.items() if portrait}


@reads("listing")
def _faces_of(view: TableView, keys: tuple[str, ...]) -> dict[str, str]:
    """Once their fight has ended, its NPCs are no longer among the table's rows."""
    rows = view.table.campaign.characters.filter(key__in=keys) if keys else ()
    return {row.key: portrait_address(portrait) for row in rows if (portrait := portrait_of(view.table.game.key, row))}


def but_for(unseen: frozenset[str], faces: dict[str, str]) -> dict[str, str]:
    return {who: face for who, face in faces.items() if who not in unseen}


def _with_earlier(table: Table, staged: dict[str, Any]) -> list[dict[str, Any]]:
    """The first event carries the entries that its round, or the same request for a test, staged before."""
    first, *others = staged["events"]
    if answers := table.landmarks.earlier_answers:
        return [{**first, "earlier": answers}, *others]
    is_midway = table.fight is not None and table.fight.round > 0 and table.fight.step.kind != DECLARE
    if not table.game.stages_by_counts or not (is_midway or staged["command"] == "advance"):
        return [first, *others]
    earlier = [each for each in table.landmarks.round_so_far if each["number"] < staged["number"]]
    return [{**first, "earlier": earlier}, *others]


@region("table/stage.html", JOURNAL, STEP)
def _stage(view: TableView, unseen: frozenset[str]) -> Stage | None:
    staged = view.table.landmarks.stage
    if not staged:
        return None
    faces = but_for(unseen, public_faces(view) | _faces_of(view, tuple(view.table.landmarks.on_the_card)))
    return Stage(events=_with_earlier(view.table, staged), number=staged["number"], faces=faces)


def stage(view: TableView, knowledge: Knowledge) -> Region:
    return _stage(view, out_of_sight(view, knowledge))

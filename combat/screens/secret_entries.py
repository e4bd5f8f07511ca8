"""Secret entries at the table: the GM's list of those in play, and odds that rest on none of them."""

from typing import TypedDict

from combat.rules.catalogue import Entry, references
from combat.rules.odds import Odds
from combat.rules.secret_entries import as_known, shows_unknown_gear
from combat.rules.views import Named, Viewer
from combat.screens.knowledge import Knowledge
from combat.screens.region import region
from combat.screens.view import CAST, TableView, reads
from combat.store.table import Table


class Secrets(TypedDict):
    entries: list[Named]


@region("table/secrets.html")
def secrets(view: TableView, knowledge: Knowledge) -> Secrets | None:
    entries = _in_play(view, knowledge.focus) if knowledge.is_gm else []
    return Secrets(entries=entries) if entries else None


@reads(*CAST, "sheet", "entry")
def _in_play(view: TableView, focus: str) -> list[Named]:
    """Those of the fighters, and of him whose sheet is open."""
    table, scene = view.table, view.table.scene
    if not scene.catalogue.secrets:
        return []
    cast = [*(table.fight.fighters if table.fight else ()), focus]
    sheets = [scene.characters[who].sheet for who in cast if who in scene.characters]
    named = dict.fromkeys(key for sheet in sheets for key in references(sheet))
    needed = {each.key for entry in scene.catalogue.pick(Entry, named) for each in scene.catalogue.needed_by(entry)}
    held = {*named, *needed}
    # One that is on no sheet goes to whoever has what it names, as an effect goes with a proficiency.
    unslotted = tuple(carrier.shape for carrier in table.game.powers.carriers.values() if not carrier.slot)
    return [
        Named(key, entry.name)
        for key, entry in scene.catalogue.secrets.items()
        if key in held or (isinstance(entry, unslotted) and not entry.retired and held.intersection(references(entry)))
    ]


def known_odds(table: Table, viewer: Viewer, command: object) -> Odds | None:
    """There are none against gear that he does not know, since any figure would be false or would give it away."""
    game, scene, target = table.game, table.scene, getattr(command, "target", "")
    if scene.catalogue.secrets and target in scene.characters and shows_unknown_gear(game.card(scene, viewer, target)):
        return None
    return game.odds(as_known(scene, viewer), viewer, command)

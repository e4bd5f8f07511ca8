"""What the table's regions need to know of placed encounters."""

from combat import shapes
from combat.commands.rooms.posts import encounters_on, run_of
from combat.rules.encounters import Run
from combat.rules.views import Named
from combat.screens.view import TableView, reads


@reads("run")
def _encounters_by_npc(view: TableView, map_key: str) -> dict[str, Named]:
    encounters = encounters_on(view.table, map_key)
    return {post.who: Named(each.key, each.name) for each in encounters for post in run_of(each).posts}


def sighted_encounters(view: TableView) -> list[Named]:
    """Those of the foes who have just come into sight."""
    field = view.table.maps.shown
    if field is None or not field.setting.sighted:
        return []
    by_npc = _encounters_by_npc(view, view.table.campaign.fight.shown_map)
    return list({by_npc[who].key: by_npc[who] for who in field.setting.sighted if who in by_npc}.values())


@reads("run")
def runs(view: TableView) -> dict[str, Run]:
    rows = view.table.campaign.encounters.values_list("key", "run")
    return {key: shapes.load(Run, run) for key, run in rows}

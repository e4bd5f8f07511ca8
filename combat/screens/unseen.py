"""The fighters whom a seat cannot see, on a map with sight."""

from combat.screens.knowledge import Knowledge
from combat.screens.view import SIGHT, TableView, reads


@reads("shown_map", "setting:sight")
def out_of_sight(view: TableView, knowledge: Knowledge) -> frozenset[str]:
    field = view.table.maps.shown
    if field and field.setting.sight and not knowledge.is_gm:
        view.reads(*SIGHT)
    return frozenset(knowledge.out_of_sight(view.table))
